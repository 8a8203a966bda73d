comparison:
  opening: "{table} membandingkan semua model. Model dinilai lebih baik jika <i>R</i>² terkoreksinya lebih tinggi, atau jika AIC, BIC, dan PRESS-nya lebih rendah."
  caption: Perbandingan model
  note: Model terpilih dicetak tebal; <i>k</i> adalah banyaknya koefisien yang diestimasi.
  shared_rows: Tidak semua model memakai baris yang sama, sehingga nilainya tidak dapat dibandingkan langsung. Untuk kolom terakhir, model diestimasi ulang pada {rows} baris yang dipakai bersama.
  rescaled: Skala variabel dependen tidak sama pada semua model. Kolom terakhir menyetarakan model pada skala aslinya, dengan koreksi Jacobian untuk kriteria yang berdasarkan <i>likelihood</i>.
  recentred: Pada model tanpa konstanta, <i>R</i>² diukur dari nol sehingga tampak lebih besar. Kolom terakhir mengukur semua model dari rata-rata.
  unranked:
    other_response: Variabel dependen model {model} berbeda dari model pertama, sehingga model ini ditampilkan tetapi tidak diperingkat.
    too_few_rows: Baris yang tersedia untuk membandingkan model {model} terlalu sedikit, sehingga model ini ditampilkan tetapi tidak diperingkat.
    undefined: Kriteria pemilihan tidak terdefinisi untuk model {model}, sehingga model ini ditampilkan tetapi tidak diperingkat.
  named: Model {model} dipilih oleh penyusun, bukan berdasarkan suatu kriteria.
  alone: Tidak ada dua model yang dapat diperingkat bersama, sehingga model {model} dipakai sebagai model utama.
  best:
    aic: Dari {count} model yang dibandingkan, model {model} dipilih karena memiliki AIC terendah ({score}).
    bic: Dari {count} model yang dibandingkan, model {model} dipilih karena memiliki BIC terendah ({score}).
    press: Dari {count} model yang dibandingkan, model {model} dipilih karena memiliki PRESS terendah ({score}).
    adj_r2: Dari {count} model yang dibandingkan, model {model} dipilih karena memiliki <i>R</i>² terkoreksi tertinggi ({score}).
    perfect: Dari {count} model yang dibandingkan, model {model} dipilih karena cocok sempurna dengan data.
  tied: Model {items} memiliki nilai yang sama; dalam hal ini dipilih model yang tercantum lebih dahulu.
  verdicts: Hasil pemeriksaan asumsi setiap model dirangkum pada {table}.
  verdicts_caption: Hasil pemeriksaan asumsi setiap model
  other: Model {model}, yang diestimasi dari {n} observasi, memiliki persamaan berikut.
  twin: Model {model} memuat variabel dan baris yang sama dengan model {twin}, sehingga hasilnya pun sama.
