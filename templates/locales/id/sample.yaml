headings:
  relations: Hubungan Antarvariabel
  sample: Data dan Sampel
  spec: Spesifikasi Analisis
  data_table: Data Penelitian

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
  filter_respondents: Analisis dibatasi pada {kept} responden dengan {condition}; {count} responden lainnya dikeluarkan.
  screened: Analisis dibatasi pada {kept} responden yang menjawab “{answer}” atas pertanyaan “{question}”; {count} responden lainnya dikeluarkan.
  screened_all: Seluruhnya menjawab “{answer}” atas pertanyaan “{question}”, sesuai dengan kriteria sampel.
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
  split: Data dibagi secara acak menjadi {items}. Statistik deskriptif mencakup semua baris, sedangkan model diestimasi hanya dari data latih.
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
  unanswered:
    items:
      one: Satu responden tidak menjawab butir {items}.
      many: Sebanyak {count} responden tidak menjawab butir {items}.
    one_each: Sebanyak {count} responden masing-masing melewatkan satu butir ({items}).
    some:
      one: Satu responden tidak mengisi kuesioner dengan lengkap.
      many: Sebanyak {count} responden tidak mengisi kuesioner dengan lengkap.
    rest: Analisis regresi menggunakan {count} responden yang jawabannya lengkap.
  role:
    moderator: Variabel moderasinya adalah {items}.
    control: Selain itu, {items} disertakan sebagai variabel kontrol.
    also_moderator: Variabel {items} juga berperan sebagai variabel moderasi.
  logged: Nilai {items} dianalisis dalam bentuk logaritma, sehingga perbedaannya dibaca secara relatif (dalam persen).

describe:
  table: Statistik deskriptif variabel penelitian disajikan pada {table}.
  skewed_right: "Distribusi {items} menceng ke kanan: sebagian kecil nilainya jauh lebih tinggi daripada yang lain."
  skewed_left: "Distribusi {items} menceng ke kiri: sebagian kecil nilainya jauh lebih rendah daripada yang lain."
  level: "{count} observasi ({share}) berkategori “{level}”"
  levels: Pada variabel {variable}, {items}.
  many_levels: Variabel {variable} terdiri atas {count} kategori, dan kategori terbesarnya memuat {most} observasi.
  spread: Variabel {variable} berkisar dari {min} sampai {max}, dengan rata-rata {mean} dan standar deviasi {sd}.
  mean: Variabel {variable} memiliki rata-rata {mean} dengan standar deviasi {sd}.
  extremes: Nilai terendahnya tercatat pada {lowest} ({min}) dan tertingginya pada {highest} ({max}).
  tail_right: Distribusi {variable} menceng ke kanan, dengan nilai tertinggi pada {rows} ({value}).
  tail_left: Distribusi {variable} menceng ke kiri, dengan nilai terendah pada {rows} ({value}).
  all_logged: Transformasi logaritma meredam kemencengan tersebut.
  logged: Transformasi logaritma pada {items} meredam kemencengan tersebut.
  replicates: Variabel {variable} terdiri atas {count} taraf, dari {low} sampai {high}, masing-masing dengan {each} observasi.
  even_levels: Variabel {variable} terdiri atas {count} kategori, masing-masing dengan {most} observasi.
  uneven_levels: Variabel {variable} terdiri atas {count} kategori, masing-masing dengan {least} sampai {most} observasi.

rerun:
  command: Laporan ini dapat dibuat ulang dengan perintah {command} (versi {version}, <i>seed</i> {seed}, SHA-256 data {checksum}…).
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
data_table:
  about: Nilai yang dianalisis tercantum pada {table}.
  caption: Data yang dianalisis
  missing: Tanda – berarti nilainya tidak tersedia.
  cut: Tabel memuat {count} observasi pertama.
