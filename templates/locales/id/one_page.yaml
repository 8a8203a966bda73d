one_page:
  headings:
    finding: Temuan Utama
    fit: Kebaikan Model dan Ketepatan Prediksi
    cautions: Keandalan Hasil
    basis: Dasar Analisis
  untested: Hubungan dengan {response} tidak diuji, sehingga angka berikut hanya berupa estimasi.
  inseparable: Dalam bentuknya ini, model tidak dapat menguji hubungan {response} dengan masing-masing variabel independen.
  figure:
    caption: '{measure} beserta interval kepercayaan {level}'
    beta: Koefisien terstandar
    about: Pada {figure}, titik di kanan {centre} berarti hubungan positif dan titik di kiri berarti negatif.
    per_unit: Setiap rasio berlaku per satu satuan atau terhadap kategori acuan.
    none_cross: Tidak ada garis yang melewati {centre}, sehingga semua arahnya jelas.
    all_cross: Semua garis melewati {centre}, sehingga belum ada arah yang pasti.
    some_cross: Garis {items} melewati {centre}, sehingga arahnya belum pasti.
    many_cross: Sebanyak {count} garis melewati {centre}, sehingga arahnya belum pasti.
  table:
    about: '{table} memuat hasil estimasinya.'
    caption: Hasil estimasi untuk {response}
    note: Kedua batas membentuk interval kepercayaan {level}.
    all_rows: Estimasi dari semua baris
  differs: Temuan didasarkan pada uji setiap variabel secara utuh, yang di sini tidak selalu sejalan dengan intervalnya.
  unchecked: Asumsi model ini tidak diuji.
  basis: Model diestimasi dari {n} observasi dengan {method}.
  basis_split: Model diestimasi dari {n} observasi data latih dengan {method}.
  filtered: Dari {read} baris yang dibaca, {kept} baris diikutkan dalam analisis.
  level: Pengujian dilakukan pada taraf signifikansi {alpha}.
  left_out:
    shown: Dari {total} koefisien, ditampilkan {shown} yang terkuat.
  more_hypotheses: Sebanyak {count} hipotesis lainnya dimuat dalam laporan lengkap.
