cross:
  rows: Tabel memuat {n} observasi yang dipakai untuk mengestimasi model.
  predictors_only: Korelasi di antara sesama variabel independen numerik sangat lemah; yang terkuat pun hanya {r}.
  means:
    caption: Rata-rata variabel independen numerik menurut {y}
    note: Angka dalam kurung adalah standar deviasi.
    about: "{table} membandingkan rata-rata variabel independen numerik antarkategori {y}."
    widest:
      one: Rata-rata {x} berkisar dari {low} pada kategori {lowest} sampai {high} pada kategori {highest}.
      many: Perbedaan paling jelas tampak pada {x}, yang rata-ratanya berkisar dari {low} pada kategori {lowest} sampai {high} pada kategori {highest}.
  counts:
    caption: Tabulasi silang {y} dengan variabel independen kategorik
    note: Persentase dihitung terhadap jumlah setiap baris.
    about: Tabulasi silang {y} disajikan pada {table}.
    widest: Selisih terbesar terdapat pada proporsi {level}, yaitu {high} pada {x} {highest} berbanding {low} pada {lowest}.
    empty: Tidak ada observasi dengan {y} {items}.
    cell: "{level} pada {x} {value}"

rate:
  per_amount: "{y} per {amount}"
  per_units: "{y} per {count} satuan {exposure}"
  about: Untuk memperhitungkan {exposure}, hubungan antarvariabel dilihat pada laju, yaitu {rate}. Rata-ratanya {mean}, dengan nilai terendah {low} ({lowest}) dan tertinggi {high} ({highest}).
  intercept: Untuk konstanta, nilainya adalah laju pada kondisi dasar, bukan rasio.

categorical:
  dummies: Suku yang memuat nama kategori adalah variabel <i>dummy</i>, yang bernilai 1 untuk kategori itu dan 0 untuk lainnya.
  independence: Model mengasumsikan bahwa <i>odds</i> antara dua kategori tidak bergantung pada ada tidaknya kategori lain (<i>independence of irrelevant alternatives</i>); asumsi ini tidak diuji.

categories:
  missed: Klasifikasinya hanya tepat pada {items}.
  hits: "{count} dari {total} observasi berkategori {level}"

one_page:
  figure:
    step: "{term}, per {step}"
    per_step: Setiap angka berlaku per kenaikan yang tertulis; jika tidak tertulis, per satu satuan atau terhadap kategori acuan.

discussion:
  per_step: "{measure} per {step}"

r_code:
  rate: Laju beserta korelasinya
  cross_tables: Tabulasi silang dan rata-rata per kategori
