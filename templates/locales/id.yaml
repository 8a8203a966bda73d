# Every sentence of the Indonesian report, under the same keys as en.yaml.
marks: {decimal: ",", group: "."}
title: Analisis regresi untuk {response}
list:
  two: "{first} dan {last}"
  several: "{first}, dan {last}"
  more: "{count} lainnya"
words:
  table: Tabel
  figure: Gambar
  appendix: Lampiran
  continued: (lanjutan)
  yes: ya
  no: tidak
  unit: satuan
  intercept: Konstanta
  interaction: interaksi antara {items}
  model: model {name}
  the_model: model regresi
  undefined: Tanda pisah menunjukkan nilai yang tidak terdefinisi.
cover:
  kind: Laporan analisis regresi
  logo: Logo
  authors: Disusun oleh
  id: NIM {id}
  assistant: Asisten
  lecturer: Dosen pengampu
headings:
  contents: Daftar Isi
  summary: Ringkasan Hasil
  introduction: Pendahuluan
  data: Data
  preparation: Sumber dan Persiapan Data
  descriptives: Statistik Deskriptif
  correlations: Korelasi Antarvariabel
  building: Pembentukan Model
  selection: Seleksi Variabel
  comparison: Perbandingan Model
  others: Model Lainnya
  lone_model: Model Regresi
  chosen_model: "Model Terpilih: {name}"
  model: Model {name}
  coefficients: Persamaan dan Koefisien Regresi
  goodness: Kebaikan Model dan Analisis Varians
  assumptions: Uji Asumsi Klasik
  influence: Outlier dan Observasi Berpengaruh
  accuracy: Prediksi dan Galat Prediksi
  new_cases: Prediksi untuk Data Baru
  discussion: Pembahasan
  conclusion: Kesimpulan
  traces: Rincian Seleksi Variabel
  reproduction: Reproduksi Laporan
heads:
  variable: Variabel
  type: Jenis
  label: Keterangan
  unit: Satuan
  level: Kategori
  frequency: Frekuensi
  percent: Persentase
  n: <i>n</i>
  mean: Rata-rata
  sd: Standar deviasi
  min: Minimum
  median: Median
  max: Maksimum
  model: Model
  formula: Formula
  selection: Seleksi
  step: Langkah
  action: Tindakan
  term: Variabel
  df: df
  rss: JKG
  parameters: <i>k</i>
  r2: <i>R</i>²
  adj_r2: <i>R</i>² terkoreksi
  predicted_r2: <i>R</i>² prediksi
  aic: AIC
  bic: BIC
  press: PRESS
  comparable: "{criterion} setara"
  sigma: Standar error residual
  coefficient_of_variation: Koefisien variasi
  estimate: Estimasi
  std_error: Standar error
  t: <i>t</i>
  f: <i>F</i>
  p: <i>p</i>
  lower: Batas bawah
  upper: Batas atas
  standardized: Beta
  source: Sumber
  sum_sq: Jumlah kuadrat
  mean_sq: Rata-rata kuadrat
  residual: Residual
  total: Total
  h0: H<sub>0</sub>
  h1: H<sub>1</sub>
  statistic: Statistik uji
  decision: Keputusan
  vif: VIF
  gvif: GVIF
  judged_vif: VIF penentu
  measure: Ukuran
  cut_off: Batas
  rows: Baris, dari yang paling ekstrem
  row: Baris
  observed: Aktual
  predicted: Prediksi
  mae: MAE
  mape: MAPE
  mse: MSE
  rmse: RMSE
  case: Kasus
  numbered_case: Kasus {number}
  value: Nilai
axes:
  alt: "Plot {y} terhadap {x}"
  fitted: Nilai prediksi
  residual: Residual
  standardized: Residual terstandar
  root: √|Residual terstandar|
  quantile: Kuantil normal
  frequency: Frekuensi
  order: Urutan observasi
  row: Baris
  cook: Jarak Cook
  leverage: Leverage
  odds: Leverage / (1 − leverage)
  predicted: Nilai prediksi
  observed: Nilai aktual

findings:
  opening: Laporan ini memodelkan {response} dengan regresi linear berdasarkan {n} observasi.
  each: Setiap variabel diuji secara parsial pada taraf signifikansi {alpha}.
  positive: Variabel yang berhubungan positif dan signifikan dengan {response} adalah {items}.
  negative: Variabel yang berhubungan negatif dan signifikan dengan {response} adalah {items}.
  related: Hubungan yang signifikan dengan {response} ditemukan pada {items}; bentuknya dijelaskan dalam interpretasi koefisien.
  unproven: Belum cukup bukti adanya hubungan dengan {items}.
  conclusion: Berdasarkan hasil analisis, diperoleh kesimpulan sebagai berikut.
  explained: Model mampu menjelaskan {percent} variasi {response}.
  test_it: Galat pada data baru cenderung lebih besar.
  not_causal: Hasil ini menggambarkan hubungan dalam rentang data yang diamati. Analisis regresi saja tidak membuktikan hubungan sebab-akibat.

