coefficients:
  incomplete: Sebanyak {count} baris tidak dipakai karena memuat nilai hilang.
  equation: Persamaan regresi yang diestimasi dari {n} observasi adalah
  table_only: "{table} menyajikan koefisien model."
  after_selection: Karena variabel diseleksi dari data yang sama, nilai <i>p</i> cenderung terlalu kecil dan koefisien tampak lebih teliti daripada sebenarnya.
  caption: Koefisien {model}
  logged: Karena variabel dependen berbentuk logaritma, koefisien menyatakan perubahan relatif.
  readings:
    one: Interpretasi koefisien adalah sebagai berikut.
    many: Dengan menganggap variabel independen lainnya tetap, interpretasi setiap koefisien adalah sebagai berikut.
  rescaled: Koefisien dinyatakan pada skala hasil transformasi, bukan dalam satuan asli {response}.

meaning:
  mean: Rata-rata {y} adalah {value}.
  constant: Nilai prediksi {y} adalah {value} untuk semua baris.
  baseline: Jika semua variabel dalam persamaan bernilai nol, {y} diprediksi sebesar {value}.
  orthogonal_baseline: Karena model memuat polinomial ortogonal dari {items}, nilai ini hanya menentukan ketinggian kurva dan bukan prediksi di titik nol.
  baseline_levels: Untuk {items}, {y} diprediksi sebesar {value}.
  baseline_mixed: Untuk {items}, jika semua variabel numerik dalam persamaan bernilai nol, {y} diprediksi sebesar {value}.
  group_baseline: Untuk {items}, jika semua suku lain dalam persamaan bernilai nol, {y} diprediksi sebesar {value}.
  zero_unseen: Kondisi itu berada di luar rentang data, sehingga nilai ini tidak memiliki makna praktis.
  zero: Estimasinya tepat nol, sehingga suku ini tidak mengubah nilai prediksi.
  one_sd: satu standar deviasi
  one_day: satu hari
  slope_up: Untuk setiap kenaikan {x} sebesar {step}, {y} diprediksi naik sebesar {change}.
  slope_down: Untuk setiap kenaikan {x} sebesar {step}, {y} diprediksi turun sebesar {change}.
  level_up: Pada {level}, {y} diprediksi {change} lebih tinggi dibandingkan dengan kategori acuan ({reference}).
  level_down: Pada {level}, {y} diprediksi {change} lebih rendah dibandingkan dengan kategori acuan ({reference}).
  only_where: Karena terdapat interaksi, hal ini hanya berlaku saat {items}.
  only_where_unseen: Karena terdapat interaksi, hal ini hanya berlaku saat {items}. Kondisi itu berada di luar rentang data, sehingga besar dan arah hubungannya pada data dapat berbeda.
  slope_by_level_up: Kemiringan {y} terhadap {x} untuk {level} lebih tinggi {change} daripada untuk {reference}.
  slope_by_level_down: Kemiringan {y} terhadap {x} untuk {level} lebih rendah {change} daripada untuk {reference}.
  slope_by_number_up: Kemiringan {y} terhadap {x} bertambah {change} untuk setiap kenaikan {z} sebesar {step}.
  slope_by_number_down: Kemiringan {y} terhadap {x} berkurang {change} untuk setiap kenaikan {z} sebesar {step}.
  gap_by_level_up: Selisih nilai prediksi {y}, yaitu nilai untuk {inner_level} dikurangi nilai untuk {inner_reference}, lebih tinggi {change} saat {level} daripada saat {reference}.
  gap_by_level_down: Selisih nilai prediksi {y}, yaitu nilai untuk {inner_level} dikurangi nilai untuk {inner_reference}, lebih rendah {change} saat {level} daripada saat {reference}.
  higher_order: Suku ini merupakan bagian dari interaksi antara {items}, dan hanya bermakna jika dibaca bersama suku lain yang memuat variabel tersebut.
  polynomial: Suku ini adalah komponen berderajat {degree} dari polinomial {x}. Koefisiennya ikut menentukan bentuk kurva dan bukan perubahan per satuan.
  entangled: Suku ini tidak dapat berubah tanpa mengubah {items}, sehingga koefisiennya bukan perubahan per satuan; suku-suku tersebut harus dibaca bersama.
  parabola_slope: Karena hubungannya melengkung, nilai {value} adalah kemiringan {y} hanya pada saat {x}&nbsp;=&nbsp;0.
  parabola_up: Kurva regresi terbuka ke atas, dan {y} diprediksi mencapai minimum pada {x}&nbsp;=&nbsp;{turn}.
  parabola_down: Kurva regresi terbuka ke bawah, dan {y} diprediksi mencapai maksimum pada {x}&nbsp;=&nbsp;{turn}.
  turn_unseen_up: Titik balik itu berada di luar rentang data; di dalam rentang data, kurvanya terus naik.
  turn_unseen_down: Titik balik itu berada di luar rentang data; di dalam rentang data, kurvanya terus turun.
  aliased: Koefisien ini tidak dapat diestimasi karena kolomnya merupakan kombinasi linear sempurna dari {items}.
  empty: Koefisien ini tidak dapat diestimasi karena kolomnya bernilai nol pada semua baris yang dipakai.
  absorbs: Koefisien ini juga memuat kontribusi {items} yang tidak dapat dipisahkan darinya, sehingga tidak diinterpretasikan tersendiri.
  significant: Koefisien ini signifikan (<i>t</i>&nbsp;=&nbsp;{t}; {p}).
  not_significant: Belum cukup bukti bahwa koefisien ini berbeda dari nol (<i>t</i>&nbsp;=&nbsp;{t}; {p}).
  root: Karena berbentuk akar, perubahan per satuan {x} semakin kecil pada nilai yang semakin besar.

