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
  residual_distribution:
    about: "{figure} menyajikan dua gambaran lain tentang sisaan; jika galat menyebar normal, keduanya kurang lebih simetris."
    caption: "Sisaan {model}: (a)&nbsp;diagram kotak garis; (b)&nbsp;poligon frekuensi"
  residuals_by_predictor:
    about: Pada {figure}, garis tren yang melengkung menunjukkan peubah yang bentuknya perlu diubah.
    caption: Plot sisaan {model} terhadap setiap peubah penjelas numerik, beserta garis tren
  scale_by_predictor:
    about: Pada {figure}, garis tren yang miring menunjukkan peubah yang berkaitan dengan perubahan ragam.
    caption: Plot skala–lokasi {model} terhadap setiap peubah penjelas numerik

alt:
  vif: Diagram batang VIF {count} peubah terhadap batas {limit}. Nilai terbesar adalah {value}, pada {term}.
  heat_map: Matriks korelasi {count} peubah.
