remedies:
  why: Pada model awal, asumsi {items} tidak terpenuhi.
  from_residuals: yang diestimasi dari residual
  estimated:
    method: Model diestimasi dengan metode kuadrat terkecil terboboti (<i>weighted least squares</i>). Nilai mutlak residual model tanpa bobot diregresikan terhadap nilai prediksinya (<i>ŷ</i>), lalu setiap observasi diberi bobot 1/<i>ŝ</i>², dengan <i>ŝ</i> sebagai taksiran simpangannya.
    line: Regresi bantu tersebut menghasilkan <i>ŝ</i>&nbsp;=&nbsp;{a}&nbsp;{sign}&nbsp;{b}<i>ŷ</i>.
    logarithm: Karena garis tersebut memberikan simpangan nol atau negatif pada {count} observasi, yang diregresikan adalah logaritma nilai mutlak residual, dengan hasil ln&nbsp;<i>ŝ</i>&nbsp;=&nbsp;{a}&nbsp;{sign}&nbsp;{b}<i>ŷ</i>.
    range: Nilai <i>ŝ</i> berkisar dari {least} sampai {most}, sehingga bobot terbesar {ratio} kali bobot terkecil.
    lopsided: Satu observasi memperoleh lebih dari separuh jumlah bobot, sehingga hasilnya sangat bergantung pada observasi itu.
    last: Bentuk model ditentukan lebih dahulu, tanpa bobot.
    approximate: Pengujian menganggap bobot ini diketahui, sehingga nilai <i>p</i> yang diperoleh merupakan pendekatan.
  left_out:
    one: Satu observasi dikeluarkan, yaitu {rows}.
    many: Sebanyak {count} observasi dikeluarkan, yaitu {rows}.
  beside: "{table} membandingkan model ini dengan model awal, yang memuat variabel independen yang sama tanpa penanganan."
  dummies_left_out: Sebanyak {count} variabel dummy yang keputusan ujinya tidak berubah tidak ditampilkan.
  transformed: Model diestimasi untuk {response}, lalu prediksinya dikembalikan ke skala {original}.
  weights: Model diestimasi dengan metode kuadrat terkecil terboboti, dengan bobot {weights} yang seharusnya berbanding terbalik dengan varians galat setiap baris.
  cochrane_orcutt: Metode Cochrane–Orcutt mentransformasi setiap deret data menjadi <i>y</i><sub><i>t</i></sub>*&nbsp;=&nbsp;<i>y</i><sub><i>t</i></sub>&nbsp;−&nbsp;ρ<i>y</i><sub><i>t</i>−1</sub>, sehingga data pertama tidak terpakai. Setelah {count} iterasi diperoleh ρ&nbsp;=&nbsp;{rho}. Koefisien disajikan pada skala asli, sedangkan uji asumsi, plot diagnostik, dan ukuran kebaikan model dihitung dari data hasil transformasi itu.
  sandwich: Uji hipotesis dan interval kepercayaan memakai standar error {kind}, yang tetap berlaku meskipun terjadi heteroskedastisitas. Koefisien dan residual tidak berubah.
  newey_west: Uji hipotesis dan interval kepercayaan memakai standar error Newey–West dengan <i>lag</i> maksimum {lag}, yang tetap berlaku meskipun terjadi heteroskedastisitas dan autokorelasi. Koefisien dan residual tidak berubah.
  none_excluded: Tidak ada baris yang memenuhi kriteria untuk dikeluarkan, sehingga semuanya tetap dipakai.
  rules:
    outliers: Kriterianya adalah residual <i>studentized</i> di luar ±2 pada model dengan semua baris.
    influential: Kriterianya adalah jarak Cook di atas 4/<i>n</i> pada model dengan semua baris.
  exclusion_caution: Mengeluarkan baris yang kurang cocok membuat model tampak lebih baik, sehingga estimasi ulang ini hanya menunjukkan besarnya pengaruh baris tersebut dan tidak menggantikan model dengan semua baris.
  box_cox:
    power: (<i>y</i><sup>λ</sup>&nbsp;−&nbsp;1)/λ, dengan <i>y</i> adalah {response}
    about: Metode Box–Cox mencari pangkat λ bagi variabel dependen yang memaksimumkan <i>likelihood</i> model. Kurva pada {figure} mencapai puncak pada λ&nbsp;=&nbsp;{power}, sehingga model diestimasi untuk {response}.
    caption: Profil <i>log-likelihood</i> λ untuk {model}; garis putus-putus menandai interval kepercayaan {level}
    label: "{response} hasil transformasi Box–Cox"
    at_limit: Pangkat terbaik berada di tepi rentang pencarian, yaitu −2 sampai 2, sehingga transformasi pangkat mungkin bukan penanganan yang tepat.
    interval: Interval kepercayaan {level} bagi λ adalah {lower} sampai {upper}.
    none_rejected: Hipotesis tanpa transformasi (λ&nbsp;=&nbsp;1) ditolak ({p}).
    none_kept: Hipotesis tanpa transformasi (λ&nbsp;=&nbsp;1) tidak ditolak ({p}), sehingga transformasi mungkin tidak diperlukan.
    log_rejected: Transformasi logaritma (λ&nbsp;=&nbsp;0) ditolak ({p}).
    log_kept: Transformasi logaritma (λ&nbsp;=&nbsp;0) tidak ditolak ({p}) dan akan lebih mudah diinterpretasikan.
  names:
    box_cox: transformasi Box–Cox (λ&nbsp;=&nbsp;{power})
    transformed: transformasi variabel dependen
    weights: metode kuadrat terkecil terboboti
    cochrane_orcutt: koreksi Cochrane–Orcutt (ρ&nbsp;=&nbsp;{rho})
    standard_errors: standar error {kind}
    transformed_predictor: transformasi variabel independen
    robust_fit: "{method}"
    exclude: mengeluarkan sebagian baris
    removed: mengeluarkan {items}
    added: menambahkan {items}
  transformed_column: "{name} hasil transformasi"
  full_equation: Dengan seluruh {n} observasi dan tanpa penanganan, persamaannya adalah
  gaps: Jika ada baris yang tidak dipakai, baris sebelumnya adalah baris terdekat yang masih dipakai, sehingga autokorelasi dapat tampak lebih lemah.
  not_converged: Model ini tidak dibandingkan dengan model awal karena sedikitnya salah satunya tidak konvergen.
  overdispersed: Untuk model yang mengalami overdispersi, tabel itu memakai uji kuasi-Poisson.
  rows_note: MAE dan RMSE dihitung dari baris yang dipakai setiap model, sehingga nilai setelah penanganan tidak mencakup baris yang dikeluarkan.
  applied: Model ini menerapkan {items}.
  summary_caption: Perbandingan {model} sebelum dan setelah penanganan
  note: MAE dan RMSE dihitung pada skala asli variabel dependen.
  r2_note: Kedua nilai <i>R</i>² diukur pada data atau skala yang berbeda, sehingga nilai yang lebih tinggi tidak berarti model yang lebih baik.
  nothing_to_mend: Pada model awal tidak ditemukan pelanggaran asumsi.
  mended: Asumsi {items}, yang dilanggar pada model awal, kini dianggap terpenuhi.
  allowed_for: Asumsi {items} tetap dilanggar, tetapi hal itu telah diperhitungkan oleh standar error <i>robust</i> dalam pengujian koefisien.
  still_violated: Asumsi {items} tetap tidak terpenuhi.
  newly_violated: Asumsi {items} kini dilanggar, padahal pelanggaran itu tidak ditemukan pada model awal.
  coefficients: "{table} membandingkan koefisien kedua model."
  coefficients_caption: Koefisien {model} sebelum dan setelah penanganan
  now_significant: Koefisien {items} kini menjadi signifikan.
  no_longer_significant: Koefisien {items} tidak lagi signifikan.
  same_decisions: Tidak ada keputusan uji koefisien yang berubah pada taraf {alpha}.
  evidence: "{name} ({test}: {figures})"
  figure:
    caption: Residual {model} (a)&nbsp;sebelum dan (b)&nbsp;setelah penanganan
    before:
      widens: Pada {figure}, sebaran residual model awal melebar seiring naiknya nilai prediksi.
      narrows: Pada {figure}, sebaran residual model awal menyempit seiring naiknya nilai prediksi.
      constant_variance: Pada {figure}, lebar sebaran residual model awal tidak merata.
      linearity: Pada {figure}, residual model awal membentuk pola melengkung.
      independence: Pada {figure}, residual model awal berpola menurut urutan data.
      normality: Pada {figure}, residual model awal menyimpang dari garis normal.
    after:
      gone: Setelah penanganan, pola itu tidak tampak lagi ({figure}).
      faint: Setelah penanganan, pola yang tersisa hanya samar ({figure}).
      remains: Setelah penanganan, masih tampak pola yang jelas ({figure}).

heads:
  original: Model awal
  remedied: Setelah penanganan
  before: "{head} awal"
  after: "{head} baru"
axes:
  power: λ
  log_likelihood: Selisih log-likelihood
