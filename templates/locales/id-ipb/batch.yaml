groups:
  wald: Selang dan nilai <i>p</i> di sini berasal dari uji Wald untuk tiap koefisien. Laporan setiap kelompok menilai suatu suku secara utuh dengan penurunan devians, dan menyebutkan jika kedua uji berbeda.
  overdispersed: Pada kelompok {items} terjadi overdispersi, sehingga galat baku, selang, dan nilai <i>p</i>-nya dihitung secara kuasi-Poisson.
  one_formula: Model yang digunakan adalah {formula} dengan metode {method}. {table} menyajikan banyaknya amatan dan kecocokan model pada setiap kelompok.
  selected: Suku model diseleksi dengan data yang sama, sehingga selang kepercayaan dan nilai <i>p</i> cenderung terlalu optimistis.
  caution: Selang yang tidak memuat nol pada satu kelompok tetapi memuat nol pada kelompok lain belum menunjukkan bahwa kedua kelompok berbeda. Sebaliknya, selang yang tumpang-tindih juga tidak menunjukkan bahwa keduanya sama. Perbedaan antarkelompok tidak diuji di sini; untuk mengujinya, gunakan satu model pada seluruh data dengan interaksi antara {column} dan peubah penjelas.
  figure_caption: Koefisien {term} menurut kelompok beserta selang kepercayaan {level}
  limits: Batas bawah dan batas atas adalah batas selang kepercayaan {level}.
  absent: Koefisien ini tidak diduga pada kelompok {items}.
  unlike:
    response: Transformasi peubah respon berbeda antarkelompok, sehingga skala koefisiennya berbeda dan nilainya tidak dapat dibandingkan.
  figure:
    one: "{items} memperlihatkan selang kepercayaan {level}; titik penuh menandai selang yang tidak memuat nol."
    many: "{items} memperlihatkan selang kepercayaan {level}, masing-masing dengan skalanya sendiri; titik penuh menandai selang yang tidak memuat nol."
  no_interval: Selang kepercayaan tidak tersedia untuk kelompok {items}.
  above: Selang berada di atas nol pada kelompok {items}.
  below: Selang berada di bawah nol pada kelompok {items}.
  across: Selang memuat nol pada kelompok {items}.
  all:
    above: Semua selang berada di atas nol.
    below: Semua selang berada di bawah nol.
    across: Semua selang memuat nol.
  overlap: Semua selang saling tumpang-tindih.
  apart: Jarak terlebar terdapat antara kelompok {low} dan {high}, yang selangnya tidak tumpang-tindih.
