headings:
  relations: Hubungan Antarvariabel
  sample: Data dan Sampel
  spec: Spesifikasi Analisis

sample:
  whole:
    rows: Data yang dianalisis terdiri atas {count} observasi.
    respondents: Data yang dianalisis berasal dari jawaban {count} responden.
    labelled: Data yang dianalisis terdiri atas {count} observasi, satu untuk setiap {label}.
  at_first:
    rows: Data awal terdiri atas {count} observasi.
    respondents: Jawaban terkumpul dari {count} responden.
    labelled: Data awal terdiri atas {count} observasi, satu untuk setiap {label}.
  summaries:
    one: Satu baris pada sumber data merupakan ringkasan baris lainnya sehingga tidak ikut dihitung.
    many: Sebanyak {count} baris pada sumber data merupakan ringkasan baris lainnya sehingga tidak ikut dihitung.
  filter: Analisis dibatasi pada data dengan {condition}, sehingga {count} observasi dikeluarkan dan {kept} observasi dipertahankan.
  filter_all: Seluruhnya memenuhi kriteria sampel, yaitu {condition}.
  undecided: Sebanyak {count} di antaranya dikeluarkan karena kriteria itu tidak dapat dinilai akibat nilai hilang.
  group: Lag, rata-rata, dan skala dihitung dari kelompok ini saja.
  gaps_in: Nilai {items} tidak tersedia untuk {rows}.
  gaps: Nilai hilang terdapat pada {items}, sehingga {count} observasi tidak lengkap.
  complete: Analisis regresi menggunakan {count} observasi yang lengkap.
  own_rows:
    one: Analisis regresi hanya menggunakan observasi yang lengkap.
    many: Setiap model hanya menggunakan observasi yang lengkap pada variabel-variabelnya.
  no_value: Sebanyak {count} observasi tidak digunakan karena salah satu suku model tidak dapat dihitung untuknya.
  split: Data dibagi secara acak menjadi {items}. Model, rata-rata, dan skala hanya dihitung dari data latih.
  missing: nilai hilang
  recoded: Nilai {items} dikodekan ulang, yaitu {changes}.
  recoded_many: Nilai {items} dikodekan ulang sebelum dianalisis.
  answers_scored: Jawaban atas {count} butir pernyataan diubah menjadi skor, yaitu {changes}.
  score:
    every_sum: Skor setiap variabel kuesioner adalah jumlah skor butir-butirnya.
    every_mean: Skor setiap variabel kuesioner adalah rata-rata skor butir-butirnya.
    sum: Skor {items} adalah jumlah skor butir-butirnya.
    mean: Skor {items} adalah rata-rata skor butir-butirnya.
  derived: Variabel {name} didefinisikan sebagai {expression}.
  simulated: Variabel {name} merupakan hasil simulasi dengan bilangan acak normal.
  replaced: Sebagai pengganti {name}, analisis menggunakan {expression}.
  derived_others: Variabel {items} juga dihitung dari variabel lain.

describe:
  table: Statistik deskriptif variabel penelitian disajikan pada {table}.
  middle: Pada separuh observasi, {variable} berada di antara {q1} (kuartil pertama) dan {q3} (kuartil ketiga).
  ends: Dalam data ini, {variable} paling rendah pada {lowest} ({min}) dan paling tinggi pada {highest} ({max}), sedangkan separuh nilainya berada di antara {q1} dan {q3}.
  skewed_right: "Distribusi {items} menceng ke kanan: sebagian kecil nilainya jauh lebih tinggi daripada yang lain."
  skewed_left: "Distribusi {items} menceng ke kiri: sebagian kecil nilainya jauh lebih rendah daripada yang lain."
  level: "{count} observasi ({share}) berkategori “{level}”"
  levels: Pada variabel {variable}, {items}.
  many_levels: Variabel {variable} terdiri atas {count} kategori, dan kategori terbesarnya memuat {most} observasi.

rerun:
  command: Laporan ini dapat dibuat ulang dengan perintah {command} (versi {version}, <i>seed</i> {seed}, SHA-256 data {checksum}…).
  renamed: Sebanyak {count} kolom yang dianalisis diberi nama baru, termasuk {items}.
  filter: Baris disaring dengan syarat {expression}.
  replaced: Skor {items} menggantikan kolom bernama sama pada data.
  columns: Nama kolom setiap variabel tercantum pada {table}.
  columns_caption: Variabel dan nama kolomnya
  column: Kolom
  origin: Asal
  formula: Formula modelnya adalah {formula}.
  models: Formula setiap model tercantum pada {table}.
  models_caption: Model dan formulanya
  key: Nama
