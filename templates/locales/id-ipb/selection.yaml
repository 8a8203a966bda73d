selection:
  least_squares: Koefisien diduga dengan metode kuadrat terkecil.
  weighted: Koefisien diduga dengan metode kuadrat terkecil terboboti.
  other_fit: Model diduga menggunakan {fit}.
  lone_with:
    box_cox: Pangkat transformasi peubah respon dipilih dengan metode Box–Cox.
    standard_errors: Galat baku dihitung dengan metode <i>robust</i> {value}.
    rows: Model kemudian diduga ulang tanpa baris tertentu.
    outliers: Model kemudian diduga ulang tanpa pencilan, jika ada.
    influential: Model kemudian diduga ulang tanpa amatan berpengaruh, jika ada.
  with:
    standard_errors: galat baku {value}
    outliers: tanpa pencilan
    influential: tanpa amatan berpengaruh
  about:
    aic: Pada setiap langkah seleksi menurut AIC, dipilih perubahan yang paling menurunkan AIC. Di sini AIC dihitung sebagai <i>n</i>&nbsp;ln(JK/<i>n</i>)&nbsp;+&nbsp;2<i>k</i>, dengan JK adalah jumlah kuadrat sisaan dan <i>k</i> adalah banyaknya koefisien. Nilai ini berselisih suatu bilangan tetap dari AIC yang dilaporkan untuk model akhir, tetapi menghasilkan urutan model yang sama.
    bic: Pada setiap langkah seleksi menurut BIC, dipilih perubahan yang paling menurunkan BIC. Di sini BIC dihitung sebagai <i>n</i>&nbsp;ln(JK/<i>n</i>)&nbsp;+&nbsp;<i>k</i>&nbsp;ln(<i>n</i>), dengan JK adalah jumlah kuadrat sisaan dan <i>k</i> adalah banyaknya koefisien. Nilai ini berselisih suatu bilangan tetap dari BIC yang dilaporkan untuk model akhir, tetapi menghasilkan urutan model yang sama.
    aic_deviance: Pada model linear tergeneralisasi, seleksi menurut AIC menduga ulang model untuk setiap perubahan yang mungkin, lalu memilih perubahan yang paling menurunkan AIC. AIC dihitung sebagai −2&nbsp;ln&nbsp;<i>L</i>&nbsp;+&nbsp;2<i>k</i>, dengan <i>L</i> adalah <i>likelihood</i> dan <i>k</i> adalah banyaknya parameter, sehingga suatu peubah hanya dipakai jika cukup besar menurunkan devians.
    bic_deviance: Pada model linear tergeneralisasi, seleksi menurut BIC menduga ulang model untuk setiap perubahan yang mungkin, lalu memilih perubahan yang paling menurunkan BIC. BIC menambahkan ln(<i>n</i>) untuk setiap koefisien pada −2&nbsp;ln&nbsp;<i>L</i>, dengan <i>L</i> adalah <i>likelihood</i>, sehingga suatu peubah hanya dipakai jika cukup besar menurunkan devians.
    p_value: Seleksi menurut nilai <i>p</i> menilai setiap peubah dengan uji <i>F</i> parsial, yaitu uji apakah peubah itu menurunkan jumlah kuadrat sisaan secara nyata. Peubah dengan nilai <i>p</i> terkecil dimasukkan lebih dahulu, sedangkan peubah dengan nilai <i>p</i> terbesar dikeluarkan lebih dahulu.
    subsets: Seleksi subset membandingkan kombinasi peubah kandidat secara langsung. Karena <i>R</i>² tidak pernah turun ketika peubah ditambahkan, subset yang berbeda ukuran dinilai dengan kriteria lain. Model yang baik memiliki <i>R</i>² terkoreksi dan <i>R</i>² prediksi yang tinggi, serta <i>C<sub>p</sub></i> Mallows, AIC, BIC, dan PRESS yang rendah. PRESS adalah jumlah kuadrat kesalahan ketika setiap amatan diduga dari amatan lainnya, dan menjadi dasar perhitungan <i>R</i>² prediksi.
  starts:
    backward: Pembentukan {model} dimulai dengan {count} peubah kandidat, lalu peubah dikeluarkan satu per satu.
    forward: Pembentukan {model} dimulai dari model terkecil, lalu peubah dimasukkan satu per satu.
    both_full: Pembentukan {model} dimulai dengan semua peubah kandidat; pada setiap langkah, satu peubah dapat dikeluarkan atau dimasukkan kembali.
    both_empty: Pembentukan {model} dimulai dari model terkecil; pada setiap langkah, satu peubah dapat dimasukkan atau dikeluarkan.
    all_subsets: Pembentukan {model} dilakukan dengan menduga model bagi setiap subset peubah kandidat yang diperbolehkan.
  classical: Seleksi ini memakai uji <i>F</i> klasik, tanpa galat baku <i>robust</i>.
  before_exclusion: Seleksi peubah dilakukan sebelum ada baris yang dikeluarkan.
  passed_over: Perubahan yang pendugaannya tidak konvergen tidak dipertimbangkan.
  limits:
    forward: Peubah dimasukkan jika nilai <i>p</i>-nya kurang dari {enter}.
    backward: Peubah dikeluarkan jika nilai <i>p</i>-nya lebih dari {remove}.
    both: Peubah dimasukkan jika nilai <i>p</i>-nya kurang dari {enter} dan dikeluarkan jika lebih dari {remove}.
  kept: Peubah {items} selalu dipertahankan.
  stops:
    no_candidates: Seleksi berhenti karena tidak ada lagi peubah yang dapat dicoba.
    thresholds:
      forward: Seleksi berhenti karena di antara peubah yang dapat dimasukkan tidak ada yang nilai <i>p</i>-nya kurang dari {enter}.
      backward: Seleksi berhenti karena di antara peubah yang dapat dikeluarkan tidak ada yang nilai <i>p</i>-nya lebih dari {remove}.
      both: Seleksi berhenti karena tidak ada peubah yang memenuhi syarat untuk dimasukkan ataupun dikeluarkan.
    no_test: Seleksi berhenti karena model sudah cocok sempurna, sehingga tidak ada sisaan sebagai dasar pengujian.
  nothing_left: Model akhir hanya memuat intersep.
  summary_note: Galat baku sisaan memakai derajat bebas sisaan sebagai pembagi jumlah kuadrat, sedangkan RMSE memakai <i>n</i>. Keduanya dinyatakan dalam skala peubah respon yang dimodelkan.
  excluded: "{table} menunjukkan sumbangan peubah yang tidak terpilih seandainya dimasukkan ke dalam model tersebut."
  excluded_caption: Peubah yang tidak masuk dalam {model}
  excluded_note: Setiap baris menambahkan peubah itu saja ke model akhir. <i>Tolerance</i> adalah proporsi keragaman peubah tersebut yang tidak dijelaskan oleh peubah penjelas dalam model.
  excluded_wide: Peubah dengan lebih dari satu derajat bebas tidak memiliki nilai <i>t</i>, korelasi parsialnya tidak bertanda, dan <i>tolerance</i>-nya adalah 1/GVIF.
  excluded_waiting: Interaksi hanya dicantumkan jika peubah penyusunnya ada dalam model.
  all_predictors: seluruh {count} peubah penjelas
  no_predictors: intersep saja
  no_intercept: "{terms}, tanpa intersep"
  heads:
    response: Peubah respon
    predictors: Peubah penjelas
    rss: JK sisaan
  result_added: Model akhir memuat {count} peubah yang dimasukkan tersebut.
  result_count: Model akhir memuat {count} peubah.
  some_predictors: "{count} dari {total} peubah"

