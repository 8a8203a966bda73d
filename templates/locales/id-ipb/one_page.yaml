one_page:
  untested: Hubungan dengan {response} tidak diuji, sehingga angka berikut hanya berupa dugaan.
  inseparable: Dalam bentuknya ini, model tidak dapat menguji hubungan {response} dengan masing-masing peubah penjelas.
  figure:
    strength: Kekuatan hubungan (dalam simpangan baku)
    caption: '{measure} beserta selang kepercayaan {level}'
  table:
    about: '{table} memuat hasil pendugaannya.'
    caption: Hasil pendugaan untuk {response}
    note: Kedua batas membentuk selang kepercayaan {level}.
    all_rows: Dugaan dari semua baris
  differs: Temuan didasarkan pada uji setiap peubah secara utuh, yang di sini tidak selalu sejalan dengan selangnya.
  basis: Model diduga dari {n} amatan menggunakan {method}.
  basis_split: Model diduga dari {n} amatan data latih menggunakan {method}.
  level: Pengujian dilakukan pada taraf nyata {alpha}.
  lead_held:
    up: '{y} cenderung lebih tinggi jika {up} lebih tinggi, dengan peubah lain tetap.'
    down: '{y} cenderung lebih rendah jika {down} lebih tinggi, dengan peubah lain tetap.'
    both: '{y} cenderung lebih tinggi jika {up} lebih tinggi, dan lebih rendah jika {down} lebih tinggi, dengan peubah lain tetap.'
  costs:
    overlap: Beberapa peubah bergerak bersama, sehingga peran masing-masing sulit dipisahkan.
  basis_respondents: Model diduga dari jawaban {n} responden menggunakan {method}.
  better: Model ini lebih sesuai daripada model {other}, yang menjelaskan {share} keragaman.
  headings:
    fit: Ketepatan Dugaan
