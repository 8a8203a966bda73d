predictions:
  withheld: Prediksi dan galatnya tidak disajikan karena hanya mencerminkan titik berhentinya iterasi.
  errors: "{table} menyajikan rata-rata galat mutlak (MAE), rata-rata persentase galat mutlak (MAPE), rata-rata kuadrat galat (MSE), dan akarnya (RMSE)."
  back: Nilai prediksi terlebih dahulu dikembalikan ke skala asli {response}.
  typical:
    train: Pada data yang dipakai untuk estimasi, prediksi {response} rata-rata meleset sebesar {mae} (RMSE&nbsp;=&nbsp;{rmse}).
    cross_validation: Dalam validasi silang, prediksi {response} rata-rata meleset sebesar {mae} (RMSE&nbsp;=&nbsp;{rmse}).
    validation: Pada data validasi, prediksi {response} rata-rata meleset sebesar {mae} (RMSE&nbsp;=&nbsp;{rmse}).
    test: Pada data uji, prediksi {response} rata-rata meleset sebesar {mae} (RMSE&nbsp;=&nbsp;{rmse}).
  parts: {train: Latih, cross_validation: Validasi silang, validation: Validasi, test: Uji}
  folds: Untuk validasi silang, data dibagi menjadi {folds} lipatan, dan setiap lipatan diprediksi oleh model yang dibentuk ulang dari lipatan lainnya.
  test_once: Data uji tidak dipakai dalam estimasi maupun pemilihan model, sehingga paling menggambarkan galat pada data baru.
  of_probabilities: Di sini galat adalah selisih antara hasil aktual (0 atau 1) dan peluang prediksinya, sehingga MSE sama dengan skor Brier.
  not_predicted: Sebanyak {count} baris yang disisihkan tidak dapat dinilai karena memuat nilai hilang atau berada di luar cakupan model.
  first_only: "{table} menampilkan peluang prediksi untuk beberapa baris pertama."
  first_caption_plain: Prediksi {model} untuk beberapa baris pertama
  new_probability: "{table} menyajikan prediksi peluang {response} untuk {count} kasus baru."
  confidence_only: Model ini tidak memiliki interval untuk satu observasi, sehingga yang disajikan adalah interval kepercayaan.
  classical: Standar error <i>robust</i> hanya dipakai untuk koefisien; interval ini tetap mengasumsikan galat yang saling bebas dan bervarians konstan.
  differenced: Galat dihitung dari persamaan regresi saja pada seluruh {n} baris, tanpa koreksi dari residual baris sebelumnya.
  needs_weights: Sebaran satu observasi bergantung pada bobotnya, yang tidak diberikan untuk kasus baru, sehingga yang disajikan adalah interval kepercayaan.
  point:
    caption: Prediksi {model} untuk kasus baru
    reading: Prediksi untuk kasus 1 adalah {fit}.
  probability:
    reading: Peluang prediksi untuk kasus 1 adalah {fit}, dengan interval kepercayaan {level} dari {lower} sampai {upper}.
  in_sample: Karena model dibentuk dari data yang sama, galat pada data baru cenderung lebih besar.
  errors_caption: Galat prediksi {model}
  no_mape: MAPE tidak terdefinisi jika ada nilai aktual yang sama dengan nol.
  first: "{table} menampilkan prediksi untuk beberapa baris pertama."
  first_caption: Prediksi {model} untuk beberapa baris pertama, beserta interval prediksi {level}
  coverage: Interval prediksi {level} mencakup {coverage} nilai aktual, dengan lebar rata-rata {width}.
  figure_caption: Nilai aktual terhadap nilai prediksi {model}, beserta garis kesamaan
  lacking: Model ini tidak dapat memprediksi data baru karena nilai {items} tidak diberikan.
  new: "{table} menyajikan prediksi {response} untuk {count} kasus baru."
  inputs: Nilai variabel independennya tercantum pada {table}.
  inputs_caption: Nilai variabel independen pada kasus baru
  cut: Hanya {count} kasus pertama yang ditampilkan; hasil lengkapnya terdapat dalam <code>predictions.csv</code>.
  grid: Variabel independen lainnya ditetapkan pada nilai rata-rata atau kategori acuannya.
  blank: Tanda pisah menunjukkan nilai yang tidak dapat dihitung karena ada nilai hilang atau data tidak cukup untuk menentukannya.
  outside: Kasus {items} berada di luar rentang {columns} yang teramati, sehingga prediksinya merupakan ekstrapolasi.
  outside_any: Kasus {items} berada di luar rentang teramati pada sedikitnya satu variabel ({columns}), sehingga prediksinya merupakan ekstrapolasi.
  probability_of: peluang {response}
  prediction:
    caption: Prediksi {model} untuk kasus baru, beserta interval prediksi {level}
    reading: Prediksi untuk kasus 1 adalah {fit}; dengan tingkat kepercayaan {level}, satu observasi baru akan bernilai antara {lower} dan {upper}.
  confidence:
    caption: Prediksi {model} untuk kasus baru, beserta interval kepercayaan {level}
    reading: Prediksi untuk kasus 1 adalah {fit}; dengan tingkat kepercayaan {level}, rata-rata seluruh kasus serupa berada antara {lower} dan {upper}.
  median:
    reading: Prediksi untuk kasus 1 adalah {fit}; dengan tingkat kepercayaan {level}, median seluruh kasus serupa berada antara {lower} dan {upper}.
  figure: "{figure} membandingkan seluruh prediksi dengan nilai aktualnya."
  first_row: Sebagai contoh, baris {row} diprediksi sebesar {fit}, sedangkan nilai aktualnya {observed}.
  first_probability: Sebagai contoh, peluang prediksi baris {row} adalah {fit}, sedangkan hasil aktualnya {observed}.

