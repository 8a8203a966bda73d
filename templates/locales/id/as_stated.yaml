headings:
  as_stated: Perbandingan dengan Model tanpa Transformasi
as_stated:
  beside: Sebagai pembanding, {table} juga menyajikan model yang memakai {items} tanpa transformasi.
  nor: Model pembanding itu juga diperoleh tanpa {items}.
  predictors_too: Pada model awal, {items} juga tidak ditransformasi.
  caption: Perbandingan {model} dengan model tanpa transformasi
  other: Tanpa transformasi
  this: Model ini
  mended: Pelanggaran asumsi {items} hanya ditemukan pada model tanpa transformasi.
  allowed_for: Pada model ini, pelanggaran asumsi {items} telah diperhitungkan oleh standar error <i>robust</i>.
  still_violated: Asumsi {items} tidak terpenuhi pada kedua model.
  newly_violated: Pelanggaran asumsi {items} hanya ditemukan pada model dengan transformasi.
