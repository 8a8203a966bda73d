tutorial:
  headings:
    likelihood: Persamaan dan Nilai Dugaan
  estimates:
    likelihood: Koefisien model ini diduga dengan metode kemungkinan maksimum, yaitu dengan mencari nilai yang membuat data yang teramati paling mungkin terjadi. Pada umumnya tidak ada rumus langsungnya, sehingga komputer memperbaiki nilai awal berulang kali sampai tidak berubah lagi. Langkah selanjutnya dapat dihitung secara manual.
  t:
    likelihood: Galat baku diperoleh dari kelengkungan fungsi kemungkinan, sehingga nilainya diambil dari hasil komputer.
    quasi: Karena keragaman data cacahan melebihi yang diasumsikan model Poisson, dipakai galat baku kuasi-Poisson yang lebih besar.
  ratios:
    poisson: Koefisien berada pada skala logaritma nilai tengah cacahan, sehingga fungsi eksponensial mengubahnya menjadi rasio laju. Untuk {terms} diperoleh
    gamma: Koefisien berada pada skala logaritma nilai tengah, sehingga fungsi eksponensial mengubahnya menjadi rasio nilai tengah. Untuk {terms} diperoleh
  deviance:
    about: Devians berperan seperti jumlah kuadrat galat. Untuk menguji H<sub>0</sub> bahwa koefisien semua peubah penjelas sama dengan nol, hitung penurunan devians dari <i>D</i><sub>0</sub> (tanpa peubah tersebut) menjadi <i>D</i> (dengan peubah tersebut).
    critical: Jika H<sub>0</sub> benar, <i>G</i> mendekati sebaran khi-kuadrat dengan db&nbsp;=&nbsp;{df}, yang nilai kritisnya pada taraf nyata {alpha} adalah {critical}.
    dispersion: Karena dispersi <i>φ</i> diduga dari data, penurunan itu dibagi dengan dispersi dan dengan derajat bebasnya, yaitu banyaknya koefisien yang diuji.
  prediction:
    mean: Nilai ini adalah logaritma nilai tengah, sehingga nilai tengahnya diperoleh dengan fungsi eksponensial.
