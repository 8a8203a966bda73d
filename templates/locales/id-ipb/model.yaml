coefficients:
  equation: Persamaan regresi dugaan yang diperoleh dari {n} amatan adalah
  after_selection: Karena peubah diseleksi dari data yang sama, nilai <i>p</i> cenderung terlalu kecil dan koefisien tampak lebih teliti daripada sebenarnya.
  limits: Batas bawah dan batas atas membentuk selang kepercayaan {level}.
  logged: Karena peubah respon berbentuk logaritma, perubahannya dinyatakan dalam persen.
  readings:
    many: Dengan menganggap peubah penjelas lainnya tetap, interpretasi setiap koefisien adalah sebagai berikut.

meaning:
  baseline_one: Pada {x} sebesar {zero}, {y} diduga sebesar {value}.
  mean: Nilai tengah {y} adalah {value}.
  constant: Nilai dugaan {y} adalah {value} untuk semua baris.
  baseline: Jika semua peubah dalam persamaan bernilai nol, {y} diduga sebesar {value}.
  baseline_levels: Untuk {items}, {y} diduga sebesar {value}.
  baseline_mixed: Untuk {items}, jika semua peubah numerik dalam persamaan bernilai nol, {y} diduga sebesar {value}.
  group_baseline: Untuk {items}, jika semua suku lain dalam persamaan bernilai nol, {y} diduga sebesar {value}.
  zero: Koefisien {term} tepat nol, sehingga tidak mengubah nilai dugaan.
  one_sd: satu simpangan baku
  slope_up: Untuk setiap kenaikan {x} sebesar {step}, {y} diduga naik sebesar {change}.
  slope_down: Untuk setiap kenaikan {x} sebesar {step}, {y} diduga turun sebesar {change}.
  level_up: Pada {level}, {y} diduga {change} lebih tinggi daripada pada {reference}.
  level_down: Pada {level}, {y} diduga {change} lebih rendah daripada pada {reference}.
  gap_by_level_up: Selisih nilai dugaan {y}, yaitu nilai untuk {inner_level} dikurangi nilai untuk {inner_reference}, lebih tinggi {change} pada {level} daripada pada {reference}.
  gap_by_level_down: Selisih nilai dugaan {y}, yaitu nilai untuk {inner_level} dikurangi nilai untuk {inner_reference}, lebih rendah {change} pada {level} daripada pada {reference}.
  higher_order: Koefisien interaksi antara {items} hanya bermakna jika dibaca bersama koefisien lain yang memuat peubah tersebut.
  parabola_up: Kurva regresi terbuka ke atas, dan {y} diduga mencapai minimum pada {x}&nbsp;=&nbsp;{turn}.
  parabola_down: Kurva regresi terbuka ke bawah, dan {y} diduga mencapai maksimum pada {x}&nbsp;=&nbsp;{turn}.

fit:
  perfect: Model cocok sempurna dengan setiap amatan, sehingga galat baku dan uji hipotesis tidak terdefinisi.
  not_converged: Pendugaan model ini tidak konvergen, sehingga hasilnya tidak dapat diandalkan.
  saturated: Banyaknya koefisien sama dengan banyaknya amatan, sehingga kecocokan sempurna model ini tidak bermakna, dan galat baku serta uji hipotesis tidak terdefinisi.
  from_response: Peubah {items} berasal dari sumber yang sama dengan peubah respon, sehingga kecocokan model dapat bersifat semu.
  aliased: Koefisien {items} tidak dapat diduga dan tidak dimasukkan ke dalam persamaan.
  mean_only: Tanpa peubah penjelas yang dapat dipakai, model memberikan dugaan {response} yang sama untuk semua baris dan tidak menjelaskan keragamannya.
  anova_both: Pada {sequential}, setiap peubah diuji setelah peubah di atasnya masuk ke model, sehingga hasilnya bergantung pada urutan. Pada {partial}, setiap peubah diuji setelah semua peubah lain diperhitungkan.
  decided_alone:
    one: Suatu koefisien ditentukan hanya oleh {rows}, misalnya karena kategorinya berisi satu amatan. Galat baku <i>robust</i> koefisien itu tidak terdefinisi, sehingga koefisien tersebut dan uji simultan yang memuatnya tidak dapat diuji.
    many: Beberapa koefisien ditentukan hanya oleh satu amatan, yaitu {rows}, misalnya karena kategorinya tidak berisi amatan lain. Galat baku <i>robust</i> koefisien itu tidak terdefinisi, sehingga koefisien tersebut dan uji simultan yang memuatnya tidak dapat diuji.

