glm:
  logistic: &logistic
    link: Model yang dipakai adalah regresi logistik, dengan <i>π</i> menyatakan peluang {y}.
    quantity: <i>odds</i> {y}
    mean: peluang {y}
    scale: log <i>odds</i> {y}
    ratio: rasio <i>odds</i>
    head: Rasio <i>odds</i>
    ratios: Rasio <i>odds</i> adalah <i>e</i> pangkat koefisien. Yang dibandingkan adalah <i>odds</i>, bukan peluang, dan nilai 1 berarti tidak ada perbedaan.
    intercept: Untuk konstanta, nilainya adalah <i>odds</i> dasar, bukan rasio.
    r2: <i>R</i>² McFadden
    explained: Model menurunkan devians sebesar {percent} (pseudo-<i>R</i>² McFadden&nbsp;=&nbsp;{r2}); angka ini bukan proporsi variasi yang dijelaskan.
  firth: *logistic
  poisson: &poisson
    link: Model yang dipakai adalah regresi Poisson dengan fungsi penghubung log; <i>μ</i> menyatakan rata-rata {y}.
    quantity: rata-rata {y}
    mean: rata-rata {y}
    scale: logaritma rata-rata {y}
    ratio: rasio laju
    head: Rasio laju
    ratios: Rasio laju (<i>rate ratio</i>) adalah <i>e</i> pangkat koefisien. Yang dibandingkan adalah rata-rata banyaknya kejadian, dan nilai 1 berarti tidak ada perbedaan.
    intercept: Untuk konstanta, nilainya adalah rata-rata pada kondisi dasar, bukan rasio.
    r2: <i>R</i>² devians
    explained: &explained Model menurunkan devians sebesar {percent} (pseudo-<i>R</i>² devians&nbsp;=&nbsp;{r2}).
  negative_binomial: *poisson
  gamma:
    link: Model yang dipakai adalah regresi gamma dengan fungsi penghubung log, agar koefisiennya dapat dibaca sebagai rasio; <i>μ</i> menyatakan rata-rata {y}.
    quantity: rata-rata {y}
    mean: rata-rata {y}
    scale: logaritma rata-rata {y}
    ratio: rasio rata-rata
    head: Rasio rata-rata
    ratios: Rasio rata-rata adalah <i>e</i> pangkat koefisien, dan nilai 1 berarti tidak ada perbedaan.
    intercept: Untuk konstanta, nilainya adalah rata-rata pada kondisi dasar, bukan rasio.
    r2: <i>R</i>² devians
    explained: *explained
    dispersion: Dispersi adalah estimasi Pearson untuk kuadrat koefisien variasi.
  events: Kejadian tersebut tercatat pada {count} dari {n} observasi.
  table: "{table} menyajikan setiap koefisien beserta uji Wald pada taraf signifikansi {alpha}, dengan H<sub>0</sub> bahwa koefisien tersebut sama dengan nol."
  note: Batas bawah dan batas atas membentuk interval kepercayaan Wald {level} untuk {name}.
  unsettled: Iterasi tidak mencapai nilai maksimum fungsi <i>likelihood</i>. Periksa nilai ekstrem dalam data, atau coba model yang lebih sederhana.
  withheld: Persamaan, rasio, dan uji hipotesis tidak disajikan untuk model ini.
  explained_from_zero: Karena model tidak memuat konstanta, pseudo-<i>R</i>² sebesar {r2} diukur terhadap prediktor linear yang bernilai nol, sehingga tidak dapat dibandingkan dengan pseudo-<i>R</i>² biasa.
  saturated: Banyaknya koefisien sama dengan banyaknya observasi, sehingga model pasti cocok sempurna dan kecocokan itu tidak bermakna.
  null_note: Model nol hanya memuat konstanta.
  null_note_from_zero: Model nol memiliki prediktor linear yang bernilai nol.
  chi_square: <i>χ</i>²({df})&nbsp;=&nbsp;{statistic}; {p}
  meaning:
    level_times: Pada {level}, {quantity} adalah {ratio} kali nilainya pada {reference} sebagai kategori acuan.
    mean: Estimasi {y} adalah {value}.
    slope_up: Setiap kenaikan {x} sebesar {step} diikuti kenaikan {quantity} sebesar {change} ({name} {ratio}).
    slope_down: Setiap kenaikan {x} sebesar {step} diikuti penurunan {quantity} sebesar {change} ({name} {ratio}).
    slope_same: Kenaikan {x} sebesar {step} tidak diikuti perubahan {quantity}.
    slope_far: Setiap kenaikan {x} sebesar {step} diikuti perubahan {scale} sebesar {change}.
    level_same: Estimasi {quantity} untuk {level} sama dengan estimasi untuk {reference}.
    level_far: Dari {reference} ke {level}, {scale} berubah sebesar {change}.
    gap_by_level: Pada {level}, {name} {inner_level} terhadap {inner_reference} adalah {ratio} kali nilainya pada {reference}.
    slope_by_level: Pada {level}, {name} untuk kenaikan {x} sebesar {step} adalah {ratio} kali nilainya pada {reference}.
    slope_by_number: Pada setiap kenaikan {z} sebesar {z_step}, {name} untuk kenaikan {x} sebesar {step} menjadi {ratio} kali semula.
    parabola_slope: Karena hubungannya melengkung, nilai {value} adalah kemiringan pada skala fungsi penghubung hanya pada saat {x}&nbsp;=&nbsp;0.
    parabola_up: Menurut model, {quantity} mencapai minimum pada {x}&nbsp;=&nbsp;{turn}.
    parabola_down: Menurut model, {quantity} mencapai maksimum pada {x}&nbsp;=&nbsp;{turn}.
    unbounded: Akibat pemisahan, koefisien ini tidak memiliki nilai yang berhingga dan tidak dapat diuji dengan uji Wald.
  term_tests:
    likelihood_ratio: uji rasio <i>likelihood</i>
    f: uji <i>F</i> devians
    quasi_f: uji <i>F</i> kuasi-Poisson
  two_tests:
    term_only:
      one: Menurut {test}, {term} signifikan ({p}), tetapi menurut uji Wald koefisien {coefficient} tidak signifikan ({wald}).
      many: Menurut {test}, {term} secara keseluruhan signifikan ({p}), tetapi menurut uji Wald tidak ada koefisiennya yang signifikan; yang paling mendekati adalah {coefficient} ({wald}).
    coefficient_only:
      one: Menurut uji Wald, koefisien {coefficient} signifikan ({wald}), tetapi menurut {test} {term} tidak signifikan ({p}).
      many: Menurut uji Wald, koefisien {coefficient} signifikan ({wald}), tetapi menurut {test} {term} secara keseluruhan tidak signifikan ({p}).
    decides: Jika kedua uji berbeda, kesimpulan mengikuti {test}.
  overall:
    significant: Pada taraf {alpha}, uji simultan menunjukkan bahwa model secara signifikan lebih baik daripada model nol ({test}).
    not_significant: Pada taraf {alpha}, uji simultan belum memberikan cukup bukti bahwa model lebih baik daripada model nol ({test}).
    quasi_significant: Setelah overdispersi diperhitungkan, model secara signifikan lebih baik daripada model nol pada taraf {alpha} ({test}).
    quasi_not_significant: Setelah overdispersi diperhitungkan, belum cukup bukti pada taraf {alpha} bahwa model lebih baik daripada model nol ({test}).
  tests:
    interactions: Pada tabel itu, variabel yang menjadi bagian suatu interaksi diuji tanpa interaksi tersebut.
    preferred: Kesimpulan tentang setiap variabel didasarkan pada {table}, yang menguji penurunan devians setelah variabel lain diperhitungkan.
    quasi: Karena terjadi overdispersi, kesimpulan didasarkan pada uji <i>F</i> kuasi-Poisson dalam {table}.
    sequential_caption: Analisis devians sekuensial (tipe I) {model}
    partial_caption: Analisis devians parsial (tipe II) {model}
    chi_square_note: Penurunan devians adalah statistik <i>χ</i>² uji rasio <i>likelihood</i> (statistik <i>G</i>).
    f_note: <i>F</i> adalah penurunan devians per derajat kebebasan dibagi dispersi (df&nbsp;=&nbsp;{df}).
    sequential: Pada {table}, setiap variabel diuji setelah variabel di atasnya masuk ke model, sehingga hasilnya bergantung pada urutan.
  separation:
    complete: "Terjadi pemisahan sempurna (<i>complete separation</i>): hasil pada seluruh {n} observasi dapat diprediksi tanpa kesalahan dari {items}."
    quasi_complete: "Terjadi pemisahan kuasi-sempurna (<i>quasi-complete separation</i>): hasil pada {count} dari {n} observasi dapat diprediksi secara pasti dari {items}."
    zeros: "Terjadi pemisahan (<i>separation</i>): {items} memisahkan {count} dari {n} observasi, yang cacahnya selalu nol."
    unbounded: Akibatnya, koefisien {items} tidak memiliki estimasi <i>maximum likelihood</i> yang berhingga.
    never: Kejadian tidak pernah tercatat pada baris dengan {items}.
    always: Kejadian selalu tercatat pada baris dengan {items}.
    no_counts: Semua cacah bernilai nol pada baris dengan {items}.
    others: Koefisien lainnya diestimasi dari {count} observasi sisanya.
    still_tested: Devians dan AIC tetap terdefinisi, sehingga setiap suku masih dapat diuji dengan penurunan devians, meskipun nilai <i>p</i> suku pemisah hanya berupa hampiran.
    reference: Kategori yang terpisah adalah kategori acuan; dengan <code>reference</code> lain pada <code>types</code>, kategori sisanya dapat dibandingkan.
    symbol: Pada persamaan, <i>β</i> melambangkan koefisien yang tidak memiliki nilai berhingga.
    predictions: Kasus yang serupa dengan baris yang terpisah diprediksi sama dengan hasil pada baris itu, tanpa interval.
    advice: Pastikan tidak ada variabel independen yang diturunkan dari variabel dependen; setelah itu gabungkan kategori yang jarang, keluarkan variabel pemisah, tambah data, atau gunakan regresi logistik Firth, yang koefisiennya selalu berhingga.
  overdispersion:
    opening: Model Poisson mengasumsikan varians data cacah sama dengan rata-ratanya (ekuidispersi). Asumsi ini diuji dengan <i>χ</i>² Pearson pada taraf {alpha}, dengan H<sub>1</sub> bahwa variansnya lebih besar (overdispersi).
    absent: "Belum cukup bukti adanya overdispersi: varians diestimasi sebesar {ratio} kali rata-rata ({test})."
    present: "Terjadi overdispersi: varians diestimasi sebesar {ratio} kali rata-rata ({test})."
    small_means: Karena banyak nilai harapan yang kurang dari 1, uji ini hanya menjadi petunjuk kasar.
    consequence: Standar error Poisson terlalu kecil dan perlu dikalikan sekitar {factor}, sehingga kesimpulan dan interval didasarkan pada uji kuasi-Poisson yang sudah memuat koreksi itu.
    criterion: AIC dan BIC tidak memperhitungkan overdispersi, sehingga dapat mengunggulkan model yang sukunya terlalu banyak.
    intervals: Intervalnya dihitung secara kuasi-Poisson, sehingga sudah memperhitungkan overdispersi.
    advice: Periksa kemungkinan adanya variabel atau interaksi yang terlewat serta outlier, atau gunakan regresi binomial negatif, yang memodelkan overdispersi itu dan memiliki AIC untuk dibandingkan.
    untestable: Uji ini tidak dapat dilakukan karena derajat kebebasan residual tidak tersisa.
    nested: Model {full} mengalami overdispersi; berbeda dari uji <i>χ</i>² Poisson, uji ini sudah memperhitungkannya.
    table: Variasi data lebih besar daripada yang diasumsikan model Poisson, sehingga nilai <i>p</i> pada {poisson} terlalu kecil dan intervalnya terlalu sempit. {table} menyajikan estimasi yang sama dengan standar error kuasi-Poisson, yang memperhitungkan overdispersi tersebut.
    caption: Koefisien kuasi-Poisson {model}
  classification:
    table: Pada {table}, kejadian diprediksi terjadi jika peluang prediksinya lebih dari {cut_off}.
    better: Sebagai pembanding, selalu menebak kategori terbanyak menghasilkan akurasi {majority_accuracy}.
    no_better: Akurasi itu tidak lebih baik daripada selalu menebak kategori terbanyak, yang menghasilkan akurasi {majority_accuracy}.
    caption: Tabel klasifikasi {model}
    event: Terjadi
    no_event: Tidak terjadi
    groups: Kelompok observasi
    in_sample: Semua ukuran ini dihitung dari data yang dipakai untuk mengestimasi model, sehingga cenderung lebih rendah pada data baru.
    figure_caption: "Klasifikasi oleh {model}: (a)&nbsp;kurva ROC; (b)&nbsp;kalibrasi pada paling banyak sepuluh kelompok observasi menurut peluang prediksinya"
    finding: Pada data yang dipakai untuk estimasi, model memiliki AUC {auc} dan, dengan titik potong {cut_off}, akurasi {accuracy} (sensitivitas {sensitivity}; spesifisitas {specificity}).
    held_out: Pada {rows}, model memiliki AUC {auc} dan, dengan titik potong {cut_off}, akurasi {accuracy} (sensitivitas {sensitivity}; spesifisitas {specificity}).
    one_outcome: Pada {rows}, model memiliki akurasi {accuracy} dengan titik potong {cut_off}. Karena hanya satu kategori yang muncul di sana, AUC tidak dapat dihitung.
    fairer: Angka ini, yang dirinci pada {table}, lebih mencerminkan kinerja model pada data baru.
    rows:
      cross_validation: "{count} baris yang bergiliran disisihkan dalam validasi silang"
      validation: "{count} baris data validasi"
      test: "{count} baris data uji"
    captions:
      train: Tabel klasifikasi {model} pada data latih
      cross_validation: Tabel klasifikasi {model} dalam validasi silang
      validation: Tabel klasifikasi {model} pada data validasi
      test: Tabel klasifikasi {model} pada data uji
    accuracy: Dengan aturan itu, {accuracy} observasi yang dipakai untuk membangun model diklasifikasikan dengan tepat.
    discrimination:
      poor: Luas di bawah kurva ROC (AUC) adalah {auc}, sehingga kemampuan model membedakan kedua kategori masih lemah (di bawah {fair}).
      fair: Luas di bawah kurva ROC (AUC) adalah {auc}, sehingga kemampuan model membedakan kedua kategori tergolong cukup ({fair} sampai {good}).
      good: Luas di bawah kurva ROC (AUC) adalah {auc}, sehingga kemampuan model membedakan kedua kategori tergolong baik ({good} sampai {excellent}).
      excellent: Luas di bawah kurva ROC (AUC) adalah {auc}, sehingga kemampuan model membedakan kedua kategori tergolong sangat baik ({excellent} atau lebih).
    worst_group: "{figure} memperlihatkan kurva itu beserta kalibrasinya. Titik yang paling jauh dari garis diagonal pada panel (b) adalah kelompok dengan peluang prediksi {predicted}, sedangkan proporsi kejadiannya {observed}."
  residuals:
    opening: "{figure} memperlihatkan residual devians dan pengaruh setiap observasi."
    bands: Karena hanya ada dua kategori, residual selalu membentuk dua pita.
    caption: "Diagnostik {model}: (a)&nbsp;residual devians terhadap prediktor linear; (b)&nbsp;jarak Cook setiap baris"
    most_influential: Observasi yang paling berpengaruh adalah {row}, dengan jarak Cook {cook} (<i>leverage</i> {leverage}; residual devians {deviance_residual}).
    far: Sebanyak {count} dari {n} observasi memiliki residual devians di luar ±2, yaitu hasil yang menurut model kecil peluangnya.
    none_far: Semua residual devians berada dalam rentang ±2, sehingga tidak ada hasil yang sangat bertentangan dengan model.
  headings:
    not_converged: Penyebab Model Tidak Dapat Diestimasi
    goodness: Kebaikan Model dan Analisis Devians
    classification: Ketepatan Klasifikasi
    overdispersion: Uji Overdispersi
    residuals: Residual dan Observasi Berpengaruh
    sequential: Analisis Devians Sekuensial
  heads:
    null_deviance: Devians model nol
    deviance: Devians residual
    dispersion: Dispersi
    drop: Penurunan devians
    quasi_f: <i>F</i> kuasi-Poisson
    quasi_p: <i>p</i> kuasi-Poisson
  axes:
    eta: Prediktor linear
    residual: Residual devians
    row: Baris
    cook: Jarak Cook
    false_positive_rate: 1 − spesifisitas
    sensitivity: Sensitivitas
    probability: Rata-rata peluang prediksi
    share: Proporsi kejadian
  coded_events: Kejadian tersebut, yang diberi kode 1, tercatat pada {count} dari {n} observasi.
  deviance_share: Dibandingkan dengan model tanpa variabel independen, model ini menurunkan devians sebesar {percent}; angka ini bukan proporsi variasi yang dijelaskan.

