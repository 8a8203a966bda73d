exploration:
  first_only: Hanya {count} peubah pertama yang digambarkan.
  box_alt: Diagram kotak garis {y}
  response:
    about: "{figure} memperlihatkan sebaran {response}, dengan kemenjuluran {skewness}."
    caption: "Sebaran {response}: (a)&nbsp;histogram beserta kurva normal; (b)&nbsp;diagram kotak garis; (c)&nbsp;plot Q–Q normal"
    normal: Belum cukup bukti bahwa peubah ini tidak menyebar normal ({test}).
    not_normal: Terdapat bukti bahwa peubah ini tidak menyebar normal ({test}).
    not_assumed: Model ini tidak mengasumsikan kenormalan peubah respon, sehingga hasil ini hanya bersifat deskriptif.
    not_needed: Regresi mengasumsikan kenormalan galat, bukan kenormalan peubah respon, sehingga hasil ini hanya bersifat deskriptif.
  scatter_matrix:
    about: "{figure} memperlihatkan diagram pencar setiap pasangan peubah numerik dalam model."
    caption: Matriks diagram pencar peubah numerik

alt:
  heat_map: Matriks korelasi {count} peubah.
