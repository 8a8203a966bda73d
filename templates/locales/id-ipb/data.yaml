data:
  missing: Nilai hilang, dengan banyaknya dalam kurung, terdapat pada {items}. Setiap model hanya memakai baris yang lengkap untuk peubah dalam formulanya.
  text_columns: Kolom teks {items} hanya menjadi peubah penjelas jika disebut dalam formula.
  steps:
    type:
      number: Kolom {column} diperlakukan sebagai peubah numerik.
      factor: Kolom {column} diperlakukan sebagai peubah kategorik.
    split: Data dibagi secara acak (<i>seed</i> {seed}) menjadi {items}. Model, nilai tengah, dan skala hanya dihitung dari data latih.
    split_in_order: Karena berupa deret waktu, baris dibagi menurut urutan waktu, mulai dari yang paling awal, menjadi {items}. Model, nilai tengah, dan skala dihitung hanya dari data latih.
    group: Hanya {kept} baris dengan {expression} yang dipertahankan, sehingga lag, nilai tengah, dan skala berasal dari kelompok ini saja.
  variables: Keterangan setiap peubah disajikan pada {table}.
  variables_caption: Peubah dalam analisis
  numbers: "{table} menyajikan ringkasan peubah numerik."
  numbers_caption: Statistik deskriptif peubah numerik
  spread: Dalam data ini, {variable} berkisar dari {min} sampai {max}, dengan nilai tengah {mean} dan simpangan baku {sd}; kuartil pertamanya {q1} dan kuartil ketiganya {q3}.
  levels: Banyaknya amatan pada setiap kategori disajikan pada {table}.
  levels_caption: Sebaran frekuensi peubah kategorik
  heat_map: "{figure} memperlihatkan korelasi Pearson untuk setiap pasangan peubah numerik."
  heat_map_caption: Peta korelasi antarpeubah numerik
  heat_map_cut: Gambar tersebut dibatasi pada {count} peubah yang berkorelasi paling kuat dengan {variable}.
  strongest: Peubah yang berkorelasi paling kuat dengan {a} adalah {b} (<i>r</i>&nbsp;=&nbsp;{r}).
  overlap: Di antara peubah lainnya, korelasi terkuat terdapat antara {a} dan {b} (<i>r</i>&nbsp;=&nbsp;{r}), sehingga informasi keduanya banyak yang tumpang tindih.
  roles: Peubah responnya adalah {response}, sedangkan peubah penjelasnya adalah {items}.
  roles_counted: Peubah responnya adalah {response}, dengan {count} peubah penjelas.
  commonest:
    one: Kategori {variable} yang terbanyak adalah {items}, yaitu {count} amatan ({share}).
    many: Kategori {variable} yang terbanyak adalah {items}, masing-masing {count} amatan ({share}).
  balanced: Setiap kategori {variable} memuat amatan yang sama banyak, yaitu {count} ({share}).

questionnaire:
  step:
    mean: Skor {column} dihitung sebagai nilai tengah skor butir {items}.
