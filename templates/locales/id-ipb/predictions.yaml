predictions:
  relative: Secara relatif, rataan selisihnya {mape} dari nilai aktual (MAPE).
  mean_beaten: Jika semua amatan diduga dengan rataannya saja, RMSE-nya {baseline}; jadi, model memperkecil kesalahan sebesar {gain}.
  mean_unbeaten: Jika semua amatan diduga dengan rataannya saja, RMSE-nya {baseline}; jadi, model tidak lebih tepat daripada cara itu.
  brier_beaten: Dugaan peluang memiliki skor Brier (MSE) {brier}. Akarnya, {rmse}, lebih kecil {gain} daripada jika semua amatan diberi peluang yang sama ({baseline}).
  brier_unbeaten: Dugaan peluang memiliki skor Brier (MSE) {brier}. Akarnya, {rmse}, tidak lebih baik daripada jika semua amatan diberi peluang yang sama ({baseline}).
  furthest: Pada {figure}, titik yang paling jauh dari garis diagonal adalah {row}, dengan nilai aktual {observed} dan nilai dugaan {fit}.
  withheld: Nilai dugaan tidak disajikan karena hanya mencerminkan titik berhentinya iterasi.
  back: Nilai dugaan terlebih dahulu dikembalikan ke skala asli {response}.
  typical:
    train: Pada data yang dianalisis, rataan kesalahan mutlak (MAE) dugaan {response} adalah {mae}, dengan RMSE {rmse}.
    cross_validation: Dalam validasi silang, rataan kesalahan mutlak (MAE) dugaan {response} adalah {mae}, dengan RMSE {rmse}.
    validation: Pada data validasi, rataan kesalahan mutlak (MAE) dugaan {response} adalah {mae}, dengan RMSE {rmse}.
    test: Pada data uji, rataan kesalahan mutlak (MAE) dugaan {response} adalah {mae}, dengan RMSE {rmse}.
  folds: Untuk validasi silang, data dibagi menjadi {folds} lipatan, dan setiap lipatan diduga oleh model yang dibentuk ulang dari lipatan lainnya.
  test_once: Data uji tidak dipakai dalam pendugaan maupun pemilihan model, sehingga paling menggambarkan kesalahan pendugaan pada data baru.
  first_only: "{table} menampilkan dugaan peluang untuk beberapa baris pertama."
  first_caption_plain: Nilai dugaan {model} untuk beberapa baris pertama
  new_probability: "{table} menyajikan dugaan peluang {response} untuk {count} kasus baru."
  confidence_only: Model ini tidak memiliki selang untuk satu amatan, sehingga yang disajikan adalah selang kepercayaan.
  classical: Galat baku <i>robust</i> hanya dipakai untuk koefisien; selang ini tetap mengasumsikan sisaan saling bebas dengan ragam homogen.
  differenced: Kesalahan dihitung dari persamaan regresi saja pada seluruh {n} baris, tanpa koreksi dari sisaan baris sebelumnya.
  needs_weights: Sebaran satu amatan bergantung pada bobotnya, yang tidak diberikan untuk kasus baru, sehingga yang disajikan adalah selang kepercayaan.
  point:
    caption: Nilai dugaan {model} untuk kasus baru
    reading: Nilai dugaan untuk {case} adalah {fit}.
  probability:
    reading: Dugaan peluang untuk {case} adalah {fit}, dengan selang kepercayaan {level} dari {lower} sampai {upper}.
  errors_caption: Kesalahan pendugaan {model}
  first: "{table} menampilkan nilai dugaan untuk beberapa baris pertama."
  first_caption: Nilai dugaan {model} untuk beberapa baris pertama, beserta selang prediksi {level}
  coverage: Selang prediksi {level} mencakup {coverage} nilai aktual, dengan rataan lebar selang {width}.
  figure_caption: Nilai aktual terhadap nilai dugaan {model}, beserta garis diagonal
  lacking: Nilai dugaan untuk data baru tidak dapat dihitung dari model ini karena nilai {items} tidak diberikan.
  new: "{table} menyajikan dugaan {response} untuk {count} kasus baru."
  inputs: Nilai peubah penjelasnya tercantum pada {table}.
  inputs_caption: Nilai peubah penjelas pada kasus baru
  grid: Peubah penjelas lainnya ditetapkan pada nilai tengah atau kategori acuannya.
  outside: Kasus {items} berada di luar rentang {columns} yang teramati, sehingga dugaannya merupakan ekstrapolasi.
  outside_any: Kasus {items} berada di luar rentang teramati pada sedikitnya satu peubah ({columns}), sehingga dugaannya merupakan ekstrapolasi.
  prediction:
    caption: Nilai dugaan {model} untuk kasus baru, beserta selang prediksi {level}
    reading: Nilai dugaan untuk {case} adalah {fit}; dengan tingkat kepercayaan {level}, satu amatan baru akan bernilai antara {lower} dan {upper}.
  confidence:
    caption: Nilai dugaan {model} untuk kasus baru, beserta selang kepercayaan {level}
    reading: Nilai dugaan untuk {case} adalah {fit}; dengan tingkat kepercayaan {level}, nilai tengah seluruh kasus serupa berada antara {lower} dan {upper}.
  median:
    reading: Nilai dugaan untuk {case} adalah {fit}; dengan tingkat kepercayaan {level}, median seluruh kasus serupa berada antara {lower} dan {upper}.
  on_grid: "{table} menyajikan dugaan {response} di sepanjang rentang data."

