# Apart from `about`, these are comments in the R script, so they are plain text.
r_code:
  lone_rows: Koefisien yang bergantung pada baris dengan leverage 1 tidak memiliki galat baku kekar
  assembled:
    lack_of_fit: Uji linearitas (lack of fit) untuk setiap peubah penjelas
  tolerance: Peubah penjelas nyaris kolinear; toleransi diperketat agar tidak ada yang terbuang, tetapi uji asumsi di R dapat kehilangan ketelitian
  factors: Peubah kategorik; kategori pertama menjadi acuan
  derive: Peubah baru
  relearn: Peubah baru, dengan nilai tengah dan skala yang hanya dihitung dari baris yang diberikan
  axes:
    x: Nilai dugaan
    y: Sisaan
  random_search: Metode ini berawal dari anak gugus baris yang dipilih acak. Pilihan R tidak sama, sehingga dugaannya dapat berbeda dari laporan.
  exclude:
    outliers: Ulangi pendugaan tanpa pencilan
    influential: Ulangi pendugaan tanpa amatan berpengaruh
  box_cox: Transformasi Box-Cox pada peubah respon
  anova_one: Tabel sidik ragam
  anova: 'Tabel sidik ragam: sekuensial, lalu parsial'
  standard_errors: Uji dengan galat baku kekar, sebagai pengganti uji pada summary()
  not_converged: Pendugaan tidak konvergen, sehingga angka di atas tidak dapat ditafsirkan
  ratios: Selang kepercayaan, dan koefisien dalam bentuk rasio
  tests: Uji asumsi Gauss-Markov
  errors: Galat pada data yang dipakai untuk pendugaan
  coverage: Selang prediksi untuk data yang dipakai
  influence: Pencilan, leverage, dan amatan berpengaruh
  plots: Plot sisaan
  response: Sebaran peubah respon
  one_scale: Pada skala asli peubah respon, agar model dapat dibandingkan
  excluded: Peubah yang tidak masuk model
  helpers:
    describe: Banyak data, nilai tengah, simpangan baku, dan kuartil
    wald_f: Uji F serentak dengan matriks ragam-peragam yang diberikan
    predictors: Matriks peubah penjelas suatu model
    white_test: 'Uji White: peubah penjelas beserta kuadrat dan hasil kalinya'
    unusual_rows: Amatan yang melewati batas lazim, mulai dari yang paling berpengaruh
    cochrane_orcutt: Mengulang pendugaan pada setiap baris dikurangi rho kali baris sebelumnya sampai rho konvergen
    step_by_p: Seleksi dengan uji F parsial; pengeluaran peubah didahulukan
