fits:
  panel: regresi data panel
  fixed_effects: regresi data panel dengan efek tetap
  random_effects: regresi data panel dengan efek acak

steps:
  fits:
    panel: Model <i>common effect</i>, <i>fixed effect</i>, dan <i>random effect</i> dibandingkan dengan uji Chow, uji Hausman, dan uji <i>Lagrange multiplier</i>.
  clustered_beside: Jika galat tidak homogen atau saling berkorelasi, temuan diperiksa kembali dengan standar error klaster.

panel_fit:
  nouns: {unit: unit, time: periode, year: 'tahun&nbsp;{name}'}
  of_model: '{caption} pada {name:model}'
  kinds:
    pooled: <i>Common Effect Model</i> (CEM)
    fixed_effects: <i>Fixed Effect Model</i> (FEM)
    random_effects: <i>Random Effect Model</i> (REM)
  short: {pooled: CEM, fixed_effects: FEM, random_effects: REM}
  heads:
    constant: Konstanta
    coefficient: Koefisien
    error: SE
    classical: Biasa
    clustered: Klaster
    critical: Nilai kritis
    favoured: Model yang diunggulkan
    effect: Efek
    intercept: Intersep
    share: Bagian varians (<i>rho</i>)
    df1: df pembilang
    df2: df penyebut
    r2:
      pooled: <i>R</i>²
      fixed_effects: <i>R</i>² <i>within</i>
      random_effects: <i>R</i>² data transformasi
    with_effects: <i>R</i>² termasuk efek tetap
    adjusted_with_effects: <i>R</i>² terkoreksi termasuk efek tetap
  units:
    title: Perkembangan dari Waktu ke Waktu
    caption: Perkembangan {y} pada setiap {unit}
    each: '{figure} memperlihatkan perkembangan {y}, dengan satu garis untuk setiap {unit}.'
    all: Pada {figure}, setiap garis tipis menggambarkan {y} satu {unit}, sedangkan garis tebal menandai yang tertinggi, yang terendah, dan rata-ratanya.
    some: '{figure} memperlihatkan {y} pada {drawn} dari {count} {unit}, yang diambil merata dari yang terendah sampai yang tertinggi, beserta rata-rata seluruhnya.'
    extremes: Rata-rata tertinggi terdapat pada {top} ({high}) dan terendah pada {bottom} ({low}).
    up: Secara keseluruhan, rata-rata {y} naik dari {start} pada {first} menjadi {end} pada {last}.
    down: Secara keseluruhan, rata-rata {y} turun dari {start} pada {first} menjadi {end} pada {last}.
    level: Secara keseluruhan, rata-rata {y} pada {first} sama dengan pada {last}, yaitu {end}.
    changing: Karena panel tidak seimbang, rata-rata itu juga dipengaruhi oleh {unit} mana saja yang teramati.
    between: Sebesar {share} variasi {y} berasal dari perbedaan satu {unit} dengan yang lain, dan {rest} dari perubahan di dalam {unit} yang sama.
  fits:
    title: Estimasi Model Data Panel
    about: <i>Common Effect Model</i> (CEM) memakai satu intersep untuk seluruh data. <i>Fixed Effect Model</i> (FEM) memberi setiap {side} intersepnya sendiri, sedangkan <i>Random Effect Model</i> (REM) memperlakukan perbedaan intersep itu sebagai bagian acak dari galat.
    table: Hasil estimasinya dibandingkan pada {table}.
    caption: Perbandingan hasil estimasi data panel
    r2: <i>R</i>² FEM adalah <i>R</i>² <i>within</i> dan <i>R</i>² REM dihitung dari data hasil transformasi, sehingga nilai <i>R</i>² tidak dipakai untuk memilih model.
    omitted: Tanda – berarti koefisien tidak dapat diestimasi atau diuji pada model tersebut.
    folded: Koefisien variabel yang berkategori banyak tidak ditampilkan.
    agree: Semua model memberikan kesimpulan yang sama tentang variabel mana yang signifikan dan arah pengaruhnya.
    differ: Kesimpulan tentang {items} berbeda dari satu model ke model lain, sehingga pemilihan model menentukan hasil penelitian.
  choice:
    title: Pemilihan Model Data Panel
    table: Model dipilih dengan mengujinya berpasangan. H<sub>0</sub> ditolak apabila statistik uji melebihi nilai kritisnya, yaitu apabila nilai signifikansi lebih kecil dari {alpha}. Hasilnya dirangkum pada {table}.
    caption: Hasil uji pemilihan model data panel
    classical: Pengujian ini memakai standar error biasa.
    skipped:
      no_random_effects: Banyaknya {side} terlalu sedikit untuk mengestimasi REM, sehingga uji Hausman tidak dilakukan.
      no_slopes: Uji Hausman tidak dilakukan karena tidak ada koefisien regresi yang dapat dibandingkan antara FEM dan REM.
      perfect_fit: Uji yang memerlukan residual tidak dilakukan karena model cocok sempurna dengan data.
    rejected: Nilai {symbol} sebesar {value} lebih besar dari nilai kritis {critical} ({p}), sehingga H<sub>0</sub> ditolak.
    kept: Nilai {symbol} sebesar {value} lebih kecil dari nilai kritis {critical} ({p}), sehingga H<sub>0</sub> gagal ditolak.
    chosen: Model Terpilih
    because:
      fixed_effects: Uji Chow dan uji Hausman sama-sama memilih FEM, sehingga uji LM, yang hanya membandingkan CEM dengan REM, tidak menentukan pilihan.
      pooled: Baik uji Chow maupun uji LM tidak menemukan bukti adanya efek {side}, sehingga uji Hausman tidak menentukan pilihan.
      random_by_all: Uji Chow dan uji LM sama-sama menolak CEM, dan uji Hausman tidak memberikan alasan untuk menolak REM.
      random_by_chow: Uji Chow menolak CEM, dan uji Hausman tidak memberikan alasan untuk menolak REM. Uji LM tidak menolak CEM, sehingga bukti adanya efek {side} hanya berasal dari uji Chow.
      random_by_lm: Uji Chow tidak menemukan alasan untuk memakai FEM, tetapi uji LM menolak CEM dan memilih REM.
      exact: Tidak ada uji yang dapat dilakukan, sehingga pilihan mengikuti kecocokan sempurna tersebut.
      untested: Pilihan didasarkan pada uji yang dapat dilakukan.
    biased: Uji Hausman menolak REM, sehingga koefisien model itu mungkin berbias dan perlu dibandingkan dengan hasil FEM.
    unsure: Pilihan antara FEM dan REM belum kuat, karena dua bentuk uji Hausman memberikan keputusan yang berbeda.
    used: Dengan demikian, analisis selanjutnya menggunakan {fit}.
    in_brief: Uji pemilihan model data panel mengarah pada {fit}.
  chow:
    title: Uji Chow
    row: Chow (<i>F</i>)
    symbol: <i>F</i>
    about: Uji Chow memilih antara CEM dan FEM dengan memeriksa apakah setiap {side} memerlukan intersepnya sendiri.
    h0: Intersep semua {side} sama (CEM).
    h1: Sedikitnya satu intersep berbeda (FEM).
    rejected: Artinya, intersepnya tidak semua sama, dan FEM lebih tepat daripada CEM.
    kept: Artinya, belum cukup bukti bahwa intersepnya berbeda, sehingga yang dipilih adalah CEM.
  hausman:
    title: Uji Hausman
    row: Hausman (χ²)
    symbol: χ²
    about: Uji Hausman memilih antara REM dan FEM dengan membandingkan koefisien keduanya. REM lebih efisien, tetapi berbias apabila efek {side} berkorelasi dengan variabel independen.
    h0: Efek {side} tidak berkorelasi dengan variabel independen (REM).
    h1: Efek {side} berkorelasi dengan variabel independen (FEM).
    rejected: Artinya, koefisien kedua model berbeda secara sistematis, dan FEM lebih tepat daripada REM.
    kept: Artinya, belum cukup bukti bahwa koefisien kedua model berbeda, sehingga yang dipilih adalah REM.
    indefinite: Selisih matriks kovarians kedua model tidak definit positif, sehingga hasil uji ini perlu dibaca dengan hati-hati.
    negative: Statistik uji ini bernilai negatif, sehingga yang diuji adalah nilai mutlaknya dan hasilnya perlu dibaca dengan hati-hati.
    confirmed: Bentuk lain uji ini, yang memakai regresi bantu dan bebas dari masalah tersebut, memberikan keputusan yang sama ({p}).
    contradicted: Bentuk lain uji ini, yang memakai regresi bantu dan bebas dari masalah tersebut, memberikan keputusan sebaliknya ({p}).
  lagrange_multiplier:
    title: Uji <i>Lagrange Multiplier</i>
    row: LM (χ²)
    symbol: LM
    about: Uji <i>Lagrange multiplier</i> (LM) Breusch–Pagan memilih antara CEM dan REM dengan memeriksa apakah residual CEM memuat efek {side}.
    h0: Varians efek {side} sama dengan nol (CEM).
    h1: Varians efek {side} tidak sama dengan nol (REM).
    rejected: Artinya, terdapat efek {side}, dan REM lebih tepat daripada CEM.
    kept: Artinya, belum cukup bukti adanya efek {side}, sehingga yang dipilih adalah CEM.
  form:
    lead: Model yang diestimasi adalah {fit}, dengan bentuk umum sebagai berikut.
    pooled: Dalam model ini, <i>β</i><sub>0</sub> adalah konstanta yang berlaku bagi seluruh data, <i>β<sub>j</sub></i> koefisien regresi, dan <i>ε<sub>it</sub></i> galat.
    fixed_effects: Dalam model ini, <i>β</i><sub>0</sub> adalah konstanta, <i>β<sub>j</sub></i> koefisien regresi, {items} efek tetap {side}, dan <i>ε<sub>it</sub></i> galat.
    random_effects: Dalam model ini, <i>β</i><sub>0</sub> adalah konstanta, <i>β<sub>j</sub></i> koefisien regresi, {items} efek acak {side}, dan <i>ε<sub>it</sub></i> galat.
  equation:
    indices: Indeks <i>i</i> menyatakan {unit} dan <i>t</i> menyatakan {time}.
    key: Indeks <i>i</i> menyatakan {unit} dan <i>t</i> menyatakan {time}, sedangkan {items} adalah efek {side}, yaitu selisih intersepnya dari konstanta.
  omitted:
    unit: Nilai {items} tidak pernah berubah di dalam {unit} yang sama, sehingga pengaruhnya terserap ke dalam intersep setiap {unit} dan tidak dapat diestimasi dengan efek tetap.
    time: Nilai {items} sama bagi semua {unit} pada {time} yang sama, sehingga pengaruhnya terserap ke dalam intersep setiap {time} dan tidak dapat diestimasi dengan efek tetap.
    both: Nilai {items} berubah dengan besar yang sama pada semua {unit}, sehingga pengaruhnya terserap ke dalam efek {side} dan tidak dapat diestimasi.
    collinear: Koefisien {items} tidak dapat diestimasi karena nilainya merupakan kombinasi linear sempurna dari bagian lain model.
    parts: Pengaruhnya ikut termuat dalam koefisien {items}.
    advice: Hal ini tidak berarti bahwa pengaruhnya tidak ada. REM dapat mengestimasinya, tetapi hanya sahih apabila efek {side} tidak berkorelasi dengan variabel independen.
    singletons: Sebanyak {count} {side} hanya memiliki satu observasi, sehingga tidak ikut menentukan koefisien regresi.
    in_brief: Pengaruh {items} tidak dapat dipisahkan dari efek tetap {side}, sehingga tidak diestimasi.
  estimates:
    title: Analisis Regresi Data Panel
    caption: Hasil estimasi {fit}
    constant: Konstanta adalah rata-rata intersep atas seluruh observasi.
  compares:
    unit: Koefisien FEM membandingkan suatu {unit} dengan dirinya sendiri pada waktu yang berbeda, sehingga tidak menjelaskan perbedaan satu {unit} dengan yang lain.
    time: Koefisien FEM membandingkan satu {unit} dengan yang lain pada {time} yang sama, sehingga tidak dipengaruhi oleh perubahan yang dialami bersama.
    both: Koefisien FEM membandingkan suatu {unit} dengan dirinya sendiri pada waktu yang berbeda, setelah perubahan yang dialami bersama pada setiap {time} diperhitungkan.
    random_effects: Koefisien REM memadukan perubahan di dalam {inside} yang sama dengan perbedaan satu {inside} dengan yang lain.
  meaning:
    slope_up: Pada {inside} yang sama, setiap kenaikan {x} sebesar {step} disertai kenaikan {y} sebesar {change}.
    slope_down: Pada {inside} yang sama, setiap kenaikan {x} sebesar {step} disertai penurunan {y} sebesar {change}.
    level_up: Untuk {inside} yang sama, {y} diprediksi {change} lebih tinggi pada {level} daripada pada {reference}.
    level_down: Untuk {inside} yang sama, {y} diprediksi {change} lebih rendah pada {level} daripada pada {reference}.
  sizes:
    line:
      held:
        up: Pada {inside} yang sama dan dengan variabel lain tetap, kenaikan {x} sebesar {step} disertai kenaikan {y} sekitar {change}.
        down: Pada {inside} yang sama dan dengan variabel lain tetap, kenaikan {x} sebesar {step} disertai penurunan {y} sekitar {change}.
      first: &within
        up: Pada {inside} yang sama, kenaikan {x} sebesar {step} disertai kenaikan {y} sekitar {change}.
        down: Pada {inside} yang sama, kenaikan {x} sebesar {step} disertai penurunan {y} sekitar {change}.
      second:
        up: Apabila {x} pada {inside} yang sama lebih tinggi {step}, prediksi {y} naik sekitar {change}.
        down: Apabila {x} pada {inside} yang sama lebih tinggi {step}, prediksi {y} turun sekitar {change}.
      brief: *within
  intercepts:
    title: Intersep Individual
    caption: Efek dan intersep setiap {side}
    fixed_effects: Intersep setiap {side} pada {table} adalah konstanta ditambah efek tetapnya.
    random_effects: Intersep setiap {side} pada {table} adalah konstanta ditambah prediksi efek acaknya.
    extremes: Intersep tertinggi terdapat pada {top} ({high}) dan terendah pada {bottom} ({low}).
    gap: Artinya, pada nilai variabel independen yang sama, {y} pada {top} diprediksi {gap} lebih tinggi daripada pada {bottom}.
    cut: Hanya {half} intersep tertinggi dan {half} terendah dari {count} yang ditampilkan.
    alike: Estimasi efek setiap {side} adalah nol, sehingga semua intersepnya sama dengan konstanta.
  f:
    caption: Hasil uji <i>F</i>
  within_f:
    caption: Hasil uji <i>F</i> <i>within</i>
    note: <i>F</i> <i>within</i> hanya menguji koefisien regresi, tanpa efek tetap, sehingga berbeda dari <i>F</i> yang menguji keduanya sekaligus.
    figures: uji <i>within</i>, {test}
  explained:
    unit: Model menjelaskan {percent} variasi {y} di dalam {unit} yang sama (<i>R</i>² <i>within</i>&nbsp;=&nbsp;{r2}).
    time: Model menjelaskan {percent} variasi {y} di dalam {time} yang sama (<i>R</i>² <i>within</i>&nbsp;=&nbsp;{r2}).
    both: Model menjelaskan {percent} variasi {y} yang tersisa setelah efek {side} diperhitungkan (<i>R</i>² <i>within</i>&nbsp;=&nbsp;{r2}).
    random_effects: Model menjelaskan {percent} variasi {y} yang tersisa setelah transformasi efek acak (<i>R</i>²&nbsp;=&nbsp;{r2}).
    pooled: Model menjelaskan {percent} variasi {y} (<i>R</i>²&nbsp;=&nbsp;{r2}).
  measures:
    title: Kebaikan Model
    caption: Koefisien determinasi
    table: Koefisien determinasi disajikan pada {table}.
    with_effects: Jika intersep setiap {side} ikut dihitung, variasi yang dijelaskan mencapai {percent}, tetapi angka itu bukan sumbangan variabel independen saja.
    adjusted: Setelah banyaknya variabel independen diperhitungkan, <i>R</i>² terkoreksi adalah {adj_r2}.
  components:
    caption: Komponen galat pada REM
    table: '{table} menguraikan variasi yang tidak dijelaskan oleh variabel independen.'
    rows: {unit: 'Efek {unit}', time: 'Efek {time}', error: Galat idiosinkratik}
    share: Sebesar {share} di antaranya berasal dari efek {side}.
    truncated: Estimasi varians efek {side} bernilai negatif, sehingga ditetapkan nol.
  clustered:
    title: Uji Ketahanan dengan Standar Error Klaster
    about: Oleh karena itu, {table} menyandingkannya dengan standar error (SE) klaster menurut {unit}, yang tahan terhadap heteroskedastisitas dan autokorelasi di dalam {unit} yang sama. Koefisiennya tidak berubah, dan pengujiannya memakai derajat kebebasan {count}&nbsp;−&nbsp;1&nbsp;=&nbsp;{df}.
    caption: Perbandingan standar error biasa dan klaster
    together: Simultan (uji <i>F</i>)
    two_tailed: Semua uji <i>t</i> pada tabel ini bersifat dua arah.
    cells:
      kept: Tetap signifikan
      nil: Tetap tidak signifikan
      lost: Tidak lagi signifikan
      gained: Menjadi signifikan
      untested: Tidak dapat diuji
    nothing_found: Dengan standar error klaster pun tidak ditemukan pengaruh parsial yang signifikan.
    uncured: Standar error klaster tersebut tidak mengatasi korelasi galat satu {unit} dengan yang lain; penelitian lanjutan dapat memakai standar error Driscoll–Kraay.
  own_intercepts: Prediksi ini memakai intersep setiap {side}, sehingga ketepatannya tidak berasal dari variabel independen saja.
  new_units: Data yang disisihkan berasal dari {unit} yang tidak ikut diestimasi, sehingga diprediksi dengan rata-rata intersep.
  average: Jika {items} suatu kasus tidak disebutkan atau tidak ada dalam data, prediksinya memakai rata-rata intersep.

