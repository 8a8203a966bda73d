predictions:
  errors: "{table} menyajikan rata-rata galat mutlak (MAE), rata-rata persentase galat mutlak (MAPE), rata-rata kuadrat galat (MSE), dan akarnya (RMSE)."
  back: Nilai prediksi terlebih dahulu dikembalikan ke skala asli {response}.
  typical: Pada data yang dipakai untuk estimasi, prediksi {response} rata-rata meleset sebesar {mae} (RMSE&nbsp;=&nbsp;{rmse}).
  in_sample: Karena model dibentuk dari data yang sama, galat pada data baru cenderung lebih besar.
  errors_caption: Galat prediksi {model}
  no_mape: MAPE tidak terdefinisi jika ada nilai aktual yang sama dengan nol.
  first: "{table} menampilkan prediksi untuk beberapa baris pertama, sedangkan {figure} membandingkan seluruh prediksi dengan nilai aktualnya."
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
  outside:
    one: Kasus {items} berada di luar rentang {columns} yang teramati, sehingga prediksinya merupakan ekstrapolasi.
    many: Kasus {items} berada di luar rentang teramati pada sedikitnya satu variabel ({columns}), sehingga prediksinya merupakan ekstrapolasi.
  prediction:
    caption: Prediksi {model} untuk kasus baru, beserta interval prediksi {level}
    reading: Prediksi untuk kasus 1 adalah {fit}; dengan tingkat kepercayaan {level}, satu observasi baru akan bernilai antara {lower} dan {upper}.
  confidence:
    caption: Prediksi {model} untuk kasus baru, beserta interval kepercayaan {level}
    reading: Prediksi untuk kasus 1 adalah {fit}; dengan tingkat kepercayaan {level}, rata-rata seluruh kasus serupa berada antara {lower} dan {upper}.
  median:
    reading: Prediksi untuk kasus 1 adalah {fit}; dengan tingkat kepercayaan {level}, median seluruh kasus serupa berada antara {lower} dan {upper}.
