hypotheses:
  title: Pengujian Hipotesis
  caption: Hasil pengujian hipotesis
  table: Keputusan atas hipotesis yang diajukan, pada taraf signifikansi {level}, dirangkum pada {table}.
  count:
    all: Semuanya didukung oleh data.
    some: Sebanyak {count} dari {total} hipotesis didukung oleh data.
    none: Tidak satu pun didukung oleh data.
  heads:
    statement: Pernyataan
    estimate: Koefisien
    statistic: Statistik uji
  notes:
    model: '{items} diuji pada {model}.'
    one_tailed: '{items} diuji satu arah.'
    by_likelihood: '{items} diuji dengan uji rasio <i>likelihood</i>.'
    reversed: Untuk {items}, tanda koefisien berlawanan dengan arah pengaruhnya akibat transformasi.
    part: '{items} hanya menguji sebagian dari pengaruh variabelnya.'
    joint: '{items} diuji dengan uji gabungan atas semua koefisien variabelnya.'
  one_row:
    note: '* Keputusan dapat berbalik jika satu observasi dikeluarkan.'
    lost: 'Namun, {tag} tidak lagi didukung jika satu observasi dikeluarkan, misalnya {rows}.'
    gained: 'Namun, {tag} menjadi didukung jika satu observasi dikeluarkan, misalnya {rows}.'
    lead: Namun, temuan tentang {items} tidak bertahan tanpa {rows}.
  all: variabel independen
  contrast: '{x} ({level} dibandingkan dengan {reference})'
  in_model: '{model} ({p})'
  statements:
    effect:
      any: '{x} berpengaruh terhadap {y}'
      positive: '{x} berpengaruh positif terhadap {y}'
      negative: '{x} berpengaruh negatif terhadap {y}'
    part:
      any: Koefisien {x} berbeda dari nol
    moderated:
      any: '{z} memoderasi pengaruh {x} terhadap {y}'
      positive: '{z} memoderasi secara positif pengaruh {x} terhadap {y}'
      negative: '{z} memoderasi secara negatif pengaruh {x} terhadap {y}'
      strengthens: '{z} memperkuat pengaruh {x} terhadap {y}'
      weakens: '{z} memperlemah pengaruh {x} terhadap {y}'
      more_positive: Semakin tinggi {z}, semakin positif pengaruh {x} terhadap {y}
      more_negative: Semakin tinggi {z}, semakin negatif pengaruh {x} terhadap {y}
    together:
      any: '{x} secara simultan berpengaruh terhadap {y}'
    bend:
      any: Hubungan {x} dengan {y} melengkung
      positive: Hubungan {x} dengan {y} melengkung seperti huruf U
      negative: Hubungan {x} dengan {y} melengkung seperti huruf U terbalik
  findings:
    effect:
      positive: Variabel {x} berpengaruh positif dan signifikan terhadap {y}.
      negative: Variabel {x} berpengaruh negatif dan signifikan terhadap {y}.
      significant: Variabel {x} berpengaruh signifikan terhadap {y}.
      not_significant: Variabel {x} tidak berpengaruh signifikan terhadap {y}.
    part:
      positive: Koefisien {x} menunjukkan pengaruh yang positif dan signifikan.
      negative: Koefisien {x} menunjukkan pengaruh yang negatif dan signifikan.
      significant: Koefisien {x} signifikan.
      not_significant: Koefisien {x} tidak signifikan.
    moderated:
      positive: Interaksi {x} dan {z} berpengaruh positif dan signifikan terhadap {y}.
      negative: Interaksi {x} dan {z} berpengaruh negatif dan signifikan terhadap {y}.
      significant: Interaksi {x} dan {z} berpengaruh signifikan terhadap {y}.
      not_significant: Belum cukup bukti bahwa {z} memoderasi pengaruh {x} terhadap {y}.
    together:
      significant: Secara simultan, {x} berpengaruh signifikan terhadap {y}.
      not_significant: Secara simultan, {x} tidak berpengaruh signifikan terhadap {y}.
    bend:
      positive: Hubungan {x} dengan {y} berbentuk U.
      negative: Hubungan {x} dengan {y} berbentuk U terbalik.
      unseen: Hubungan {x} dengan {y} melengkung secara signifikan, tetapi titik baliknya berada di luar rentang data.
      not_significant: Belum cukup bukti bahwa hubungan {x} dengan {y} berbentuk U ataupun U terbalik.
  decisions:
    supported: Dengan demikian, {tag} didukung oleh data.
    not_significant: Oleh karena itu, {tag} tidak didukung.
    opposite: Meskipun signifikan, arah pengaruh pada {tag} berlawanan dengan yang dihipotesiskan, sehingga hipotesis tersebut tidak didukung.
    opposite_one_tailed: Pengaruh pada {tag} signifikan menurut uji dua arah, tetapi arahnya berlawanan dengan yang dihipotesiskan, sehingga hipotesis tersebut tidak didukung.
    left_out: Dalam seleksi variabel, {x} tidak terpilih, sehingga {tag} tidak didukung.
    overturned: Hasil untuk {tag} berubah pada {items}, sehingga hipotesis tersebut belum dapat diputuskan.
    inseparable: Pengaruh {x} tidak dapat diestimasi secara terpisah dari variabel lain, sehingga {tag} tidak dapat diuji.
    untested: Model tidak menghasilkan uji signifikansi untuk {tag}, sehingga hipotesis tersebut tidak dapat diputuskan.
  part: Koefisien {x} harus dibaca bersama bagian lain dari model, sehingga {tag} bukan uji atas seluruh pengaruh variabelnya.
  within: Karena model memuat interaksi, pengujian {tag} hanya berlaku pada kondisi {items}.
  within_unseen: Karena model memuat interaksi, pengujian {tag} hanya berlaku pada kondisi {items}. Kondisi itu berada di luar rentang data, sehingga hasilnya bukan uji atas seluruh pengaruh {x}.

