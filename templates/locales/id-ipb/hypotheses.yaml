hypotheses:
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
  decisions:
    opposite: Meskipun nyata, arah pengaruh pada {tag} berlawanan dengan yang dihipotesiskan, sehingga hipotesis tersebut tidak didukung.
    opposite_one_tailed: Pengaruh pada {tag} nyata menurut uji dua arah, tetapi arahnya berlawanan dengan yang dihipotesiskan, sehingga hipotesis tersebut tidak didukung.
    inseparable: Pengaruh {x} tidak dapat diduga secara terpisah dari peubah lain, sehingga {tag} tidak dapat diuji.
    untested: Model tidak menghasilkan uji nyatasi untuk {tag}, sehingga hipotesis tersebut tidak dapat diputuskan.
    left_out: Dalam seleksi peubah, {x} tidak terpilih, sehingga {tag} tidak didukung.
  part: Koefisien {x} harus dibaca bersama bagian lain dari model, sehingga {tag} bukan uji atas seluruh pengaruh peubahnya.
  brief:
    opposite: '{tag} tidak didukung karena pengaruhnya nyata tetapi berlawanan arah.'
  table: Keputusan atas hipotesis yang diajukan, pada taraf nyata {level}, dirangkum pada {table}.
  notes:
    part: '{items} hanya menguji sebagian dari pengaruh peubahnya.'

discussion:
  interval: Selang kepercayaan {level} untuk koefisiennya membentang dari {lower} sampai {upper}, sehingga arah pengaruhnya pun belum dapat dipastikan.
  no_evidence: Hasil ini tidak membuktikan bahwa pengaruhnya tidak ada, melainkan bahwa {n} amatan ini belum cukup untuk menunjukkannya.
  at_least_one: Artinya, sedikitnya satu dari peubah tersebut berkaitan dengan {y}, tetapi belum tentu semuanya.
  differs:
    lost: Namun, pada {items} pengaruh ini tidak nyata, sehingga temuan tersebut bergantung pada susunan model.
    gained: Namun, pada {items} pengaruh ini nyata, sehingga temuan tersebut bergantung pada susunan model.
  explained: Model menjelaskan {percent} keragaman {y}, sedangkan sisanya berkaitan dengan faktor yang tidak diteliti.
  correlated: Tanpa memperhitungkan peubah lain, {x} berkorelasi nyata dengan {y} (<i>r</i>&nbsp;=&nbsp;{r}), tetapi hubungan itu tidak lagi tampak jelas dalam model regresi.
  turned: Tanpa memperhitungkan peubah lain, korelasi {x} dengan {y} justru berlawanan arah (<i>r</i>&nbsp;=&nbsp;{r}), sehingga arah pengaruh ini baru muncul dalam model regresi.
