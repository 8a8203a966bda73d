headings:
  relations: Hubungan Antarpeubah
sample:
  whole:
    rows: Data yang dianalisis terdiri atas {count} amatan.
    labelled: Data yang dianalisis terdiri atas {count} amatan, satu untuk setiap {label}.
  at_first:
    rows: Data awal terdiri atas {count} amatan.
    labelled: Data awal terdiri atas {count} amatan, satu untuk setiap {label}.
  filter: Analisis dibatasi pada data dengan {condition}, sehingga {count} amatan dikeluarkan dan {kept} amatan dipertahankan.
  group: Lag, nilai tengah, dan skala dihitung dari kelompok ini saja.
  gaps: Nilai hilang terdapat pada {items}, sehingga {count} amatan tidak lengkap.
  complete: Analisis regresi menggunakan {count} amatan yang lengkap.
  own_rows:
    one: Analisis regresi hanya menggunakan amatan yang lengkap.
    many: Setiap model hanya menggunakan amatan yang lengkap pada peubah-peubahnya.
  no_value: Sebanyak {count} amatan tidak digunakan karena salah satu suku model tidak dapat dihitung untuknya.
  split: Data dibagi secara acak menjadi {items}. Statistik deskriptif mencakup semua baris, sedangkan model diduga hanya dari data latih.
  score:
    every_sum: Skor setiap peubah kuesioner adalah jumlah skor butir-butirnya.
    every_mean: Skor setiap peubah kuesioner adalah nilai tengah skor butir-butirnya.
    mean: Skor {items} adalah nilai tengah skor butir-butirnya.
  derived: Peubah {name} didefinisikan sebagai {expression}.
  simulated: Peubah {name} merupakan hasil simulasi dengan bilangan acak normal.
  derived_others: Peubah {items} juga dihitung dari peubah lain.
  role:
    moderator: Peubah moderasinya adalah {items}.
    control: Selain itu, {items} disertakan sebagai peubah kontrol.
    also_moderator: Peubah {items} juga berperan sebagai peubah moderasi.
describe:
  table: Statistik deskriptif peubah penelitian disajikan pada {table}.
  skewed_right: 'Sebaran {items} menjulur ke kanan: sebagian kecil nilainya jauh lebih tinggi daripada yang lain.'
  skewed_left: 'Sebaran {items} menjulur ke kiri: sebagian kecil nilainya jauh lebih rendah daripada yang lain.'
  level: '{count} amatan ({share}) berkategori “{level}”'
  levels: Pada peubah {variable}, {items}.
  many_levels: Peubah {variable} terdiri atas {count} kategori, dan kategori terbesarnya memuat {most} amatan.
  spread: Peubah {variable} berkisar dari {min} sampai {max}, dengan nilai tengah {mean} dan simpangan baku {sd}.
  mean: Peubah {variable} memiliki nilai tengah {mean} dengan simpangan baku {sd}.
  tail_right: Sebaran {variable} menjulur ke kanan, dengan nilai tertinggi pada {rows} ({value}).
  tail_left: Sebaran {variable} menjulur ke kiri, dengan nilai terendah pada {rows} ({value}).
  all_logged: Transformasi logaritma meredam kemenjuluran tersebut.
  logged: Transformasi logaritma pada {items} meredam kemenjuluran tersebut.
  replicates: Peubah {variable} terdiri atas {count} taraf, dari {low} sampai {high}, masing-masing dengan {each} amatan.
  even_levels: Peubah {variable} terdiri atas {count} kategori, masing-masing dengan {most} amatan.
  uneven_levels: Peubah {variable} terdiri atas {count} kategori, masing-masing dengan {least} sampai {most} amatan.
rerun:
  columns: Nama kolom setiap peubah tercantum pada {table}.
  columns_caption: Peubah dan nama kolomnya
data_table:
  cut: Tabel memuat {count} amatan pertama.