data:
  from_file: Data dibaca dari berkas {file} yang terdiri atas {rows} baris dan {columns} kolom.
  from_frame: Data diberikan sebagai <i>data frame</i> yang terdiri atas {rows} baris dan {columns} kolom.
  prepared: Persiapan data dilakukan dengan langkah berikut.
  rows: Sebanyak {rows} baris tersedia untuk dianalisis.
  complete: Tidak ada nilai yang hilang.
  missing: Nilai hilang terdapat pada {items}, dengan banyaknya tertera dalam kurung. Setiap model hanya memakai baris yang lengkap untuk variabel dalam formulanya.
  text_columns: Kolom teks {items} hanya menjadi variabel independen jika disebut dalam formula.
  steps:
    change: "{old} menjadi {new}"
    rename: Nama {count} kolom diubah, yaitu {items}.
    recode: Sebanyak {count} nilai pada {column} dikodekan ulang, yaitu {items}.
    type:
      number: Kolom {column} diperlakukan sebagai variabel numerik.
      integer: Kolom {column} diperlakukan sebagai bilangan bulat.
      factor: Kolom {column} diperlakukan sebagai variabel kategorik.
      boolean: Kolom {column} diperlakukan sebagai nilai benar atau salah.
      date: Kolom {column} diperlakukan sebagai tanggal.
      text: Kolom {column} diperlakukan sebagai teks.
    up: "{column} (menaik)"
    down: "{column} (menurun)"
    sort: Baris diurutkan menurut {items}.
    derive: Kolom {column} dihitung dengan rumus {expression}.
    filter: Baris disaring dengan syarat {expression}, sehingga {kept} baris dipertahankan dan {removed} baris dikeluarkan.
    undecided: Sebanyak {count} baris di antaranya dikeluarkan karena syarat itu tidak dapat dinilai akibat nilai hilang.
    drop: Kolom {items} dibuang.
  kinds: {number: numerik, factor: kategorik, boolean: benar atau salah, date: tanggal, text: teks}
  variables: Keterangan setiap variabel disajikan pada {table}.
  variables_caption: Variabel dalam analisis
  numbers: "{table} menyajikan ringkasan variabel numerik."
  numbers_caption: Statistik deskriptif variabel numerik
  spread: Nilai {variable} berkisar dari {min} sampai {max}, dengan rata-rata {mean} dan standar deviasi {sd}; kuartil pertama dan ketiganya adalah {q1} dan {q3}.
  dates: Tanggal pada {variable} berkisar dari {first} sampai {last}.
  levels: Banyaknya observasi pada setiap kategori disajikan pada {table}.
  levels_caption: Distribusi frekuensi variabel kategorik
  levels_cut: Untuk {items}, hanya kategori dengan frekuensi terbesar yang ditampilkan.
  heat_map: "{figure} memperlihatkan korelasi Pearson untuk setiap pasangan variabel numerik."
  heat_map_caption: Peta korelasi antarvariabel numerik
  heat_map_cut: Gambar tersebut dibatasi pada {count} variabel yang berkorelasi paling kuat dengan {variable}.
  pairwise: Setiap korelasi dihitung dari baris yang kedua nilainya tersedia.
  strongest: Variabel yang berkorelasi paling kuat dengan {a} adalah {b} (<i>r</i>&nbsp;=&nbsp;{r}).
  only_pair: Korelasi antara {a} dan {b} adalah {r}.
  overlap: Di antara variabel lainnya, korelasi terkuat terdapat antara {a} dan {b} (<i>r</i>&nbsp;=&nbsp;{r}), sehingga informasi keduanya banyak yang tumpang tindih.

selection:
  lone: Model dinyatakan dengan formula {formula}.
  candidates: "{table} memuat {count} model yang dipertimbangkan."
  candidates_caption: Model kandidat
  dot: Tanda titik dalam formula berarti semua kolom lainnya.
  least_squares: Koefisien diestimasi dengan metode kuadrat terkecil, dan pengujian dilakukan pada taraf signifikansi {alpha}.
  names:
    none: tanpa seleksi
    backward: eliminasi mundur, menurut {criterion}
    forward: seleksi maju, menurut {criterion}
    both_full: dua arah dari model penuh, menurut {criterion}
    both_empty: dua arah dari model terkecil, menurut {criterion}
  about:
    aic: Pada setiap langkah seleksi menurut AIC, dipilih perubahan yang paling menurunkan AIC. Di sini AIC dihitung sebagai <i>n</i>&nbsp;ln(JKG/<i>n</i>)&nbsp;+&nbsp;2<i>k</i>, dengan JKG adalah jumlah kuadrat galat dan <i>k</i> adalah banyaknya koefisien. Nilai ini berselisih suatu konstanta dari AIC yang dilaporkan untuk model akhir, tetapi menghasilkan urutan model yang sama.
    bic: Pada setiap langkah seleksi menurut BIC, dipilih perubahan yang paling menurunkan BIC. Di sini BIC dihitung sebagai <i>n</i>&nbsp;ln(JKG/<i>n</i>)&nbsp;+&nbsp;<i>k</i>&nbsp;ln(<i>n</i>), dengan JKG adalah jumlah kuadrat galat dan <i>k</i> adalah banyaknya koefisien. Nilai ini berselisih suatu konstanta dari BIC yang dilaporkan untuk model akhir, tetapi menghasilkan urutan model yang sama.
  starts:
    backward: Pembentukan {model} dimulai dengan semua variabel kandidat, lalu variabel dikeluarkan satu per satu.
    forward: Pembentukan {model} dimulai dari model terkecil, lalu variabel dimasukkan satu per satu.
    both_full: Pembentukan {model} dimulai dengan semua variabel kandidat; pada setiap langkah, satu variabel dapat dikeluarkan atau dimasukkan kembali.
    both_empty: Pembentukan {model} dimulai dari model terkecil; pada setiap langkah, satu variabel dapat dimasukkan atau dikeluarkan.
  kept: Variabel {items} selalu dipertahankan.
  no_steps: Tidak ada perubahan yang dilakukan.
  course: Dalam {count} langkah ({table}), nilai {criterion} berubah dari {start} menjadi {end}.
  course_undefined: Seleksi berlangsung dalam {count} langkah ({table}).
  stops:
    no_improvement: Seleksi berhenti karena tidak ada perubahan yang dapat menurunkan {criterion}.
    no_candidates: Seleksi berhenti karena tidak ada lagi variabel yang dapat dicoba.
    perfect_fit: Seleksi berhenti karena model sudah cocok sempurna, sehingga {criterion} tidak terdefinisi.
  result:
    one: Model akhir hanya memuat {items}.
    many: Model akhir memuat {items}.
  nothing_left: Model akhir hanya memuat konstanta.
  actions: {start: Awal, add: Masukkan, drop: Keluarkan}
  steps_caption: Langkah seleksi {model}

