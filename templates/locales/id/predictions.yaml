predictions:
  relative: Secara relatif, selisihnya rata-rata {mape} dari nilai aktual (MAPE).
  mean_beaten: Jika semua observasi diprediksi dengan nilai rata-rata saja, RMSE-nya {baseline}; jadi, model memperkecil kesalahan sebesar {gain}.
  mean_unbeaten: Jika semua observasi diprediksi dengan nilai rata-rata saja, RMSE-nya {baseline}; jadi, model tidak lebih tepat daripada cara itu.
  brier_beaten: Peluang prediksi memiliki skor Brier (MSE) {brier}. Akarnya, {rmse}, lebih kecil {gain} daripada jika semua observasi diberi peluang yang sama ({baseline}).
  brier_unbeaten: Peluang prediksi memiliki skor Brier (MSE) {brier}. Akarnya, {rmse}, tidak lebih baik daripada jika semua observasi diberi peluang yang sama ({baseline}).
  worse: Pada data latih RMSE-nya hanya {rmse}, sehingga ketepatan pada data latih memberi kesan yang terlalu baik.
  holds: Pada data latih RMSE-nya {rmse}, sehingga ketepatan model relatif bertahan pada data yang tidak dipakai untuk membentuknya.
  furthest: Pada {figure}, titik yang paling jauh dari garis diagonal adalah {row}, dengan nilai aktual {observed} dan nilai prediksi {fit}.
  on_the_line: Semua titik pada {figure} terletak pada garis diagonal.
  withheld: Prediksi tidak disajikan karena hanya mencerminkan titik berhentinya iterasi.
  errors: "Ukuran kesalahan selengkapnya disajikan pada {table}."
  back: Nilai prediksi terlebih dahulu dikembalikan ke skala asli {response}.
  typical:
    train: Pada data yang dianalisis, rata-rata kesalahan absolut (MAE) prediksi {response} adalah {mae}, dengan RMSE {rmse}.
    cross_validation: Dalam validasi silang, rata-rata kesalahan absolut (MAE) prediksi {response} adalah {mae}, dengan RMSE {rmse}.
    validation: Pada data validasi, rata-rata kesalahan absolut (MAE) prediksi {response} adalah {mae}, dengan RMSE {rmse}.
    test: Pada data uji, rata-rata kesalahan absolut (MAE) prediksi {response} adalah {mae}, dengan RMSE {rmse}.
  parts: {train: Latih, cross_validation: Validasi silang, validation: Validasi, test: Uji}
  folds: Untuk validasi silang, data dibagi menjadi {folds} lipatan, dan setiap lipatan diprediksi oleh model yang dibentuk ulang dari lipatan lainnya.
  test_once: Data uji tidak dipakai dalam estimasi maupun pemilihan model, sehingga paling menggambarkan kesalahan prediksi pada data baru.
  not_predicted: Sebanyak {count} baris yang disisihkan tidak dapat dinilai karena memuat nilai hilang atau berada di luar cakupan model.
  first_only: "{table} menampilkan peluang prediksi untuk beberapa baris pertama."
  first_caption_plain: Prediksi {model} untuk beberapa baris pertama
  new_probability: "{table} menyajikan prediksi peluang {response} untuk {count} kasus baru."
  confidence_only: Model ini tidak memiliki interval untuk satu observasi, sehingga yang disajikan adalah interval kepercayaan.
  classical: Standar error <i>robust</i> hanya dipakai untuk koefisien; interval ini tetap mengasumsikan galat yang saling bebas dan bervarians konstan.
  differenced: Kesalahan dihitung dari persamaan regresi saja pada seluruh {n} baris, tanpa koreksi dari residual baris sebelumnya.
  needs_weights: Sebaran satu observasi bergantung pada bobotnya, yang tidak diberikan untuk kasus baru, sehingga yang disajikan adalah interval kepercayaan.
  point:
    caption: Prediksi {model} untuk kasus baru
    reading: Prediksi untuk {case} adalah {fit}.
  probability:
    reading: Peluang prediksi untuk {case} adalah {fit}, dengan interval kepercayaan {level} dari {lower} sampai {upper}.
  in_sample: Karena model dibentuk dari data yang sama, kesalahan prediksi pada data baru cenderung lebih besar.
  errors_caption: Kesalahan prediksi {model}
  no_mape: MAPE tidak terdefinisi jika ada nilai aktual yang sama dengan nol.
  first: "{table} menampilkan prediksi untuk beberapa baris pertama."
  first_caption: Prediksi {model} untuk beberapa baris pertama, beserta interval prediksi {level}
  coverage: Interval prediksi {level} mencakup {coverage} nilai aktual, dengan lebar rata-rata {width}.
  figure_caption: Nilai aktual terhadap nilai prediksi {model}, beserta garis diagonal
  lacking: Model ini tidak dapat memprediksi data baru karena nilai {items} tidak diberikan.
  new: "{table} menyajikan prediksi {response} untuk {count} kasus baru."
  inputs: Nilai variabel independennya tercantum pada {table}.
  inputs_caption: Nilai variabel independen pada kasus baru
  cut: Hanya {count} kasus pertama yang ditampilkan; hasil lengkapnya terdapat dalam berkas prediksi yang menyertai laporan ini.
  grid: Variabel independen lainnya ditetapkan pada nilai rata-rata atau kategori acuannya.
  blank: Tanda – menunjukkan nilai yang tidak dapat dihitung karena ada nilai hilang atau data tidak cukup untuk menentukannya.
  outside: Kasus {items} berada di luar rentang {columns} yang teramati, sehingga prediksinya merupakan ekstrapolasi.
  outside_any: Kasus {items} berada di luar rentang teramati pada sedikitnya satu variabel ({columns}), sehingga prediksinya merupakan ekstrapolasi.
  prediction:
    caption: Prediksi {model} untuk kasus baru, beserta interval prediksi {level}
    reading: Prediksi untuk {case} adalah {fit}; dengan tingkat kepercayaan {level}, satu observasi baru akan bernilai antara {lower} dan {upper}.
  confidence:
    caption: Prediksi {model} untuk kasus baru, beserta interval kepercayaan {level}
    reading: Prediksi untuk {case} adalah {fit}; dengan tingkat kepercayaan {level}, rata-rata seluruh kasus serupa berada antara {lower} dan {upper}.
  median:
    reading: Prediksi untuk {case} adalah {fit}; dengan tingkat kepercayaan {level}, median seluruh kasus serupa berada antara {lower} dan {upper}.
  case: kasus {number}
  on_grid: "{table} menyajikan prediksi {response} di sepanjang rentang data."

