selection:
  candidates: "{table} memuat {count} model yang dipertimbangkan."
  candidates_caption: Model kandidat
  dot: Tanda titik dalam formula berarti semua kolom lainnya.
  least_squares: Koefisien diestimasi dengan metode kuadrat terkecil.
  weighted: Koefisien diestimasi dengan metode kuadrat terkecil terboboti.
  other_fit: Model diestimasi menggunakan {fit}.
  lone_with:
    weights: Bobot yang digunakan adalah {value}.
    box_cox: Pangkat transformasi variabel dependen dipilih dengan metode Box–Cox.
    standard_errors: Standar error dihitung dengan metode <i>robust</i> {value}.
    rows: Model kemudian diestimasi ulang tanpa baris tertentu.
    outliers: Model kemudian diestimasi ulang tanpa outlier, jika ada.
    influential: Model kemudian diestimasi ulang tanpa observasi berpengaruh, jika ada.
  set:
    offset: <i>offset</i> {value}
    penalty: <i>λ</i>&nbsp;=&nbsp;{value}
    effects:
      time: efek waktu
      both: efek unit dan waktu
  with:
    weights: bobot {value}
    box_cox: transformasi Box–Cox
    standard_errors: standar error {value}
    rows: tanpa baris tertentu
    outliers: tanpa outlier
    influential: tanpa observasi berpengaruh
  heads:
    estimation: Metode
    selection: Seleksi
    rss: JK residual
    deviance: Devians
    r: <i>R</i>
    partial: Korelasi parsial
    tolerance: <i>Tolerance</i>
    response: Variabel dependen
    predictors: Variabel independen
  criteria:
    aic: AIC
    bic: BIC
    p_value: nilai <i>p</i>
    adj_r2: <i>R</i>² terkoreksi
    cp: <i>C<sub>p</sub></i>
    press: PRESS
  names:
    none: tanpa seleksi
    backward: eliminasi mundur menurut {criterion}
    forward: seleksi maju menurut {criterion}
    both_full: regresi <i>stepwise</i> dari model penuh menurut {criterion}
    both_empty: regresi <i>stepwise</i> dari model terkecil menurut {criterion}
    all_subsets: semua kemungkinan regresi, menurut {criterion}
    best_subset: subset terbaik, menurut {criterion}
  about:
    aic: Pada setiap langkah seleksi menurut AIC, dipilih perubahan yang paling menurunkan AIC. Di sini AIC dihitung sebagai <i>n</i>&nbsp;ln(JK/<i>n</i>)&nbsp;+&nbsp;2<i>k</i>, dengan JK adalah jumlah kuadrat residual dan <i>k</i> adalah banyaknya koefisien. Nilai ini berselisih suatu konstanta dari AIC yang dilaporkan untuk model akhir, tetapi menghasilkan urutan model yang sama.
    bic: Pada setiap langkah seleksi menurut BIC, dipilih perubahan yang paling menurunkan BIC. Di sini BIC dihitung sebagai <i>n</i>&nbsp;ln(JK/<i>n</i>)&nbsp;+&nbsp;<i>k</i>&nbsp;ln(<i>n</i>), dengan JK adalah jumlah kuadrat residual dan <i>k</i> adalah banyaknya koefisien. Nilai ini berselisih suatu konstanta dari BIC yang dilaporkan untuk model akhir, tetapi menghasilkan urutan model yang sama.
    aic_deviance: Pada model linear tergeneralisasi, seleksi menurut AIC mengestimasi ulang model untuk setiap perubahan yang mungkin, lalu memilih perubahan yang paling menurunkan AIC. AIC dihitung sebagai −2&nbsp;ln&nbsp;<i>L</i>&nbsp;+&nbsp;2<i>k</i>, dengan <i>L</i> adalah <i>likelihood</i> dan <i>k</i> adalah banyaknya parameter, sehingga suatu variabel hanya dipakai jika cukup besar menurunkan devians.
    bic_deviance: Pada model linear tergeneralisasi, seleksi menurut BIC mengestimasi ulang model untuk setiap perubahan yang mungkin, lalu memilih perubahan yang paling menurunkan BIC. BIC menambahkan ln(<i>n</i>) untuk setiap koefisien pada −2&nbsp;ln&nbsp;<i>L</i>, dengan <i>L</i> adalah <i>likelihood</i>, sehingga suatu variabel hanya dipakai jika cukup besar menurunkan devians.
    p_value: Seleksi menurut nilai <i>p</i> menilai setiap variabel dengan uji <i>F</i> parsial, yaitu uji apakah variabel itu menurunkan jumlah kuadrat residual secara signifikan. Variabel dengan nilai <i>p</i> terkecil dimasukkan lebih dahulu, sedangkan variabel dengan nilai <i>p</i> terbesar dikeluarkan lebih dahulu.
    subsets: Seleksi subset membandingkan kombinasi variabel kandidat secara langsung. Karena <i>R</i>² tidak pernah turun ketika variabel ditambahkan, subset yang berbeda ukuran dinilai dengan kriteria lain. Model yang baik memiliki <i>R</i>² terkoreksi dan <i>R</i>² prediksi yang tinggi, serta <i>C<sub>p</sub></i> Mallows, AIC, BIC, dan PRESS yang rendah. PRESS adalah jumlah kuadrat kesalahan ketika setiap observasi diprediksi dari observasi lainnya, dan menjadi dasar perhitungan <i>R</i>² prediksi.
  starts:
    backward: Pembentukan {model} dimulai dengan {count} variabel kandidat, lalu variabel dikeluarkan satu per satu.
    forward: Pembentukan {model} dimulai dari model terkecil, lalu variabel dimasukkan satu per satu.
    both_full: Pembentukan {model} dimulai dengan semua variabel kandidat; pada setiap langkah, satu variabel dapat dikeluarkan atau dimasukkan kembali.
    both_empty: Pembentukan {model} dimulai dari model terkecil; pada setiap langkah, satu variabel dapat dimasukkan atau dikeluarkan.
    all_subsets: Pembentukan {model} dilakukan dengan mengestimasi setiap subset variabel kandidat yang diperbolehkan.
    best_subset: Pembentukan {model} dilakukan dengan mencari subset yang memiliki <i>R</i>² tertinggi pada setiap ukuran.
  weighted_sums: Jumlah kuadrat dalam seleksi ini dihitung dengan bobot.
  classical: Seleksi ini memakai uji <i>F</i> klasik, tanpa standar error <i>robust</i>.
  before_exclusion: Seleksi variabel dilakukan sebelum ada baris yang dikeluarkan.
  approximate: Pada model gamma ini, nilai kriteria setiap kandidat dihampiri dari deviansnya dengan dispersi model pada langkah itu, lalu dihitung secara eksak setelah langkah diambil.
  passed_over: Perubahan yang estimasinya tidak konvergen tidak dipertimbangkan.
  limits:
    forward: Variabel dimasukkan jika nilai <i>p</i>-nya kurang dari {enter}.
    backward: Variabel dikeluarkan jika nilai <i>p</i>-nya lebih dari {remove}.
    both: Variabel dimasukkan jika nilai <i>p</i>-nya kurang dari {enter} dan dikeluarkan jika lebih dari {remove}.
  tested: Seleksi berlangsung dalam {count} langkah ({table}), dan ringkasan model pada setiap langkah disajikan pada {summary}.
  kept: Variabel {items} selalu dipertahankan.
  no_steps: Tidak ada perubahan yang dilakukan.
  course: Dalam {count} langkah ({table}), nilai {criterion} turun dari {start} menjadi {end}.
  course_undefined: Seleksi berlangsung dalam {count} langkah ({table}).
  stops:
    no_improvement: Seleksi berhenti karena tidak ada perubahan yang dapat menurunkan {criterion}.
    no_known_improvement: Seleksi berhenti karena di antara perubahan yang konvergen tidak ditemukan yang menurunkan {criterion}.
    no_approximate_improvement: Seleksi berhenti karena tidak ada perubahan yang dapat menurunkan hampiran {criterion}.
    not_confirmed: Seleksi berhenti karena perubahan yang paling menjanjikan ternyata tidak menurunkan {criterion} setelah dihitung secara eksak.
    only_redundant: Seleksi berhenti karena suku yang masih dapat masuk merupakan kombinasi dari suku yang sudah ada dalam model.
    no_candidates: Seleksi berhenti karena tidak ada lagi variabel yang dapat dicoba.
    perfect_fit: Seleksi berhenti karena model sudah cocok sempurna, sehingga {criterion} tidak terdefinisi.
    no_test: Seleksi berhenti karena model sudah cocok sempurna, sehingga tidak ada residual sebagai dasar pengujian.
    cycle: Seleksi berhenti karena langkah berikutnya akan kembali ke model yang sudah pernah diperoleh.
    thresholds:
      forward: Seleksi berhenti karena di antara variabel yang dapat dimasukkan tidak ada yang nilai <i>p</i>-nya kurang dari {enter}.
      backward: Seleksi berhenti karena di antara variabel yang dapat dikeluarkan tidak ada yang nilai <i>p</i>-nya lebih dari {remove}.
      both: Seleksi berhenti karena tidak ada variabel yang memenuhi syarat untuk dimasukkan ataupun dikeluarkan.
  result:
    one: Model akhir hanya memuat {items}.
    many: Model akhir memuat {items}.
  nothing_left: Model akhir hanya memuat konstanta.
  actions: {start: Awal, add: Masukkan, drop: Keluarkan}
  steps_caption: Langkah seleksi {model}
  summary_caption: Ringkasan {model} pada setiap langkah
  summary_note: Standar error residual memakai derajat kebebasan residual sebagai pembagi jumlah kuadrat, sedangkan RMSE memakai <i>n</i>. Keduanya dinyatakan dalam skala variabel dependen yang dimodelkan.
  rmse_unweighted: RMSE dihitung tanpa bobot.
  excluded: "{table} menunjukkan sumbangan variabel yang tidak terpilih seandainya dimasukkan ke dalam model tersebut."
  excluded_caption: Variabel yang tidak masuk dalam {model}
  excluded_note: Setiap baris menambahkan variabel itu saja ke model akhir. <i>Tolerance</i> adalah proporsi variasi variabel tersebut yang tidak dijelaskan oleh variabel independen dalam model.
  excluded_wide: Variabel dengan lebih dari satu derajat kebebasan tidak memiliki nilai <i>t</i>, korelasi parsialnya tidak bertanda, dan <i>tolerance</i>-nya adalah 1/GVIF.
  excluded_waiting: Interaksi hanya dicantumkan jika variabel penyusunnya ada dalam model.
  purposes: Analisis ini menggunakan {count} model dengan tujuan yang berbeda.
  regresses: Model {model} meregresikan {response} terhadap {terms}.
  all_predictors: seluruh {count} variabel independen
  no_predictors: konstanta saja
  no_intercept: "{terms}, tanpa konstanta"
  same_ending: Hasil akhir model {items} sama dengan model {twin}.
  result_added: Model akhir memuat {count} variabel yang dimasukkan tersebut.
  constant_apart: JK adalah jumlah kuadrat. Nilai {criterion} pada langkah seleksi berselisih suatu bilangan tetap dari {criterion} model akhir, tetapi urutan modelnya sama.
  result_count: Model akhir memuat {count} variabel.
  tests: Model ini menguji {items}.
  some_predictors: "{count} dari {total} variabel"
  other_path: Model {model} berakhir sama dengan model {twin} melalui jalur yang berbeda, dalam {count} langkah ({table}).
  undone: Dalam seleksi ini, {items} sempat masuk lalu dikeluarkan kembali.