heads:
  data: Data

side_by_side:
  table: "{table} menyandingkan prediksi {response} dari setiap model."
  caption: Prediksi {response} menurut setiap model
  back: Prediksi model {items} telah dikembalikan ke skala asli.
  too_many: Model {items} tidak ditampilkan karena keterbatasan tempat; prediksinya terdapat dalam <code>predictions.csv</code>.
  other_response: Model {items} tidak disertakan karena variabel dependennya berbeda.
  held: Pada prediksi, variabel independen lainnya ditetapkan pada rata-rata atau kategori acuannya, sedangkan titik data memakai nilainya masing-masing.
  groups_cut: Hanya {shown} kelompok pertama dari {count} kelompok yang digambarkan.
  lines:
    one: "{figure} menampilkan data beserta garis yang menghubungkan prediksi pada titik-titik grid."
    many: "{figure} menampilkan data beserta garis yang menghubungkan prediksi setiap model pada titik-titik grid."
  lines_caption:
    one: Data dan prediksi terhadap {x}
    many: Data dan prediksi setiap model terhadap {x}
  means: "{figure} menampilkan observasi pada setiap kategori {group}, dengan garis mendatar sebagai nilai prediksinya."
  are_means: Karena faktor ini merupakan satu-satunya variabel independen, prediksi kuadrat terkecil untuk suatu kelompok sama dengan rata-rata kelompok tersebut.
  means_caption: Observasi (titik) dan prediksi (garis) menurut {group}
  groups:
    one: "{figure} menampilkan prediksi terhadap {x}, dengan satu garis untuk setiap kategori {group}."
    many: "{figure} menampilkan prediksi terhadap {x}, dengan satu panel untuk setiap model dan satu garis untuk setiap kategori {group}."
  parallel: Pada {model}, semua kelompok memiliki kemiringan yang sama, sehingga garisnya sejajar.
  own_slopes: Pada {model}, interaksi memungkinkan setiap kelompok memiliki kemiringan sendiri.
  groups_caption: Data dan prediksi terhadap {x} menurut {group}
  residuals:
    one: "{figure} menampilkan residual menurut kelompok, beserta garis tren untuk kelompok yang datanya mencukupi. Tren yang menjauhi nol menandakan pola yang belum ditangkap model."
    many: "{figure} menampilkan residual setiap model menurut kelompok pada skala yang sama, beserta garis tren untuk kelompok yang datanya mencukupi. Tren yang menjauhi nol menandakan pola yang belum ditangkap model."
  residuals_caption: Residual terhadap {x} menurut {group}
  first_case: Untuk kasus 1, prediksinya berkisar dari {low} (model {lowest}) sampai {high} (model {highest}).
