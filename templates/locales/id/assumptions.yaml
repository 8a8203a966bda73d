verdicts:
  words: {met: terpenuhi, violated: <b>tidak terpenuhi</b>, untested: tidak diuji}
  note: “Terpenuhi” berarti tidak ditemukan bukti pelanggaran asumsi; pengujian dilakukan pada taraf {alpha}.
  met: Tidak ditemukan bukti pelanggaran asumsi {items}.
  violated: Asumsi {items} tidak terpenuhi.
  untested: Asumsi {items} tidak diuji.
  closing:
    met: Tidak ditemukan pelanggaran asumsi {items}.
    rest_met: Adapun asumsi {items} dianggap terpenuhi.
    untested: Hasil ini bergantung pada asumsi {items}, yang tidak diuji.
    doubted: Asumsi {items} lolos uji, tetapi plot residual masih menunjukkan penyimpangan.
  weak: Asumsi {items} tidak terpenuhi, tetapi bukti pelanggarannya lemah.
  of_rows: Asumsi {items} tidak terpenuhi hanya karena {rows}; tanpa observasi itu, asumsi tersebut terpenuhi.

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
  linearity:
    title: Linearitas
    short: Linearitas
    name: linearitas
    caption: Plot residual terhadap nilai prediksi {model}, beserta garis tren
    met: "{tests} tidak menemukan bukti pola lengkung yang terlewat oleh model, sehingga asumsi linearitas dianggap terpenuhi."
    violated: "{tests} menemukan pola lengkung yang belum ditangkap model, sehingga asumsi linearitas tidak terpenuhi."
    consequence: Karena linearitas tidak terpenuhi, koefisien dan prediksinya dapat bias.
    in_words: Model yang bentuknya tepat tidak menyisakan pola pada residualnya.
  normality:
    title: Normalitas
    short: Normalitas
    name: normalitas
    caption: "Residual {model}: (a)&nbsp;plot Q–Q normal; (b)&nbsp;histogram beserta kurva normal"
    met: "{tests} tidak menemukan bukti bahwa residual menyimpang dari distribusi normal, sehingga asumsi normalitas dianggap terpenuhi."
    violated: "{tests} menunjukkan bahwa residual tidak berdistribusi normal, sehingga asumsi normalitas tidak terpenuhi."
    consequence: Karena residual tidak berdistribusi normal, interval prediksi dapat kurang tepat, begitu pula nilai <i>p</i> jika sampelnya kecil.
    in_words: Uji <i>t</i> dan uji <i>F</i> mengasumsikan galat berdistribusi normal, dan hal ini diperiksa melalui residual.
    consequence_large: Karena residual tidak berdistribusi normal, interval prediksi dapat kurang tepat, tetapi dengan {n} observasi nilai <i>p</i> tidak banyak terpengaruh.
    consequence_light: Residual tidak berdistribusi normal, tetapi ekornya yang pendek tidak banyak memengaruhi uji <i>t</i> dan uji <i>F</i>.
  constant_variance:
    title: Homoskedastisitas
    short: Homoskedastisitas
    name: homoskedastisitas
    caption: Plot skala–lokasi {model}, beserta garis tren
    met: "{tests} tidak menemukan bukti heteroskedastisitas, sehingga asumsi homoskedastisitas dianggap terpenuhi."
    violated: "{tests} menunjukkan terjadinya heteroskedastisitas, sehingga asumsi homoskedastisitas tidak terpenuhi."
    consequence: Karena terjadi heteroskedastisitas, hasil uji <i>t</i> dan interval kepercayaan dapat keliru.
    in_words: Varians galat seharusnya sama pada semua observasi.
  independence:
    title: Autokorelasi
    short: Nonautokorelasi
    name: nonautokorelasi
    caption: Plot residual {model} menurut urutan baris
    met: "{tests} tidak menemukan bukti autokorelasi, sehingga asumsi nonautokorelasi dianggap terpenuhi."
    violated: "{tests} menunjukkan terjadinya autokorelasi, sehingga asumsi nonautokorelasi tidak terpenuhi."
    consequence: Jika urutan baris bermakna, autokorelasi membuat standar error dan nilai <i>p</i> tidak dapat diandalkan.
    in_words: Galat suatu observasi seharusnya tidak berkaitan dengan galat observasi berikutnya.
    if_ordered: Hasil ini hanya bermakna jika data memiliki urutan, misalnya waktu.
    consequence_ordered: Karena terjadi autokorelasi, standar error dan nilai <i>p</i> tidak dapat diandalkan.
  no_collinearity:
    title: Multikolinearitas
    short: Nonmultikolinearitas
    name: nonmultikolinearitas
    about: Variabel independen yang saling berkorelasi kuat membuat koefisien tidak stabil. <i>Variance inflation factor</i> (VIF) menyatakan berapa kali lipat varians suatu koefisien membesar akibat hal itu.
    met: Tidak ada tanda multikolinearitas yang serius, sehingga asumsi nonmultikolinearitas dianggap terpenuhi.
    violated: Terjadi multikolinearitas yang serius, sehingga asumsi nonmultikolinearitas tidak terpenuhi.
    consequence: Karena sebagian variabel independen saling berkorelasi kuat, koefisiennya tidak stabil dan tidak dapat ditafsirkan sendiri-sendiri.
  no_outliers:
    title: Outlier
    short: Bebas outlier
    name: bebas outlier
    about: Semua observasi seharusnya mengikuti model yang sama. Uji outlier memeriksa apakah residual yang paling ekstrem terlalu besar untuk dianggap kebetulan.
    met: Tidak ada bukti adanya outlier, sehingga asumsi bebas outlier dianggap terpenuhi. Beberapa residual yang besar dapat muncul secara kebetulan, dan yang paling ekstrem pun, yaitu pada {row}, masih wajar untuk {n} observasi.
    violated: Terdapat bukti adanya outlier, sehingga asumsi bebas outlier tidak terpenuhi.
    consequence: Karena terdapat outlier, koefisien dan standar errornya dapat sangat bergantung pada observasi tersebut.
  in_table: Hasil uji asumsi pada taraf signifikansi {alpha} dirangkum pada {table}. Gagal menolak H<sub>0</sub> berarti tidak ditemukan bukti pelanggaran, bukan berarti asumsi terbukti benar.
  caption: Hasil uji asumsi {model}
  pair_caption: (a)&nbsp;Plot residual dan (b)&nbsp;plot skala–lokasi {model}
  others_kept: Meskipun {items} tidak menolak H<sub>0</sub>, satu penolakan sudah cukup untuk kesimpulan itu.
  remedied: Pelanggaran ini ditangani dengan {model}.
  further_work: Pada analisis lanjutan, pelanggaran ini dapat ditangani dengan {remedy}.
  for_rows_apart: Mengubah bentuk model, misalnya dengan suku kuadrat, hanya membantu selama {rows} disertakan, sehingga bukan perbaikan bagi data lainnya.
  weak: Namun, nilai <i>p</i> hanya sedikit di bawah batasnya, sehingga bukti itu lemah.
  weak_among: Namun, bukti itu lemah karena {items} tidak menolak H<sub>0</sub>.
  robust:
    hc3: standar error <i>robust</i> (HC3)
    newey_west: standar error Newey–West
    same: Dengan {errors}, yang memperhitungkan pelanggaran ini, keputusan uji <i>t</i> setiap variabel tidak berubah.
    gains: Dengan {errors}, yang memperhitungkan pelanggaran ini, koefisien {gains} menjadi signifikan.
    loses: Dengan {errors}, yang memperhitungkan pelanggaran ini, koefisien {loses} tidak lagi signifikan.
    both: Dengan {errors}, yang memperhitungkan pelanggaran ini, koefisien {gains} menjadi signifikan dan koefisien {loses} tidak lagi signifikan.

advice:
  log: transformasi logaritma pada {name}
  sqrt: transformasi akar kuadrat pada {name}
  box_cox: transformasi Box–Cox pada {name}
  square: menambahkan kuadrat {name}
  log_predictor: mengganti {name} dengan logaritmanya
  hc3: memakai standar error <i>robust</i> (HC3)
  weights: memakai metode kuadrat terkecil terboboti dengan bobot {name}
  newey_west: memakai standar error Newey–West
  lag: menambahkan <i>lag</i> {name}
  trend: menambahkan tren
  drop: mengeluarkan {name}
  huber: regresi <i>robust</i>
  exclude: mengestimasi ulang model tanpa outlier sebagai pembanding