traces:
  about: Pada {items}, setiap kolom bernomor mewakili satu langkah. Angka tegak adalah nilai kriteria jika variabel itu dikeluarkan, dan angka miring adalah nilainya jika variabel itu dimasukkan. Pilihan yang diambil dicetak tebal.
  too_long: Rincian seleksi model {items} terlalu panjang untuk dicetak.
  caption: Nilai {criterion} setiap kandidat dalam seleksi {model}
  unchanged: Tanpa perubahan
  about_tests: Pada {items}, setiap kolom bernomor mewakili satu putaran pengujian. Angka tegak adalah nilai <i>p</i> untuk mengeluarkan variabel itu, dan angka miring adalah nilai <i>p</i> untuk memasukkannya. Perubahan yang dilakukan dicetak tebal.
  tests_caption: Nilai <i>p</i> setiap kandidat dalam seleksi {model}
  failed: Tanda – menunjukkan kandidat yang estimasinya tidak konvergen.

heads:
  cp: <i>C<sub>p</sub></i>

subsets:
  size: Ukuran
  size_axis: Ukuran subset
  terms: Variabel
  listed:
    all:
      one: Hanya ada satu subset, yang disajikan pada {table}.
      many: Seluruh {count} subset disajikan pada {table}.
    some: Terdapat {count} subset; {table} memuat yang terbaik pada setiap ukuran.
    best_subset:
      one: Hanya ada satu subset, yang disajikan pada {table}.
      many: Hasilnya adalah {count} subset pada {table}.
  choice:
    lowest: Subset yang dipilih memiliki {criterion} terendah di antara semuanya, yaitu {value}.
    highest: Subset yang dipilih memiliki {criterion} tertinggi di antara semuanya, yaitu {value}.
    perfect: Subset yang dipilih adalah subset terkecil yang cocok sempurna dengan data.
  stopped_short: Subset yang lebih besar tidak mungkin lebih baik sehingga tidak dicantumkan.
  caption:
    all_subsets: Semua kemungkinan regresi untuk {model}
    some: Subset terbaik dari semua kemungkinan regresi untuk {model}
    best_subset: Subset terbaik pada setiap ukuran untuk {model}
  key: "Variabel: {key}."
  note: Ukuran subset adalah banyaknya koefisien selain konstanta. Subset diurutkan menurut ukuran, lalu menurut <i>R</i>². Subset terpilih dicetak tebal.
  figure: "{figure} memperlihatkan nilai kriteria menurut ukuran subset. Garis utuh menghubungkan subset dengan <i>R</i>² tertinggi pada setiap ukuran, dan lingkaran menandai subset terpilih."
  figure_again: Nilai kriterianya diperlihatkan pada {figure}, yang dibaca seperti gambar sebelumnya.
  cp_line: Pada garis putus-putus, <i>C<sub>p</sub></i> sama dengan banyaknya koefisien, sebagaimana diharapkan dari subset yang biasnya kecil.
  figure_caption: Kriteria pemilihan menurut ukuran subset untuk {model}
  best_size: Nilai terbaik {items} dicapai pada ukuran {size}.

