steps:
  clustered_beside: Jika galat tidak homogen atau saling berkorelasi, temuan diperiksa kembali dengan galat baku klaster.
panel_fit:
  heads:
    constant: Intersep
    error: GB
    share: Bagian ragam (<i>rho</i>)
    df1: db pembilang
    df2: db penyebut
  units:
    all: Pada {figure}, setiap garis tipis menggambarkan {y} satu {unit}, sedangkan garis tebal menandai yang tertinggi, yang terendah, dan nilai tengahnya.
    some: '{figure} memperlihatkan {y} pada {drawn} dari {count} {unit}, yang diambil merata dari yang terendah sampai yang tertinggi, beserta nilai tengah seluruhnya.'
    extremes: Nilai tengah tertinggi terdapat pada {top} ({high}) dan terendah pada {bottom} ({low}).
    up: Secara keseluruhan, nilai tengah {y} naik dari {start} pada {first} menjadi {end} pada {last}.
    down: Secara keseluruhan, nilai tengah {y} turun dari {start} pada {first} menjadi {end} pada {last}.
    level: Secara keseluruhan, nilai tengah {y} pada {first} sama dengan pada {last}, yaitu {end}.
    changing: Karena panel tidak seimbang, nilai tengah itu juga dipengaruhi oleh {unit} mana saja yang teramati.
  fits:
    title: Pendugaan Model Data Panel
    table: Hasil pendugaannya dibandingkan pada {table}.
    caption: Perbandingan hasil pendugaan data panel
    omitted: Tanda – berarti koefisien tidak dapat diduga atau diuji pada model tersebut.
    folded: Koefisien peubah yang berkategori banyak tidak ditampilkan.
    agree: Semua model memberikan kesimpulan yang sama tentang peubah mana yang nyata dan arah pengaruhnya.
  choice:
    table: Model dipilih dengan mengujinya berpasangan. H<sub>0</sub> ditolak apabila statistik uji melebihi nilai kritisnya, yaitu apabila nilai <i>p</i> lebih kecil dari {alpha}. Hasilnya dirangkum pada {table}.
    classical: Pengujian ini memakai galat baku biasa.
    skipped:
      no_random_effects: Banyaknya {side} terlalu sedikit untuk menduga REM, sehingga uji Hausman tidak dilakukan.
      perfect_fit: Uji yang memerlukan sisaan tidak dilakukan karena model cocok sempurna dengan data.
    kept: Nilai {symbol} sebesar {value} lebih kecil dari nilai kritis {critical} ({p}), sehingga H<sub>0</sub> tidak ditolak.
  hausman:
    about: Uji Hausman memilih antara REM dan FEM dengan membandingkan koefisien keduanya. REM lebih efisien, tetapi berbias apabila efek {side} berkorelasi dengan peubah penjelas.
    h0: Efek {side} tidak berkorelasi dengan peubah penjelas (REM).
    h1: Efek {side} berkorelasi dengan peubah penjelas (FEM).
    indefinite: Selisih matriks peragam kedua model tidak definit positif, sehingga hasil uji ini perlu dibaca dengan hati-hati.
  lagrange_multiplier:
    about: Uji <i>Lagrange multiplier</i> (LM) Breusch–Pagan memilih antara CEM dan REM dengan memeriksa apakah sisaan CEM memuat efek {side}.
    h0: Ragam efek {side} sama dengan nol (CEM).
    h1: Ragam efek {side} tidak sama dengan nol (REM).
  form:
    lead: Model yang diduga adalah {fit}, dengan bentuk umum sebagai berikut.
    pooled: Dalam model ini, <i>β</i><sub>0</sub> adalah intersep yang berlaku bagi seluruh data, <i>β<sub>j</sub></i> koefisien regresi, dan <i>ε<sub>it</sub></i> galat.
    fixed_effects: Dalam model ini, <i>β</i><sub>0</sub> adalah intersep umum, <i>β<sub>j</sub></i> koefisien regresi, {items} efek tetap {side}, dan <i>ε<sub>it</sub></i> galat.
    random_effects: Dalam model ini, <i>β</i><sub>0</sub> adalah intersep umum, <i>β<sub>j</sub></i> koefisien regresi, {items} efek acak {side}, dan <i>ε<sub>it</sub></i> galat.
  equation:
    key: Indeks <i>i</i> menyatakan {unit} dan <i>t</i> menyatakan {time}, sedangkan {items} adalah efek {side}, yaitu selisih intersepnya dari intersep umum.
  omitted:
    unit: Nilai {items} tidak pernah berubah di dalam {unit} yang sama, sehingga pengaruhnya terserap ke dalam intersep setiap {unit} dan tidak dapat diduga dengan efek tetap.
    time: Nilai {items} sama bagi semua {unit} pada {time} yang sama, sehingga pengaruhnya terserap ke dalam intersep setiap {time} dan tidak dapat diduga dengan efek tetap.
    both: Nilai {items} berubah dengan besar yang sama pada semua {unit}, sehingga pengaruhnya terserap ke dalam efek {side} dan tidak dapat diduga.
    collinear: Koefisien {items} tidak dapat diduga karena nilainya merupakan kombinasi linear sempurna dari bagian lain model.
    advice: Hal ini tidak berarti bahwa pengaruhnya tidak ada. REM dapat menduganya, tetapi hanya sahih apabila efek {side} tidak berkorelasi dengan peubah penjelas.
    singletons: Sebanyak {count} {side} hanya memiliki satu amatan, sehingga tidak ikut menentukan koefisien regresi.
    in_brief: Pengaruh {items} tidak dapat dipisahkan dari efek tetap {side}, sehingga tidak diduga.
  estimates:
    caption: Hasil pendugaan {fit}
    constant: Intersep umum adalah nilai tengah intersep atas seluruh amatan.
  sizes:
    line:
      held:
        up: Pada {inside} yang sama dan dengan peubah lain tetap, kenaikan {x} sebesar {step} disertai kenaikan {y} sekitar {change}.
        down: Pada {inside} yang sama dan dengan peubah lain tetap, kenaikan {x} sebesar {step} disertai penurunan {y} sekitar {change}.
  intercepts:
    fixed_effects: Intersep setiap {side} pada {table} adalah intersep umum ditambah efek tetapnya.
    random_effects: Intersep setiap {side} pada {table} adalah intersep umum ditambah prediksi efek acaknya.
    gap: Artinya, pada nilai peubah penjelas yang sama, {y} pada {top} diprediksi {gap} lebih tinggi daripada pada {bottom}.
    alike: Dugaan efek setiap {side} adalah nol, sehingga semua intersepnya sama dengan intersep umum.
  measures:
    with_effects: Jika intersep setiap {side} ikut dihitung, variasi yang dijelaskan mencapai {percent}, tetapi angka itu bukan sumbangan peubah penjelas saja.
    adjusted: Setelah banyaknya peubah penjelas diperhitungkan, <i>R</i>² terkoreksi adalah {adj_r2}.
  components:
    table: '{table} menguraikan variasi yang tidak dijelaskan oleh peubah penjelas.'
    truncated: Dugaan ragam efek {side} bernilai negatif, sehingga ditetapkan nol.
  clustered:
    title: Uji Ketahanan dengan Galat Baku Klaster
    about: Oleh karena itu, {table} menyandingkannya dengan galat baku (GB) klaster menurut {unit}, yang tahan terhadap heteroskedastisitas dan autokorelasi di dalam {unit} yang sama. Koefisiennya tidak berubah, dan pengujiannya memakai derajat bebas {count}&nbsp;−&nbsp;1&nbsp;=&nbsp;{df}.
    caption: Perbandingan galat baku biasa dan klaster
    cells:
      kept: Tetap nyata
      nil: Tetap tidak nyata
      lost: Tidak lagi nyata
      gained: Menjadi nyata
    nothing_found: Dengan galat baku klaster pun tidak ditemukan pengaruh parsial yang nyata.
    uncured: Galat baku klaster tersebut tidak mengatasi korelasi galat satu {unit} dengan yang lain; penelitian lanjutan dapat memakai galat baku Driscoll–Kraay.
  own_intercepts: Prediksi ini memakai intersep setiap {side}, sehingga ketepatannya tidak berasal dari peubah penjelas saja.
  new_units: Data yang disisihkan berasal dari {unit} yang tidak ikut diduga, sehingga diprediksi dengan nilai tengah intersep.
  average: Jika {items} suatu kasus tidak disebutkan atau tidak ada dalam data, prediksinya memakai nilai tengah intersep.
