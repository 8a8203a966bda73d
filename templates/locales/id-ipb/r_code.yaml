# Apart from `about`, these are comments in the R script, so they are plain text.
r_code:
  assembled:
    lack_of_fit: Uji linearitas (lack of fit) untuk setiap peubah penjelas
  tolerance: Peubah penjelas nyaris kolinear; toleransi diperketat agar tidak ada yang terbuang, tetapi uji asumsi di R dapat kehilangan ketelitian
  factors: Peubah kategorik; kategori pertama menjadi acuan
  derive: Peubah baru
  relearn: Peubah baru, dengan nilai tengah dan skala yang hanya dihitung dari baris yang diberikan
  axes:
    x: Nilai dugaan
    y: Sisaan
  exclude:
    outliers: Ulangi pendugaan tanpa pencilan
    influential: Ulangi pendugaan tanpa amatan berpengaruh
  box_cox: Transformasi Box-Cox pada peubah respon
  not_converged: Pendugaan tidak konvergen, sehingga angka di atas tidak dapat ditafsirkan
  tests: Uji asumsi Gauss-Markov
  errors: Galat pada data yang dipakai untuk pendugaan
  coverage: Selang prediksi untuk data yang dipakai
  response: Sebaran peubah respon
  one_scale: Pada skala asli peubah respon, agar model dapat dibandingkan
  helpers:
    describe: Banyak data, nilai tengah, simpangan baku, dan kuartil
    wald_f: Uji F serentak dengan matriks ragam-peragam yang diberikan
    predictors: Matriks peubah penjelas suatu model
    white_test: 'Uji White: peubah penjelas beserta kuadrat dan hasil kalinya'
    unusual_rows: Amatan yang melewati batas lazim, mulai dari yang paling berpengaruh
    step_by_p: Seleksi dengan uji F parsial; pengeluaran peubah didahulukan