hypotheses:
  decisions:
    absorbed: Oleh karena itu, {tag} tidak dapat diuji dengan model ini.

patterns:
  constant_variance:
    rejected_by_unit: Pada {figure}, sebaran residual tidak tampak melebar atau menyempit menurut nilai prediksi, tetapi gambar itu tidak memperlihatkan perbedaan antarunit.

verdicts:
  of_errors: Karena asumsi {items} tidak terpenuhi, standar error biasa beserta nilai <i>p</i>-nya dapat menyesatkan.

assumptions:
  independent_units:
    title: Dependensi Antarunit (<i>Cross-Sectional Dependence</i>)
    short: Independensi antarunit
    name: independensi antarunit
    met: '{tests} tidak menemukan bukti korelasi galat antarunit, sehingga asumsi independensi antarunit dianggap terpenuhi.'
    violated: '{tests} menunjukkan bahwa galat antarunit berkorelasi, sehingga asumsi independensi antarunit tidak terpenuhi.'
    consequence: Karena galat antarunit berkorelasi, standar error dapat terlalu kecil.
    in_words: Galat suatu unit seharusnya tidak berkaitan dengan galat unit lain pada periode yang sama.
thesis:
  independent_units:
    title: Uji Dependensi Antarunit (<i>Cross-Sectional Dependence</i>)
    about: Uji ini memeriksa apakah residual unit yang berbeda bergerak bersama, misalnya akibat guncangan ekonomi yang dialami semua unit.
