glm:
  offset:
    exposure: Logaritma {exposure} dipakai sebagai <i>offset</i>, yaitu suku yang koefisiennya ditetapkan sebesar 1, sehingga yang dibandingkan oleh setiap rasio adalah {y} per satuan {exposure}.
    fixed: Model memuat {items} sebagai <i>offset</i>, yaitu suku yang koefisiennya ditetapkan sebesar 1.
    per_unit: "{y} per satuan {exposure}"
    at_zero: "{y} pada <i>offset</i> nol"
    only: Tanpa variabel independen yang dapat dipakai, prediksi {response} hanya berbeda menurut <i>offset</i>.
    null_note: <i>Offset</i> tetap disertakan.
  theta:
    link: Model yang dipakai adalah regresi binomial negatif dengan fungsi penghubung log; <i>μ</i> menyatakan rata-rata {y}.
    about: Pada model binomial negatif, varians data cacah adalah <i>μ</i>&nbsp;+&nbsp;<i>μ</i>²/<i>θ</i>, sedangkan pada model Poisson variansnya <i>μ</i>. Semakin kecil <i>θ</i>, semakin besar overdispersinya.
    estimate: Pada data ini diperoleh <i>θ</i>&nbsp;=&nbsp;{theta} dengan standar error {error}.
    test: "{table} membandingkan kedua model dengan variabel yang sama; dua kali selisih log-<i>likelihood</i> keduanya dipakai untuk menguji model Poisson pada taraf {alpha}. Karena model Poisson terletak pada batas nilai <i>θ</i>, nilai <i>p</i> uji ini adalah setengah nilai <i>p</i> dari <i>χ</i>²(1)."
    needed: Terjadi overdispersi, dan model binomial negatif secara signifikan lebih baik daripada model Poisson (<i>χ</i>²&nbsp;=&nbsp;{statistic}; {p}).
    not_needed: Belum cukup bukti bahwa model binomial negatif lebih baik daripada model Poisson yang lebih sederhana (<i>χ</i>²&nbsp;=&nbsp;{statistic}; {p}).
    infinite: Variasi data tidak melebihi yang diasumsikan model Poisson, sehingga parameter binomial negatif <i>θ</i> tidak memiliki nilai yang berhingga, dan koefisien serta hasil ujinya sama dengan hasil regresi Poisson.
    use_poisson: AIC dan BIC tetap menghitung <i>θ</i> sebagai parameter, sehingga sebaiknya model Poisson yang dipakai dan dilaporkan.
    caption: Hasil uji overdispersi {model}
    poisson: Poisson
    negative_binomial: Binomial negatif
    log_lik: Log-<i>likelihood</i>
    null_note: Kedua devians dihitung pada <i>θ</i> model yang diestimasi.
    held: Pada setiap uji, <i>θ</i> ditetapkan sebesar nilainya pada model lengkap.
    selection: Setiap calon dinilai pada <i>θ</i> model saat itu, dan <i>θ</i> diestimasi ulang setelah setiap langkah, sehingga devians antarlangkah tidak dapat dibandingkan.
  penalized:
    about: Model diestimasi dengan <i>likelihood</i> berpenalti Firth, yang mengurangi bias pada sampel kecil dan membuat setiap koefisien berhingga.
    table: "{table} menyajikan setiap koefisien beserta uji rasio <i>likelihood</i> berpenalti pada taraf signifikansi {alpha}, dengan H<sub>0</sub> bahwa koefisien tersebut sama dengan nol."
    note: Nilai <i>z</i> adalah akar bertanda dari <i>χ</i>² rasio <i>likelihood</i> berpenalti, bukan koefisien dibagi standar errornya. Batas bawah dan batas atas membentuk interval kepercayaan profil {level} untuk {name}.
    fit_note: Devians pada tabel ini tidak memuat penalti, sedangkan pengujian memakai devians berpenalti. Model berpenalti tidak memiliki AIC dan BIC.
    tests_note: Penurunan dihitung pada devians berpenalti dan merupakan statistik <i>χ</i>² rasio <i>likelihood</i> berpenalti.
    finite: Regresi logistik biasa tidak menghasilkan koefisien yang berhingga untuk {items}. Estimasi Firth berhingga, tetapi besarnya banyak ditentukan oleh penalti, sehingga tanda dan intervalnya lebih bermakna daripada nilainya.
    two_tests: Uji {term} secara keseluruhan ({p}) dan uji koefisien {coefficient} ({wald}) memberikan hasil yang berbeda; kesimpulan mengikuti uji yang pertama.
  term_tests:
    penalized_ratio: uji rasio <i>likelihood</i> berpenalti
  separation:
    plain_advice: Pastikan tidak ada variabel independen yang diturunkan dari variabel dependen; setelah itu gabungkan kategori yang jarang, keluarkan variabel pemisah, atau tambah data.
  remedied:
    negative_binomial: Model {model} memperhitungkan overdispersi ini dengan parameter tersendiri.
    firth: Model {model} memakai <i>likelihood</i> berpenalti, sehingga menghasilkan estimasi yang berhingga.

