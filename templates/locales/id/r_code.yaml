# Apart from `about`, these are comments in the R script, so they are plain text.
headings:
  r_code: Sintaks R

r_code:
  about: Sintaks berikut mengulang analisis ini di R. Sintaks tersebut tersimpan sebagai {script} di folder laporan ini, bersama data yang dibacanya, yaitu {data}.
  run: 'Jalankan di folder yang memuat {data}: Rscript {script}'
  install: 'Pasang sekali saja:'
  sections:
    data: Penyiapan data
    descriptives: Statistika deskriptif
    lone_model: Model regresi
    model: 'Model: {name}'
    nested: Uji penambahan variabel
    validation: Galat pada data validasi
    cross_validation: Validasi silang
    test: Galat pada data uji
    choice: Perbandingan model menurut {criterion}
    predictions: Prediksi
  criteria:
    aic: AIC
    bic: BIC
    press: PRESS
    adj_r2: R-kuadrat terkoreksi
    cp: Cp Mallows
    p_value: nilai p
  axes:
    x: Nilai prediksi
    y: Residual
  rename: Beri nama kolom
  guard: Buang tanda petik yang mencegah teks dibaca sebagai rumus oleh lembar kerja
  recode: Kodekan ulang nilai
  factors: Variabel kategorik; kategori pertama menjadi acuan
  sort: Urutkan baris
  reverse: Berkas tersusun mulai dari yang terbaru, jadi urutan barisnya dibalik
  unscored_folds: "Seperti dalam laporan, lipatan yang modelnya tidak konvergen atau yang tidak memiliki baris untuk diprediksi tidak dinilai: {folds}"
  scales: Skor kuesioner
  row_lists: Baris hasil pengacakan (seed {seed}), menurut nomornya di berkas data
  row_lists_in_order: Baris yang dibagi menurut urutan waktu, dengan nomornya di dalam berkas
  derive: Variabel baru
  relearn: Variabel baru, dengan rata-rata dan skala yang hanya dihitung dari baris yang diberikan
  filter: Ambil baris yang memenuhi syarat
  drop: Buang kolom
  stored_terms: Suku yang bergantung pada baris lain, dihitung dari seluruh data
  drawn_terms: Suku yang dihitung dari seluruh data. Setiap suku acak memakai bilangan acak yang sama dengan laporan.
  exclude:
    listed: Sisihkan baris yang ditentukan
    outliers: Ulangi estimasi tanpa outlier
    influential: Ulangi estimasi tanpa observasi berpengaruh
  scale: 'Skala: {name}'
  complete_rows: Semua calon model memakai baris lengkap yang sama
  box_cox: Transformasi Box-Cox pada variabel dependen
  select:
    backward: Eliminasi mundur menurut {criterion}
    forward: Seleksi maju menurut {criterion}
    both: Seleksi bertahap menurut {criterion}
    all_subsets: Semua kemungkinan regresi; dipilih yang terbaik menurut {criterion}
    best_subset: Model terbaik untuk setiap ukuran; dari situ dipilih yang terbaik menurut {criterion}
    listed: Kemungkinannya terlalu banyak untuk dicoba di sini, sehingga dipakai model-model terbaik dari laporan
    stopped: Seleksi di R tidak berhenti di langkah yang sama, sehingga dipakai suku-suku yang terpilih dalam laporan
  all_rows: Pembagian acak memisahkan baris yang berurutan, sehingga autokorelasi diuji pada semua baris
  tests: Uji asumsi klasik
  estimated_weights: Kuadrat terkecil terboboti, dengan bobot 1 / simpangan^2 dari model tanpa bobot
  assembled:
    breusch_pagan_original: Uji Breusch-Pagan versi asli
    cook_weisberg: Uji Cook-Weisberg (ncvTest)
    zero_mean: Uji t rata-rata terboboti residual
    reset: Uji RESET
    breusch_pagan: Uji Breusch-Pagan
    glejser: Uji Glejser
    park: Uji Park
    lack_of_fit: Uji linearitas (lack of fit) untuk setiap variabel independen
  errors: Galat pada data yang dipakai untuk estimasi
  original: Model yang sama sebelum penanganan
  search: Pencarian garis dengan galat terkecil
  response: Distribusi variabel dependen
  shared_rows: Pada baris yang dipakai oleh semua model
  one_scale: Pada skala asli variabel dependen, agar model dapat dibandingkan
  helpers:
    lag: Nilai pada n baris sebelumnya
    lag_within: Nilai n baris sebelumnya pada unit yang sama
    year: Tahun dari suatu tanggal
    month: Bulan dari suatu tanggal
    replace_values: Mengganti setiap nilai lama (from) dengan nilai barunya (to)
    describe: Banyak data, rata-rata, standar deviasi, dan kuartil
    correlation_p: Nilai p setiap korelasi, sama dengan hasil cor.test
    errors: Ukuran galat prediksi; MAPE dalam bentuk proporsi
    press: Jumlah kuadrat galat saat setiap baris disisihkan bergiliran
    jacobian: Koreksi log-likelihood akibat transformasi y
    predictors: Matriks variabel independen suatu model
    n_r2_test: Uji khi-kuadrat untuk n kali R-kuadrat dari regresi bantu
    score_test: Setengah jumlah kuadrat regresi dari kuadrat residual yang dibakukan
    spearman_test: Korelasi peringkat setiap variabel independen dengan nilai mutlak residual
    estimate_spread: Regresi |e| terhadap nilai prediksi, atau log |e| jika garisnya mencapai nol
    white_test: 'Uji White: variabel independen beserta kuadrat dan hasil kalinya'
    spss_runs: Uji runs seperti pada SPSS, dengan koreksi kontinuitas di bawah 50 baris
    box_cox_power: Pangkat Box-Cox terbaik antara -2 dan 2, dibulatkan tiga desimal
    undo_box_cox: Transformasi balik ke skala asli
    refit: Model dengan formula lain, pada baris dan bobot yang sama
    step_by_p: Seleksi dengan uji F parsial; pengeluaran variabel didahulukan
    term_sets: Semua kombinasi suku; interaksi selalu disertai pengaruh utamanya
    best_of_subsets: Membandingkan semua kombinasi dan memilih yang terbaik
    predict_known: Memprediksi baris yang kategorinya dikenal oleh model
    cross_validate: Memprediksi setiap lipatan dengan model dari lipatan lainnya
    original_scale: R-kuadrat terkoreksi dan PRESS pada skala asli, tanpa bobot
    classification: Tabel klasifikasi, akurasi, dan luas di bawah kurva ROC
  random_search: Metode ini berawal dari himpunan bagian baris yang dipilih acak. Pilihan R tidak sama, sehingga hasil estimasinya dapat berbeda dari laporan.
  plots: Plot residual
  influence: Outlier, leverage, dan observasi berpengaruh