one_page:
  signs:
    independent_units: kesalahan prediksi yang bergerak bersama antarunit

tests:
  bartlett:
    name: uji Bartlett
    about: Uji Bartlett membandingkan varians residual setiap unit.
    h0: Varians galat sama pada semua unit.
    h1: Varians galat berbeda antarunit (heteroskedastisitas).
    statistic: χ²&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: '{critical}; H<sub>0</sub> ditolak jika χ² lebih besar'
  wooldridge:
    name: uji Wooldridge
    about: Uji Wooldridge memeriksa apakah galat suatu unit berkorelasi dengan galatnya pada periode sebelumnya.
    h0: Tidak terjadi autokorelasi di dalam unit.
    h1: Terjadi autokorelasi orde 1 di dalam unit.
    statistic: <i>F</i>({df1};&nbsp;{df2})&nbsp;=&nbsp;{statistic}; {p}
    critical: '{critical}; H<sub>0</sub> ditolak jika <i>F</i> lebih besar'
    size: Autokorelasi residual di dalam unit adalah {autocorrelation}.
    changes_positive: Selisih residual antarperiode memiliki autokorelasi {autocorrelation}, padahal galat yang saling bebas akan menghasilkan {expected}. Nilai yang diperoleh lebih tinggi, sehingga galat berautokorelasi positif.
    changes_negative: Selisih residual antarperiode memiliki autokorelasi {autocorrelation}, padahal galat yang saling bebas akan menghasilkan {expected}. Nilai yang diperoleh lebih rendah, sehingga galat berautokorelasi negatif.
  pesaran_cd:
    name: uji CD Pesaran
    about: Uji CD Pesaran menggabungkan korelasi residual dari setiap pasangan unit.
    h0: Galat antarunit tidak berkorelasi.
    h1: Galat antarunit berkorelasi.
    statistic: CD&nbsp;=&nbsp;{statistic}; {p}
    critical: '{critical}; H<sub>0</sub> ditolak jika nilai mutlak CD lebih besar'
    size: Rata-rata korelasi residual antara dua unit adalah {mean_correlation}.