fit:
  lone_rows:
    one: "Baris {items} sendirian menentukan suatu koefisien, seperti satu-satunya baris dalam sebuah kategori, sehingga residualnya selalu nol. Standar error <i>robust</i> tidak terdefinisi untuk koefisien yang bergantung pada baris itu, sehingga koefisien tersebut dan uji simultan yang memuatnya tidak dapat diuji."
    many: "Baris {items} masing-masing sendirian menentukan suatu koefisien, seperti satu-satunya baris dalam sebuah kategori, sehingga residualnya selalu nol. Standar error <i>robust</i> tidak terdefinisi untuk koefisien yang bergantung pada baris-baris itu, sehingga koefisien tersebut dan uji simultan yang memuatnya tidak dapat diuji."
  other_rows: "{count} baris lainnya"
  perfect: Model cocok sempurna dengan setiap observasi, sehingga standar error dan uji hipotesis tidak terdefinisi.
  not_converged: Estimasi model ini tidak konvergen, sehingga hasilnya tidak dapat diandalkan.
  saturated: Banyaknya koefisien sama dengan banyaknya observasi, sehingga kecocokan sempurna model ini tidak bermakna, dan standar error serta uji hipotesis tidak terdefinisi.
  from_response: Variabel {items} berasal dari sumber yang sama dengan variabel dependen, sehingga kecocokan model dapat bersifat semu.
  aliased: Koefisien {items} tidak dapat diestimasi dan tidak dimasukkan ke dalam persamaan.
  opening: Ukuran kebaikan model disajikan pada {table}.
  caption: Ukuran kebaikan {model}
  mean_only: Tanpa variabel independen yang dapat dipakai, model memberikan prediksi {response} yang sama untuk semua baris dan tidak menjelaskan variasinya.
  f: <i>F</i>({df1};&nbsp;{df2})&nbsp;=&nbsp;{f}; {p}
  anova_both: Pada {sequential}, setiap variabel diuji setelah variabel di atasnya masuk ke model, sehingga hasilnya bergantung pada urutan. Pada {partial}, setiap variabel diuji setelah semua variabel lain diperhitungkan.

influence:
  moderate: Jarak tersebut masih di bawah 1, yaitu batas yang lazim dipakai untuk menyatakan bahwa satu observasi mendominasi model.
  dominant: Jarak sebesar 1 atau lebih berarti observasi ini sangat memengaruhi model, sehingga perlu diperiksa dan hasilnya dibandingkan dengan model tanpa observasi tersebut.
  none: tidak ada
