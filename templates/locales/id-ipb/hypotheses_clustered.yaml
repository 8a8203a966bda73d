hypotheses:
  clustered:
    holds: Temuan ini tetap bertahan dengan galat baku klaster ({p}).
    lost: '{finding}, tetapi hanya dengan galat baku biasa ({p}; dengan galat baku klaster, {clustered}), sehingga bukti untuk {tag} belum cukup.'
    lost_opposite: '{finding}, tetapi hanya dengan galat baku biasa ({p}; dengan galat baku klaster, {clustered}), sehingga {tag} tidak didukung dan arah yang berlawanan itu pun belum terbukti.'
    gained: '{finding} menurut galat baku biasa ({p}); {tag} hanya didukung dengan galat baku klaster ({clustered}), sehingga keputusannya bergantung pada galat baku yang dipakai.'
    gained_opposite: '{finding} menurut galat baku biasa ({p}), sedangkan dengan galat baku klaster hasilnya nyata tetapi berlawanan arah ({clustered}), sehingga {tag} tetap tidak didukung.'
    why: Kedua hasil itu berbeda karena galat baku biasa menganggap galat dari unit yang sama saling bebas dan sama ragamnya, sedangkan galat baku klaster tidak.
    count:
      some: Dari {total} hipotesis, {count} didukung oleh data dan {apart} lainnya hanya didukung dengan galat baku biasa.
      none: Dari {total} hipotesis, {apart} didukung, tetapi hanya dengan galat baku biasa.
    same: Galat baku klaster tidak mengubah satu pun keputusan tersebut.
    survive: Dengan galat baku klaster, {items} tetap didukung.
    cells:
      lost: Didukung hanya dengan galat baku biasa
      gained: Didukung hanya dengan galat baku klaster
      lost_opposite: Tidak didukung (berlawanan arah hanya dengan galat baku biasa)
      gained_opposite: Tidak didukung (berlawanan arah hanya dengan galat baku klaster)
thesis:
  t:
    limit_of_effects: Untuk uji dua arah dengan α&nbsp;=&nbsp;{alpha} dan derajat bebas {n}&nbsp;−&nbsp;{intercepts}&nbsp;−&nbsp;{slopes}&nbsp;=&nbsp;{df} (banyaknya amatan dikurangi banyaknya intersep dan koefisien regresi), diperoleh <i>t</i><sub>tabel</sub> sebesar {limit}.