fits:
  logistic: regresi logistik
  poisson: regresi Poisson
  gamma: regresi gamma

r_code:
  ratios: Interval kepercayaan, dan koefisien dalam bentuk rasio
  deviance: 'Analisis devians: serentak, sekuensial, dan parsial'
  classification: Klasifikasi dengan batas peluang 0,5
  overdispersion: Pemeriksaan overdispersi
  quasi_poisson: Karena terjadi overdispersi, laporan didasarkan pada uji kuasi-Poisson ini, bukan pada uji di atas
  separated: Akibat pemisahan, koefisien yang dikosongkan dalam laporan tidak memiliki nilai berhingga, meskipun R mencetak suatu angka
  not_converged: Estimasi tidak konvergen, sehingga angka di atas tidak dapat ditafsirkan

class:
  mistakes:
    poisson_for_quasi: Ini adalah angka dari model Poisson. Data Anda mengalami overdispersi, sehingga yang diperlukan adalah angka kuasi-Poisson.
  task:
    model:
      poisson: Jika uji <i>χ</i>² Pearson menunjukkan overdispersi, semua pengujian dan ukuran ketelitian koefisien diambil dari <code>glm(family = quasipoisson)</code>, dengan <i>t</i> dan <i>F</i>.

rubric:
  ask:
    significant_wald: Menurut uji Wald, apakah koefisien {term} pada {model} signifikan?
