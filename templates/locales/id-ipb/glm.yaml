glm:
  logistic: &logistic
    intercept: Untuk intersep, nilainya adalah <i>odds</i> dasar, bukan rasio.
    explained: Model menurunkan devians sebesar {percent} (pseudo-<i>R</i>² McFadden&nbsp;=&nbsp;{r2}); angka ini bukan proporsi keragaman yang dijelaskan.
  firth: *logistic
  poisson: &poisson
    link: Model yang dipakai adalah regresi Poisson dengan fungsi penghubung log; <i>μ</i> menyatakan nilai tengah {y}.
    quantity: nilai tengah {y}
    mean: nilai tengah {y}
    scale: logaritma nilai tengah {y}
    ratios: Rasio laju (<i>rate ratio</i>) adalah <i>e</i> pangkat koefisien. Yang dibandingkan adalah nilai tengah banyaknya kejadian, dan nilai 1 berarti tidak ada perbedaan.
    intercept: Untuk intersep, angka itu adalah nilai tengah pada kondisi dasar, bukan rasio.
  negative_binomial: *poisson
  gamma:
    link: Model yang dipakai adalah regresi gamma dengan fungsi penghubung log, agar koefisiennya dapat dibaca sebagai rasio; <i>μ</i> menyatakan nilai tengah {y}.
    quantity: nilai tengah {y}
    mean: nilai tengah {y}
    scale: logaritma nilai tengah {y}
    ratio: rasio nilai tengah
    head: Rasio nilai tengah
    ratios: Rasio nilai tengah adalah <i>e</i> pangkat koefisien, dan nilai 1 berarti tidak ada perbedaan.
    intercept: Untuk intersep, angka itu adalah nilai tengah pada kondisi dasar, bukan rasio.
    dispersion: Dispersi adalah dugaan Pearson bagi kuadrat koefisien keragaman.
  events: Kejadian tersebut tercatat pada {count} dari {n} amatan.
  table: "{table} menyajikan setiap koefisien beserta uji Wald pada taraf nyata {alpha}, dengan H<sub>0</sub> bahwa koefisien tersebut sama dengan nol."
  note: Batas bawah dan batas atas membentuk selang kepercayaan Wald {level} untuk {name}.
  explained_from_zero: Karena model tidak memuat intersep, pseudo-<i>R</i>² sebesar {r2} diukur terhadap prediktor linear yang bernilai nol, sehingga tidak dapat dibandingkan dengan pseudo-<i>R</i>² biasa.
  saturated: Banyaknya koefisien sama dengan banyaknya amatan, sehingga model pasti cocok sempurna dan kecocokan itu tidak bermakna.
  null_note: Model nol hanya memuat intersep.
  meaning:
    mean: Dugaan {y} adalah {value}.
    level_same: Dugaan {quantity} untuk {level} sama dengan dugaannya untuk {reference}.
  two_tests:
    term_only:
      one: Menurut {test}, {term} nyata ({p}), tetapi menurut uji Wald koefisien {coefficient} tidak nyata ({wald}).
      many: Menurut {test}, {term} secara keseluruhan nyata ({p}), tetapi menurut uji Wald tidak ada koefisiennya yang nyata; yang paling mendekati adalah {coefficient} ({wald}).
    coefficient_only:
      one: Menurut uji Wald, koefisien {coefficient} nyata ({wald}), tetapi menurut {test} {term} tidak nyata ({p}).
      many: Menurut uji Wald, koefisien {coefficient} nyata ({wald}), tetapi menurut {test} {term} secara keseluruhan tidak nyata ({p}).
  overall:
    significant: Pada taraf {alpha}, uji simultan menunjukkan bahwa model secara nyata lebih baik daripada model nol ({test}).
    not_significant: Pada taraf nyata {alpha}, uji simultan belum memberikan cukup bukti bahwa model lebih baik daripada model nol ({test}).
    quasi_significant: Setelah overdispersi diperhitungkan, model secara nyata lebih baik daripada model nol pada taraf {alpha} ({test}).
    quasi_not_significant: Setelah overdispersi diperhitungkan, belum cukup bukti pada taraf nyata {alpha} bahwa model lebih baik daripada model nol ({test}).
  tests:
    interactions: Pada tabel itu, peubah yang menjadi bagian suatu interaksi diuji tanpa interaksi tersebut.
    f_note: <i>F</i> adalah penurunan devians per derajat bebas dibagi dispersi (db&nbsp;=&nbsp;{df}).
    sequential: Pada {table}, setiap peubah diuji setelah peubah di atasnya masuk ke model, sehingga hasilnya bergantung pada urutan.
    preferred: Kesimpulan tentang setiap peubah didasarkan pada {table}, yang menguji penurunan devians setelah peubah lain diperhitungkan.
  separation:
    complete: "Terjadi pemisahan sempurna (<i>complete separation</i>): hasil pada seluruh {n} amatan dapat diduga tanpa kesalahan dari {items}."
    quasi_complete: "Terjadi pemisahan kuasi-sempurna (<i>quasi-complete separation</i>): hasil pada {count} dari {n} amatan dapat diduga secara pasti dari {items}."
    zeros: "Terjadi pemisahan (<i>separation</i>): {items} memisahkan {count} dari {n} amatan, yang cacahnya selalu nol."
    unbounded: Akibatnya, koefisien {items} tidak memiliki dugaan <i>maximum likelihood</i> yang berhingga.
    others: Koefisien lainnya diduga dari {count} amatan sisanya.
    predictions: Kasus yang serupa dengan baris yang terpisah diduga sama dengan hasil pada baris itu, tanpa selang.
    advice: Pastikan tidak ada peubah penjelas yang diturunkan dari peubah respon; setelah itu gabungkan kategori yang jarang, keluarkan peubah pemisah, tambah data, atau gunakan regresi logistik Firth, yang koefisiennya selalu berhingga.
  overdispersion:
    opening: Model Poisson mengasumsikan ragam data cacah sama dengan nilai tengahnya (ekuidispersi). Asumsi ini diuji dengan <i>χ</i>² Pearson pada taraf nyata {alpha}, dengan H<sub>1</sub> bahwa ragamnya lebih besar (overdispersi).
    absent: "Belum cukup bukti adanya overdispersi: ragam diduga sebesar {ratio} kali nilai tengah ({test})."
    present: "Terjadi overdispersi: ragam diduga sebesar {ratio} kali nilai tengah ({test})."
    consequence: Galat baku Poisson terlalu kecil dan perlu dikalikan sekitar {factor}, sehingga kesimpulan dan selang didasarkan pada uji kuasi-Poisson yang sudah memuat koreksi itu.
    intervals: Selangnya dihitung secara kuasi-Poisson, sehingga sudah memperhitungkan overdispersi.
    advice: Periksa kemungkinan adanya peubah atau interaksi yang terlewat serta pencilan, atau gunakan regresi binomial negatif, yang memodelkan overdispersi itu dan memiliki AIC untuk dibandingkan.
    untestable: Uji ini tidak dapat dilakukan karena derajat bebas sisaan tidak tersisa.
    table: Keragaman data lebih besar daripada yang diasumsikan model Poisson, sehingga nilai <i>p</i> pada {poisson} terlalu kecil dan selangnya terlalu sempit. {table} menyajikan dugaan koefisien yang sama dengan galat baku kuasi-Poisson, yang memperhitungkan overdispersi tersebut.
  classification:
    table: Pada {table}, kejadian diduga terjadi jika dugaan peluangnya lebih dari {cut_off}.
    groups: Kelompok amatan
    in_sample: Semua ukuran ini dihitung dari data yang dipakai untuk menduga model, sehingga cenderung lebih rendah pada data baru.
    figure_caption: "Klasifikasi oleh {model}: (a)&nbsp;kurva ROC; (b)&nbsp;kalibrasi pada paling banyak sepuluh kelompok amatan menurut dugaan peluangnya"
    finding: Pada data yang dipakai untuk pendugaan, model memiliki AUC {auc} dan, dengan titik potong {cut_off}, akurasi {accuracy} (sensitivitas {sensitivity}; spesifisitas {specificity}).
    accuracy: Dengan aturan itu, {accuracy} amatan yang dipakai untuk membangun model diklasifikasikan dengan tepat.
    worst_group: "{figure} memperlihatkan kurva itu beserta kalibrasinya. Titik yang paling jauh dari garis diagonal pada panel (b) adalah kelompok dengan dugaan peluang {predicted}, sedangkan proporsi kejadiannya {observed}."
  residuals:
    opening: "{figure} memperlihatkan sisaan devians dan pengaruh setiap amatan."
    bands: Karena hanya ada dua kategori, sisaan selalu membentuk dua pita.
    caption: "Diagnostik {model}: (a)&nbsp;sisaan devians terhadap prediktor linear; (b)&nbsp;jarak Cook setiap baris"
    most_influential: Amatan yang paling berpengaruh adalah {row}, dengan jarak Cook {cook} (<i>leverage</i> {leverage}; sisaan devians {deviance_residual}).
    far: Sebanyak {count} dari {n} amatan memiliki sisaan devians di luar ±2, yaitu hasil yang menurut model kecil peluangnya.
    none_far: Semua sisaan devians berada dalam rentang ±2, sehingga tidak ada hasil yang sangat bertentangan dengan model.
  headings:
    not_converged: Penyebab Model Tidak Dapat Diduga
    residuals: Sisaan dan Amatan Berpengaruh
  heads:
    deviance: Devians sisaan
  axes:
    residual: Sisaan devians
    probability: Rataan dugaan peluang
  coded_events: Kejadian tersebut, yang diberi kode 1, tercatat pada {count} dari {n} amatan.
  deviance_share: Dibandingkan dengan model tanpa peubah penjelas, model ini menurunkan devians sebesar {percent}; angka ini bukan proporsi keragaman yang dijelaskan.

r_code:
  ratios: Selang kepercayaan, dan koefisien dalam bentuk rasio
  not_converged: Pendugaan tidak konvergen, sehingga angka di atas tidak dapat ditafsirkan

rubric:
  ask:
    significant_wald: Menurut uji Wald, apakah koefisien {term} pada {model} nyata?
