verdicts:
  note: “Terpenuhi” berarti tidak ditemukan bukti pelanggaran asumsi; pengujian dilakukan pada taraf nyata {alpha}.

assumptions:
  opening: Uji hipotesis dan selang kepercayaan pada model bergantung pada asumsi sisaan, yang di bagian ini diuji pada taraf nyata {alpha}. Keputusan tak tolak H<sub>0</sub> berarti tidak ditemukan bukti pelanggaran, bukan berarti asumsi terbukti benar.
  perfect: Pada model yang cocok sempurna semua sisaan bernilai nol, sehingga asumsi tidak dapat diuji.
  allowed_for: Galat baku <i>robust</i> pada model ini sudah memperhitungkan hal tersebut, sehingga uji koefisiennya tidak memerlukan perbaikan lagi.
  weighted: Karena model ini diboboti, pengujian menggunakan sisaan terboboti.
  differenced: Pengujian menggunakan sisaan regresi hasil transformasi Cochrane–Orcutt, yang amatannya berkurang satu.
  design_only: Di sini VIF dihitung dari peubah penjelas saja, seperti pada metode kuadrat terkecil tanpa bobot.
  none_for_this_fit: Model ini tidak diduga dengan metode kuadrat terkecil biasa, sehingga {count} uji yang dirancang untuk metode tersebut tidak dilakukan.
  skipped:
    no_predictors: Karena model tidak memuat peubah penjelas, {items} tidak dilakukan.
    too_few_rows: Karena derajat bebas sisaan terlalu sedikit, {items} tidak dilakukan.
  after_transformation:
    linearity: Karena peubah respon sudah ditransformasi, perbaikan yang dapat dicoba adalah {items}.
    normality: Karena peubah respon sudah ditransformasi, langkah berikutnya adalah {items}.
    constant_variance: Transformasi yang dipakai belum membuat ragam sisaan homogen, sehingga perbaikan yang dapat dicoba adalah {items}.
  linearity:
    caption: Plot sisaan terhadap nilai dugaan {model}, beserta garis tren
    no_remedy: Pola sisaan tidak mengarah pada perubahan bentuk yang sederhana, sehingga perlu dicari peubah atau interaksi yang belum masuk ke model.
    consequence: Karena bentuk model diragukan, dugaan koefisien dan nilai dugaan respon dapat berbias.
    in_words: Jika bentuk model sudah tepat, sisaan menyebar di sekitar nol tanpa pola melengkung.
  normality:
    title: Kenormalan Sisaan
    short: Kenormalan
    name: kenormalan sisaan
    caption: "Sisaan {model}: (a)&nbsp;plot Q–Q normal; (b)&nbsp;histogram beserta kurva normal"
    met: "{tests} tidak memberikan cukup bukti bahwa sisaan tidak menyebar normal, sehingga asumsi kenormalan dianggap terpenuhi."
    violated: "{tests} menunjukkan bahwa sisaan tidak menyebar normal, sehingga asumsi kenormalan tidak terpenuhi."
    remedy: Setelah kebenaran data pencilan diperiksa, perbaikan yang dapat dicoba adalah {items}.
    no_remedy: Pola sisaan tidak mengarah pada perbaikan yang sederhana, sehingga perlu diperiksa kebenaran datanya dan dicari peubah yang belum masuk ke model.
    consequence: Karena sisaan tidak menyebar normal, selang prediksi dapat kurang tepat, begitu pula nilai <i>p</i> jika ukuran contohnya kecil.
    in_words: Uji <i>t</i> dan uji <i>F</i> mengasumsikan galat menyebar normal, dan hal ini diperiksa melalui sisaan.
    consequence_large: Karena sisaan tidak menyebar normal, selang prediksi dapat kurang tepat, tetapi dengan {n} amatan nilai <i>p</i> tidak banyak terpengaruh.
  constant_variance:
    title: Kehomogenan Ragam Sisaan
    short: Kehomogenan ragam
    name: kehomogenan ragam
    met: "{tests} tidak memberikan cukup bukti bahwa ragam sisaan tidak homogen, sehingga asumsi kehomogenan ragam dianggap terpenuhi."
    violated: "{tests} menunjukkan bahwa ragam sisaan tidak homogen, sehingga asumsi kehomogenan ragam tidak terpenuhi."
    remedy_weighted: Bobot yang dipakai belum membuat ragam sisaan homogen, sehingga perbaikan yang dapat dicoba adalah {items}.
    no_remedy: Pola sisaan tidak mengarah pada perbaikan yang sederhana, sehingga perlu dicari kelompok baris yang berbeda ragamnya.
    consequence: Karena ragam sisaan tidak homogen, galat baku, nilai <i>p</i>, dan selang kepercayaan dapat menyesatkan.
    in_words: Ragam sisaan seharusnya homogen, yaitu sama pada semua amatan.
  independence:
    title: Kebebasan Sisaan
    short: Kebebasan sisaan
    name: kebebasan sisaan
    caption: Plot sisaan {model} menurut urutan baris
    met: "{tests} tidak memberikan cukup bukti adanya autokorelasi, sehingga sisaan dianggap saling bebas."
    violated: "{tests} menunjukkan adanya autokorelasi, sehingga asumsi sisaan saling bebas tidak terpenuhi."
    remedy: Jika data berurutan menurut waktu, perbaikan yang dapat dicoba adalah {items}. Jika data hanya diurutkan atau dikelompokkan, perlu dicari peubah di luar model yang berkaitan dengan urutan itu.
    no_remedy: Perlu dicari peubah di luar model yang berkaitan dengan urutan baris.
    consequence: Jika urutan baris bermakna, autokorelasi membuat galat baku dan nilai <i>p</i> tidak dapat diandalkan.
    in_words: Galat suatu amatan seharusnya tidak berkaitan dengan galat amatan berikutnya.
  no_collinearity:
    about: Peubah penjelas yang saling berkorelasi kuat membuat koefisien tidak stabil. <i>Variance inflation factor</i> (VIF) menyatakan berapa kali lipat ragam suatu koefisien membesar akibat hal itu.
    remedy: Perbaikan yang dapat dicoba adalah {items}, atau menggabungkan peubah yang saling berkorelasi menjadi satu ukuran.
    consequence: Karena sebagian peubah penjelas saling berkorelasi kuat, koefisiennya tidak stabil dan sebaiknya tidak ditafsirkan sendiri-sendiri.
  no_outliers:
    title: Pencilan
    short: Bebas pencilan
    name: bebas pencilan
    about: Semua amatan seharusnya mengikuti model yang sama. Uji pencilan memeriksa apakah sisaan yang paling ekstrem terlalu besar untuk dianggap kebetulan.
    met: Tidak ada bukti adanya pencilan, sehingga asumsi bebas pencilan dianggap terpenuhi.
    violated: Terdapat bukti adanya pencilan, sehingga asumsi bebas pencilan tidak terpenuhi.
    consequence: Karena terdapat pencilan, koefisien dan galat bakunya dapat sangat bergantung pada amatan tersebut.
  in_table: Hasil uji asumsi pada taraf nyata {alpha} dirangkum pada {table}. Keputusan tak tolak H<sub>0</sub> berarti tidak ditemukan bukti pelanggaran, bukan berarti asumsi terbukti benar.
  pair_caption: "Sisaan {model} terhadap nilai dugaan: (a)&nbsp;plot sisaan; (b)&nbsp;plot skala–lokasi"

advice:
  hc3: memakai galat baku <i>robust</i> (HC3)
  newey_west: memakai galat baku Newey–West
  exclude: menduga ulang model tanpa pencilan sebagai pembanding