comparison:
  opening: "{table} membandingkan semua model. Model dinilai lebih baik jika <i>R</i>² terkoreksinya lebih tinggi, atau jika AIC, BIC, dan PRESS-nya lebih rendah."
  caption: Perbandingan model
  note: Model terpilih dicetak tebal; <i>k</i> adalah banyaknya koefisien yang diestimasi.
  shared_rows: Tidak semua model memakai baris yang sama, sehingga nilainya tidak dapat dibandingkan langsung. Untuk kolom terakhir, model diestimasi ulang pada {rows} baris yang dipakai bersama.
  rescaled: Skala variabel dependen tidak sama pada semua model. Kolom terakhir menyetarakan model pada skala aslinya, dengan koreksi Jacobian untuk kriteria yang berdasarkan <i>likelihood</i>.
  recentred: Pada model tanpa konstanta, <i>R</i>² diukur dari nol sehingga tampak lebih besar. Kolom terakhir mengukur semua model dari rata-rata.
  unranked:
    other_response: Variabel dependen model {model} berbeda dari model pertama, sehingga model ini ditampilkan tetapi tidak diperingkat.
    too_few_rows: Baris yang tersedia untuk membandingkan model {model} terlalu sedikit, sehingga model ini ditampilkan tetapi tidak diperingkat.
    undefined: Kriteria pemilihan tidak terdefinisi untuk model {model}, sehingga model ini ditampilkan tetapi tidak diperingkat.
  named: Model {model} dipilih oleh penyusun, bukan berdasarkan suatu kriteria.
  alone: Tidak ada dua model yang dapat diperingkat bersama, sehingga model {model} dipakai sebagai model utama.
  best:
    aic: Dari {count} model yang dibandingkan, model {model} dipilih karena memiliki AIC terendah ({score}).
    bic: Dari {count} model yang dibandingkan, model {model} dipilih karena memiliki BIC terendah ({score}).
    press: Dari {count} model yang dibandingkan, model {model} dipilih karena memiliki PRESS terendah ({score}).
    adj_r2: Dari {count} model yang dibandingkan, model {model} dipilih karena memiliki <i>R</i>² terkoreksi tertinggi ({score}).
    perfect: Dari {count} model yang dibandingkan, model {model} dipilih karena cocok sempurna dengan data.
  tied: Model {items} memiliki nilai yang sama; dalam hal ini dipilih model yang tercantum lebih dahulu.
  verdicts: Hasil pemeriksaan asumsi setiap model dirangkum pada {table}.
  verdicts_caption: Hasil pemeriksaan asumsi setiap model
  other: Model {model}, yang diestimasi dari {n} observasi, memiliki persamaan berikut.
  twin: Model {model} memuat variabel dan baris yang sama dengan model {twin}, sehingga hasilnya pun sama.

coefficients:
  incomplete: Sebanyak {count} baris tidak dipakai karena memuat nilai hilang.
  equation: Persamaan regresi yang diestimasi dari {n} observasi adalah
  table: "{table} menyajikan setiap koefisien beserta uji <i>t</i> pada taraf signifikansi {alpha}, dengan H<sub>0</sub> bahwa koefisien tersebut sama dengan nol."
  table_only: "{table} menyajikan koefisien model."
  after_selection: Karena variabel diseleksi dari data yang sama, nilai <i>p</i> cenderung terlalu kecil dan interval kepercayaannya terlalu sempit.
  caption: Koefisien {model}
  note: Batas bawah dan batas atas membentuk interval kepercayaan {level}. Beta adalah koefisien terstandar.
  logged: Karena variabel dependen berbentuk logaritma, koefisien menyatakan perubahan relatif.
  readings:
    one: Interpretasi koefisien adalah sebagai berikut.
    many: Dengan menganggap variabel independen lainnya tetap, interpretasi setiap koefisien adalah sebagai berikut.
  line: "{figure} memperlihatkan model tersebut bersama datanya."
  line_caption: Data dan nilai prediksi {model}

