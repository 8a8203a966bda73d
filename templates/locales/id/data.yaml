data:
  from_file: Data dibaca dari berkas {file} yang terdiri atas {rows} baris dan {columns} kolom.
  from_frame: Data diberikan sebagai <i>data frame</i> yang terdiri atas {rows} baris dan {columns} kolom.
  prepared: Persiapan data dilakukan dengan langkah berikut.
  rows: Sebanyak {rows} baris tersedia untuk dianalisis.
  complete: Tidak ada nilai yang hilang.
  missing: Nilai hilang, dengan banyaknya dalam kurung, terdapat pada {items}. Setiap model hanya memakai baris yang lengkap untuk variabel dalam formulanya.
  text_columns: Kolom teks {items} hanya menjadi variabel independen jika disebut dalam formula.
  steps:
    change: "{old} menjadi {new}"
    rename: Nama {count} kolom diubah, yaitu {items}.
    recode: Sebanyak {count} nilai pada {column} dikodekan ulang, yaitu {items}.
    type:
      number: Kolom {column} diperlakukan sebagai variabel numerik.
      integer: Kolom {column} diperlakukan sebagai bilangan bulat.
      factor: Kolom {column} diperlakukan sebagai variabel kategorik.
      boolean: Kolom {column} diperlakukan sebagai nilai benar atau salah.
      date: Kolom {column} diperlakukan sebagai tanggal.
      text: Kolom {column} diperlakukan sebagai teks.
    up: "{column} (menaik)"
    down: "{column} (menurun)"
    sort: Baris diurutkan menurut {items}.
    split: Data dibagi secara acak (<i>seed</i> {seed}) menjadi {items}. Model, rata-rata, dan skala hanya dihitung dari data latih.
    sort_for_series: Baris diurutkan menurut {items}, karena analisis ini menganggap setiap baris mengikuti baris sebelumnya dalam waktu.
    split_in_order: Karena berupa deret waktu, baris dibagi menurut urutan waktu, mulai dari yang paling awal, menjadi {items}. Model, rata-rata, dan skala dihitung hanya dari data latih.
    series: Tabel memuat satu deret untuk setiap {items}, sehingga baris sebelumnya selalu diambil dari deret yang sama, dan baris pertama setiap deret tidak memiliki baris sebelumnya.
    reverse: Menurut {items}, baris tersusun mulai dari yang terbaru. Urutannya dibalik, karena analisis ini menganggap setiap baris mengikuti baris sebelumnya dalam waktu.
    from_all_rows: Seluruh baris tetap dipakai untuk menghitung {items}.
    group: Hanya {kept} baris dengan {expression} yang dipertahankan, sehingga lag, rata-rata, dan skala berasal dari kelompok ini saja.
    train: "{count} baris data latih"
    validation: "{count} baris data validasi"
    test: "{count} baris data uji"
    derive: Kolom {column} dihitung dengan rumus {expression}.
    filter: Baris disaring dengan syarat {expression}, sehingga {kept} baris dipertahankan dan {removed} baris dikeluarkan.
    undecided: Sebanyak {count} baris di antaranya dikeluarkan karena syarat itu tidak dapat dinilai akibat nilai hilang.
    drop: Kolom {items} dibuang.
  kinds: {number: numerik, factor: kategorik, boolean: benar atau salah, date: tanggal, text: teks}
  variables: Keterangan setiap variabel disajikan pada {table}.
  variables_caption: Variabel dalam analisis
  numbers: "{table} menyajikan ringkasan variabel numerik."
  numbers_caption: Statistik deskriptif variabel numerik
  share_of_ones: Sebanyak {share} nilai {variable} adalah 1, dan sisanya adalah 0.
  spread: Dalam data ini, {variable} berkisar dari {min} sampai {max}, dengan rata-rata {mean} dan standar deviasi {sd}; kuartil pertamanya {q1} dan kuartil ketiganya {q3}.
  dates: Tanggal pada {variable} berkisar dari {first} sampai {last}.
  levels: Banyaknya observasi pada setiap kategori disajikan pada {table}.
  levels_caption: Distribusi frekuensi variabel kategorik
  levels_cut: Untuk {items}, hanya kategori dengan frekuensi terbesar yang ditampilkan.
  heat_map: "{figure} memperlihatkan korelasi Pearson untuk setiap pasangan variabel numerik."
  heat_map_caption: Peta korelasi antarvariabel numerik
  heat_map_cut: Gambar tersebut dibatasi pada {count} variabel yang berkorelasi paling kuat dengan {variable}.
  pairwise: Setiap korelasi dihitung dari baris yang kedua nilainya tersedia.
  strongest: Variabel yang berkorelasi paling kuat dengan {a} adalah {b} (<i>r</i>&nbsp;=&nbsp;{r}).
  only_pair: Korelasi Pearson antara {a} dan {b} adalah {r}.
  overlap: Di antara variabel lainnya, korelasi terkuat terdapat antara {a} dan {b} (<i>r</i>&nbsp;=&nbsp;{r}), sehingga informasi keduanya banyak yang tumpang tindih.
  roles: Variabel dependennya adalah {response}, sedangkan variabel independennya adalah {items}.
  roles_counted: Variabel dependennya adalah {response}, dengan {count} variabel independen.
  commonest:
    one: Kategori {variable} yang terbanyak adalah {items}, yaitu {count} observasi ({share}).
    many: Kategori {variable} yang terbanyak adalah {items}, masing-masing {count} observasi ({share}).
  balanced: Setiap kategori {variable} memuat observasi yang sama banyak, yaitu {count} ({share}).

questionnaire:
  step:
    sum: Skor {column} dihitung sebagai jumlah skor butir {items}.
    mean: Skor {column} dihitung sebagai rata-rata skor butir {items}.
    reversed: Skor butir {items} dibalik, sehingga jawaban {low} bernilai {high} dan jawaban {high} bernilai {low}.
    replaces: Skor ini menggantikan kolom bernama sama pada data.