discussion:
  titles:
    effect: Pengaruh {x} terhadap {y}
    moderated: Peran {z} dalam Memoderasi Pengaruh {x} terhadap {y}
    together: Pengaruh {x} secara Simultan terhadap {y}
  others: Hipotesis Lainnya
  limits: Keterbatasan
  rests_on: Keputusan atas {items} didasarkan pada {model}.
  closing: Temuan Utama dan Keterbatasan
  no_evidence: Hasil dari {n} observasi ini tidak membuktikan bahwa pengaruhnya tidak ada.
  correlated: Tanpa memperhitungkan variabel lain, {x} berkorelasi signifikan dengan {y} (<i>r</i>&nbsp;=&nbsp;{r}), tetapi hubungan itu tidak lagi tampak jelas dalam model regresi.
  hidden: Secara bivariat, {x} hampir tidak berkorelasi dengan {y} (<i>r</i>&nbsp;=&nbsp;{r}); pengaruhnya baru tampak setelah variabel lain diperhitungkan.
  turned: Tanpa memperhitungkan variabel lain, korelasi {x} dengan {y} justru berlawanan arah (<i>r</i>&nbsp;=&nbsp;{r}), sehingga arah pengaruh ini baru muncul dalam model regresi.
  explained: Model menjelaskan {percent} variasi {y}.
  at_least_one: Artinya, sedikitnya satu dari variabel tersebut berkaitan dengan {y}, tetapi belum tentu semuanya.
  differs:
    lost: Namun, pada {items} pengaruh ini tidak signifikan, sehingga temuan tersebut bergantung pada susunan model.
    gained: Namun, pada {items} pengaruh ini signifikan, sehingga temuan tersebut bergantung pada susunan model.
  further: Pembahasan Lanjutan
  leads:
    first:
      positive: '{x} berpengaruh positif dan signifikan terhadap {y} ({evidence}), sehingga {tag} didukung.'
      negative: '{x} berpengaruh negatif dan signifikan terhadap {y} ({evidence}), sehingga {tag} didukung.'
      significant: '{x} berpengaruh signifikan terhadap {y} ({evidence}), sehingga {tag} didukung.'
    like:
      positive: Seperti {other}, {x} berpengaruh positif dan signifikan terhadap {y} ({evidence}), sesuai dengan {tag}.
      negative: Seperti {other}, {x} berpengaruh negatif dan signifikan terhadap {y} ({evidence}), sesuai dengan {tag}.
    next:
      positive: 'Data juga mendukung {tag}: pengaruh {x} terhadap {y} positif dan signifikan ({evidence}).'
      negative: 'Data juga mendukung {tag}: pengaruh {x} terhadap {y} negatif dan signifikan ({evidence}).'
      significant: 'Data juga mendukung {tag}: pengaruh {x} terhadap {y} signifikan ({evidence}).'
    opposite:
      positive: Berlawanan dengan {tag}, {x} justru berpengaruh positif dan signifikan terhadap {y} ({evidence}), sehingga hipotesis ini tidak didukung.
      negative: Berlawanan dengan {tag}, {x} justru berpengaruh negatif dan signifikan terhadap {y} ({evidence}), sehingga hipotesis ini tidak didukung.
    unproven: Belum cukup bukti bahwa {x} berpengaruh terhadap {y} ({evidence}), sehingga {tag} tidak didukung.
    unproven_too: Demikian pula, {tag} tidak didukung karena pengaruh {x} terhadap {y} tidak signifikan ({evidence}).
    leaning: Arah pengaruh {x} terhadap {y} sesuai dengan {tag}, tetapi tidak signifikan ({evidence}), sehingga hipotesis ini tidak didukung.
  verdicts:
    supported: Hasil ujinya ({evidence}) mendukung {tag}.
    not_significant: Hasil ujinya ({evidence}) tidak mendukung {tag}.
    opposite: Hasil ujinya ({evidence}) berlawanan arah dengan {tag}, sehingga hipotesis ini tidak didukung.
  measures:
    coefficient: <i>B</i>
    odds_ratio: rasio <i>odds</i>
    rate_ratio: rasio laju
    mean_ratio: rasio rata-rata
  open:
    first: 'Hal ini tidak membuktikan bahwa pengaruhnya tidak ada: interval kepercayaan {level} untuk {measure}, yaitu {lower} sampai {upper}, masih mencakup pengaruh positif maupun negatif.'
    barely: 'Hal ini tidak membuktikan bahwa pengaruhnya tidak ada: interval kepercayaan {level} untuk {measure}, yaitu {lower} sampai {upper}, hanya sedikit melewati titik tanpa pengaruh.'
    again: Nilai {measure} yang masih sejalan dengan data berkisar dari {lower} sampai {upper} (interval kepercayaan {level}).
  agrees: Korelasi sederhana {x} dengan {y} pun searah dengan temuan ini (<i>r</i>&nbsp;=&nbsp;{r}), sehingga arah yang tidak terduga itu bukan akibat variabel lain dalam model.

headings:
  small_words: dan atau terhadap melalui kemudian pada dalam di ke dari dengan untuk yang per atas oleh sebagai serta secara saat antara tentang bagi menurut tanpa
