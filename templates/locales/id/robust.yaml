headings:
  robust_method: Metode Regresi <i>Robust</i>
  down_weighted: Observasi yang Menyimpang

heads:
  least_squares_estimate: Kuadrat terkecil
  robust_estimate: Estimasi <i>robust</i>
  over_scale: Residual / skala
  robustness_weight: Bobot

axes:
  least_squares_residual: Residual kuadrat terkecil
  robust_residual: Residual robust
  robustness_weight: Bobot robust

robust:
  method:
    huber: Estimasi-M Huber menerapkan metode kuadrat terkecil terboboti secara berulang, dimulai dari hasil kuadrat terkecil biasa. Observasi yang residual mutlaknya tidak melebihi {huber} kali skala diberi bobot penuh; di luar batas itu, bobotnya berbanding terbalik dengan besar residual. Skala dihitung sebagai median residual mutlak dibagi {mad}.
    bisquare: Estimasi-M <i>bisquare</i> menerapkan metode kuadrat terkecil terboboti secara berulang, dimulai dari hasil kuadrat terkecil biasa. Bobot observasi berangsur turun seiring membesarnya residual, dan menjadi nol mulai {bisquare} kali skala. Skala dihitung sebagai median residual mutlak dibagi {mad}.
    mm: Estimasi-MM terdiri atas dua tahap. Tahap pertama, yaitu estimasi-S, mencari persamaan dengan skala residual <i>robust</i> terkecil. Pada tahap kedua, skala itu dibuat tetap dan metode kuadrat terkecil terboboti diterapkan secara berulang dengan bobot <i>bisquare</i>, yang bernilai nol mulai {bisquare} kali skala.
    lts: Metode kuadrat terkecil terpangkas (<i>least trimmed squares</i>, LTS) mencari persamaan yang meminimumkan jumlah {kept} kuadrat residual terkecil dari {n} observasi. Observasi yang masuk dalam jumlah itu berbobot 1, sedangkan sisanya berbobot 0 meskipun belum tentu merupakan outlier. Hasil yang disajikan adalah estimasi LTS tanpa pembobotan ulang.
    lad: Metode simpangan mutlak terkecil (<i>least absolute deviations</i>, LAD) meminimumkan jumlah nilai mutlak residual, bukan jumlah kuadratnya. Karena itu, persamaannya menggambarkan median variabel dependen, bukan rata-ratanya, dan observasi yang jauh hanya berperan melalui tanda residualnya. Skala dihitung sebagai median residual mutlak dibagi {mad}.
  resists:
    response: Metode ini tahan terhadap outlier pada variabel dependen, tetapi observasi dengan nilai variabel independen yang ekstrem masih dapat menarik garis regresi ke arahnya tanpa terdeteksi.
    both: Metode ini tahan terhadap outlier, baik pada variabel dependen maupun pada variabel independen, selama sebagian besar observasi mengikuti pola yang sama.
  iterations: Estimasi konvergen setelah {count} iterasi.
  fitted_by: Model ini diestimasi dengan {method}.
  describes_median: Persamaan regresi menggambarkan median variabel dependen, bukan rata-ratanya.
  table: "{table} membandingkan koefisien <i>robust</i> dengan koefisien kuadrat terkecil dari observasi yang sama."
  table_tested: "{table} membandingkan koefisien <i>robust</i> dengan koefisien kuadrat terkecil dari observasi yang sama. Setiap koefisien <i>robust</i> diuji dengan pendekatan uji <i>t</i> pada taraf signifikansi {alpha}, dengan H<sub>0</sub> bahwa koefisien tersebut sama dengan nol."
  caption: Koefisien <i>robust</i> dan koefisien kuadrat terkecil {model}
  note: Standar error estimasi <i>robust</i> dihitung dengan rumus asimtotik Huber. Pengujian dan interval kepercayaan {level} memakai distribusi <i>t</i> dengan df&nbsp;=&nbsp;{df}.
  note_lad: Standar error estimasi <i>robust</i> dihitung dengan metode <i>sandwich</i> Hendricks–Koenker. Pengujian dan interval kepercayaan {level} memakai distribusi <i>t</i> dengan df&nbsp;=&nbsp;{df}.
  median: Median {y} adalah {value}.
  centre: Estimasi <i>robust</i> untuk nilai pusat {y} adalah {value}.
  not_unique: Solusi ini mungkin tidak tunggal. Koefisien lain dapat sama baiknya menurut kriteria metode ini, sehingga perangkat lunak lain dapat memberikan nilai yang berbeda.
  collapsing: Fungsi <code>rlm</code> di R berhenti sesaat sebelum mencapai hasil ini, dengan skala yang sangat kecil dan hasil uji yang tidak bermakna.
  untested:
    zero_scale: Lebih dari separuh observasi tepat memenuhi persamaan regresi, sehingga skala <i>robust</i> bernilai nol, dan standar error serta uji hipotesis tidak terdefinisi.
    trimmed: Estimasi LTS tanpa pembobotan ulang tidak disertai standar error, sehingga koefisiennya tidak diuji.
    undefined: Standar error tidak dapat diestimasi dari data ini, sehingga koefisien tidak diuji.
  shift:
    large:
      one: Koefisien {term} berubah dari {plain} pada metode kuadrat terkecil menjadi {robust}, atau sebesar {size} kali standar error kuadrat terkecilnya.
      many: Di luar konstanta, perubahan paling jelas terjadi pada koefisien {term}, yaitu dari {plain} pada metode kuadrat terkecil menjadi {robust}, atau sebesar {size} kali standar error kuadrat terkecilnya.
    small:
      one: Selisih koefisien {term} dari hasil kuadrat terkecil tidak melebihi satu standar error kuadrat terkecilnya.
      many: Di luar konstanta, selisih setiap koefisien dari hasil kuadrat terkecil tidak melebihi satu standar error kuadrat terkecilnya.
    sign: Regresi <i>robust</i> dan metode kuadrat terkecil memberikan tanda yang berlawanan untuk koefisien {items}.
  scale: Skala residual <i>robust</i> adalah {sigma}, sedangkan standar error residual metode kuadrat terkecil adalah {plain}.
  rows:
    none: Tidak ada observasi yang residual mutlaknya melebihi {cut_off} kali skala <i>robust</i>.
    table:
      one: Residual dan bobotnya disajikan pada {table}.
      many: "{table} menyajikan observasi tersebut, mulai dari yang paling menyimpang."
    table_cut: "{table} menyajikan {count} observasi yang paling menyimpang."
    caption: Observasi berbobot rendah pada {model}
    note: Bobot 1 berarti observasi diperhitungkan penuh, dan bobot 0 berarti tidak diperhitungkan.
    note_lad: LAD tidak memakai bobot secara langsung, tetapi setara dengan metode kuadrat terkecil yang bobotnya berbanding terbalik dengan residual mutlak. Bobot yang disajikan adalah skala dibagi residual mutlak, dengan nilai maksimum 1.
    many: Observasi yang ditandai mencapai {share} dari data. Jumlah sebanyak ini dapat menandakan adanya kelompok lain dalam data, bentuk model yang kurang sesuai, atau skala yang terlalu kecil, bukan sekadar beberapa nilai yang menyimpang.
    named:
      one: Dari {n} observasi, hanya {rows} yang residual mutlaknya melebihi {cut_off} kali skala <i>robust</i> sehingga berbobot rendah.
      many: Sebanyak {count} dari {n} observasi berbobot rendah karena residual mutlaknya melebihi {cut_off} kali skala <i>robust</i>, yaitu {rows}.
    named_off:
      one: Dari {n} observasi, hanya {rows} yang tidak tepat memenuhi persamaan regresi, dan bobotnya nol.
      many: Dari {n} observasi, sebanyak {count} tidak tepat memenuhi persamaan regresi dan berbobot nol, yaitu {rows}.
  marked:
    all: Observasi berbobot rendah dilingkari dan diberi label.
    ringed: Observasi berbobot rendah dilingkari, dan {numbered} yang paling menyimpang diberi label.
    furthest: Sebanyak {ringed} observasi yang paling menyimpang dilingkari, dan {numbered} teratas diberi label.
  lines:
    caption: Garis regresi <i>robust</i> dan garis kuadrat terkecil {model}
    about: "{figure} memperlihatkan data beserta garis regresi <i>robust</i> dan garis kuadrat terkecil."
  residuals:
    caption: (a)&nbsp;Residual <i>robust</i> terhadap residual kuadrat terkecil dan (b)&nbsp;bobot setiap observasi pada {model}
    about: "{figure} membandingkan residual kedua metode dan memperlihatkan bobot setiap observasi. Titik pada garis diagonal putus-putus memiliki residual yang sama pada kedua metode."
  key:
    rows: Data
    least_squares: Kuadrat terkecil
    huber: Huber
    bisquare: Bisquare
    mm: MM
    lts: LTS
    lad: LAD
  side:
    above:
      one: Nilai aktualnya lebih tinggi daripada prediksi <i>robust</i>.
      many: Semuanya memiliki nilai aktual yang lebih tinggi daripada prediksi <i>robust</i>.
    below:
      one: Nilai aktualnya lebih rendah daripada prediksi <i>robust</i>.
      many: Semuanya memiliki nilai aktual yang lebih rendah daripada prediksi <i>robust</i>.
    both: Sebanyak {above} di antaranya berada di atas prediksi <i>robust</i> dan {below} di bawahnya.
  apart: Kedua metode memberikan prediksi yang paling berbeda pada {row}, dengan selisih {gap}.
  in_brackets: Angka dalam kurung adalah standar error kuadrat terkecil.
  tighter: Standar error koefisien {term} turun dari {plain} menjadi {robust}, sehingga estimasi <i>robust</i>-nya lebih teliti.

fits:
  lad: metode simpangan mutlak terkecil
  huber: estimasi-M Huber
  bisquare: estimasi-M <i>bisquare</i>
  mm: estimasi-MM
  lts: metode kuadrat terkecil terpangkas

r_code:
  aliased_robust: Kolom yang merupakan kombinasi kolom lain tidak diikutkan dalam metode robust
  not_unique: Ada koefisien lain yang sama baiknya, sehingga hasil R dapat berbeda dari laporan
  least_squares: Metode kuadrat terkecil sebagai pembanding
  graft: Pakai koefisien ini sebagai pengganti koefisien kuadrat terkecil untuk prediksi

method:
  down_weighted: Mengidentifikasi observasi yang terletak jauh dari model <i>robust</i>.
