comparison:
  note: Model terpilih dicetak tebal; <i>k</i> adalah banyaknya koefisien yang diduga.
  shared_rows: Tidak semua model memakai baris yang sama, sehingga nilainya tidak dapat dibandingkan langsung. Untuk kolom terakhir, model diduga ulang pada {rows} baris yang dipakai bersama.
  rescaled: Karena skala peubah respon berbeda antarmodel, nilai <i>R</i>², AIC, BIC, dan PRESS tidak dapat dibandingkan langsung. Kolom terakhir menyetarakannya pada skala asli, dengan koreksi Jacobian untuk AIC atau BIC.
  recentred: Pada model tanpa intersep, <i>R</i>² diukur dari nol sehingga tampak lebih besar. Kolom terakhir mengukur semua model dari nilai tengah.
  cautions:
    other_response: Ukuran tersebut hanya dapat dibandingkan di antara model dengan peubah respon yang sama, sedangkan di sini peubah responnya berbeda.
    shared_rows: Tidak semua model diduga dari baris yang sama, dan nilai dari baris yang berbeda tidak dapat dibandingkan langsung.
    rescaled: Nilai <i>R</i>², AIC, BIC, dan PRESS mengikuti skala peubah respon setiap model, sehingga tidak dapat dibandingkan antarmodel yang transformasinya berbeda.
    error_scales: Kesalahan prediksi dinyatakan dalam satuan kolom peubah respon setiap model, dan satuan itu tidak sama.
    recentred: Pada model tanpa intersep, <i>R</i>² diukur dari nol sehingga tampak lebih besar.
    other_likelihood: AIC dan BIC model untuk peubah respon diskret tidak dapat dibandingkan dengan model untuk peubah respon kontinu.
  not_converged: Nilai untuk model {items} tidak disajikan karena pendugaannya tidak konvergen.
  held_out_rows: Baris yang nilai dugaannya dapat dihitung tidak sama pada semua model; kesalahan prediksi setiap model dihitung dari barisnya masing-masing.
  on:
    validation: Kolom terakhir adalah kesalahan prediksi pada {rows} baris data validasi, yang tidak dipakai untuk pendugaan.
  unranked:
    other_response: Model {items} tidak ikut dibandingkan karena peubah responnya berbeda dari model pertama.
    not_converged: Model {items} tidak ikut dibandingkan karena pendugaannya tidak konvergen.
    other_likelihood: Model {items} tidak ikut dibandingkan karena <i>likelihood</i> respon diskret dan kontinu tidak dapat dibandingkan.
  held_out: "{table} menyandingkan kesalahan prediksi setiap model pada data latih dengan kesalahan prediksinya pada data yang tidak dipakai untuk pendugaan."
  held_out_caption: Kesalahan prediksi model pada data latih dan data yang disisihkan
  other: Model {model} diduga dari {n} amatan.
  twin: Model {model} memuat peubah dan baris yang sama dengan model {twin}, sehingga hasilnya pun sama.
  missed:
    caption: Sisaan model {model} terhadap nilai dugaannya
    pair_caption: (a)&nbsp;Garis regresi model {model} dan {other}; (b)&nbsp;sisaan model {model}
