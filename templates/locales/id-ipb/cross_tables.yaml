cross:
  rows: Tabel memuat {n} amatan yang dipakai untuk menduga model.
  predictors_only: Korelasi di antara sesama peubah penjelas numerik sangat lemah; yang terkuat pun hanya {r}.
  means:
    caption: Rataan peubah penjelas numerik menurut {y}
    note: Angka dalam kurung adalah simpangan baku.
    about: "{table} membandingkan rataan peubah penjelas numerik antarkategori {y}."
    widest:
      one: Rataan {x} berkisar dari {low} pada kategori {lowest} sampai {high} pada kategori {highest}.
      many: Perbedaan paling jelas tampak pada {x}, yang rataannya berkisar dari {low} pada kategori {lowest} sampai {high} pada kategori {highest}.
  counts:
    caption: Tabulasi silang {y} dengan peubah penjelas kategorik
    empty: Tidak ada amatan dengan {y} {items}.

rate:
  about: Untuk memperhitungkan {exposure}, hubungan antarpeubah dilihat pada laju, yaitu {rate}. Rataannya {mean}, dengan nilai terendah {low} ({lowest}) dan tertinggi {high} ({highest}).
  intercept: Untuk intersep, nilainya adalah laju pada kondisi dasar, bukan rasio.

categorical:
  dummies: Suku yang memuat nama kategori adalah peubah boneka, yang bernilai 1 untuk kategori itu dan 0 untuk lainnya.

categories:
  hits: "{count} dari {total} amatan berkategori {level}"

r_code:
  cross_tables: Tabulasi silang dan rataan per kategori
