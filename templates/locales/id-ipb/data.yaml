data:
  steps:
    type:
      number: Kolom {column} diperlakukan sebagai peubah numerik.
      factor: Kolom {column} diperlakukan sebagai peubah kategorik.
    split_in_order: Karena berupa deret waktu, baris dibagi menurut urutan waktu, mulai dari yang paling awal, menjadi {items}. Statistik deskriptif mencakup semua baris, sedangkan model diduga hanya dari data latih.
  variables_caption: Peubah dalam analisis
  numbers: "{table} menyajikan ringkasan peubah numerik."
  numbers_caption: Statistik deskriptif peubah numerik
  levels: Banyaknya amatan pada setiap kategori disajikan pada {table}.
  levels_caption: Sebaran frekuensi peubah kategorik
  heat_map: "{figure} memperlihatkan korelasi Pearson untuk setiap pasangan peubah numerik."
  heat_map_caption: Peta korelasi antarpeubah numerik
  heat_map_cut: Gambar tersebut dibatasi pada {count} peubah yang berkorelasi paling kuat dengan {variable}.
  strongest: Peubah numerik yang berkorelasi paling kuat dengan {a} adalah {b} (<i>r</i>&nbsp;=&nbsp;{r}).
  overlap: Di antara peubah lainnya, korelasi terkuat terdapat antara {a} dan {b} (<i>r</i>&nbsp;=&nbsp;{r}), sehingga informasi keduanya banyak yang tumpang tindih.
  roles: Peubah responnya adalah {response}, sedangkan peubah penjelasnya adalah {items}.
  roles_counted: Peubah responnya adalah {response}, dengan {count} peubah penjelas.
  commonest:
    one: Kategori {variable} yang terbanyak adalah {items}, yaitu {count} amatan ({share}).
    many: Kategori {variable} yang terbanyak adalah {items}, masing-masing {count} amatan ({share}).
  balanced: Setiap kategori {variable} memuat amatan yang sama banyak, yaitu {count} ({share}).