side_by_side:
  rises: Ketika {x} bertambah dari {start} menjadi {end}, nilai dugaan {model} naik dari {first} menjadi {last}.
  falls: Ketika {x} bertambah dari {start} menjadi {end}, nilai dugaan {model} turun dari {first} menjadi {last}.
  peaks: Nilai dugaan {model} berawal dari {first}, mencapai titik tertinggi (sekitar {turn}) ketika {x} mendekati {at}, dan berakhir pada {last}.
  dips: Nilai dugaan {model} berawal dari {first}, mencapai titik terendah (sekitar {turn}) ketika {x} mendekati {at}, dan berakhir pada {last}.
  extremes: Menurut {model}, nilai dugaan tertinggi terdapat pada {highest} ({high}) dan terendah pada {lowest} ({low}).
  extremes_at: Ketika {x} bernilai {at}, nilai dugaan {model} tertinggi pada {highest} ({high}) dan terendah pada {lowest} ({low}).
  held: Nilai dugaan dihitung dengan peubah penjelas lain ditetapkan pada nilai tengah atau kategori acuannya, sedangkan titik data memakai nilainya masing-masing.
  lines:
    one: "{figure} menampilkan data beserta garis yang menghubungkan nilai dugaan."
    many: "{figure} menampilkan data beserta garis yang menghubungkan nilai dugaan setiap model."
  lines_caption:
    one: Data dan nilai dugaan terhadap {x}
    many: Data dan nilai dugaan setiap model terhadap {x}
  means: "{figure} menampilkan amatan pada setiap kategori {group}, dengan garis mendatar sebagai nilai dugaannya."
  are_means: Karena faktor ini merupakan satu-satunya peubah penjelas, dugaan kuadrat terkecil untuk suatu kelompok sama dengan nilai tengah kelompok tersebut.
  means_caption: Amatan (titik) dan dugaan (garis) menurut {group}
  groups:
    one: "{figure} menampilkan nilai dugaan terhadap {x}, dengan satu garis untuk setiap kategori {group}."
    many: "{figure} menampilkan nilai dugaan terhadap {x}, dengan satu panel untuk setiap model dan satu garis untuk setiap kategori {group}."
  groups_caption: Data dan nilai dugaan terhadap {x} menurut {group}
  residuals:
    one: "{figure} menampilkan sisaan menurut kelompok, beserta garis tren untuk kelompok yang datanya mencukupi."
    many: "{figure} menampilkan sisaan setiap model menurut kelompok pada skala yang sama, beserta garis tren untuk kelompok yang datanya mencukupi."
  residuals_caption: Sisaan terhadap {x} menurut {group}
  note: Nilai dugaan model {items} disajikan di sebelah kanan sebagai pembanding.
  widest:
    one: Nilai dugaan antarmodel berkisar dari {low} (model {lowest}) sampai {high} (model {highest}).

headings:
  fitted_values: Nilai Dugaan