patterns:
  constant_variance:
    rejected_by_unit: Pada {figure}, sebaran sisaan tidak tampak melebar atau menyempit menurut nilai dugaan, tetapi gambar itu tidak memperlihatkan perbedaan antarunit.
verdicts:
  of_errors: Karena asumsi {items} tidak terpenuhi, galat baku biasa beserta nilai <i>p</i>-nya dapat menyesatkan.
assumptions:
  independent_units:
    title: Ketergantungan Antarunit (<i>Cross-Sectional Dependence</i>)
    short: Kebebasan antarunit
    name: kebebasan antarunit
    met: '{tests} tidak menemukan bukti korelasi galat antarunit, sehingga asumsi kebebasan antarunit dianggap terpenuhi.'
    violated: '{tests} menunjukkan bahwa galat antarunit berkorelasi, sehingga asumsi kebebasan antarunit tidak terpenuhi.'
    consequence: Karena galat antarunit berkorelasi, galat baku dapat terlalu kecil.
thesis:
  independent_units:
    title: Uji Ketergantungan Antarunit (<i>Cross-Sectional Dependence</i>)
    about: Uji ini memeriksa apakah sisaan unit yang berbeda bergerak bersama, misalnya akibat guncangan ekonomi yang dialami semua unit.
tests:
  bartlett:
    about: Uji Bartlett membandingkan ragam sisaan setiap unit.
    h0: Ragam galat sama pada semua unit.
    h1: Ragam galat berbeda antarunit (heteroskedastisitas).
    statistic: χ²&nbsp;=&nbsp;{statistic}; db&nbsp;=&nbsp;{df}; {p}
  wooldridge:
    h0: Galat di dalam unit saling bebas.
    size: Autokorelasi sisaan di dalam unit adalah {autocorrelation}.
    changes_positive: Selisih sisaan antarperiode memiliki autokorelasi {autocorrelation}, padahal galat yang saling bebas akan menghasilkan {expected}. Nilai yang diperoleh lebih tinggi, sehingga galat berautokorelasi positif.
    changes_negative: Selisih sisaan antarperiode memiliki autokorelasi {autocorrelation}, padahal galat yang saling bebas akan menghasilkan {expected}. Nilai yang diperoleh lebih rendah, sehingga galat berautokorelasi negatif.
  pesaran_cd:
    about: Uji CD Pesaran menggabungkan korelasi sisaan dari setiap pasangan unit.
    size: Nilai tengah korelasi sisaan antara dua unit adalah {mean_correlation}.
