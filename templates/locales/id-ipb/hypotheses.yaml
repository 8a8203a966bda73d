hypotheses:
  one_row:
    note: '* Keputusan dapat berbalik jika satu amatan dikeluarkan.'
    lost: 'Namun, {tag} tidak lagi didukung jika satu amatan dikeluarkan, misalnya {rows}.'
    gained: 'Namun, {tag} menjadi didukung jika satu amatan dikeluarkan, misalnya {rows}.'
  all: peubah penjelas
  findings:
    effect:
      positive: Peubah {x} berpengaruh positif dan nyata terhadap {y}.
      negative: Peubah {x} berpengaruh negatif dan nyata terhadap {y}.
      significant: Peubah {x} berpengaruh nyata terhadap {y}.
      not_significant: Peubah {x} tidak berpengaruh nyata terhadap {y}.
    part:
      positive: Koefisien {x} menunjukkan pengaruh yang positif dan nyata.
      negative: Koefisien {x} menunjukkan pengaruh yang negatif dan nyata.
      significant: Koefisien {x} nyata.
      not_significant: Koefisien {x} tidak nyata.
    moderated:
      positive: Interaksi {x} dan {z} berpengaruh positif dan nyata terhadap {y}.
      negative: Interaksi {x} dan {z} berpengaruh negatif dan nyata terhadap {y}.
      significant: Interaksi {x} dan {z} berpengaruh nyata terhadap {y}.
    together:
      significant: Secara simultan, {x} berpengaruh nyata terhadap {y}.
      not_significant: Secara simultan, {x} tidak berpengaruh nyata terhadap {y}.
    bend:
      unseen: Hubungan {x} dengan {y} melengkung secara nyata, tetapi titik baliknya berada di luar rentang data.
  decisions:
    opposite: Meskipun nyata, arah pengaruh pada {tag} berlawanan dengan yang dihipotesiskan, sehingga hipotesis tersebut tidak didukung.
    opposite_one_tailed: Pengaruh pada {tag} nyata menurut uji dua arah, tetapi arahnya berlawanan dengan yang dihipotesiskan, sehingga hipotesis tersebut tidak didukung.
    inseparable: Pengaruh {x} tidak dapat diduga secara terpisah dari peubah lain, sehingga {tag} tidak dapat diuji.
    untested: Model tidak menghasilkan uji nyata untuk {tag}, sehingga hipotesis tersebut tidak dapat diputuskan.
    left_out: Dalam seleksi peubah, {x} tidak terpilih, sehingga {tag} tidak didukung.
  part: Koefisien {x} harus dibaca bersama bagian lain dari model, sehingga {tag} bukan uji atas seluruh pengaruh peubahnya.
  table: Keputusan atas hipotesis yang diajukan, pada taraf nyata {level}, dirangkum pada {table}.
  notes:
    part: '{items} hanya menguji sebagian dari pengaruh peubahnya.'
    joint: '{items} diuji dengan uji gabungan atas semua koefisien peubahnya.'

discussion:
  no_evidence: Hasil dari {n} amatan ini tidak membuktikan bahwa pengaruhnya tidak ada.
  at_least_one: Artinya, sedikitnya satu dari peubah tersebut berkaitan dengan {y}, tetapi belum tentu semuanya.
  differs:
    lost: Namun, pada {items} pengaruh ini tidak nyata, sehingga temuan tersebut bergantung pada susunan model.
    gained: Namun, pada {items} pengaruh ini nyata, sehingga temuan tersebut bergantung pada susunan model.
  explained: Model menjelaskan {percent} keragaman {y}.
  correlated: Tanpa memperhitungkan peubah lain, {x} berkorelasi nyata dengan {y} (<i>r</i>&nbsp;=&nbsp;{r}), tetapi hubungan itu tidak lagi tampak jelas dalam model regresi.
  hidden: Secara bivariat, {x} hampir tidak berkorelasi dengan {y} (<i>r</i>&nbsp;=&nbsp;{r}); pengaruhnya baru tampak setelah peubah lain diperhitungkan.
  turned: Tanpa memperhitungkan peubah lain, korelasi {x} dengan {y} justru berlawanan arah (<i>r</i>&nbsp;=&nbsp;{r}), sehingga arah pengaruh ini baru muncul dalam model regresi.
  leads:
    first:
      positive: '{x} berpengaruh positif dan nyata terhadap {y} ({evidence}), sehingga {tag} didukung.'
      negative: '{x} berpengaruh negatif dan nyata terhadap {y} ({evidence}), sehingga {tag} didukung.'
      significant: '{x} berpengaruh nyata terhadap {y} ({evidence}), sehingga {tag} didukung.'
    like:
      positive: Seperti {other}, {x} berpengaruh positif dan nyata terhadap {y} ({evidence}), sesuai dengan {tag}.
      negative: Seperti {other}, {x} berpengaruh negatif dan nyata terhadap {y} ({evidence}), sesuai dengan {tag}.
    next:
      positive: 'Data juga mendukung {tag}: pengaruh {x} terhadap {y} positif dan nyata ({evidence}).'
      negative: 'Data juga mendukung {tag}: pengaruh {x} terhadap {y} negatif dan nyata ({evidence}).'
      significant: 'Data juga mendukung {tag}: pengaruh {x} terhadap {y} nyata ({evidence}).'
    opposite:
      positive: Berlawanan dengan {tag}, {x} justru berpengaruh positif dan nyata terhadap {y} ({evidence}), sehingga hipotesis ini tidak didukung.
      negative: Berlawanan dengan {tag}, {x} justru berpengaruh negatif dan nyata terhadap {y} ({evidence}), sehingga hipotesis ini tidak didukung.
    unproven_too: Demikian pula, {tag} tidak didukung karena pengaruh {x} terhadap {y} tidak nyata ({evidence}).
    leaning: Arah pengaruh {x} terhadap {y} sesuai dengan {tag}, tetapi tidak nyata ({evidence}), sehingga hipotesis ini tidak didukung.
  measures:
    mean_ratio: rasio nilai tengah
  open:
    first: 'Hal ini tidak membuktikan bahwa pengaruhnya tidak ada: selang kepercayaan {level} untuk {measure}, yaitu {lower} sampai {upper}, masih mencakup pengaruh positif maupun negatif.'
    barely: 'Hal ini tidak membuktikan bahwa pengaruhnya tidak ada: selang kepercayaan {level} untuk {measure}, yaitu {lower} sampai {upper}, hanya sedikit melewati titik tanpa pengaruh.'
    again: Nilai {measure} yang masih sejalan dengan data berkisar dari {lower} sampai {upper} (selang kepercayaan {level}).
  agrees: Korelasi sederhana {x} dengan {y} pun searah dengan temuan ini (<i>r</i>&nbsp;=&nbsp;{r}), sehingga arah yang tidak terduga itu bukan akibat peubah lain dalam model.
