hypotheses:
  clustered:
    item_sig: <i>Sig.</i> klaster
    p: <i>p</i> klaster
    holds: Temuan ini tetap bertahan dengan standar error klaster ({p}).
    lost: '{finding}, tetapi hanya dengan standar error biasa ({p}; dengan standar error klaster, {clustered}), sehingga bukti untuk {tag} belum cukup.'
    lost_opposite: '{finding}, tetapi hanya dengan standar error biasa ({p}; dengan standar error klaster, {clustered}), sehingga {tag} tidak didukung dan arah yang berlawanan itu pun belum terbukti.'
    gained: '{finding} menurut standar error biasa ({p}); {tag} hanya didukung dengan standar error klaster ({clustered}), sehingga keputusannya bergantung pada standar error yang dipakai.'
    gained_opposite: '{finding} menurut standar error biasa ({p}), sedangkan dengan standar error klaster hasilnya signifikan tetapi berlawanan arah ({clustered}), sehingga {tag} tetap tidak didukung.'
    why: Kedua hasil itu berbeda karena standar error biasa menganggap galat dari unit yang sama saling bebas dan sama variansnya, sedangkan standar error klaster tidak.
    count:
      some: Dari {total} hipotesis, {count} didukung oleh data dan {apart} lainnya hanya didukung dengan standar error biasa.
      none: Dari {total} hipotesis, {apart} didukung, tetapi hanya dengan standar error biasa.
    same: Standar error klaster tidak mengubah satu pun keputusan tersebut.
    survive: Dengan standar error klaster, {items} tetap didukung.
    cells:
      lost: Didukung hanya dengan standar error biasa
      gained: Didukung hanya dengan standar error klaster
      lost_opposite: Tidak didukung (berlawanan arah hanya dengan standar error biasa)
      gained_opposite: Tidak didukung (berlawanan arah hanya dengan standar error klaster)
thesis:
  t:
    limit_of_effects: Untuk uji dua arah dengan α&nbsp;=&nbsp;{alpha} dan derajat kebebasan {n}&nbsp;−&nbsp;{intercepts}&nbsp;−&nbsp;{slopes}&nbsp;=&nbsp;{df} (banyaknya observasi dikurangi banyaknya intersep dan koefisien regresi), diperoleh <i>t</i><sub>tabel</sub> sebesar {limit}.