fits:
  negative_binomial: regresi binomial negatif
  firth: regresi logistik Firth

assumptions:
  no_overdispersion: {name: ekuidispersi}
  no_separation: {name: tidak adanya pemisahan}

form:
  remedies:
    negative_binomial: {offer: Gunakan regresi binomial negatif, label: Binomial negatif}
    firth: {offer: Gunakan metode Firth, label: Firth}

selection:
  by_ratio_tests: Setiap variabel dinilai dengan uji rasio <i>likelihood</i>.
  about:
    p_value_deviance: Pada model linear tergeneralisasi, seleksi menurut nilai <i>p</i> mengestimasi ulang model untuk setiap perubahan yang mungkin dan membandingkan perubahan deviansnya dengan distribusi χ². Variabel dengan nilai <i>p</i> terkecil dimasukkan lebih dahulu, sedangkan variabel dengan nilai <i>p</i> terbesar dikeluarkan lebih dahulu.

nested:
  about:
    negative_binomial: Uji rasio <i>likelihood</i> pada {table} menguji H<sub>0</sub> bahwa model tereduksi, yaitu bentuk khusus dari model penuh, sudah memadai. Setiap model memiliki <i>θ</i> sendiri, sehingga devians di sini adalah −2 kali log-<i>likelihood</i>, dan penurunannya dibandingkan dengan distribusi χ².
  caption:
    negative_binomial: Hasil uji rasio <i>likelihood</i> antarmodel binomial negatif
  skipped:
    other_offset: Uji antara model {reduced} dan {full} tidak dilakukan karena <i>offset</i> keduanya berbeda.

groups:
  scale:
    negative_binomial: Koefisien dinyatakan pada skala logaritma nilai harapan.
    firth: Koefisien dinyatakan pada skala log odds.
  profile: Interval dan nilai <i>p</i> di sini berasal dari <i>likelihood</i> berpenalti untuk tiap koefisien.

