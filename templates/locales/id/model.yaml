coefficients:
  incomplete: Sebanyak {count} baris tidak dipakai karena memuat nilai hilang.
  equation: Persamaan regresi yang diestimasi dari {n} observasi adalah
  table_only: "{table} menyajikan koefisien model."
  after_selection: Karena variabel diseleksi dari data yang sama, nilai <i>p</i> cenderung terlalu kecil dan koefisien tampak lebih teliti daripada sebenarnya.
  caption: Koefisien {model}
  limits: Batas bawah dan batas atas membentuk interval kepercayaan {level}.
  logged: Karena variabel dependen berbentuk logaritma, perubahannya dinyatakan dalam persen.
  readings:
    one: Interpretasi koefisien adalah sebagai berikut.
    many: Dengan menganggap variabel independen lainnya tetap, interpretasi setiap koefisien adalah sebagai berikut.
  rescaled: Koefisien dinyatakan pada skala hasil transformasi, bukan dalam satuan asli {response}.

meaning:
  baseline_one: Pada {x} sebesar {zero}, {y} diprediksi sebesar {value}.
  mean: Rata-rata {y} adalah {value}.
  constant: Nilai prediksi {y} adalah {value} untuk semua baris.
  baseline: Jika semua variabel dalam persamaan bernilai nol, {y} diprediksi sebesar {value}.
  baseline_levels: Untuk {items}, {y} diprediksi sebesar {value}.
  baseline_mixed: Untuk {items}, jika semua variabel numerik dalam persamaan bernilai nol, {y} diprediksi sebesar {value}.
  group_baseline: Untuk {items}, jika semua suku lain dalam persamaan bernilai nol, {y} diprediksi sebesar {value}.
  zero_unseen: Kondisi itu berada di luar rentang data, sehingga nilai ini tidak memiliki makna praktis.
  zero: Koefisien {term} tepat nol, sehingga tidak mengubah nilai prediksi.
  one_sd: satu standar deviasi
  one_day: satu hari
  slope_up: Untuk setiap kenaikan {x} sebesar {step}, {y} diprediksi naik sebesar {change}.
  slope_down: Untuk setiap kenaikan {x} sebesar {step}, {y} diprediksi turun sebesar {change}.
  level_up: Pada {level}, {y} diprediksi {change} lebih tinggi daripada pada {reference}.
  level_down: Pada {level}, {y} diprediksi {change} lebih rendah daripada pada {reference}.
  only_where: Hal ini hanya berlaku pada {items}.
  only_where_unseen: Karena terdapat interaksi, hal ini hanya berlaku pada {items}. Kondisi itu berada di luar rentang data, sehingga besar dan arah hubungannya pada data dapat berbeda.
  slope_by_level_up: Koefisien pengaruh {x} terhadap {y} pada {level} lebih tinggi {change} daripada pada {reference}.
  slope_by_level_down: Koefisien pengaruh {x} terhadap {y} pada {level} lebih rendah {change} daripada pada {reference}.
  slope_by_number_up: "Pengaruh {x} terhadap {y} bergantung pada {z}: koefisiennya bertambah {change} setiap kali {z} naik {step}."
  slope_by_number_down: "Pengaruh {x} terhadap {y} bergantung pada {z}: koefisiennya berkurang {change} setiap kali {z} naik {step}."
  gap_by_level_up: Selisih nilai prediksi {y}, yaitu nilai untuk {inner_level} dikurangi nilai untuk {inner_reference}, lebih tinggi {change} pada {level} daripada pada {reference}.
  gap_by_level_down: Selisih nilai prediksi {y}, yaitu nilai untuk {inner_level} dikurangi nilai untuk {inner_reference}, lebih rendah {change} pada {level} daripada pada {reference}.
  higher_order: Koefisien interaksi antara {items} hanya bermakna jika dibaca bersama koefisien lain yang memuat variabel tersebut.
  polynomial: Koefisien polinomial {x} berderajat {degree} ikut menentukan bentuk kurva dan bukan perubahan per satuan.
  parabola_slope: Pada saat {x}&nbsp;=&nbsp;0, kemiringan kurva {y} adalah {value}.
  parabola_up: Kurva regresi terbuka ke atas, dan {y} diprediksi mencapai minimum pada {x}&nbsp;=&nbsp;{turn}.
  parabola_down: Kurva regresi terbuka ke bawah, dan {y} diprediksi mencapai maksimum pada {x}&nbsp;=&nbsp;{turn}.
  no_turn_up: Kurva terus naik di sepanjang rentang data. Titik baliknya ({x}&nbsp;=&nbsp;{turn}) berada di luar rentang itu dan tidak memiliki makna praktis.
  no_turn_down: Kurva terus turun di sepanjang rentang data. Titik baliknya ({x}&nbsp;=&nbsp;{turn}) berada di luar rentang itu dan tidak memiliki makna praktis.
  aliased: Nilai {term} merupakan kombinasi linear sempurna dari {items}.
  empty: Nilai {term} adalah nol pada semua baris yang dipakai.
  absorbs: Koefisien {term} juga memuat kontribusi {items} yang tidak dapat dipisahkan darinya, sehingga tidak ditafsirkan tersendiri.
  root: Karena berbentuk akar, perubahan per satuan {x} semakin kecil pada nilai yang semakin besar.

fit:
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
  decided_alone:
    one: Suatu koefisien ditentukan hanya oleh {rows}, misalnya karena kategorinya berisi satu observasi. Standar error <i>robust</i> koefisien itu tidak terdefinisi, sehingga koefisien tersebut dan uji simultan yang memuatnya tidak dapat diuji.
    many: Beberapa koefisien ditentukan hanya oleh satu observasi, yaitu {rows}, misalnya karena kategorinya tidak berisi observasi lain. Standar error <i>robust</i> koefisien itu tidak terdefinisi, sehingga koefisien tersebut dan uji simultan yang memuatnya tidak dapat diuji.

influence:
  none: tidak ada