nested:
  about:
    least_squares: Uji <i>F</i> parsial pada {table} menguji H<sub>0</sub> bahwa model yang lebih kecil sudah memadai. Uji ini membandingkan penurunan jumlah kuadrat (JK) residual dengan rata-rata kuadrat residual model yang lebih besar.
    robust: Uji <i>F</i> Wald pada {table} menguji H<sub>0</sub> bahwa model tereduksi, yaitu bentuk khusus dari model penuh, sudah memadai. Uji ini memakai standar error <i>robust</i> model penuh, sehingga tidak dapat dihitung dari jumlah kuadrat saja.
  caption:
    least_squares: Hasil uji <i>F</i> parsial
    robust: Hasil uji <i>F</i> parsial <i>robust</i>
  heads:
    sum_sq: Penurunan JK
    deviance_change: Penurunan devians
    f: <i>F</i>
    chi_square: χ²
    critical: Nilai kritis
    before: "{head} sebelum"
    after: "{head} sesudah"
  adds: Model {full} menambahkan {items} pada model {reduced}.
  frees: Model {full} mengestimasi {count} koefisien lebih banyak daripada model {reduced}.
  shared_rows: Kedua model semula memakai baris yang berbeda, sehingga untuk uji ini keduanya diestimasi pada {n} baris yang sama.
  rejected: Karena {symbol}&nbsp;=&nbsp;{statistic} lebih besar daripada nilai kritis {critical} ({p}), H<sub>0</sub> ditolak. Artinya, model {full} secara signifikan lebih sesuai dengan data daripada model {reduced}.
  not_rejected: Karena {symbol}&nbsp;=&nbsp;{statistic} tidak melebihi nilai kritis {critical} ({p}), H<sub>0</sub> gagal ditolak. Artinya, belum cukup bukti bahwa model {full} lebih sesuai dengan data daripada model {reduced}.
  undefined: Standar error <i>robust</i> model {full} tidak terdefinisi untuk bagian yang ditambahkannya, sehingga uji tidak dapat dilakukan.
  selected: Variabel dalam model {items} diseleksi dari data yang sama, sehingga nilai <i>p</i> ini hanya merupakan petunjuk kasar.
  robust_errors: Uji ini adalah uji klasik yang mengasumsikan galat saling bebas dengan varians konstan, dan tidak memakai standar error <i>robust</i> model {items}.
  skipped:
    not_nested: Uji antara model {reduced} dan {full} tidak dilakukan karena model yang satu bukan bentuk khusus dari model yang lain.
    reversed: Model {reduced} tidak diuji sebagai model tereduksi dari model {full} karena model {reduced} justru lebih besar.
    same_model: Uji antara model {reduced} dan {full} tidak dilakukan karena keduanya setara.
    other_response: Uji antara model {reduced} dan {full} tidak dilakukan karena variabel dependen atau skalanya berbeda.
    other_weights: Uji antara model {reduced} dan {full} tidak dilakukan karena bobotnya berbeda.
    other_fit: Uji antara model {reduced} dan {full} tidak dilakukan karena uji ini memerlukan dua model yang sejenis.
    no_test: Uji antara model {reduced} dan {full} tidak dilakukan karena uji ini hanya berlaku untuk metode kuadrat terkecil biasa atau terboboti dan untuk metode <i>maximum likelihood</i> tanpa penalti.
    too_few_rows: Uji antara model {reduced} dan {full} tidak dilakukan karena baris yang dipakai bersama oleh keduanya tidak mencukupi.
    not_converged: Uji antara model {reduced} dan {full} tidak dilakukan karena estimasi salah satu atau kedua model tidak konvergen.
    perfect_fit: Uji antara model {reduced} dan {full} tidak dilakukan karena model kedua cocok sempurna, sehingga tidak ada residual sebagai dasar pengujian.
  level: Nilai kritis dihitung pada taraf signifikansi {alpha}.

headings:
  other_models: Rincian Model Lainnya