no_verdict:
  period_effects: Efek waktu dengan sendirinya membuat sisaan antarunit berkorelasi negatif, sehingga uji ini tidak dijadikan dasar kesimpulan.
theory:
  panel_fit:
    model: 'Data panel mengamati <i>N</i> unit yang sama selama beberapa periode. Dengan <i>m</i> peubah penjelas, model bagi unit ke-<i>i</i> pada periode ke-<i>t</i> adalah ({baltagi}):'
    model_where: Dalam model ini, <i>β</i> adalah koefisien regresi, <i>ε</i> galat, dan <i>u<sub>i</sub></i> efek unit, yaitu ciri suatu unit yang tidak teramati dan tidak berubah menurut waktu. Banyaknya seluruh amatan adalah <i>n</i>.
    pooled: <i>Common Effect Model</i> (CEM) menganggap semua <i>u<sub>i</sub></i> nol dan diduga dengan metode kuadrat terkecil.
    fixed_effects: '<i>Fixed Effect Model</i> (FEM) membolehkan <i>u<sub>i</sub></i> berkorelasi dengan peubah penjelas. Efek itu dihilangkan dengan mengurangkan nilai tengah unit dari setiap nilai, yang disebut transformasi <i>within</i> ({wooldridge}):'
    fixed_effects_where: Akibatnya, peubah yang tidak berubah di dalam unit tidak dapat diduga, dan <i>R</i>² <i>within</i> hanya mengukur variasi di dalam unit.
    random_effects: <i>Random Effect Model</i> (REM) menganggap <i>u<sub>i</sub></i> acak dan tidak berkorelasi dengan peubah penjelas. Model ini diduga dengan metode kuadrat terkecil tergeneralisasi, yang hanya mengurangkan sebagian nilai tengah unit, yaitu sebesar
    random_effects_where: Di sini <i>T<sub>i</sub></i> adalah banyaknya periode unit ke-<i>i</i>, dan kedua ragam diduga dengan metode Swamy–Arora ({swamy}).
    inference: Setiap koefisien diuji dengan statistik <i>t</i>, yaitu rasionya terhadap galat baku, sedangkan semua koefisien regresi diuji secara simultan dengan uji <i>F</i>.
    chow: 'Uji Chow membandingkan jumlah kuadrat sisaan CEM (<i>S</i><sub>0</sub>) dengan jumlah kuadrat sisaan FEM (<i>S</i><sub>1</sub>) ({baltagi}):'
    others: Uji Hausman ({hausman}) menolak REM apabila koefisiennya berbeda secara sistematis dari koefisien FEM, sedangkan uji <i>Lagrange multiplier</i> ({breusch_pagan_lm}) menolak CEM apabila ragam <i>u<sub>i</sub></i> tidak nol. FEM dipilih jika uji Chow dan uji Hausman sama-sama menolak H<sub>0</sub>. Jika tidak, REM dipilih apabila uji Chow atau uji LM menolak H<sub>0</sub>, dan CEM apabila keduanya tidak menolaknya.
    clustered: <b>Galat baku klaster</b> tetap sahih meskipun galat di dalam satu unit saling berkorelasi dan ragamnya tidak sama, asalkan unitnya banyak dan saling bebas ({arellano}).
  assumptions:
    independent_units: <b>Kebebasan antarunit</b> berarti galat unit yang berbeda tidak berkorelasi.
  tests:
    bartlett: Uji Bartlett membandingkan ragam sisaan antarunit dengan statistik yang mendekati sebaran <i>χ</i>², dan peka terhadap ketidaknormalan ({bartlett}).
    pesaran_cd: Statistik CD menjumlahkan korelasi sisaan semua pasangan unit dan mendekati sebaran normal baku ({pesaran}).
