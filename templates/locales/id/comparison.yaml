comparison:
  opening: Ukuran kebaikan setiap model disajikan pada {table}.
  with_r2: Model makin baik jika <i>R</i>² makin tinggi dan ukuran lainnya makin rendah.
  without_r2: Model makin baik jika ukurannya makin rendah.
  caption: Perbandingan model
  note: Model terpilih dicetak tebal; <i>k</i> adalah banyaknya koefisien yang diestimasi.
  shared_rows: Tidak semua model memakai baris yang sama, sehingga nilainya tidak dapat dibandingkan langsung. Untuk kolom terakhir, model diestimasi ulang pada {rows} baris yang dipakai bersama.
  rescaled: Karena skala variabel dependen berbeda antarmodel, nilai <i>R</i>², AIC, BIC, dan PRESS tidak dapat dibandingkan langsung. Kolom terakhir menyetarakannya pada skala asli, dengan koreksi Jacobian untuk AIC atau BIC.
  recentred: Pada model tanpa konstanta, <i>R</i>² diukur dari nol sehingga tampak lebih besar. Kolom terakhir mengukur semua model dari rata-rata.
  unweighted: Jumlah kuadrat terboboti memiliki satuannya sendiri. Kolom terakhir mengukur semua model tanpa bobot.
  cautions:
    other_response: Ukuran tersebut hanya dapat dibandingkan di antara model dengan variabel dependen yang sama, sedangkan di sini variabel dependennya berbeda.
    shared_rows: Tidak semua model diestimasi dari baris yang sama, dan nilai dari baris yang berbeda tidak dapat dibandingkan langsung.
    rescaled: Nilai <i>R</i>², AIC, BIC, dan PRESS mengikuti skala variabel dependen setiap model, sehingga tidak dapat dibandingkan antarmodel yang transformasinya berbeda.
    error_scales: Kesalahan prediksi dinyatakan dalam satuan kolom variabel dependen setiap model, dan satuan itu tidak sama.
    recentred: Pada model tanpa konstanta, <i>R</i>² diukur dari nol sehingga tampak lebih besar.
    unweighted: Nilai <i>R</i>² model terboboti hanya dapat dibandingkan dengan model yang bobotnya sama.
    differenced: Nilai <i>R</i>² model Cochrane–Orcutt dihitung dari data hasil pembedaan, sehingga tidak dapat dibandingkan dengan model lain.
    other_likelihood: AIC dan BIC model untuk variabel dependen diskret tidak dapat dibandingkan dengan model untuk variabel dependen kontinu.
    robust: RMSE regresi <i>robust</i> wajar lebih besar, karena ukuran itulah yang diminimumkan oleh metode kuadrat terkecil.
  criteria: {aic: AIC, bic: BIC, adj_r2: <i>R</i>² terkoreksi, press: PRESS, rmse: RMSE validasi, mae: MAE validasi}
  note_k: Di sini <i>k</i> adalah banyaknya koefisien.
  not_converged: Nilai untuk model {items} tidak disajikan karena estimasinya tidak konvergen.
  held_out_rows: Baris yang dapat diprediksi tidak sama pada semua model; setiap nilai dihitung dari baris yang dapat diprediksi oleh model tersebut.
  on:
    validation: Kolom terakhir adalah kesalahan prediksi pada {rows} baris data validasi, yang tidak dipakai untuk estimasi.
    cross_validation: Kolom terakhir adalah kesalahan prediksi pada {rows} baris dalam validasi silang {folds} lipatan.
  unranked:
    other_response: Model {items} tidak ikut dibandingkan karena variabel dependennya berbeda dari model pertama.
    too_few_rows: Model {items} tidak ikut dibandingkan karena baris yang tersedia untuk perbandingan terlalu sedikit.
    undefined: Model {items} tidak ikut dibandingkan karena tidak memiliki nilai {criterion}.
    not_converged: Model {items} tidak ikut dibandingkan karena estimasinya tidak konvergen.
    rows_excluded: Model {items} tidak ikut dibandingkan karena mengeluarkan baris membuat model apa pun tampak lebih baik.
    other_likelihood: Model {items} tidak ikut dibandingkan karena <i>likelihood</i> respons diskret dan kontinu tidak dapat dibandingkan.
  held_out: "{table} menyandingkan kesalahan prediksi setiap model pada data estimasinya dengan kesalahan prediksi pada data yang tidak dipakai untuk estimasi."
  held_out_caption: Kesalahan prediksi model pada data estimasi dan data yang disisihkan
  named: Model {model} digunakan sebagai model utama.
  none_converged: Tidak ada model yang konvergen sehingga tidak ada yang dipilih; uraian berikut membahas model {model}.
  best:
    aic: Dari {count} model yang dibandingkan, model {model} dipilih karena memiliki AIC terendah ({score}).
    bic: Dari {count} model yang dibandingkan, model {model} dipilih karena memiliki BIC terendah ({score}).
    press: Dari {count} model yang dibandingkan, model {model} dipilih karena memiliki PRESS terendah ({score}).
    adj_r2: Dari {count} model yang dibandingkan, model {model} dipilih karena memiliki <i>R</i>² terkoreksi tertinggi ({score}).
    rmse: Dari {count} model yang dibandingkan, model {model} dipilih karena memiliki RMSE terendah pada data yang disisihkan ({score}).
    mae: Dari {count} model yang dibandingkan, model {model} dipilih karena memiliki MAE terendah pada data yang disisihkan ({score}).
    perfect: Dari {count} model yang dibandingkan, model {model} dipilih karena cocok sempurna dengan data.
  made_comparable: Nilai tersebut dihitung pada baris dan skala yang sama untuk semua model.
  tied: Model {items} memiliki nilai yang sama; dalam hal ini dipilih model yang tercantum lebih dahulu.
  other: Model {model} diestimasi dari {n} observasi.
  twin: Model {model} memuat variabel dan baris yang sama dengan model {twin}, sehingga hasilnya pun sama.
  sound: Model {items} memenuhi semua asumsi yang diuji.
  all_sound: Setiap model memenuhi semua asumsi yang diuji.
  held_out_reading: Kesalahan prediksi yang jauh lebih besar pada data yang disisihkan menandakan model yang terlalu mengikuti data latihnya.
  runner_up: Urutan berikutnya ditempati model {model} ({score}).
  close: Selisihnya dengan model {model} ({score}) kurang dari 2, sehingga kedua model itu hampir sama baiknya.
  agrees: Kriteria {items} menghasilkan pilihan yang sama.
  favours_it: Model ini merupakan yang terbaik menurut {items}.
  favours: Adapun menurut {items}, model terbaik adalah model {model}.
  opening_distinct: Ukuran kebaikan {count} model yang berbeda disajikan pada {table}.
  leads: Menurut {criterion} saja, model {model} menempati urutan pertama ({score}).
  compared: Model {model} menjadi model utama, dengan model {items} sebagai pembanding.
  violates: Model {models} tidak memenuhi asumsi {items}.
  violate: Model {models} tidak memenuhi asumsi {items}.
  missed:
    equation: Persamaan model {model} adalah
    fits: Pada {figure}, model {other} mengikuti lengkungan data yang tidak tertangkap oleh model {model}.
    serial: Autokorelasi pada model {model} mencerminkan lengkungan yang terlewat itu, sebab gejalanya tidak ditemukan pada model {other}.
    caption: Residual model {model} terhadap nilai prediksinya
    pair_caption: (a)&nbsp;Garis regresi model {model} dan {other}; (b)&nbsp;residual model {model}
  as_remedy: Model {model} digunakan sebagai model utama untuk menangani pelanggaran asumsi {items}.

heads:
  held_out: "{criterion} validasi"
  on_train: "{head} data latih"
  on_validation: "{head} data validasi"
  on_cross_validation: "{head} validasi silang"

training_rows:
  predictions: Uraian berikut menyangkut data latih, yang hasilnya cenderung lebih baik daripada pada data baru.
  errors: Kesalahan prediksi pada tabel ini dihitung dari data latih.
