readings:
  bend: Suku kuadrat {x} nyata ({test}).
  unread: Koefisien {items} tidak nyata, sehingga besarnya tidak ditafsirkan.
  unread_interactions: Tidak ada koefisien interaksi yang nyata, sehingga besarnya tidak ditafsirkan.
  only: Pada taraf {alpha}, {x} berpengaruh nyata terhadap {y} ({test}).
  all: Pada taraf {alpha}, setiap peubah penjelas berpengaruh nyata terhadap {y} jika peubah lainnya dianggap tetap.
  some: Pada taraf {alpha}, {count} dari {total} peubah penjelas berpengaruh nyata terhadap {y} jika peubah lainnya dianggap tetap.
  others_fixed: Setiap koefisien ditafsirkan dengan menganggap peubah penjelas lainnya tetap.
  also_up: Selain itu, {y} diduga naik {items}.
  also_down: Selain itu, {y} diduga turun {items}.
  against_up: Sebaliknya, {y} diduga naik {items}.
  against_down: Sebaliknya, {y} diduga turun {items}.
  unproven_beside: Untuk {items}, belum cukup bukti adanya pengaruh terhadap {y} setelah peubah lain diperhitungkan.
  joint: Secara keseluruhan, {x} berpengaruh nyata terhadap {y} ({test}).
  main_effect: Jika interaksi yang memuatnya diabaikan, {x} berpengaruh nyata terhadap {y} ({test}).
  levels: Dibandingkan dengan {x} {reference} sebagai kategori acuan, {y} diduga {items}.
  in_interaction: Karena terdapat interaksi, koefisien {items} hanya berlaku saat peubah pasangannya bernilai nol atau berada pada kategori acuan, sehingga tidak ditafsirkan tersendiri.
  in_product: Karena terdapat interaksi, koefisien {items} hanya berlaku saat peubah pasangannya bernilai nol, sehingga tidak ditafsirkan tersendiri.
  pairs: Dibandingkan dengan kategori acuan masing-masing, {y} diduga {items}.
  baselines: Menurut {x}, {y} diduga sebesar {items}.
  baselines_at_rest: Jika peubah lain bernilai nol atau berada pada kategori acuan, {y} menurut {x} diduga sebesar {items}.

dummies:
  row: "{term} ({count} peubah boneka)"
  note: Nilai <i>p</i> untuk {items} berasal dari uji simultan atas semua peubah boneka-nya.

equation:
  sums: Tanda Σ menjumlahkan peubah boneka {items}, masing-masing dengan koefisiennya sendiri (<i>b<sub>j</sub></i>).
  original_of_eta: Dengan <i>η</i> sebagai ruas kanan persamaan itu, dugaan pada skala asli adalah
  mean: Dalam bentuk nilai tengah, persamaan itu menjadi
  mean_of_eta: Dengan <i>η</i> sebagai ruas kanan persamaan itu, nilai tengahnya adalah

course:
  ends: Pada {x} tertinggi dalam data ({last_x}), dugaannya adalah {last_y}.
  flat: Dugaan {y} tetap {first_y} pada semua nilai {x}.
  rising: Ketika {x} bertambah dari {first_x} menjadi {last_x}, dugaan {y} naik dari {first_y} menjadi {last_y}.
  falling: Ketika {x} bertambah dari {first_x} menjadi {last_x}, dugaan {y} turun dari {first_y} menjadi {last_y}.
  peak: Dugaan {y} naik dari {first_y} hingga puncaknya, {highest_y}, pada {x} sekitar {highest_x}, lalu turun menjadi {last_y}.
  trough: Dugaan {y} turun dari {first_y} hingga titik terendahnya, {lowest_y}, pada {x} sekitar {lowest_x}, lalu naik menjadi {last_y}.
  wavy: "Kurvanya berbalik arah lebih dari sekali: dugaan {y} paling tinggi ({highest_y}) pada {x} sekitar {highest_x}, dan paling rendah ({lowest_y}) pada sekitar {lowest_x}."