heads:
  data: Data

side_by_side:
  rises: Ketika {x} bertambah dari {start} menjadi {end}, nilai prediksi {model} naik dari {first} menjadi {last}.
  falls: Ketika {x} bertambah dari {start} menjadi {end}, nilai prediksi {model} turun dari {first} menjadi {last}.
  peaks: Nilai prediksi {model} berawal dari {first}, mencapai titik tertinggi (sekitar {turn}) ketika {x} mendekati {at}, dan berakhir pada {last}.
  dips: Nilai prediksi {model} berawal dari {first}, mencapai titik terendah (sekitar {turn}) ketika {x} mendekati {at}, dan berakhir pada {last}.
  extremes: Menurut {model}, nilai prediksi tertinggi terdapat pada {highest} ({high}) dan terendah pada {lowest} ({low}).
  extremes_at: Ketika {x} bernilai {at}, nilai prediksi {model} tertinggi pada {highest} ({high}) dan terendah pada {lowest} ({low}).
  furthest_trend: Tren yang paling jauh dari nol terdapat pada kelompok {group} dalam {model}, yaitu {height} ketika {x} bernilai {at}.
  held: Pada prediksi, variabel independen lainnya ditetapkan pada rata-rata atau kategori acuannya, sedangkan titik data memakai nilainya masing-masing.
  groups_cut: Hanya {shown} kelompok pertama dari {count} kelompok yang digambarkan.
  lines:
    one: "{figure} menampilkan data beserta garis yang menghubungkan prediksi."
    many: "{figure} menampilkan data beserta garis yang menghubungkan prediksi setiap model."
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
    one: "{figure} menampilkan residual menurut kelompok, beserta garis tren untuk kelompok yang datanya mencukupi."
    many: "{figure} menampilkan residual setiap model menurut kelompok pada skala yang sama, beserta garis tren untuk kelompok yang datanya mencukupi."
  residuals_caption: Residual terhadap {x} menurut {group}
  note: Prediksi model {items} disajikan di sebelah kanan sebagai pembanding.
  widest:
    one: Prediksi antarmodel berkisar dari {low} (model {lowest}) sampai {high} (model {highest}).
    many: Selisih antarmodel paling besar untuk {case}, yaitu {low} menurut model {lowest} dan {high} menurut model {highest}.

headings:
  fitted_values: Nilai Prediksi
