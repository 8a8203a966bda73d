predictions:
  withheld: Nilai dugaan dan galatnya tidak disajikan karena hanya mencerminkan titik berhentinya iterasi.
  errors: "{table} menyajikan rataan galat mutlak (MAE), rataan persentase galat mutlak (MAPE), rataan kuadrat galat (MSE), dan akarnya (RMSE)."
  back: Nilai dugaan terlebih dahulu dikembalikan ke skala asli {response}.
  typical:
    train: Pada data latih, nilai dugaan {response} memiliki rataan galat mutlak {mae} (RMSE&nbsp;=&nbsp;{rmse}).
    cross_validation: Dalam validasi silang, nilai dugaan {response} memiliki rataan galat mutlak {mae} (RMSE&nbsp;=&nbsp;{rmse}).
    validation: Pada data validasi, nilai dugaan {response} memiliki rataan galat mutlak {mae} (RMSE&nbsp;=&nbsp;{rmse}).
    test: Pada data uji, nilai dugaan {response} memiliki rataan galat mutlak {mae} (RMSE&nbsp;=&nbsp;{rmse}).
  folds: Untuk validasi silang, data dibagi menjadi {folds} lipatan, dan setiap lipatan diduga oleh model yang dibentuk ulang dari lipatan lainnya.
  test_once: Data uji tidak dipakai dalam pendugaan maupun pemilihan model, sehingga paling menggambarkan galat pada data baru.
  of_probabilities: Di sini galat adalah selisih antara hasil aktual (0 atau 1) dan dugaan peluangnya, sehingga MSE sama dengan skor Brier.
  first_only: "{table} menampilkan dugaan peluang untuk beberapa baris pertama."
  first_caption_plain: Nilai dugaan {model} untuk beberapa baris pertama
  new_probability: "{table} menyajikan dugaan peluang {response} untuk {count} kasus baru."
  confidence_only: Model ini tidak memiliki selang untuk satu amatan, sehingga yang disajikan adalah selang kepercayaan.
  classical: Galat baku <i>robust</i> hanya dipakai untuk koefisien; selang ini tetap mengasumsikan sisaan saling bebas dengan ragam homogen.
  differenced: Galat dihitung dari persamaan regresi saja pada seluruh {n} baris, tanpa koreksi dari sisaan baris sebelumnya.
  needs_weights: Sebaran satu amatan bergantung pada bobotnya, yang tidak diberikan untuk kasus baru, sehingga yang disajikan adalah selang kepercayaan.
  point:
    caption: Nilai dugaan {model} untuk kasus baru
    reading: Nilai dugaan untuk kasus 1 adalah {fit}.
  probability:
    reading: Dugaan peluang untuk kasus 1 adalah {fit}, dengan selang kepercayaan {level} dari {lower} sampai {upper}.
  errors_caption: Galat dugaan {model}
  first: "{table} menampilkan nilai dugaan untuk beberapa baris pertama."
  first_caption: Nilai dugaan {model} untuk beberapa baris pertama, beserta selang prediksi {level}
  coverage: Selang prediksi {level} mencakup {coverage} nilai aktual, dengan rataan lebar selang {width}.
  figure_caption: Nilai aktual terhadap nilai dugaan {model}, beserta garis kesamaan
  lacking: Nilai dugaan untuk data baru tidak dapat dihitung dari model ini karena nilai {items} tidak diberikan.
  new: "{table} menyajikan dugaan {response} untuk {count} kasus baru."
  inputs: Nilai peubah penjelasnya tercantum pada {table}.
  inputs_caption: Nilai peubah penjelas pada kasus baru
  grid: Peubah penjelas lainnya ditetapkan pada nilai tengah atau kategori acuannya.
  outside: Kasus {items} berada di luar rentang {columns} yang teramati, sehingga dugaannya merupakan ekstrapolasi.
  outside_any: Kasus {items} berada di luar rentang teramati pada sedikitnya satu peubah ({columns}), sehingga dugaannya merupakan ekstrapolasi.
  prediction:
    caption: Nilai dugaan {model} untuk kasus baru, beserta selang prediksi {level}
    reading: Nilai dugaan untuk kasus 1 adalah {fit}; dengan tingkat kepercayaan {level}, satu amatan baru akan bernilai antara {lower} dan {upper}.
  confidence:
    caption: Nilai dugaan {model} untuk kasus baru, beserta selang kepercayaan {level}
    reading: Nilai dugaan untuk kasus 1 adalah {fit}; dengan tingkat kepercayaan {level}, nilai tengah seluruh kasus serupa berada antara {lower} dan {upper}.
  median:
    reading: Nilai dugaan untuk kasus 1 adalah {fit}; dengan tingkat kepercayaan {level}, median seluruh kasus serupa berada antara {lower} dan {upper}.
  figure: "{figure} membandingkan seluruh nilai dugaan dengan nilai aktualnya."
  first_row: Sebagai contoh, nilai dugaan baris {row} adalah {fit}, sedangkan nilai aktualnya {observed}.
  first_probability: Sebagai contoh, dugaan peluang baris {row} adalah {fit}, sedangkan hasil aktualnya {observed}.

side_by_side:
  table: "{table} menyandingkan dugaan {response} dari setiap model."
  caption: Dugaan {response} menurut setiap model
  back: Nilai dugaan model {items} telah dikembalikan ke skala asli.
  too_many: Model {items} tidak ditampilkan karena keterbatasan tempat; dugaannya terdapat dalam <code>predictions.csv</code>.
  other_response: Model {items} tidak disertakan karena peubah responnya berbeda.
  held: Nilai dugaan dihitung dengan peubah penjelas lain ditetapkan pada nilai tengah atau kategori acuannya, sedangkan titik data memakai nilainya masing-masing.
  lines:
    one: "{figure} menampilkan data beserta garis yang menghubungkan nilai dugaan pada titik-titik grid."
    many: "{figure} menampilkan data beserta garis yang menghubungkan nilai dugaan setiap model pada titik-titik grid."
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
    one: "{figure} menampilkan sisaan menurut kelompok, beserta garis tren untuk kelompok yang datanya mencukupi. Tren yang menjauhi nol menandakan pola yang belum ditangkap model."
    many: "{figure} menampilkan sisaan setiap model menurut kelompok pada skala yang sama, beserta garis tren untuk kelompok yang datanya mencukupi. Tren yang menjauhi nol menandakan pola yang belum ditangkap model."
  residuals_caption: Sisaan terhadap {x} menurut {group}
  first_case: Untuk kasus 1, dugaannya berkisar dari {low} (model {lowest}) sampai {high} (model {highest}).
