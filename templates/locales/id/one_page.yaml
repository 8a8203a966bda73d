one_page:
  headings:
    finding: Temuan Utama
    fit: Kebaikan Model dan Ketepatan Prediksi
    cautions: Keandalan Hasil
    basis: Dasar Analisis
  associated: Data menunjukkan bahwa {response} berhubungan dengan {items}.
  others: '{count} variabel lainnya'
  none: Setelah variabel lain diperhitungkan, tidak ada satu pun variabel independen yang hubungannya dengan {response} didukung cukup bukti.
  untested: Hubungan dengan {response} tidak diuji, sehingga angka berikut hanya berupa estimasi.
  inseparable: Dalam bentuknya ini, model tidak dapat menguji hubungan {response} dengan masing-masing variabel independen.
  no_predictors: Model tidak memuat variabel independen yang dapat dipakai, sehingga tidak ada hubungan yang dapat dilaporkan.
  figure:
    standardized: '{figure} menyajikan estimasi pada skala yang sama; garis yang melewati 0 berarti arah hubungannya belum pasti.'
    ratio: '{figure} menyajikan {name} per satu satuan atau terhadap kategori acuan; garis yang melewati 1 berarti arah hubungannya belum pasti.'
    caption: '{measure} beserta interval kepercayaan {level}'
    beta: Koefisien terstandar
  table:
    about: '{table} memuat hasil estimasinya.'
    caption: Hasil estimasi untuk {response}
    note: Kedua batas membentuk interval kepercayaan {level}.
    all_rows: Estimasi dari semua baris
  left_out:
    strongest: Dari {total} koefisien, ditampilkan {shown} yang buktinya paling kuat; {count} lainnya tidak ditampilkan.
    first: Dari {total} koefisien, ditampilkan {shown} yang pertama; {count} lainnya tidak ditampilkan.
  differs: Temuan didasarkan pada uji setiap variabel secara utuh, yang di sini tidak selalu sejalan dengan intervalnya.
  dominant: Baris {row} sangat memengaruhi hasil, sehingga datanya perlu diperiksa.
  unchecked: Asumsi model ini tidak diuji.
  basis: Model diestimasi dari {n} observasi dengan {method}.
  basis_split: Model diestimasi dari {n} observasi data latih dengan {method}.
  source: Data berasal dari berkas {file}.
  filtered: Dari {read} baris yang dibaca, {kept} baris diikutkan dalam analisis.
  level: Pengujian dilakukan pada taraf signifikansi {alpha}.