traces:
  about: Pada {items}, setiap kolom bernomor mewakili satu langkah. Angka tegak adalah nilai kriteria jika peubah itu dikeluarkan, dan angka miring adalah nilainya jika peubah itu dimasukkan. Pilihan yang diambil dicetak tebal.
  about_tests: Pada {items}, setiap kolom bernomor mewakili satu putaran pengujian. Angka tegak adalah nilai <i>p</i> untuk mengeluarkan peubah itu, dan angka miring adalah nilai <i>p</i> untuk memasukkannya. Perubahan yang dilakukan dicetak tebal.
  failed: Tanda – menunjukkan kandidat yang pendugaannya tidak konvergen.

subsets:
  terms: Peubah
  key: "Peubah: {key}."
  note: Ukuran subset adalah banyaknya koefisien selain intersep. Subset diurutkan menurut ukuran, lalu menurut <i>R</i>². Subset terpilih dicetak tebal.

nested:
  about:
    least_squares: Uji <i>F</i> parsial pada {table} menguji H<sub>0</sub> bahwa model yang lebih kecil sudah memadai. Uji ini membandingkan penurunan jumlah kuadrat (JK) sisaan dengan kuadrat tengah sisaan model yang lebih besar.
    robust: Uji <i>F</i> Wald pada {table} menguji H<sub>0</sub> bahwa model tereduksi, yaitu bentuk khusus dari model penuh, sudah memadai. Uji ini memakai galat baku <i>robust</i> model penuh, sehingga tidak dapat dihitung dari jumlah kuadrat saja.
  frees: Model {full} menduga {count} koefisien lebih banyak daripada model {reduced}.
  shared_rows: Kedua model semula memakai baris yang berbeda, sehingga untuk uji ini keduanya diduga pada {n} baris yang sama.
  rejected: Karena {symbol}&nbsp;=&nbsp;{statistic} lebih besar daripada nilai kritis {critical} ({p}), H<sub>0</sub> ditolak. Artinya, model {full} secara nyata lebih sesuai dengan data daripada model {reduced}.
  not_rejected: Karena {symbol}&nbsp;=&nbsp;{statistic} tidak melebihi nilai kritis {critical} ({p}), keputusannya tak tolak H<sub>0</sub>. Artinya, belum cukup bukti bahwa model {full} lebih sesuai dengan data daripada model {reduced}.
  selected: Peubah dalam model {items} diseleksi dari data yang sama, sehingga nilai <i>p</i> ini hanya merupakan petunjuk kasar.
  robust_errors: Uji ini adalah uji klasik yang mengasumsikan galat saling bebas dengan ragam homogen, dan tidak memakai galat baku <i>robust</i> model {items}.
  undefined: Galat baku <i>robust</i> model {full} tidak terdefinisi untuk bagian yang ditambahkannya, sehingga uji tidak dapat dilakukan.
  skipped:
    other_response: Uji antara model {reduced} dan {full} tidak dilakukan karena peubah respon atau skalanya berbeda.
    not_converged: Uji antara model {reduced} dan {full} tidak dilakukan karena pendugaan salah satu atau kedua model tidak konvergen.
    perfect_fit: Uji antara model {reduced} dan {full} tidak dilakukan karena model kedua cocok sempurna, sehingga tidak ada sisaan sebagai dasar pengujian.
  level: Nilai kritis dihitung pada taraf nyata {alpha}.
