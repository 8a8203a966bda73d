verdicts:
  note: “Terpenuhi” berarti tidak ditemukan bukti pelanggaran asumsi; pengujian dilakukan pada taraf nyata {alpha}.
  closing:
    doubted: Asumsi {items} lolos uji, tetapi plot sisaan masih menunjukkan penyimpangan.
  of_rows: Asumsi {items} tidak terpenuhi hanya karena {rows}; tanpa amatan itu, asumsi tersebut terpenuhi.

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
  linearity:
    caption: Plot sisaan terhadap nilai dugaan {model}, beserta garis tren
    consequence: Karena linearitas tidak terpenuhi, dugaan koefisien dan nilai dugaan respon dapat berbias.
    in_words: Model yang bentuknya tepat tidak menyisakan pola pada sisaannya.
  normality:
    title: Kenormalan Sisaan
    short: Kenormalan
    name: kenormalan sisaan
    caption: "Sisaan {model}: (a)&nbsp;plot Q–Q normal; (b)&nbsp;histogram beserta kurva normal"
    met: "{tests} tidak memberikan cukup bukti bahwa sisaan tidak menyebar normal, sehingga asumsi kenormalan dianggap terpenuhi."
    violated: "{tests} menunjukkan bahwa sisaan tidak menyebar normal, sehingga asumsi kenormalan tidak terpenuhi."
    consequence: Karena sisaan tidak menyebar normal, selang prediksi dapat kurang tepat, begitu pula nilai <i>p</i> jika ukuran contohnya kecil.
    in_words: Uji <i>t</i> dan uji <i>F</i> mengasumsikan galat menyebar normal, dan hal ini diperiksa melalui sisaan.
    consequence_large: Karena sisaan tidak menyebar normal, selang prediksi dapat kurang tepat, tetapi dengan {n} amatan nilai <i>p</i> tidak banyak terpengaruh.
    consequence_light: Sisaan tidak menyebar normal, tetapi ekornya yang pendek tidak banyak memengaruhi uji <i>t</i> dan uji <i>F</i>.
  constant_variance:
    title: Kehomogenan Ragam Sisaan
    short: Kehomogenan ragam
    name: kehomogenan ragam
    met: "{tests} tidak memberikan cukup bukti bahwa ragam sisaan tidak homogen, sehingga asumsi kehomogenan ragam dianggap terpenuhi."
    violated: "{tests} menunjukkan bahwa ragam sisaan tidak homogen, sehingga asumsi kehomogenan ragam tidak terpenuhi."
    consequence: Karena ragam sisaan tidak homogen, hasil uji <i>t</i> dan selang kepercayaan dapat keliru.
    in_words: Ragam sisaan seharusnya homogen, yaitu sama pada semua amatan.
  independence:
    title: Kebebasan Sisaan
    short: Kebebasan sisaan
    name: kebebasan sisaan
    caption: Plot sisaan {model} menurut urutan baris
    met: "{tests} tidak memberikan cukup bukti adanya autokorelasi, sehingga sisaan dianggap saling bebas."
    violated: "{tests} menunjukkan adanya autokorelasi, sehingga asumsi sisaan saling bebas tidak terpenuhi."
    consequence: Jika urutan baris bermakna, autokorelasi membuat galat baku dan nilai <i>p</i> tidak dapat diandalkan.
    in_words: Galat suatu amatan seharusnya tidak berkaitan dengan galat amatan berikutnya.
    consequence_ordered: Karena terjadi autokorelasi, galat baku dan nilai <i>p</i> tidak dapat diandalkan.
  no_collinearity:
    about: Peubah penjelas yang saling berkorelasi kuat membuat koefisien tidak stabil. <i>Variance inflation factor</i> (VIF) menyatakan berapa kali lipat ragam suatu koefisien membesar akibat hal itu.
    consequence: Karena sebagian peubah penjelas saling berkorelasi kuat, koefisiennya tidak stabil dan tidak dapat ditafsirkan sendiri-sendiri.
  no_outliers:
    title: Pencilan
    short: Bebas pencilan
    name: bebas pencilan
    about: Semua amatan seharusnya mengikuti model yang sama. Uji pencilan memeriksa apakah sisaan yang paling ekstrem terlalu besar untuk dianggap kebetulan.
    met: Tidak ada bukti adanya pencilan, sehingga asumsi bebas pencilan dianggap terpenuhi. Beberapa sisaan yang besar dapat muncul secara kebetulan, dan yang paling ekstrem pun, yaitu pada {row}, masih wajar untuk {n} amatan.
    violated: Terdapat bukti adanya pencilan, sehingga asumsi bebas pencilan tidak terpenuhi.
    consequence: Karena terdapat pencilan, koefisien dan galat bakunya dapat sangat bergantung pada amatan tersebut.
  in_table: Hasil uji asumsi pada taraf nyata {alpha} dirangkum pada {table}. Keputusan tak tolak H<sub>0</sub> berarti tidak ditemukan bukti pelanggaran, bukan berarti asumsi terbukti benar.
  pair_caption: (a)&nbsp;Plot sisaan dan (b)&nbsp;plot skala–lokasi {model}
  robust:
    hc3: galat baku <i>robust</i> (HC3)
    newey_west: galat baku Newey–West
    same: Dengan {errors}, yang memperhitungkan pelanggaran ini, keputusan uji <i>t</i> setiap peubah tidak berubah.
    gains: Dengan {errors}, yang memperhitungkan pelanggaran ini, koefisien {gains} menjadi nyata.
    loses: Dengan {errors}, yang memperhitungkan pelanggaran ini, koefisien {loses} tidak lagi nyata.
    both: Dengan {errors}, yang memperhitungkan pelanggaran ini, koefisien {gains} menjadi nyata dan koefisien {loses} tidak lagi nyata.

advice:
  hc3: memakai galat baku <i>robust</i> (HC3)
  newey_west: memakai galat baku Newey–West
  exclude: menduga ulang model tanpa pencilan sebagai pembanding
