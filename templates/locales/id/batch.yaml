index:
  title: Daftar laporan
  heads: {spec: Analisis, status: Status, fit: Kecocokan model, files: Berkas}
  status:
    done: Selesai
    unchanged: Tidak berubah
    changed: Kesimpulan berubah
    alert: Peringatan
    partial: Selesai sebagian
    failed: Gagal
  more: Masih ada {count} masalah lain yang tidak ditampilkan di sini.
  groups: "Kelompok yang dilaporkan: {done} dari {total}"
  not_converged: Model tidak konvergen
  n: <i>n</i> = {value}
  r2: <i>R</i>² = {value}
  adj_r2: <i>R</i>² terkoreksi = {value}
  deviance_explained: Pseudo-<i>R</i>² = {value}

groups:
  own_title: "{title} ({column}: {value})"
  kind: Perbandingan kelompok menurut {column}
  heading: Kelompok
  coefficients: Koefisien
  heads: {group: Kelompok, report: Laporan, chosen: Model terpilih, concluding: Model untuk kesimpulan, rows: Banyak baris, deviance_explained: Pseudo-<i>R</i>²}
  caption: Kelompok menurut {column}
  no_report: tidak ada laporan
  opening:
    one: Data hanya memuat satu nilai {column}, sehingga hanya ada satu kelompok dan tidak ada pembandingnya ({table}).
    many: Data dibagi menurut {column} menjadi {count} kelompok untuk dianalisis secara terpisah. Daftarnya disajikan pada {table}.
  missing:
    one: Satu baris tidak memiliki nilai {column} sehingga tidak masuk kelompok mana pun.
    many: Sebanyak {count} baris tidak memiliki nilai {column} sehingga tidak masuk kelompok mana pun.
  failed:
    one: "Satu kelompok tidak dapat dianalisis dan tidak ikut dibandingkan. Pesan penyebabnya, dalam bahasa Inggris:"
    many: "Sebanyak {count} kelompok tidak dapat dianalisis dan tidak ikut dibandingkan. Pesan penyebabnya, dalam bahasa Inggris:"
  fit_caption: Kecocokan model pada setiap kelompok
  one_formula: Model yang digunakan adalah {formula} dengan metode {method}. {table} menyajikan ukuran sampel dan kecocokan model pada setiap kelompok.
  own_formulas: Metode yang digunakan adalah {method}, dan formula modelnya tidak sama pada semua kelompok. {table} menyajikan formula dan kecocokan model setiap kelompok.
  not_converged: Model tidak konvergen pada kelompok {items}, sehingga hasilnya tidak disertakan di sini.
  scale:
    logistic: Koefisien dinyatakan pada skala log odds.
    poisson: Koefisien dinyatakan pada skala logaritma nilai harapan.
    gamma: Koefisien dinyatakan pada skala logaritma nilai harapan.
  own_terms: Setiap koefisien dihitung dengan memperhitungkan suku lain dalam model kelompoknya sendiri, sehingga sebagian perbedaan antarkelompok dapat berasal dari perbedaan suku tersebut.
  wald: Interval dan nilai <i>p</i> di sini berasal dari uji Wald untuk tiap koefisien. Laporan setiap kelompok menilai suatu suku secara utuh dengan penurunan devians, dan menyebutkan jika kedua uji berbeda.
  overdispersed: Pada kelompok {items} terjadi overdispersi, sehingga standar error, interval, dan nilai <i>p</i>-nya dihitung secara kuasi-Poisson.
  separated: Akibat pemisahan, tidak semua koefisien pada kelompok {items} memiliki nilai yang berhingga.
  selected: Suku model diseleksi dengan data yang sama, sehingga interval kepercayaan dan nilai <i>p</i> cenderung terlalu optimistis.
  no_coefficients: Model jenis ini tidak memiliki koefisien yang dapat dibandingkan.
  caution: Interval yang tidak memuat nol pada satu kelompok tetapi memuat nol pada kelompok lain belum menunjukkan bahwa kedua kelompok berbeda. Sebaliknya, interval yang tumpang-tindih juga tidak menunjukkan bahwa keduanya sama. Perbedaan antarkelompok tidak diuji di sini; untuk mengujinya, gunakan satu model pada seluruh data dengan interaksi antara {column} dan variabel independen.
  cut: Masih ada {count} koefisien lain yang tidak ditampilkan di sini; nilainya tersedia dalam {file}.
  table_caption: Koefisien {term} menurut kelompok
  figure_caption: Koefisien {term} menurut kelompok beserta interval kepercayaan {level}
  limits: Batas bawah dan batas atas adalah batas interval kepercayaan {level}.
  estimates: "{table} menyajikan koefisien ini menurut kelompok."
  overturned: Pada kelompok {items}, perbaikan dalam model {model} memberikan keputusan lain, sehingga keputusan di sini tidak berlaku.
  absent: Koefisien ini tidak diestimasi pada kelompok {items}.
  unlike:
    response: Transformasi variabel dependen berbeda antarkelompok, sehingga skala koefisiennya berbeda dan nilainya tidak dapat dibandingkan.
    scale: Koefisien ini bergantung pada pemusatan atau penskalaan yang dihitung dari data kelompok masing-masing, sehingga nilainya tidak dapat dibandingkan secara langsung.
    reference: Kategori acuan {items} tidak sama pada semua kelompok, sehingga koefisien ini mengukur hal yang berbeda dan nilainya tidak dapat dibandingkan.
  same: Hingga angka yang ditampilkan, semua nilainya sama, yaitu {value}.
  range: Nilainya berkisar dari {lowest} pada kelompok {low} hingga {highest} pada kelompok {high}.
  figure:
    one: "{items} memperlihatkan interval kepercayaan {level}; titik penuh menandai interval yang tidak memuat nol."
    many: "{items} memperlihatkan interval kepercayaan {level}, masing-masing dengan skalanya sendiri; titik penuh menandai interval yang tidak memuat nol."
  no_interval: Interval tidak tersedia untuk kelompok {items}.
  above: Interval berada di atas nol pada kelompok {items}.
  below: Interval berada di bawah nol pada kelompok {items}.
  across: Interval memuat nol pada kelompok {items}.
  all:
    above: Semua interval berada di atas nol.
    below: Semua interval berada di bawah nol.
    across: Semua interval memuat nol.
  overlap: Semua interval saling tumpang-tindih.
  apart: Jarak terlebar terdapat antara kelompok {low} dan {high}, yang intervalnya tidak tumpang-tindih.