skipped:
  too_few_periods: Dalam analisis ini {test} tidak dilakukan karena periode setiap unit terlalu sedikit.
  too_few_units: Dalam analisis ini {test} tidak dilakukan karena unit yang dapat dibandingkan terlalu sedikit.
no_verdict:
  period_effects: Efek waktu dengan sendirinya membuat residual antarunit berkorelasi negatif, sehingga uji ini tidak dijadikan dasar kesimpulan.

theory:
  headings:
    panel_model: Regresi Data Panel
    panel_choice: Pemilihan Model Data Panel
  panel_fit:
    model: 'Data panel mengamati <i>N</i> unit yang sama selama beberapa periode. Dengan <i>m</i> variabel independen, model bagi unit ke-<i>i</i> pada periode ke-<i>t</i> adalah ({baltagi}):'
    model_where: Dalam model ini, <i>β</i> adalah koefisien regresi, <i>ε</i> galat, dan <i>u<sub>i</sub></i> efek unit, yaitu ciri suatu unit yang tidak teramati dan tidak berubah menurut waktu. Banyaknya seluruh observasi adalah <i>n</i>.
    periods: Efek waktu <i>v<sub>t</sub></i>, yang dialami bersama oleh semua unit, diperlakukan dengan cara yang sama, baik sebagai pengganti maupun sebagai tambahan efek unit; rumus berikut ditulis untuk efek unit.
    pooled: <i>Common Effect Model</i> (CEM) menganggap semua <i>u<sub>i</sub></i> nol dan diestimasi dengan metode kuadrat terkecil.
    fixed_effects: '<i>Fixed Effect Model</i> (FEM) membolehkan <i>u<sub>i</sub></i> berkorelasi dengan variabel independen. Efek itu dihilangkan dengan mengurangkan rata-rata unit dari setiap nilai, yang disebut transformasi <i>within</i> ({wooldridge}):'
    fixed_effects_where: Akibatnya, variabel yang tidak berubah di dalam unit tidak dapat diestimasi, dan <i>R</i>² <i>within</i> hanya mengukur variasi di dalam unit.
    random_effects: '<i>Random Effect Model</i> (REM) menganggap <i>u<sub>i</sub></i> acak dan tidak berkorelasi dengan variabel independen. Model ini diestimasi dengan metode kuadrat terkecil tergeneralisasi, yang hanya mengurangkan sebagian rata-rata unit, yaitu sebesar'
    random_effects_where: Di sini <i>T<sub>i</sub></i> adalah banyaknya periode unit ke-<i>i</i>, dan kedua varians diestimasi dengan metode Swamy–Arora ({swamy}).
    inference: Setiap koefisien diuji dengan statistik <i>t</i>, yaitu rasionya terhadap standar error, sedangkan semua koefisien regresi diuji secara simultan dengan uji <i>F</i>.
    chow: 'Uji Chow membandingkan jumlah kuadrat residual CEM (<i>S</i><sub>0</sub>) dengan jumlah kuadrat residual FEM (<i>S</i><sub>1</sub>) ({baltagi}):'
    others: Uji Hausman ({hausman}) menolak REM apabila koefisiennya berbeda secara sistematis dari koefisien FEM, sedangkan uji <i>Lagrange multiplier</i> ({breusch_pagan_lm}) menolak CEM apabila varians <i>u<sub>i</sub></i> tidak nol. FEM dipilih jika uji Chow dan uji Hausman sama-sama menolak H<sub>0</sub>. Jika tidak, REM dipilih apabila uji Chow atau uji LM menolak H<sub>0</sub>, dan CEM apabila keduanya tidak menolaknya.
    clustered: <b>Standar error klaster</b> tetap sahih meskipun galat di dalam satu unit saling berkorelasi dan variansnya tidak sama, asalkan unitnya banyak dan saling bebas ({arellano}).
  assumptions:
    independent_units: <b>Independensi antarunit</b> berarti galat unit yang berbeda tidak berkorelasi.
  tests:
    bartlett: Uji Bartlett membandingkan varians residual antarunit dengan statistik yang mendekati distribusi <i>χ</i>², dan peka terhadap ketidaknormalan ({bartlett}).
    wooldridge: Uji Wooldridge memanfaatkan sifat bahwa selisih galat berurutan yang bebas autokorelasi memiliki korelasi −1/2, berapa pun efek unitnya ({wooldridge}).
    pesaran_cd: Statistik CD menjumlahkan korelasi residual semua pasangan unit dan mendekati distribusi normal baku ({pesaran}).
