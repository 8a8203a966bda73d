# Apart from `about`, these are comments in the R script, so they are plain text.
r_code:
  sections:
    nested: Uji penambahan peubah
  assembled:
    zero_mean: Uji t nilai tengah terboboti sisaan
    lack_of_fit: Uji linearitas (lack of fit) untuk setiap peubah penjelas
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
  tests: Uji asumsi Gauss-Markov
  errors: Galat pada data yang dipakai untuk pendugaan
  response: Sebaran peubah respon
  one_scale: Pada skala asli peubah respon, agar model dapat dibandingkan
  helpers:
    score_categories: Rataan skor, serta banyaknya responden berkategori rendah, sedang, dan tinggi
    score_test: Setengah jumlah kuadrat regresi dari kuadrat sisaan yang dibakukan
    spearman_test: Korelasi peringkat setiap peubah penjelas dengan nilai mutlak sisaan
    estimate_spread: Regresi |e| terhadap nilai dugaan, atau log |e| jika garisnya mencapai nol
    describe: Banyak data, nilai tengah, simpangan baku, dan kuartil
    predictors: Matriks peubah penjelas suatu model
    white_test: 'Uji White: peubah penjelas beserta kuadrat dan hasil kalinya'
    step_by_p: Seleksi dengan uji F parsial; pengeluaran peubah didahulukan
  random_search: Metode ini berawal dari anak gugus baris yang dipilih acak. Pilihan R tidak sama, sehingga dugaannya dapat berbeda dari laporan.
  plots: Plot sisaan
  influence: Pencilan, leverage, dan amatan berpengaruh
