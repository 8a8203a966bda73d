rubric:
  ask:
    terms: Peubah apa saja yang terpilih dalam {model}?
    intercept: Berapa intersep {model}?
    se: Berapa galat baku koefisien {term} pada {model}?
    significant: Apakah koefisien {term} pada {model} nyata?
    significant_wald: Menurut uji Wald, apakah koefisien {term} pada {model} nyata?
    sigma: Berapa galat baku sisaan {model}?
    deviance: Berapa devians sisaan {model}?

class:
  task:
    level: Gunakan taraf nyata {alpha}.
    prediction: Lakukan prediksi beserta selang prediksi {level}.
    confidence: Lakukan prediksi beserta selang kepercayaan {level} bagi nilai tengahnya.
    typical: Nilai khas adalah nilai tengah untuk kolom angka dan kategori acuan untuk faktor.
    recentred: Ukur setiap <i>R</i>² dari nilai tengah, juga pada model tanpa intersep.
    steps:
      mean: Hitung {column} sebagai nilai tengah {items}.
    model:
      standard_errors: Gunakan galat baku {value}.
      outliers: Bangun ulang model tanpa baris yang sisaan <i>studentized</i>-nya di luar ±2.
  figures:
    std_error: galat baku
    df: derajat bebas
    df_residual: derajat bebas sisaan
  mistakes:
    sum_for_mean_square: Ini adalah jumlah kuadrat. Kuadrat tengah diperoleh dengan membaginya dengan derajat bebas.
    mean_for_sum_of_squares: Ini adalah kuadrat tengah, sedangkan yang ditanyakan jumlah kuadrat.
    f_over_sum: Pembagi yang dipakai adalah jumlah kuadrat sisaan. Pembagi statistik <i>F</i> seharusnya kuadrat tengah sisaan.
    other_anova: Ini berasal dari tabel sidik ragam yang lain. Uji sekuensial memperhitungkan suku di atasnya, sedangkan uji parsial memperhitungkan semua suku lain.
    sigma_for_rmse: Ini adalah galat baku sisaan, yang pembaginya derajat bebas. Pembagi RMSE adalah banyaknya baris.
    rmse_for_sigma: Ini adalah RMSE, yang pembaginya banyaknya baris. Pembagi galat baku sisaan adalah derajat bebas.
    variance_for_sigma: Ini adalah kuadrat tengah sisaan. Galat baku sisaan adalah akarnya.
    mixed_residuals: Dua model tercampur. Sisaan dan simpangan bakunya harus berasal dari model yang sama, sedangkan di sini salah satunya berasal dari {source}.
    plain_ks: Ini adalah hasil uji Kolmogorov–Smirnov biasa. Karena simpangan baku diduga dari sisaan yang sama, diperlukan koreksi Lilliefors.
  report:
    scores:
      spread: Nilainya berkisar dari {min}% sampai {max}%, dengan nilai tengah {mean}% dan median {median}% ({figure}).