theory:
  fits:
    negative_binomial: 'Regresi binomial negatif memodelkan data cacah dengan fungsi penghubung ln&nbsp;<i>μ</i>, sehingga exp(<i>β</i>) adalah rasio laju. Variansnya boleh melebihi <i>μ</i> ({venables}):'
    negative_binomial_where: Parameter <i>θ</i> diestimasi bersama koefisien. Semakin besar <i>θ</i>, model semakin mendekati model Poisson, dan keduanya dibandingkan dengan uji rasio <i>likelihood</i> ({cameron_trivedi}).
    firth: 'Regresi logistik Firth mengestimasi logaritma rasio <i>odds</i> dengan memaksimumkan log-<i>likelihood</i> <i>ℓ</i> yang ditambah penalti ({firth}):'
    firth_where: Di sini <i>I</i> adalah matriks informasi. Hasil estimasinya tetap berhingga meskipun suatu variabel memisahkan kedua kategori, sedangkan uji dan intervalnya diperoleh dari <i>likelihood</i> berpenalti ({heinze}).
  glm:
    offset: <i>Offset</i> adalah suku yang koefisiennya ditetapkan sebesar 1. Pada fungsi penghubung log, logaritma paparan, misalnya waktu atau jumlah penduduk, mengubah model cacah menjadi model laju.
  criteria:
    p_value_deviance: Pada kriteria nilai <i>p</i>, variabel dalam model linear tergeneralisasi masuk atau keluar jika hasil uji rasio <i>likelihood</i>-nya melewati batas yang ditetapkan.

tutorial:
  headings:
    penalized: Uji Koefisien
  estimates:
    penalized: Koefisien model ini diestimasi dengan memaksimumkan fungsi kemungkinan yang diberi penalti Firth. Tidak ada rumus langsungnya, sehingga komputer memperbaiki nilai awal berulang kali sampai tidak berubah lagi. Langkah selanjutnya dapat dihitung secara manual.
  t:
    penalized: Koefisien tidak diuji dengan membaginya dengan standar error. Komputer mengestimasi ulang model dengan koefisien itu ditetapkan nol, dan kenaikan devians berpenaltinya adalah statistik <i>χ</i>² dengan df&nbsp;=&nbsp;1. Interval kepercayaan memuat nilai-nilai yang tidak ditolak oleh uji semacam itu, sehingga tidak harus simetris.
  ratios:
    negative_binomial: Koefisien berada pada skala logaritma rata-rata cacahan, sehingga fungsi eksponensial mengubahnya menjadi rasio laju. Untuk {terms} diperoleh
    firth: Koefisien berada pada skala logaritma <i>odds</i>, sehingga fungsi eksponensial mengubahnya menjadi rasio <i>odds</i>. Untuk {terms} diperoleh
  deviance:
    penalized: Kedua devians di sini memuat penalti Firth.
  prediction:
    offset: Suku terakhir, <i>o</i>, adalah <i>offset</i>.
  aic:
    with_theta: Di sini <i>q</i>&nbsp;=&nbsp;{q}, yaitu banyaknya koefisien ditambah <i>θ</i>.

r_code:
  infinite_theta: Theta tidak memiliki nilai yang berhingga, sehingga model binomial negatif sama dengan model Poisson ini
  against_poisson: Theta dan uji rasio likelihood terhadap model Poisson, dengan nilai p dibagi dua karena berada pada batas
  held_theta: 'Analisis devians dengan theta tetap: keseluruhan, sekuensial, dan parsial'
  penalized: Uji rasio likelihood berpenalti dan interval profil seperti pada paket logistf, serta rasio odds
  helpers:
    firth_at: Devians berpenalti Firth dan skornya pada koefisien tertentu
    firth_limit: Satu batas interval profil, dengan langkah Venzon dan Moolgavkar
    firth_climb: Memaksimumkan likelihood berpenalti Firth atas koefisien yang bebas
    firth_fit: Metode untuk glm() yang menghasilkan estimasi Firth
    firth_table: Setiap koefisien beserta uji rasio likelihood berpenalti dan batas profilnya
    firth_test: Uji rasio likelihood berpenalti untuk beberapa suku, menurut nomornya
    firth_tests: Uji keseluruhan, sekuensial, dan parsial pada model Firth

class:
  task:
    model:
      negative_binomial: Untuk menguji suatu suku secara utuh, tetapkan <i>θ</i> pada hasil estimasinya, seperti pada <code>drop1()</code>.
      firth: Gunakan standar error, uji rasio <i>likelihood</i> berpenalti, dan interval profil dari <code>logistf::logistf()</code>.
