rubric:
  ask:
    terms: Peubah apa saja yang terpilih dalam {model}?
    intercept: Berapa intersep {model}?
    se: Berapa galat baku koefisien {term} pada {model}?
    significant: Apakah koefisien {term} pada {model} nyata?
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
    sigma_for_rmse: Ini adalah galat baku sisaan, yang pembaginya derajat bebas. Pembagi RMSE adalah banyaknya baris.
    rmse_for_sigma: Ini adalah RMSE, yang pembaginya banyaknya baris. Pembagi galat baku sisaan adalah derajat bebas.
    variance_for_sigma: Ini adalah kuadrat tengah sisaan. Galat baku sisaan adalah akarnya.
  report:
    scores:
      spread: Nilainya berkisar dari {min}% sampai {max}%, dengan nilai tengah {mean}% dan median {median}% ({figure}).
