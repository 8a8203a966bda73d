data:
  from_file: Data dibaca dari berkas {file} yang terdiri atas {rows} baris dan {columns} kolom.
  from_frame: Data diberikan sebagai <i>data frame</i> yang terdiri atas {rows} baris dan {columns} kolom.
  steps:
    change: "{old} menjadi {new}"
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
    sort_for_series: Baris diurutkan menurut {items}, karena analisis ini menganggap setiap baris mengikuti baris sebelumnya dalam waktu.
    split_in_order: Karena berupa deret waktu, baris dibagi menurut urutan waktu, mulai dari yang paling awal, menjadi {items}. Statistik deskriptif mencakup semua baris, sedangkan model diestimasi hanya dari data latih.
    series: Tabel memuat satu deret untuk setiap {items}, sehingga baris sebelumnya selalu diambil dari deret yang sama, dan baris pertama setiap deret tidak memiliki baris sebelumnya.
    reverse: Menurut {items}, baris tersusun mulai dari yang terbaru. Urutannya dibalik, karena analisis ini menganggap setiap baris mengikuti baris sebelumnya dalam waktu.
    from_all_rows: Seluruh baris tetap dipakai untuk menghitung {items}.
    train: "{count} baris data latih"
    validation: "{count} baris data validasi"
    test: "{count} baris data uji"
  variables_caption: Variabel dalam analisis
  numbers: "{table} menyajikan ringkasan variabel numerik."
  numbers_caption: Statistik deskriptif variabel numerik
  share_of_ones: Sebanyak {share} nilai {variable} adalah 1, dan sisanya adalah 0.
  dates: Tanggal pada {variable} berkisar dari {first} sampai {last}.
  levels: Banyaknya observasi pada setiap kategori disajikan pada {table}.
  levels_caption: Distribusi frekuensi variabel kategorik
  heat_map: "{figure} memperlihatkan korelasi Pearson untuk setiap pasangan variabel numerik."
  heat_map_caption: Peta korelasi antarvariabel numerik
  heat_map_cut: Gambar tersebut dibatasi pada {count} variabel yang berkorelasi paling kuat dengan {variable}.
  strongest: Variabel numerik yang berkorelasi paling kuat dengan {a} adalah {b} (<i>r</i>&nbsp;=&nbsp;{r}).
  closest_pair: Hubungan linear yang paling erat terdapat antara {a} dan {b} (<i>r</i>&nbsp;=&nbsp;{r}).
  overlap: Di antara variabel lainnya, korelasi terkuat terdapat antara {a} dan {b} (<i>r</i>&nbsp;=&nbsp;{r}), sehingga informasi keduanya banyak yang tumpang tindih.
  roles: Variabel dependennya adalah {response}, sedangkan variabel independennya adalah {items}.
  roles_counted: Variabel dependennya adalah {response}, dengan {count} variabel independen.
  commonest:
    one: Kategori {variable} yang terbanyak adalah {items}, yaitu {count} observasi ({share}).
    many: Kategori {variable} yang terbanyak adalah {items}, masing-masing {count} observasi ({share}).
  balanced: Setiap kategori {variable} memuat observasi yang sama banyak, yaitu {count} ({share}).

questionnaire:
  step:
    reversed: Skor butir {items} dibalik, sehingga jawaban {low} bernilai {high} dan jawaban {high} bernilai {low}.