meaning:
  mean: Rata-rata {y} adalah {value}.
  baseline: Jika semua variabel dalam persamaan bernilai nol, nilai prediksi {y} adalah {value}.
  baseline_levels: Untuk {items}, nilai prediksi {y} adalah {value}.
  baseline_mixed: Untuk {items}, jika semua variabel numerik dalam persamaan bernilai nol, nilai prediksi {y} adalah {value}.
  group_baseline: Untuk {items}, jika semua suku lain dalam persamaan bernilai nol, nilai prediksi {y} adalah {value}.
  zero_unseen: Kondisi itu berada di luar rentang data, sehingga nilai ini tidak memiliki makna praktis.
  one_sd: satu standar deviasi
  one_day: satu hari
  slope_up: Setiap kenaikan {x} sebesar {step} diikuti kenaikan nilai prediksi {y} sebesar {change}.
  slope_down: Setiap kenaikan {x} sebesar {step} diikuti penurunan nilai prediksi {y} sebesar {change}.
  level_up: Nilai prediksi {y} untuk {level} lebih tinggi {change} daripada untuk {reference}.
  level_down: Nilai prediksi {y} untuk {level} lebih rendah {change} daripada untuk {reference}.
  only_where: Karena ada interaksi, hal ini hanya berlaku saat {items}.
  slope_by_level_up: Kemiringan {y} terhadap {x} untuk {level} lebih tinggi {change} daripada untuk {reference}.
  slope_by_level_down: Kemiringan {y} terhadap {x} untuk {level} lebih rendah {change} daripada untuk {reference}.
  slope_by_number_up: Kemiringan {y} terhadap {x} bertambah {change} untuk setiap kenaikan {z} sebesar {step}.
  slope_by_number_down: Kemiringan {y} terhadap {x} berkurang {change} untuk setiap kenaikan {z} sebesar {step}.
  gap_by_level_up: Selisih nilai prediksi {y}, yaitu nilai untuk {inner_level} dikurangi nilai untuk {inner_reference}, lebih tinggi {change} saat {level} daripada saat {reference}.
  gap_by_level_down: Selisih nilai prediksi {y}, yaitu nilai untuk {inner_level} dikurangi nilai untuk {inner_reference}, lebih rendah {change} saat {level} daripada saat {reference}.
  higher_order: Suku ini merupakan bagian dari interaksi antara {items}, dan hanya bermakna jika dibaca bersama suku lain yang memuat variabel tersebut.
  polynomial: Suku ini adalah komponen berderajat {degree} dari polinomial {x}. Koefisiennya ikut menentukan bentuk kurva dan bukan perubahan per satuan.
  entangled: Suku ini tidak dapat berubah tanpa mengubah {items}, sehingga koefisiennya bukan perubahan per satuan; suku-suku tersebut harus dibaca bersama.
  parabola_slope: Karena hubungannya melengkung, nilai {value} adalah kemiringan {y} hanya pada saat {x}&nbsp;=&nbsp;0.
  parabola_up: Kurva regresi terbuka ke atas, dan nilai prediksi {y} mencapai minimum pada {x}&nbsp;=&nbsp;{turn}.
  parabola_down: Kurva regresi terbuka ke bawah, dan nilai prediksi {y} mencapai maksimum pada {x}&nbsp;=&nbsp;{turn}.
  turn_unseen: Titik balik itu berada di luar rentang data.
  aliased: Koefisien ini tidak dapat diestimasi karena kolomnya merupakan kombinasi linear sempurna dari {items}.
  empty: Koefisien ini tidak dapat diestimasi karena kolomnya bernilai nol pada semua baris yang dipakai.
  absorbs: Koefisien ini juga memuat kontribusi {items} yang tidak dapat dipisahkan darinya, sehingga tidak diinterpretasikan tersendiri.
  significant: Koefisien ini signifikan (<i>t</i>&nbsp;=&nbsp;{t}; {p}).
  not_significant: Belum cukup bukti bahwa koefisien ini berbeda dari nol (<i>t</i>&nbsp;=&nbsp;{t}; {p}).

