verdicts:
  words: {met: terpenuhi, violated: <b>dilanggar</b>, untested: tidak diuji}
  note: “Terpenuhi” berarti tidak ditemukan bukti pelanggaran asumsi; pengujian dilakukan pada taraf {alpha}.
  met: Tidak ditemukan bukti pelanggaran asumsi {items}.
  violated: Asumsi {items} tidak terpenuhi.
  untested: Asumsi {items} tidak diuji.
  closing:
    met: Pemeriksaan asumsi {items} tidak memberikan alasan untuk meragukan hasil tersebut.
    rest_met: Adapun asumsi {items} dianggap terpenuhi.
    untested: Hasil ini bergantung pada asumsi {items}, yang tidak diuji.
    disagree: Hasil antaruji tidak sejalan untuk asumsi {items}; suatu asumsi dinyatakan dilanggar jika sedikitnya satu uji yang sahih menolaknya.
  one_row: Pelanggaran asumsi {name} bersumber dari {rows} saja, sehingga datanya perlu diperiksa.

assumptions:
  opening: Uji hipotesis dan interval kepercayaan pada model bergantung pada asumsi yang diperiksa di bagian ini, pada taraf signifikansi {alpha}. Gagal menolak H<sub>0</sub> berarti tidak ditemukan bukti pelanggaran, bukan berarti asumsi terbukti benar.
  perfect: Model yang cocok sempurna tidak menyisakan residual, sehingga asumsi tidak dapat diuji.
  no_valid_test: Uji yang dilakukan belum cukup untuk menyimpulkan asumsi ini.
  allowed_for: Standar error <i>robust</i> pada model ini sudah memperhitungkan hal tersebut, sehingga uji koefisiennya tidak memerlukan perbaikan lagi.
  weighted: Karena model ini diboboti, pengujian menggunakan residual terboboti.
  differenced: Pengujian menggunakan residual regresi hasil transformasi Cochrane–Orcutt, yang observasinya berkurang satu.
  design_only: Di sini VIF dihitung dari variabel independen saja, seperti pada metode kuadrat terkecil tanpa bobot.
  large_sample: Pada data sebanyak ini, penyimpangan kecil pun akan terdeteksi, sehingga besarnya penyimpangan lebih penting daripada nilai <i>p</i>.
  none_for_this_fit: Model ini tidak diestimasi dengan metode kuadrat terkecil biasa, sehingga {count} uji yang dirancang untuk metode tersebut tidak dilakukan.
  skipped:
    no_predictors: Karena model tidak memuat variabel independen, {items} tidak dilakukan.
    too_few_rows: Karena derajat kebebasan residual terlalu sedikit, {items} tidak dilakukan.
  after_transformation:
    linearity: Karena variabel dependen sudah ditransformasi, perbaikan yang dapat dicoba adalah {items}.
    normality: Karena variabel dependen sudah ditransformasi, langkah berikutnya adalah {items}.
    constant_variance: Transformasi yang dipakai belum menyeragamkan varians, sehingga perbaikan yang dapat dicoba adalah {items}.
  linearity:
    title: Linearitas
    short: Linearitas
    name: linearitas
    caption: Plot residual terhadap nilai prediksi {model}, beserta garis tren
    met: "{tests} tidak menemukan bukti pola lengkung yang terlewat oleh model, sehingga asumsi linearitas dianggap terpenuhi."
    violated: "{tests} menemukan pola lengkung yang belum ditangkap model, sehingga asumsi linearitas tidak terpenuhi."
    remedy: Perbaikan yang dapat dicoba adalah {items}.
    no_remedy: Pola residual tidak mengarah pada perubahan bentuk yang sederhana, sehingga perlu dicari variabel atau interaksi yang belum masuk ke model.
    consequence: Karena bentuk model diragukan, koefisien dan prediksinya dapat bias.
    in_words: Jika bentuk model sudah tepat, residual menyebar di sekitar nol tanpa pola melengkung.
  normality:
    title: Normalitas
    short: Normalitas
    name: normalitas
    caption: "Residual {model}: (a)&nbsp;plot Q–Q normal; (b)&nbsp;histogram beserta kurva normal"
    met: "{tests} tidak menemukan bukti bahwa residual menyimpang dari distribusi normal, sehingga asumsi normalitas dianggap terpenuhi."
    violated: "{tests} menunjukkan bahwa residual tidak berdistribusi normal, sehingga asumsi normalitas tidak terpenuhi."
    remedy: Setelah kebenaran data outlier diperiksa, perbaikan yang dapat dicoba adalah {items}.
    no_remedy: Pola residual tidak mengarah pada perbaikan yang sederhana, sehingga perlu diperiksa kebenaran datanya dan dicari variabel yang belum masuk ke model.
    consequence: Karena residual tidak berdistribusi normal, interval prediksi dapat kurang tepat, begitu pula nilai <i>p</i> jika sampelnya kecil.
    in_words: Uji <i>t</i> dan uji <i>F</i> mengasumsikan galat berdistribusi normal, dan hal ini diperiksa melalui residual.
    consequence_large: Karena residual tidak berdistribusi normal, interval prediksi dapat kurang tepat, tetapi dengan {n} observasi nilai <i>p</i> tidak banyak terpengaruh.
  constant_variance:
    title: Homoskedastisitas
    short: Homoskedastisitas
    name: homoskedastisitas
    caption: Plot skala–lokasi {model}, beserta garis tren
    met: "{tests} tidak menemukan bukti heteroskedastisitas, sehingga asumsi homoskedastisitas dianggap terpenuhi."
    violated: "{tests} menunjukkan terjadinya heteroskedastisitas, sehingga asumsi homoskedastisitas tidak terpenuhi."
    remedy: Perbaikan yang dapat dicoba adalah {items}.
    remedy_weighted: Bobot yang dipakai belum menyeragamkan varians, sehingga perbaikan yang dapat dicoba adalah {items}.
    no_remedy: Pola residual tidak mengarah pada perbaikan yang sederhana, sehingga perlu dicari kelompok baris yang berbeda variansnya.
    consequence: Karena varians residual tidak konstan, standar error, nilai <i>p</i>, dan interval dapat menyesatkan.
    in_words: Varians galat seharusnya sama pada semua observasi.
  independence:
    title: Autokorelasi
    short: Non&shy;autokorelasi
    name: nonautokorelasi
    caption: Plot residual {model} menurut urutan baris
    met: "{tests} tidak menemukan bukti autokorelasi, sehingga asumsi nonautokorelasi dianggap terpenuhi."
    violated: "{tests} menunjukkan terjadinya autokorelasi, sehingga asumsi nonautokorelasi tidak terpenuhi."
    remedy: Jika data berurutan menurut waktu, perbaikan yang dapat dicoba adalah {items}. Jika data hanya diurutkan atau dikelompokkan, perlu dicari variabel di luar model yang berkaitan dengan urutan itu.
    no_remedy: Perlu dicari variabel di luar model yang berkaitan dengan urutan baris.
    consequence: Jika urutan baris bermakna, autokorelasi membuat standar error dan nilai <i>p</i> tidak dapat diandalkan.
    in_words: Galat suatu observasi seharusnya tidak berkaitan dengan galat observasi berikutnya.
    if_ordered: Hasil ini hanya bermakna jika data memiliki urutan, misalnya waktu.
  no_collinearity:
    title: Multikolinearitas
    short: Non&shy;multikolinearitas
    name: nonmultikolinearitas
    about: Variabel independen yang saling berkorelasi kuat membuat koefisien tidak stabil. <i>Variance inflation factor</i> (VIF) menyatakan berapa kali lipat varians suatu koefisien membesar akibat hal itu.
    met: Tidak ada tanda multikolinearitas yang serius, sehingga asumsi nonmultikolinearitas dianggap terpenuhi.
    violated: Terjadi multikolinearitas yang serius, sehingga asumsi nonmultikolinearitas tidak terpenuhi.
    remedy: Perbaikan yang dapat dicoba adalah {items}, atau menggabungkan variabel yang saling berkorelasi menjadi satu ukuran.
    no_remedy: Tidak ada suku yang dapat dikeluarkan sendirian, sehingga suku yang saling berkorelasi perlu ditafsirkan bersama.
    consequence: Karena sebagian variabel independen saling berkorelasi kuat, koefisiennya tidak stabil dan sebaiknya tidak ditafsirkan sendiri-sendiri.
  no_outliers:
    title: Outlier
    short: Bebas outlier
    name: bebas outlier
    about: Semua observasi seharusnya mengikuti model yang sama. Uji outlier memeriksa apakah residual yang paling ekstrem terlalu besar untuk dianggap kebetulan.
    met: Tidak ada bukti adanya outlier, sehingga asumsi bebas outlier dianggap terpenuhi.
    violated: Terdapat bukti adanya outlier, sehingga asumsi bebas outlier tidak terpenuhi.
    remedy: Kebenaran datanya perlu diperiksa. Jika tidak ada kesalahan, langkah berikutnya adalah {items}.
    no_remedy: Kebenaran data pada baris tersebut perlu diperiksa.
    consequence: Karena terdapat outlier, koefisien dan standar errornya dapat sangat bergantung pada observasi tersebut.
  in_table: Hasil uji asumsi pada taraf signifikansi {alpha} dirangkum pada {table}. Gagal menolak H<sub>0</sub> berarti tidak ditemukan bukti pelanggaran, bukan berarti asumsi terbukti benar.
  caption: Hasil uji asumsi {model}
  pair_caption: "Residual {model} terhadap nilai prediksi: (a)&nbsp;plot residual; (b)&nbsp;plot skala–lokasi"
  others_kept: Hasil {items} berbeda, karena kepekaan setiap uji tidak sama.

advice:
  either: {one: "{first} atau {last}", many: "{first}, atau {last}"}
  log: memakai logaritma {name}
  sqrt: memakai akar kuadrat {name}
  box_cox: menerapkan transformasi Box–Cox pada {name}
  square: menambahkan kuadrat {name}
  log_predictor: mengganti {name} dengan logaritmanya
  hc3: memakai standar error <i>robust</i> (HC3)
  weights: memakai metode kuadrat terkecil terboboti dengan bobot {name}
  newey_west: memakai standar error Newey–West
  lag: menambahkan <i>lag</i> {name}
  trend: menambahkan tren
  drop: mengeluarkan {name}
  huber: membandingkan hasilnya dengan regresi <i>robust</i>
  exclude: mengestimasi ulang model tanpa outlier sebagai pembanding
