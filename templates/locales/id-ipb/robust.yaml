headings:
  down_weighted: Amatan yang Menyimpang

heads:
  robust_estimate: Dugaan <i>robust</i>
  over_scale: Sisaan / skala

axes:
  least_squares_residual: Sisaan kuadrat terkecil
  robust_residual: Sisaan robust

robust:
  method:
    huber: Pendugaan-M Huber menerapkan metode kuadrat terkecil terboboti secara berulang, dimulai dari hasil kuadrat terkecil biasa. Amatan yang sisaan mutlaknya tidak melebihi {huber} kali skala diberi bobot penuh; di luar batas itu, bobotnya berbanding terbalik dengan besar sisaan. Skala dihitung sebagai median sisaan mutlak dibagi {mad}.
    bisquare: Pendugaan-M <i>bisquare</i> menerapkan metode kuadrat terkecil terboboti secara berulang, dimulai dari hasil kuadrat terkecil biasa. Bobot amatan berangsur turun seiring membesarnya sisaan, dan menjadi nol mulai {bisquare} kali skala. Skala dihitung sebagai median sisaan mutlak dibagi {mad}.
    mm: Pendugaan-MM terdiri atas dua tahap. Tahap pertama, yaitu pendugaan-S, mencari persamaan dengan skala sisaan <i>robust</i> terkecil. Pada tahap kedua, skala itu dibuat tetap dan metode kuadrat terkecil terboboti diterapkan secara berulang dengan bobot <i>bisquare</i>, yang bernilai nol mulai {bisquare} kali skala.
    lts: Metode kuadrat terkecil terpangkas (<i>least trimmed squares</i>, LTS) mencari persamaan yang meminimumkan jumlah {kept} kuadrat sisaan terkecil dari {n} amatan. Amatan yang masuk dalam jumlah itu berbobot 1, sedangkan sisanya berbobot 0 meskipun belum tentu merupakan pencilan. Hasil yang disajikan adalah dugaan LTS tanpa pembobotan ulang.
    lad: Metode simpangan mutlak terkecil (<i>least absolute deviations</i>, LAD) meminimumkan jumlah nilai mutlak sisaan, bukan jumlah kuadratnya. Karena itu, persamaannya menggambarkan median peubah respon, bukan nilai tengahnya, dan amatan yang jauh hanya berperan melalui tanda sisaannya. Skala dihitung sebagai median sisaan mutlak dibagi {mad}.
  resists:
    response: Metode ini tahan terhadap pencilan pada peubah respon, tetapi amatan dengan nilai peubah penjelas yang ekstrem masih dapat menarik garis regresi ke arahnya tanpa terdeteksi.
    both: Metode ini tahan terhadap pencilan, baik pada peubah respon maupun pada peubah penjelas, selama sebagian besar amatan mengikuti pola yang sama.
  iterations: Pendugaan konvergen setelah {count} iterasi.
  fitted_by: Model ini diduga dengan {method}.
  describes_median: Persamaan regresi menggambarkan median peubah respon, bukan nilai tengahnya.
  table: "{table} membandingkan koefisien <i>robust</i> dengan koefisien kuadrat terkecil dari amatan yang sama."
  table_tested: "{table} membandingkan koefisien <i>robust</i> dengan koefisien kuadrat terkecil dari amatan yang sama. Setiap koefisien <i>robust</i> diuji dengan pendekatan uji <i>t</i> pada taraf nyata {alpha}, dengan H<sub>0</sub> bahwa koefisien tersebut sama dengan nol."
  note: Galat baku dugaan <i>robust</i> dihitung dengan rumus asimtotik Huber. Pengujian dan selang kepercayaan {level} memakai sebaran <i>t</i> dengan db&nbsp;=&nbsp;{df}.
  note_lad: Galat baku dugaan <i>robust</i> dihitung dengan metode <i>sandwich</i> Hendricks–Koenker. Pengujian dan selang kepercayaan {level} memakai sebaran <i>t</i> dengan db&nbsp;=&nbsp;{df}.
  centre: Dugaan <i>robust</i> bagi nilai pusat {y} adalah {value}.
  untested:
    zero_scale: Lebih dari separuh amatan tepat memenuhi persamaan regresi, sehingga skala <i>robust</i> bernilai nol, dan galat baku serta uji hipotesis tidak terdefinisi.
    trimmed: Dugaan LTS tanpa pembobotan ulang tidak disertai galat baku, sehingga koefisiennya tidak diuji.
    undefined: Galat baku tidak dapat diduga dari data ini, sehingga koefisien tidak diuji.
  shift:
    large:
      one: Koefisien {term} berubah dari {plain} pada metode kuadrat terkecil menjadi {robust}, atau sebesar {size} kali galat baku kuadrat terkecilnya.
      many: Di luar intersep, perubahan paling jelas terjadi pada koefisien {term}, yaitu dari {plain} pada metode kuadrat terkecil menjadi {robust}, atau sebesar {size} kali galat baku kuadrat terkecilnya.
    small:
      one: Selisih koefisien {term} dari hasil kuadrat terkecil tidak melebihi satu galat baku kuadrat terkecilnya.
      many: Di luar intersep, selisih setiap koefisien dari hasil kuadrat terkecil tidak melebihi satu galat baku kuadrat terkecilnya.
  scale: Skala sisaan <i>robust</i> adalah {sigma}, sedangkan galat baku sisaan metode kuadrat terkecil adalah {plain}.
  rows:
    none: Tidak ada amatan yang sisaan mutlaknya melebihi {cut_off} kali skala <i>robust</i>.
    table:
      one: Sisaan dan bobotnya disajikan pada {table}.
      many: "{table} menyajikan amatan tersebut, mulai dari yang paling menyimpang."
    table_cut: "{table} menyajikan {count} amatan yang paling menyimpang."
    caption: Amatan berbobot rendah pada {model}
    note: Bobot 1 berarti amatan diperhitungkan penuh, dan bobot 0 berarti tidak diperhitungkan.
    note_lad: LAD tidak memakai bobot secara langsung, tetapi setara dengan metode kuadrat terkecil yang bobotnya berbanding terbalik dengan sisaan mutlak. Bobot yang disajikan adalah skala dibagi sisaan mutlak, dengan nilai maksimum 1.
    many: Amatan yang ditandai mencapai {share} dari data. Jumlah sebanyak ini dapat menandakan adanya kelompok lain dalam data, bentuk model yang kurang sesuai, atau skala yang terlalu kecil, bukan sekadar beberapa nilai yang menyimpang.
    named:
      one: Dari {n} amatan, hanya {rows} yang sisaan mutlaknya melebihi {cut_off} kali skala <i>robust</i> sehingga berbobot rendah.
      many: Sebanyak {count} dari {n} amatan berbobot rendah karena sisaan mutlaknya melebihi {cut_off} kali skala <i>robust</i>, yaitu {rows}.
    named_off:
      one: Dari {n} amatan, hanya {rows} yang tidak tepat memenuhi persamaan regresi, dan bobotnya nol.
      many: Dari {n} amatan, sebanyak {count} tidak tepat memenuhi persamaan regresi dan berbobot nol, yaitu {rows}.
  marked:
    all: Amatan berbobot rendah dilingkari dan diberi label.
    ringed: Amatan berbobot rendah dilingkari, dan {numbered} yang paling menyimpang diberi label.
    furthest: Sebanyak {ringed} amatan yang paling menyimpang dilingkari, dan {numbered} teratas diberi label.
  residuals:
    caption: (a)&nbsp;Sisaan <i>robust</i> terhadap sisaan kuadrat terkecil dan (b)&nbsp;bobot setiap amatan pada {model}
    about: "{figure} membandingkan sisaan kedua metode dan memperlihatkan bobot setiap amatan. Titik pada garis diagonal putus-putus memiliki sisaan yang sama pada kedua metode."
  side:
    above:
      one: Nilai aktualnya lebih tinggi daripada dugaan <i>robust</i>.
      many: Semuanya memiliki nilai aktual yang lebih tinggi daripada dugaan <i>robust</i>.
    below:
      one: Nilai aktualnya lebih rendah daripada dugaan <i>robust</i>.
      many: Semuanya memiliki nilai aktual yang lebih rendah daripada dugaan <i>robust</i>.
    both: Sebanyak {above} di antaranya berada di atas dugaan <i>robust</i> dan {below} di bawahnya.
  apart: Kedua metode memberikan dugaan yang paling berbeda pada {row}, dengan selisih {gap}.
  in_brackets: Angka dalam kurung adalah galat baku MKT.
  tighter: Galat baku koefisien {term} turun dari {plain} menjadi {robust}, sehingga dugaan <i>robust</i>-nya lebih teliti.

fits:
  huber: penduga-M Huber
  bisquare: penduga-M <i>bisquare</i>
  mm: penduga-MM

method:
  down_weighted: Mengidentifikasi amatan yang terletak jauh dari model <i>robust</i>.