fit:
  perfect: Model cocok sempurna dengan setiap observasi, sehingga standar error dan uji hipotesis tidak terdefinisi.
  saturated: Banyaknya koefisien sama dengan banyaknya observasi, sehingga kecocokan sempurna model ini tidak bermakna, dan standar error serta uji hipotesis tidak terdefinisi.
  from_response: Variabel {items} berasal dari sumber yang sama dengan variabel dependen, sehingga kecocokan model dapat bersifat semu.
  aliased: Koefisien {items} tidak dapat diestimasi dan tidak dimasukkan ke dalam persamaan.
  opening: Ukuran kebaikan model disajikan pada {table}.
  caption: Ukuran kebaikan {model}
  mean_only: Tanpa variabel independen yang dapat dipakai, model memberikan prediksi {response} yang sama untuk semua baris dan tidak menjelaskan variasinya.
  explained: Model menjelaskan {percent} variasi {response} (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_from_zero: Karena model tidak memuat konstanta, <i>R</i>² sebesar {r2} mengukur {response} dari nol, bukan dari rata-ratanya, sehingga tidak dapat dibandingkan dengan <i>R</i>² biasa.
  adjusted: Setelah banyaknya koefisien diperhitungkan, diperoleh <i>R</i>² terkoreksi sebesar {adj_r2}.
  predicted: Jika setiap baris diprediksi oleh model yang diestimasi tanpa baris tersebut, <i>R</i>² menjadi {predicted_r2}.
  overfitted: Penurunan sebesar ini menandakan bahwa model terlalu mengikuti data yang ada dan akan kurang baik pada data baru.
  f: <i>F</i>({df1};&nbsp;{df2})&nbsp;=&nbsp;{f}; {p}
  f_significant:
    one: Model regresi signifikan pada taraf {alpha} ({test}).
    many: Secara simultan, variabel independen signifikan pada taraf {alpha} ({test}).
  f_not_significant:
    one: Model regresi tidak signifikan pada taraf {alpha} ({test}).
    many: Secara simultan, variabel independen tidak signifikan pada taraf {alpha} ({test}).
  f_significant_from_zero: Pada taraf {alpha}, model secara signifikan lebih baik daripada prediksi yang selalu nol ({test}).
  f_not_significant_from_zero: Pada taraf {alpha}, belum cukup bukti bahwa model lebih baik daripada prediksi yang selalu nol ({test}).
  anova: "{table} menguraikan jumlah kuadrat menjadi bagian model dan bagian residual."
  anova_both: "{sequential} menguji setiap variabel setelah variabel di atasnya masuk ke model, sehingga hasilnya bergantung pada urutan. {partial} menguji setiap variabel setelah semua variabel lainnya."
  anova_interactions: Pada tabel itu, variabel yang menjadi bagian suatu interaksi diuji tanpa interaksi tersebut, sehingga hasilnya dapat berbeda dari uji <i>t</i>.
  sequential_caption: ANOVA sekuensial (tipe I) {model}
  partial_caption: ANOVA parsial (tipe II) {model}

verdicts:
  words: {met: terpenuhi, violated: <b>dilanggar</b>, untested: tidak diuji}
  note: “Terpenuhi” berarti tidak ditemukan bukti pelanggaran asumsi; pengujian dilakukan pada taraf {alpha}.
  met: Tidak ditemukan bukti pelanggaran asumsi {items}.
  violated: Asumsi {items} tidak terpenuhi.
  untested: Asumsi {items} tidak diuji.

assumptions:
  opening: Uji hipotesis dan interval kepercayaan di atas bergantung pada asumsi yang diperiksa di bagian ini, pada taraf signifikansi {alpha}. Gagal menolak H<sub>0</sub> berarti tidak ditemukan bukti pelanggaran, bukan berarti asumsi terbukti benar. Pada setiap plot, tiga titik yang paling ekstrem diberi nomor barisnya.
  perfect: Model yang cocok sempurna tidak menyisakan residual, sehingga asumsi tidak dapat diuji.
  not_asked: Uji formal untuk asumsi ini tidak dilakukan.
  disagree: Hasil antaruji tidak sejalan, dan kesimpulan mengikuti uji yang menemukan penyimpangan.
  large_sample: Pada data sebanyak ini, penyimpangan kecil pun akan terdeteksi, sehingga besarnya penyimpangan lebih penting daripada nilai <i>p</i>.
  linearity:
    title: Linearitas
    short: Linearitas
    name: linearitas
    about: Jika bentuk model sudah tepat, residual pada {figure} menyebar di sekitar nol dan garis trennya mendatar.
    caption: Plot residual terhadap nilai prediksi {model}, beserta garis tren
    met: Tidak ada bukti pola lengkung yang terlewat oleh model, sehingga asumsi linearitas dianggap terpenuhi.
    violated: Terdapat bukti pola lengkung yang belum ditangkap model, sehingga asumsi linearitas tidak terpenuhi.
    remedy: Perbaikan yang dapat dicoba adalah menambahkan suku kuadrat atau interaksi, atau melakukan transformasi logaritma pada variabel dependen atau independen.
    consequence: Karena bentuk model diragukan, koefisien dan prediksinya dapat berbias.
  normality:
    title: Normalitas
    short: Normalitas
    name: normalitas
    about: Jika galat berdistribusi normal, titik-titik pada {figure}a berada dekat garis putus-putus dan histogram pada {figure}b mengikuti kurva lonceng.
    caption: "Residual {model}: (a) plot Q–Q normal; (b) histogram beserta kurva normal"
    met: Tidak ada bukti bahwa galat menyimpang dari distribusi normal, sehingga asumsi normalitas dianggap terpenuhi.
    violated: Terdapat bukti bahwa galat tidak berdistribusi normal, sehingga asumsi normalitas tidak terpenuhi.
    remedy: Perbaikan yang dapat dicoba adalah memeriksa kebenaran data outlier, atau mengubah skala variabel dependen, misalnya dengan logaritma atau akar kuadrat.
    consequence: Karena galat tidak berdistribusi normal, interval prediksi dapat kurang tepat, begitu pula nilai <i>p</i> jika sampelnya kecil.
  constant_variance:
    title: Homoskedastisitas
    short: Homoskedastisitas
    name: homoskedastisitas
    about: Jika varians galat konstan, ketinggian titik-titik pada {figure} kurang lebih sama dari kiri ke kanan.
    caption: Plot skala–lokasi {model}, beserta garis tren
    met: Tidak ada bukti terjadinya heteroskedastisitas, sehingga asumsi homoskedastisitas dianggap terpenuhi.
    violated: Terdapat bukti terjadinya heteroskedastisitas, sehingga asumsi homoskedastisitas tidak terpenuhi.
    remedy: Perbaikan yang dapat dicoba adalah transformasi variabel dependen (umumnya logaritma), metode kuadrat terkecil terboboti, atau standar error <i>robust</i>.
    consequence: Karena varians galat tidak konstan, standar error, nilai <i>p</i>, dan interval dapat menyesatkan.
  independence:
    title: Autokorelasi
    short: Non&shy;autokorelasi
    name: nonautokorelasi
    about: Jika galat saling bebas, residual pada {figure} tidak membentuk gelombang atau pola naik-turun yang teratur. Pemeriksaan ini hanya bermakna jika baris data memang memiliki urutan, misalnya urutan waktu.
    caption: Plot residual {model} menurut urutan baris
    met: Tidak ada bukti terjadinya autokorelasi, sehingga asumsi nonautokorelasi dianggap terpenuhi.
    violated: Terdapat bukti terjadinya autokorelasi, sehingga asumsi nonautokorelasi tidak terpenuhi.
    remedy: Jika data berurutan menurut waktu, dapat dicoba penambahan tren atau variabel <i>lag</i>, atau standar error yang memperhitungkan autokorelasi. Jika data hanya diurutkan atau dikelompokkan, perlu dicari variabel di luar model yang berkaitan dengan urutan itu.
    consequence: Jika urutan baris bermakna, autokorelasi membuat standar error dan nilai <i>p</i> tidak dapat diandalkan.
  no_collinearity:
    title: Multikolinearitas
    short: Non&shy;multikolinearitas
    name: nonmultikolinearitas
    about: Variabel independen yang saling berkorelasi kuat membuat koefisien tidak stabil. <i>Variance inflation factor</i> (VIF) menyatakan berapa kali lipat varians suatu koefisien membesar akibat hal itu.
    met: Tidak ada tanda multikolinearitas yang serius, sehingga asumsi nonmultikolinearitas dianggap terpenuhi.
    violated: Terjadi multikolinearitas yang serius, sehingga asumsi nonmultikolinearitas tidak terpenuhi.
    remedy: Perbaikan yang dapat dicoba adalah mengeluarkan salah satu variabel yang saling berkorelasi, atau menggabungkannya menjadi satu ukuran.
    consequence: Karena sebagian variabel independen saling berkorelasi kuat, koefisiennya tidak stabil dan sebaiknya tidak ditafsirkan sendiri-sendiri.

skipped:
  too_many_rows: Dalam analisis ini {test} tidak dilakukan karena hanya berlaku untuk paling banyak 5.000 observasi.
  too_few_rows: Dalam analisis ini {test} tidak dilakukan karena derajat kebebasan residual terlalu sedikit.
  no_predictors: Dalam analisis ini {test} tidak dilakukan karena model tidak memuat variabel independen.
  one_predictor: Dalam analisis ini {test} tidak dilakukan karena memerlukan sedikitnya dua variabel independen.
  no_intercept: Dalam analisis ini {test} tidak dilakukan karena memerlukan model dengan konstanta.
  few_fitted_values: Dalam analisis ini {test} tidak dilakukan karena pangkat nilai prediksi tidak menambah informasi di luar yang sudah ada dalam model.
  equal_residuals: Dalam analisis ini {test} tidak dilakukan karena semua residual sama besar.

tests:
  keep: Gagal menolak H<sub>0</sub> karena <i>p</i>&nbsp;≥&nbsp;{alpha}.
  reject: Tolak H<sub>0</sub> karena <i>p</i>&nbsp;&lt;&nbsp;{alpha}.
  stands_in: Sebagai pengganti {other}, digunakan {test}.
  reset:
    name: uji RESET
    about: Uji RESET Ramsey memeriksa apakah kuadrat dan pangkat tiga nilai prediksi dapat memperbaiki model.
    h0: Bentuk model sudah memadai.
    h1: Terdapat pola lengkung yang belum ditangkap model.
    statistic: <i>F</i>({df1};&nbsp;{df2})&nbsp;=&nbsp;{statistic}; {p}
    size: Kedua suku pangkat itu menjelaskan {share} dari jumlah kuadrat residual.
  shapiro_wilk:
    name: uji Shapiro–Wilk
    about: Uji Shapiro–Wilk mengukur kesesuaian residual yang telah diurutkan dengan sampel dari distribusi normal.
    h0: Galat berdistribusi normal.
    h1: Galat tidak berdistribusi normal.
    statistic: <i>W</i>&nbsp;=&nbsp;{fine}; {p}
    size: &shape Residual memiliki kemencengan {skewness} dan kurtosis berlebih {excess_kurtosis}; pada distribusi normal keduanya bernilai 0.
  jarque_bera:
    name: uji Jarque–Bera
    about: Uji Jarque–Bera membandingkan kemencengan dan kurtosis residual dengan nilainya pada distribusi normal.
    h0: Galat berdistribusi normal.
    h1: Galat tidak berdistribusi normal.
    statistic: JB&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    size: *shape
  breusch_pagan:
    name: uji Breusch–Pagan
    about: Uji Breusch–Pagan, dalam versi <i>studentized</i> dari Koenker, meregresikan kuadrat residual terhadap variabel independen.
    h0: Varians galat konstan (homoskedastisitas).
    h1: Varians galat bergantung pada variabel independen (heteroskedastisitas).
    statistic: BP&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    size: Variabel independen menjelaskan {share} variasi kuadrat residual.
  durbin_watson:
    name: uji Durbin–Watson
    about: Statistik Durbin–Watson mendekati 2 jika residual yang berurutan tidak berkorelasi. Nilai <i>p</i> bersifat satu arah untuk autokorelasi positif, sedangkan 1&nbsp;−&nbsp;<i>p</i> dipakai untuk autokorelasi negatif.
    exact: Nilai <i>p</i> dihitung secara eksak.
    approximate: Nilai <i>p</i> dihitung dengan pendekatan normal.
    h0: Tidak terjadi autokorelasi.
    h1: Terjadi autokorelasi positif atau negatif.
    statistic: DW&nbsp;=&nbsp;{statistic}; {p}
    keep: Gagal menolak H<sub>0</sub> karena <i>p</i> maupun 1&nbsp;−&nbsp;<i>p</i> tidak kurang dari {alpha}.
    positive: Tolak H<sub>0</sub> karena <i>p</i>&nbsp;&lt;&nbsp;{alpha}; autokorelasinya positif.
    negative: Tolak H<sub>0</sub> karena 1&nbsp;−&nbsp;<i>p</i> ({other_tail}) kurang dari {alpha}; autokorelasinya negatif.
    size: Korelasi antara residual yang berurutan adalah {autocorrelation}.
  vif:
    name: pemeriksaan VIF
    table: "{table} membandingkan VIF setiap variabel dengan batas {limit}, yang merupakan pedoman praktis dan bukan uji formal."
    table_and_figure: "{table} dan {figure} membandingkan VIF setiap variabel dengan batas {limit}, yang merupakan pedoman praktis dan bukan uji formal."
    generalized: Variabel dengan beberapa koefisien memiliki VIF tergeneralisasi (GVIF) dan dinilai dengan GVIF<sup>1/df</sup>.
    reduced: Suku interaksi dan pangkat dengan sendirinya berkorelasi dengan variabel pembentuknya, sehingga VIF penentu dihitung dari model tanpa suku tersebut.
    infinite: VIF tak hingga menandakan hubungan linear yang sempurna.
    caption: Nilai VIF {model}
    figure_caption: VIF {model}; garis putus-putus menunjukkan batas {limit}
    h0: Tidak terjadi multikolinearitas serius (semua VIF&nbsp;&lt;&nbsp;{limit}).
    h1: Terjadi multikolinearitas serius (ada VIF&nbsp;≥&nbsp;{limit}).
    nothing_left: Dengan demikian, tidak tersisa dua variabel yang dapat saling berkorelasi.
    plain:
      statistic: VIF terbesar&nbsp;=&nbsp;{value}, pada {term}
      keep: Gagal menolak H<sub>0</sub> karena semua VIF kurang dari {limit}.
    judged:
      statistic: VIF penentu terbesar&nbsp;=&nbsp;{value}, pada {term}
      keep: Gagal menolak H<sub>0</sub> karena tidak ada VIF penentu yang mencapai {limit}.
    reject: Tolak H<sub>0</sub> karena VIF {items} bernilai {limit} atau lebih.

influence:
  opening: "{table} memuat baris yang melampaui batas yang lazim dipakai, sedangkan {figures} memperlihatkan letaknya di antara baris lain. Beberapa baris seperti ini wajar ada dalam data; baris tersebut perlu diperiksa, tetapi tidak serta-merta dibuang."
  top: Observasi yang paling berpengaruh adalah baris {row}, dengan jarak Cook {cook} (<i>leverage</i> {leverage}; residual <i>studentized</i> {studentized}; DFFITS {dffits}).
  moderate: Jarak tersebut masih di bawah 1, yaitu batas yang lazim dipakai untuk menyatakan bahwa satu observasi mendominasi model.
  dominant: Jarak sebesar 1 atau lebih berarti observasi ini sangat memengaruhi model, sehingga perlu diperiksa dan hasilnya dibandingkan dengan model tanpa observasi tersebut.
  full_leverage: Sebanyak {count} baris memiliki <i>leverage</i> 1, artinya baris itu sendirian menentukan suatu koefisien, sehingga ukuran lainnya tidak terdefinisi.
  caption: Observasi yang tidak biasa pada {model}
  note: Nomor baris mengikuti urutan dalam berkas data; <i>k</i> adalah banyaknya koefisien yang diestimasi.
  none: tidak ada
  measures: {studentized: Residual <i>studentized</i>, leverage: <i>Leverage</i>, cooks_distance: Jarak Cook, dffits: DFFITS}
  limits:
    studentized: "|<i>t</i>|&nbsp;&gt;&nbsp;2"
    leverage: <i>h</i>&nbsp;&gt;&nbsp;2<i>k</i>/<i>n</i>&nbsp;=&nbsp;{limit}
    cooks_distance: <i>D</i>&nbsp;&gt;&nbsp;4/<i>n</i>&nbsp;=&nbsp;{limit}
    dffits: "|DFFITS|&nbsp;&gt;&nbsp;2√(<i>k</i>/<i>n</i>)&nbsp;=&nbsp;{limit}"
  cook_caption: Jarak Cook setiap baris pada {model}
  leverage_caption: "<i>Leverage</i> pada {model}: (a) terhadap residual, dengan kontur jarak Cook jika masuk bidang gambar; (b) terhadap jarak Cook, dengan kontur residual terstandar"

predictions:
  errors: "{table} menyajikan rata-rata galat mutlak (MAE), rata-rata persentase galat mutlak (MAPE), rata-rata kuadrat galat (MSE), dan akarnya (RMSE)."
  back: Nilai prediksi terlebih dahulu dikembalikan ke skala asli {response}.
  typical: Pada data yang dipakai untuk estimasi, prediksi {response} rata-rata meleset sebesar {mae} (RMSE&nbsp;=&nbsp;{rmse}).
  in_sample: Karena model dibentuk dari data yang sama, galat pada data baru cenderung lebih besar.
  errors_caption: Galat prediksi {model}
  no_mape: MAPE tidak terdefinisi jika ada nilai aktual yang sama dengan nol.
  first: "{table} menampilkan prediksi untuk beberapa baris pertama, sedangkan {figure} membandingkan seluruh prediksi dengan nilai aktualnya."
  first_caption: Prediksi {model} untuk beberapa baris pertama, beserta interval prediksi {level}
  coverage: Interval prediksi {level} mencakup {coverage} nilai aktual, dengan lebar rata-rata {width}.
  figure_caption: Nilai aktual terhadap nilai prediksi {model}, beserta garis kesamaan
  lacking: Model ini tidak dapat memprediksi data baru karena nilai {items} tidak diberikan.
  new: "{table} menyajikan prediksi {response} untuk {count} kasus baru."
  inputs: Nilai variabel independennya tercantum pada {table}.
  inputs_caption: Nilai variabel independen pada kasus baru
  cut: Hanya {count} kasus pertama yang ditampilkan; hasil lengkapnya terdapat dalam <code>predictions.csv</code>.
  grid: Variabel independen lainnya ditetapkan pada nilai rata-rata atau kategori acuannya.
  blank: Tanda pisah menunjukkan nilai yang tidak dapat dihitung karena ada nilai hilang atau data tidak cukup untuk menentukannya.
  outside:
    one: Kasus {items} berada di luar rentang {columns} yang teramati, sehingga prediksinya merupakan ekstrapolasi.
    many: Kasus {items} berada di luar rentang teramati pada sedikitnya satu variabel ({columns}), sehingga prediksinya merupakan ekstrapolasi.
  prediction:
    caption: Prediksi {model} untuk kasus baru, beserta interval prediksi {level}
    reading: Prediksi untuk kasus 1 adalah {fit}; dengan tingkat kepercayaan {level}, satu observasi baru akan bernilai antara {lower} dan {upper}.
  confidence:
    caption: Prediksi {model} untuk kasus baru, beserta interval kepercayaan {level}
    reading: Prediksi untuk kasus 1 adalah {fit}; dengan tingkat kepercayaan {level}, rata-rata seluruh kasus serupa berada antara {lower} dan {upper}.
  median:
    reading: Prediksi untuk kasus 1 adalah {fit}; dengan tingkat kepercayaan {level}, median seluruh kasus serupa berada antara {lower} dan {upper}.

traces:
  about: Pada {items}, setiap kolom bernomor mewakili satu langkah. Angka tegak adalah nilai kriteria jika variabel itu dikeluarkan, dan angka miring adalah nilainya jika variabel itu dimasukkan. Pilihan yang diambil dicetak tebal.
  too_long: Rincian seleksi {items} terlalu panjang untuk dicetak dan dapat dilihat dalam <code>results.json</code>.
  caption: Nilai {criterion} setiap kandidat dalam seleksi {model}
  unchanged: Tanpa perubahan

reproduction:
  about: Dengan data dan perangkat lunak yang sama, {command} akan menghasilkan kembali laporan ini dari spesifikasi di bawah.
  data: Data
  frame: <i>data frame</i> yang diberikan dari Python
  checksum: SHA-256
  seed: <i>Seed</i> acak
  software: Perangkat lunak
