tutorial:
  headings:
    likelihood: Persamaan dan Nilai Prediksi
    ratios: Dari Koefisien ke Rasio
    deviance: Uji Devians
  estimates:
    likelihood: Koefisien model ini diestimasi dengan metode kemungkinan maksimum, yaitu dengan mencari nilai yang membuat data yang teramati paling mungkin terjadi. Pada umumnya tidak ada rumus langsungnya, sehingga komputer memperbaiki nilai awal berulang kali sampai tidak berubah lagi. Langkah selanjutnya dapat dihitung secara manual.
  t:
    likelihood: Standar error diperoleh dari kelengkungan fungsi kemungkinan, sehingga nilainya diambil dari hasil komputer.
    quasi: Karena variasi data cacahan melebihi yang diasumsikan model Poisson, dipakai standar error kuasi-Poisson yang lebih besar.
  ratios:
    logistic: Koefisien berada pada skala logaritma <i>odds</i>, sehingga fungsi eksponensial mengubahnya menjadi rasio <i>odds</i>. Untuk {terms} diperoleh
    poisson: Koefisien berada pada skala logaritma rata-rata cacahan, sehingga fungsi eksponensial mengubahnya menjadi rasio laju. Untuk {terms} diperoleh
    gamma: Koefisien berada pada skala logaritma rata-rata, sehingga fungsi eksponensial mengubahnya menjadi rasio rata-rata. Untuk {terms} diperoleh
    reading: Rasio bernilai 1 jika koefisiennya nol, lebih dari 1 jika koefisiennya positif, dan kurang dari 1 jika koefisiennya negatif.
  deviance:
    about: Devians berperan seperti jumlah kuadrat residual. Untuk menguji H<sub>0</sub> bahwa koefisien semua variabel independen sama dengan nol, hitung penurunan devians dari <i>D</i><sub>0</sub> (tanpa variabel tersebut) menjadi <i>D</i> (dengan variabel tersebut).
    critical: Jika H<sub>0</sub> benar, <i>G</i> mendekati distribusi khi-kuadrat dengan df&nbsp;=&nbsp;{df}, yang nilai kritisnya pada taraf signifikansi {alpha} adalah {critical}.
    dispersion: Karena dispersi <i>φ</i> diestimasi dari data, penurunan itu dibagi dengan dispersi dan dengan derajat kebebasannya, yaitu banyaknya koefisien yang diuji.
  prediction:
    of_row: Substitusi nilai {row} ke dalam persamaan menghasilkan prediktor linear <i>η</i>.
    probability: Nilai ini adalah logaritma <i>odds</i>, yang diubah kembali menjadi peluang sebagai berikut.
    mean: Nilai ini adalah logaritma rata-rata, sehingga rata-ratanya diperoleh dengan fungsi eksponensial.
