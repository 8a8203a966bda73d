readings:
  t: <i>t</i>&nbsp;=&nbsp;{t}; {p}
  beta: Menurut Beta, pengaruh terkuat berasal dari {x} ({first}), disusul {z} ({second}).
  bend: Suku kuadrat {x} signifikan ({test}).
  vertex: Kedua koefisien {x} ditafsirkan bersama sebagai parabola dengan titik balik di −<i>b</i><sub>{line}</sub>/(2<i>b</i><sub>{square}</sub>), dengan <i>b</i><sub>{line}</sub> koefisien linear dan <i>b</i><sub>{square}</sub> koefisien kuadratnya.
  unread: Koefisien {items} tidak signifikan, sehingga besarnya tidak ditafsirkan.
  unread_interactions: Tidak ada koefisien interaksi yang signifikan, sehingga besarnya tidak ditafsirkan.
  not_alone: Karena terdapat interaksi, {items}. Koefisien tersebut tidak menggambarkan pengaruh secara keseluruhan.
  holds: koefisien {items} hanya berlaku pada {where}
  held: "{places}"
  held_unseen: "{places} (di luar rentang data)"
  only: Pada taraf {alpha}, {x} berpengaruh signifikan terhadap {y} ({test}).
  all: Pada taraf {alpha}, setiap variabel independen berpengaruh signifikan terhadap {y} jika variabel lainnya dianggap tetap.
  some: Pada taraf {alpha}, {count} dari {total} variabel independen berpengaruh signifikan terhadap {y} jika variabel lainnya dianggap tetap.
  others_fixed: Setiap koefisien ditafsirkan dengan menganggap variabel independen lainnya tetap.
  size: "{change} jika {x} bertambah {step}"
  also_up: Selain itu, {y} diprediksi naik {items}.
  also_down: Selain itu, {y} diprediksi turun {items}.
  against_up: Sebaliknya, {y} diprediksi naik {items}.
  against_down: Sebaliknya, {y} diprediksi turun {items}.
  more_up: Koefisien {items} juga bertanda positif.
  more_down: Koefisien {items} juga bertanda negatif.
  unproven: Belum cukup bukti bahwa {items} berpengaruh terhadap {y}.
  unproven_beside: Untuk {items}, belum cukup bukti adanya pengaruh terhadap {y} setelah variabel lain diperhitungkan.
  no_bend: Belum cukup bukti bahwa hubungan {x} dengan {y} melengkung.
  joint: Secara keseluruhan, {x} berpengaruh signifikan terhadap {y} ({test}).
  main_effect: Jika interaksi yang memuatnya diabaikan, {x} berpengaruh signifikan terhadap {y} ({test}).
  f: <i>F</i>&nbsp;=&nbsp;{f}; {p}
  together: Koefisien-koefisiennya bersama-sama menentukan bentuk hubungan itu, sehingga tidak ditafsirkan satu per satu.
  levels: Dibandingkan dengan {x} {reference} sebagai kategori acuan, {y} diprediksi {items}.
  level_up: "{change} lebih tinggi pada kategori {level}"
  level_down: "{change} lebih rendah pada kategori {level}"
  levels_unproven: Belum cukup bukti bahwa kategori {items} berbeda dari kategori {reference}.
  in_interaction: Karena terdapat interaksi, koefisien {items} hanya berlaku saat variabel pasangannya bernilai nol atau berada pada kategori acuan, sehingga tidak ditafsirkan tersendiri.
  in_product: Karena terdapat interaksi, koefisien {items} hanya berlaku saat variabel pasangannya bernilai nol, sehingga tidak ditafsirkan tersendiri.
  entangled: Koefisien {items} tidak ditafsirkan satu per satu, karena nilai yang satu tidak dapat berubah tanpa mengubah yang lain.
  pairs: Dibandingkan dengan kategori acuan masing-masing, {y} diprediksi {items}.
  pair_up: "{change} lebih tinggi pada {level}"
  pair_down: "{change} lebih rendah pada {level}"
  baseline: "{value} pada kategori {level}"
  baselines: Menurut {x}, {y} diprediksi sebesar {items}.
  baselines_at_rest: Jika variabel lain bernilai nol atau berada pada kategori acuan, {y} menurut {x} diprediksi sebesar {items}.
  level_times: "{ratio} kali lipat pada kategori {level}"
  pair_times: "{ratio} kali lipat pada {level}"
  weaker_up: Hubungan positif yang lebih lemah tampak pada {items}.
  weaker_down: Hubungan negatif yang lebih lemah tampak pada {items}.

dummies:
  row: "{term} ({count} variabel dummy)"
  note: Nilai <i>p</i> untuk {items} berasal dari uji simultan atas semua variabel dummy-nya.
  table: Koefisien setiap kategori {term} dirinci pada {table}.
  reference: Semuanya dibandingkan dengan kategori acuan, yaitu {items}.
  caption: Koefisien setiap kategori {term} pada {model}

headings:
  dummies: Koefisien Setiap Kategori

equation:
  key: dengan {items}.
  symbol: "{symbol} adalah {variable}"
  symbol_with_unit: "{symbol} adalah {variable} ({unit})"
  sums: Tanda Σ menjumlahkan variabel dummy {items}, masing-masing dengan koefisiennya sendiri (<i>b<sub>j</sub></i>).
  original: Jika dikembalikan ke skala asli, persamaan itu menjadi
  original_of_eta: Dengan <i>η</i> sebagai ruas kanan persamaan itu, prediksi pada skala asli adalah
  probability: Dalam bentuk peluang, persamaan itu menjadi
  probability_of_eta: Dengan <i>η</i> sebagai ruas kanan persamaan itu, peluangnya adalah
  mean: Dalam bentuk rata-rata, persamaan itu menjadi
  mean_of_eta: Dengan <i>η</i> sebagai ruas kanan persamaan itu, rata-ratanya adalah
  lead: Persamaan regresinya adalah

course:
  ends: Pada {x} tertinggi dalam data ({last_x}), prediksinya adalah {last_y}.
  flat: Prediksi {y} tetap {first_y} pada semua nilai {x}.
  rising: Ketika {x} bertambah dari {first_x} menjadi {last_x}, prediksi {y} naik dari {first_y} menjadi {last_y}.
  falling: Ketika {x} bertambah dari {first_x} menjadi {last_x}, prediksi {y} turun dari {first_y} menjadi {last_y}.
  peak: Prediksi {y} naik dari {first_y} hingga puncaknya, {highest_y}, pada {x} sekitar {highest_x}, lalu turun menjadi {last_y}.
  trough: Prediksi {y} turun dari {first_y} hingga titik terendahnya, {lowest_y}, pada {x} sekitar {lowest_x}, lalu naik menjadi {last_y}.
  wavy: "Kurvanya berbalik arah lebih dari sekali: prediksi {y} paling tinggi ({highest_y}) pada {x} sekitar {highest_x}, dan paling rendah ({lowest_y}) pada sekitar {lowest_x}."
  steeper: Kurvanya lebih curam pada paruh kanan daripada pada paruh kiri.
  flatter: Kurvanya lebih landai pada paruh kanan daripada pada paruh kiri.
