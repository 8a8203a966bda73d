fits:
  ols: regresi linear
  cochrane_orcutt: regresi linear dengan koreksi Cochrane–Orcutt

headings:
  goodness: Kebaikan Model dan Analisis Varians
  influence: Outlier dan Observasi Berpengaruh

heads:
  coefficient_of_variation: Koefisien variasi
  row_kind: Jenis
  standardized: Beta
  sum_sq: Jumlah kuadrat
  mean_sq: Rata-rata kuadrat
  rows: Baris, dari yang paling ekstrem

coefficients:
  table: "{table} menyajikan setiap koefisien beserta uji <i>t</i> pada taraf signifikansi {alpha}, dengan H<sub>0</sub> bahwa koefisien tersebut sama dengan nol."
  note: Batas bawah dan batas atas membentuk interval kepercayaan {level}. Beta adalah koefisien terstandar.
  robust: Standar error dihitung dengan metode {kind}.

fit:
  explained: Model menjelaskan {percent} variasi {response} (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_weighted: Model menjelaskan {percent} variasi terboboti {response} (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_differenced: Model menjelaskan {percent} variasi {response} setelah pembedaan (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_from_zero: Karena model tidak memuat konstanta, <i>R</i>² sebesar {r2} mengukur {response} dari nol, bukan dari rata-ratanya, sehingga tidak dapat dibandingkan dengan <i>R</i>² biasa.
  adjusted: Setelah banyaknya koefisien diperhitungkan, diperoleh <i>R</i>² terkoreksi sebesar {adj_r2}.
  predicted: Jika setiap baris diprediksi oleh model yang diestimasi tanpa baris tersebut, <i>R</i>² menjadi {predicted_r2}.
  overfitted: Penurunan sebesar ini menandakan bahwa model terlalu mengikuti data yang ada dan akan kurang baik pada data baru.
  f_significant:
    one: Model regresi signifikan pada taraf {alpha} ({test}).
    many: Secara simultan, variabel independen berpengaruh signifikan pada taraf {alpha} ({test}).
  f_not_significant:
    one: Model regresi tidak signifikan pada taraf {alpha} ({test}).
    many: Pada taraf {alpha}, belum cukup bukti bahwa variabel independen berpengaruh secara simultan ({test}).
  f_significant_from_zero: Pada taraf {alpha}, model secara signifikan lebih baik daripada prediksi yang selalu nol ({test}).
  f_not_significant_from_zero: Pada taraf {alpha}, belum cukup bukti bahwa model lebih baik daripada prediksi yang selalu nol ({test}).
  anova: "{table} menguraikan jumlah kuadrat menjadi bagian model dan bagian residual."
  anova_interactions: Pada tabel terakhir, variabel yang menjadi bagian suatu interaksi diuji tanpa interaksi tersebut, sehingga hasilnya dapat berbeda dari uji <i>t</i>.
  sequential_caption: ANOVA sekuensial (tipe I) {model}
  partial_caption: ANOVA parsial (tipe II) {model}
  no_robust_test: Pengaruhnya tidak dapat diuji karena standar error <i>robust</i>-nya tidak terdefinisi.
  robust_note: Pengujian memakai standar error {kind}, sehingga nilai <i>F</i> adalah statistik Wald dan bukan rasio rata-rata kuadrat.

influence:
  opening: "{table} memuat baris yang melampaui batas yang lazim dipakai. Beberapa baris seperti ini wajar ada dalam data; baris tersebut perlu diperiksa, tetapi tidak serta-merta dibuang."
  top: Observasi yang paling berpengaruh adalah baris {row}, dengan jarak Cook {cook} (<i>leverage</i> {leverage}; residual <i>studentized</i> {studentized}; DFFITS {dffits}).
  top_unscaled: Observasi yang paling berpengaruh adalah baris {row}, dengan jarak Cook {cook} (<i>leverage</i> {leverage}); tanpa observasi ini, tidak ada variasi residual yang tersisa.
  full_leverage: Sebanyak {count} baris memiliki <i>leverage</i> 1, artinya baris itu sendirian menentukan suatu koefisien, sehingga ukuran lainnya tidak terdefinisi.
  caption: Observasi yang tidak biasa pada {model}
  note: Nomor baris mengikuti urutan dalam berkas data; <i>k</i> adalah banyaknya koefisien yang diestimasi.
  measures: {studentized: Residual <i>studentized</i>, leverage: <i>Leverage</i>, cooks_distance: Jarak Cook, dffits: DFFITS}
  limits:
    studentized: "|<i>t</i>|&nbsp;&gt;&nbsp;2"
    leverage: <i>h</i>&nbsp;&gt;&nbsp;2<i>k</i>/<i>n</i>&nbsp;=&nbsp;{limit}
    cooks_distance: <i>D</i>&nbsp;&gt;&nbsp;4/<i>n</i>&nbsp;=&nbsp;{limit}
    dffits: "|DFFITS|&nbsp;&gt;&nbsp;2√(<i>k</i>/<i>n</i>)&nbsp;=&nbsp;{limit}"
  cook_caption: Jarak Cook setiap baris pada {model}
  leverage_caption: "<i>Leverage</i> pada {model}: (a)&nbsp;terhadap residual, dengan kontur jarak Cook jika masuk bidang gambar; (b)&nbsp;terhadap jarak Cook, dengan kontur residual terstandar"
  kinds: {outlying: outlier, leverage: <i>leverage</i> tinggi, influential: berpengaruh}
  flagged:
    all: Sebanyak {count} observasi melampaui sedikitnya satu batas; nilai setiap ukurannya disajikan pada {table}.
    some: Sebanyak {count} observasi melampaui sedikitnya satu batas; {table} menyajikan {shown} di antaranya, yaitu yang paling ekstrem menurut tiap ukuran.
    caption: Ukuran diagnostik observasi yang melampaui batas pada {model}
    note: Nilai yang dicetak tebal melampaui batasnya. Outlier ditentukan dari residual <i>studentized</i>, sedangkan observasi berpengaruh dari jarak Cook atau DFFITS. Batas-batas ini merupakan pedoman praktis, bukan uji formal.
  figures: Letaknya di antara baris lain diperlihatkan pada {items}.

exploration:
  given: "{name} | lainnya"
  line:
    about: "{figure} memperlihatkan model tersebut bersama datanya."
    caption: Data dan nilai prediksi {model}
  segments:
    about: "{figure} memperlihatkan model tersebut bersama datanya; setiap ruas garis tegak adalah galat satu prediksi."
    caption: Data, nilai prediksi, dan residual {model}
  added_variable:
    about: Pada {figure}, kontribusi variabel lain telah dihilangkan dari variabel dependen dan dari setiap variabel independen. Kemiringan setiap garis sama dengan koefisien variabel tersebut, dan titik yang jauh ke kiri atau ke kanan sangat menentukan nilainya.
    caption: Plot regresi parsial {model}

findings:
  explained: Model dapat menjelaskan {percent} variasi {response}.

theory:
  headings:
    inference: Uji Hipotesis dan Kebaikan Model
  fits:
    ols: Metode kuadrat terkecil meminimumkan jumlah kuadrat residual <i>e</i>, yaitu selisih <i>y</i> dengan nilai prediksinya, <i>ŷ</i>. Dengan matriks rancangan <i>X</i>, estimasi koefisien <i>b</i> dan varians galat <i>s</i>² adalah
    cochrane_orcutt: Jika setiap galat berkorelasi sebesar <i>ρ</i> dengan galat sebelumnya, metode Cochrane–Orcutt ({cochrane}) menerapkan metode kuadrat terkecil pada data hasil pembedaan
    cochrane_orcutt_where: Nilai <i>ρ</i> diestimasi dari kemiringan residual terhadap residual sebelumnya, dan kedua langkah itu diulang hingga konvergen. Observasi pertama tidak terpakai.
  inference:
    t: Setiap koefisien diuji dengan <i>t</i>&nbsp;=&nbsp;<i>b</i>/SE(<i>b</i>), yaitu rasionya terhadap standar error, dengan derajat kebebasan <i>n</i>&nbsp;−&nbsp;<i>k</i>.
    f: 'Koefisien determinasi <i>R</i>² adalah proporsi variasi di sekitar rata-rata <i>ȳ</i> yang dijelaskan model, sedangkan <i>F</i> menguji semua kemiringan secara simultan:'
    from_zero: Pada model tanpa konstanta, variasi diukur dari nol, dan <i>k</i>&nbsp;−&nbsp;1 serta <i>n</i>&nbsp;−&nbsp;1 diganti dengan <i>k</i> serta <i>n</i>.
    nested: Suatu model diuji terhadap model lebih besar yang memuatnya dengan uji <i>F</i> parsial, yaitu penurunan Σ<i>e</i>² per koefisien tambahan dibagi <i>s</i>² model yang lebih besar.
  influence:
    linear: '<i>Leverage</i> <i>h</i> adalah unsur diagonal <i>X</i>(<i>X</i>′<i>X</i>)<sup>−1</sup><i>X</i>′, dan residual <i>studentized</i> <i>t</i> adalah <i>e</i> dibagi standar errornya, dengan <i>s</i> dihitung tanpa observasi itu. Pengaruh satu observasi diukur dengan jarak Cook <i>D</i> ({cook}) dan DFFITS ({belsley}):'

thesis:
  selection:
    start: Model awal
    add: "{term} masuk"
    drop: "{term} keluar"
    caption: <i>Model Summary</i> pada setiap langkah seleksi {model}
    excluded: "{table} menunjukkan hasil yang akan diperoleh setiap variabel yang tidak terpilih seandainya variabel itu saja ditambahkan ke dalam {model}."
    excluded_caption: Variabel yang tidak masuk dalam {model} (<i>Excluded Variables</i>)
    classical: Pengujian pada tabel ini tidak memakai standar error <i>robust</i>.
    would_enter: Nilai signifikansi {items} lebih kecil dari {alpha}, meskipun tidak terpilih menurut aturan seleksi yang digunakan.
    none_would_enter: Tidak ada nilai signifikansi yang lebih kecil dari {alpha}, sehingga tidak satu pun dari variabel tersebut memberikan tambahan yang signifikan.
  regression:
    caption: Hasil estimasi {model} (<i>Coefficients</i>)
    no_vif: Variabel dengan beberapa koefisien tidak memiliki VIF untuk setiap koefisiennya.
  t:
    title: Uji Parsial (Uji <i>t</i>)
    about:
      one: Uji <i>t</i> digunakan untuk mengetahui pengaruh variabel independen terhadap {y}. Hipotesis yang diuji adalah sebagai berikut.
      many: Uji <i>t</i> digunakan untuk mengetahui pengaruh setiap variabel independen secara parsial terhadap {y}, dengan menganggap variabel lainnya tetap. Hipotesis yang diuji adalah sebagai berikut.
    "null": β<sub><i>j</i></sub>&nbsp;=&nbsp;0, artinya variabel independen yang diuji tidak berpengaruh terhadap {y}.
    alternative: β<sub><i>j</i></sub>&nbsp;≠&nbsp;0, artinya variabel independen yang diuji berpengaruh terhadap {y}.
    rule: H<sub>0</sub> ditolak apabila nilai mutlak <i>t</i><sub>hitung</sub>&nbsp;&gt;&nbsp;<i>t</i><sub>tabel</sub> atau nilai signifikansi lebih kecil dari {alpha}.
    limit: Untuk uji dua arah dengan α&nbsp;=&nbsp;{alpha} dan derajat kebebasan {n}&nbsp;−&nbsp;{used}&nbsp;=&nbsp;{df}, diperoleh <i>t</i><sub>tabel</sub> sebesar {limit}.
    by_f: Variabel yang memiliki beberapa koefisien diuji sekaligus dengan uji <i>F</i> parsial.
    table: Hasil pengujian disajikan pada {table}.
    caption: Hasil uji <i>t</i> {model}
    significant: Signifikan
    not: Tidak signifikan
    untested: Tidak dapat diuji
    readings:
      one: Berdasarkan {table}, diperoleh hasil sebagai berikut.
      many: Berdasarkan {table}, hasil pengujian setiap hipotesis adalah sebagai berikut.
    lead: "<b>Hipotesis {tag}: {x}.</b>"
  f:
    title: Uji Simultan (Uji <i>F</i>)
    about: Uji <i>F</i> digunakan untuk mengetahui pengaruh seluruh variabel independen secara bersama-sama terhadap {y}. Hipotesis yang diuji adalah sebagai berikut.
    "null": Semua β<sub><i>j</i></sub>&nbsp;=&nbsp;0, artinya variabel independen secara simultan tidak berpengaruh terhadap {y}.
    alternative: Sedikitnya satu β<sub><i>j</i></sub>&nbsp;≠&nbsp;0, artinya variabel independen secara simultan berpengaruh terhadap {y}.
    rule: H<sub>0</sub> ditolak apabila <i>F</i><sub>hitung</sub>&nbsp;&gt;&nbsp;<i>F</i><sub>tabel</sub> atau nilai signifikansi lebih kecil dari {alpha}.
    limit: Dengan α&nbsp;=&nbsp;{alpha}, derajat kebebasan pembilang {df1}, dan derajat kebebasan penyebut {df2}, diperoleh <i>F</i><sub>tabel</sub> sebesar {limit}.
    table: Hasil pengujian disajikan pada {table}.
    caption: Hasil uji <i>F</i> {model} (ANOVA)
    undefined: Nilai <i>F</i> tidak terdefinisi untuk model ini, sehingga tidak ada keputusan yang dapat diambil.
  f_single:
    title: Uji Kelayakan Model (Uji <i>F</i>)
    about: Uji <i>F</i> digunakan untuk menilai kelayakan model. Karena hanya ada satu variabel independen, hasilnya setara dengan pengujian variabel tersebut. Hipotesis yang diuji adalah sebagai berikut.
    "null": Model tidak lebih baik daripada rata-rata dalam menjelaskan {y}.
    alternative: Model lebih baik daripada rata-rata dalam menjelaskan {y}.
  f_from_zero:
    title: Uji Kelayakan Model (Uji <i>F</i>)
    about: Karena model tidak memuat konstanta, uji <i>F</i> membandingkan model dengan prediksi {y} yang selalu nol. Hipotesis yang diuji adalah sebagai berikut.
    "null": Semua koefisien sama dengan nol.
    alternative: Sedikitnya satu koefisien tidak sama dengan nol.
  determination:
    title: Koefisien Determinasi (<i>R</i>²)
    about: Koefisien determinasi mengukur seberapa besar variasi variabel dependen yang dapat dijelaskan oleh model. Hasil perhitungannya disajikan pada {table}.
    caption: Koefisien determinasi {model} (<i>Model Summary</i>)
    r: Korelasi antara nilai aktual dan nilai prediksi (<i>R</i>) adalah {r}.
    explained: Nilai <i>R Square</i> sebesar {r2} menunjukkan bahwa {percent} variasi {y} dapat dijelaskan oleh variabel independen dalam model, sedangkan {rest} sisanya berasal dari faktor lain di luar model.
    adjusted: Setelah banyaknya variabel independen diperhitungkan, diperoleh <i>Adjusted R Square</i> sebesar {adj_r2}.
    adjusted_negative: Nilai <i>Adjusted R Square</i> negatif ({adj_r2}), yang berarti variasi yang dijelaskan model tidak melebihi yang dapat diharapkan secara kebetulan.
    sigma: Nilai <i>Std. Error of the Estimate</i> sebesar {sigma} menggambarkan besarnya penyimpangan data dari persamaan regresi.
  contributions:
    title: Sumbangan Efektif dan Sumbangan Relatif
    about: Sumbangan efektif (SE) adalah bagian <i>R</i>² yang berasal dari suatu variabel independen, yaitu hasil kali koefisien <i>Beta</i> dengan korelasi variabel itu terhadap variabel dependen. Sumbangan relatif (SR) adalah SE dibagi <i>R</i>². Hasil perhitungannya disajikan pada {table}.
    caption: Sumbangan efektif dan sumbangan relatif pada {model}
    summed: Sumbangan variabel yang memiliki beberapa koefisien adalah jumlah sumbangan semua koefisiennya.
    largest: Sumbangan terbesar diberikan oleh {x}, dengan sumbangan efektif {effective} dan sumbangan relatif {relative}.
    total: Jumlah seluruh sumbangan efektif adalah {percent}, yaitu nilai <i>R</i>² ({r2}) yang dinyatakan dalam persen.
    negative: Sumbangan {items} bernilai negatif karena arah koefisien regresinya berlawanan dengan arah korelasinya, yang terjadi akibat korelasi antarvariabel independen (efek supresi).
    not_shares: Nilai negatif tidak berarti bahwa variabel tersebut menurunkan <i>R</i>², tetapi menandakan bahwa sumbangan pada model ini tidak dapat dibaca sebagai bagian yang berdiri sendiri.
    products: Sumbangan efektif dan sumbangan relatif tidak disajikan untuk model dengan suku interaksi atau pangkat, karena nilainya berubah menurut titik nol atau kategori acuan setiap variabel.
    no_intercept: Sumbangan efektif dan sumbangan relatif tidak dihitung karena hanya berlaku untuk model dengan konstanta.
  symbols:
    "null": H<sub>0</sub>
    alternative: H<sub>a</sub>
  heads:
    model: Model
    standardized: <i>Standardized Coefficients</i>
    beta: <i>Beta</i>
    beta_in: <i>Beta In</i>
    f: <i>F</i>
    sig_change: <i>Sig. F Change</i>
    partial: <i>Partial Correlation</i>
    sum_sq: <i>Sum of Squares</i>
    mean_sq: <i>Mean Square</i>
    r: <i>R</i>
    r2: <i>R Square</i>
    adj_r2: <i>Adjusted R&nbsp;Square</i>
    r2_change: <i>R&nbsp;Square Change</i>
    sigma: <i>Std. Error of the Estimate</i>
    correlation: Korelasi (<i>r</i>)
    effective: Sumbangan efektif
    relative: Sumbangan relatif
  rows:
    regression: <i>Regression</i>
    residual: <i>Residual</i>
    total: <i>Total</i>
  notes:
    predictors: "Prediktor: konstanta, {items}."
    from_zero: "Prediktor: {items}, tanpa konstanta; jumlah kuadrat diukur dari nol."
  findings:
    untestable: Hipotesis ini tidak dapat diuji karena pengaruhnya tidak dapat diestimasi secara terpisah dari suku lain dalam model.

tutorial:
  headings:
    estimates: Estimasi Koefisien Regresi
    residuals: Nilai Prediksi dan Residual
    sums: Jumlah Kuadrat dan Rata-rata Kuadrat
    r2: Koefisien Determinasi
    f: Uji Simultan
  residuals:
    about: Nilai prediksi <i>ŷ</i> adalah hasil persamaan regresi untuk suatu baris, sedangkan residual <i>e</i> adalah nilai aktual dikurangi nilai prediksi. Untuk baris {row}, substitusikan nilainya ke dalam persamaan.
    above: Observasi ini berada {size} di atas nilai prediksinya.
    below: Observasi ini berada {size} di bawah nilai prediksinya.
    "on": Observasi ini tepat sama dengan nilai prediksinya.
    table: "{table} memuat perhitungan yang sama untuk beberapa baris pertama, beserta total seluruh baris."
    cancel: Jumlah residual sama dengan nol, sehingga besarnya residual diukur melalui kuadratnya.
    caption: Nilai prediksi, residual, dan kuadrat simpangan
    note: Total dihitung dari seluruh {n} observasi.
    mean: Rata-rata <i>ȳ</i> adalah {mean}.
  sums:
    about: "Simpangan suatu observasi dari rata-rata terdiri atas dua bagian: dari rata-rata ke nilai prediksi, yang dijelaskan model, dan dari nilai prediksi ke nilai aktual, yang tidak dijelaskan model. Setelah dikuadratkan dan dijumlahkan, ketiga simpangan itu menghasilkan jumlah kuadrat total (JKT), regresi (JKR), dan galat (JKG)."
    from_zero: "Tanpa konstanta, simpangan suatu observasi diukur dari nol, bukan dari rata-rata. Simpangan itu terdiri atas dua bagian: nilai prediksi, yang dijelaskan model, dan residual, yang tidak dijelaskan model. Setelah dikuadratkan dan dijumlahkan, ketiganya menghasilkan jumlah kuadrat total (JKT), regresi (JKR), dan galat (JKG)."
    mean_only: Tanpa variabel independen tidak ada variasi yang dijelaskan, sehingga seluruhnya masuk ke jumlah kuadrat galat (JKG), yaitu total terakhir pada {table}.
    figure: "{figure} memperlihatkan ketiga simpangan tersebut sebagai garis tegak."
    caption: Simpangan yang membentuk ketiga jumlah kuadrat
    caption_some: Simpangan yang membentuk ketiga jumlah kuadrat, untuk {count} observasi
    totals: Ketiga jumlah kuadrat itu adalah tiga total terakhir pada {table}.
    check: Sebagai pemeriksaan, jumlah kedua bagian harus sama dengan totalnya.
    means: Rata-rata kuadrat adalah jumlah kuadrat dibagi derajat kebebasannya. Banyaknya koefisien yang diestimasi, tidak termasuk konstanta, adalah <i>k</i>&nbsp;=&nbsp;{k}. Akar dari rata-rata kuadrat galat (RKG) adalah standar error residual <i>s</i>.
    s:
      plain: Artinya, nilai aktual {y} umumnya menyimpang sekitar {s} dari nilai prediksinya.
      weighted: Nilai {s} adalah estimasi standar deviasi galat untuk observasi berbobot 1. Makin besar bobotnya, makin kecil galatnya.
      differenced: Nilai {s} adalah estimasi standar deviasi bagian galat yang tidak dapat diprediksi dari baris sebelumnya.
  r2:
    about: Koefisien determinasi <i>R</i>² adalah proporsi jumlah kuadrat total yang dijelaskan model. Nilainya berkisar dari 0 sampai 1.
    adjusted: Penambahan variabel independen tidak pernah menurunkan <i>R</i>², sekalipun variabel itu tidak berguna. <i>R</i>² terkoreksi memperhitungkan banyaknya koefisien, sehingga lebih adil untuk membandingkan model yang ukurannya berbeda.
  f:
    hypothesis: Uji <i>F</i> memeriksa apakah model lebih baik daripada rata-rata saja. H<sub>0</sub> menyatakan bahwa semua koefisien selain konstanta sama dengan nol.
    hypothesis_from_zero: Uji <i>F</i> memeriksa apakah model lebih baik daripada prediksi yang selalu nol. H<sub>0</sub> menyatakan bahwa semua koefisien sama dengan nol.
    ratio: Jika H<sub>0</sub> benar, kedua rata-rata kuadrat mengestimasi varians yang sama, sehingga rasionya berada di sekitar 1.
    wald: Dengan standar error {kind}, nilai <i>F</i> adalah statistik Wald dan bukan rasio rata-rata kuadrat, sehingga tidak dihitung secara manual.
  estimates:
    about: Metode kuadrat terkecil memilih koefisien yang meminimumkan jumlah kuadrat residual. Di sini <i>y</i> menyatakan {y}, dan penjumlahan dilakukan atas <i>n</i>&nbsp;=&nbsp;{n} observasi.
    transformed: Karena variabel dependen ditransformasi, <i>y</i> dan semua besaran yang dihitung darinya berada pada skala transformasi.
    weighted: Setiap observasi masuk ke dalam jumlah dan rata-rata dengan bobot <i>w</i>, sehingga observasi yang bobotnya lebih besar lebih menentukan hasilnya.
    aliased: Kolom {items} tidak menambah informasi pada kolom lainnya, sehingga tidak diikutkan dalam perhitungan.
    differenced: Metode Cochrane–Orcutt terlebih dahulu mengurangi setiap baris dengan <i>ρ</i>&nbsp;=&nbsp;{rho} kali baris sebelumnya, sehingga baris pertama hilang. Semua kolom diperlakukan sama, termasuk kolom angka satu jika ada. Pada perhitungan berikut, <i>y</i> dan <i>x</i> adalah nilai hasil pembedaan tersebut, misalnya
    mean: Tanpa variabel independen, nilai tunggal yang terbaik adalah rata-rata.
    means: Model hanya memuat satu variabel independen, yaitu {x}, yang ditulis sebagai <i>x</i>. Hitung dahulu rata-rata kedua variabel.
    sums: Selanjutnya, <i>S<sub>xx</sub></i> mengukur variasi <i>x</i> di sekitar rata-ratanya, sedangkan <i>S<sub>xy</sub></i> mengukur variasi bersama <i>x</i> dan <i>y</i>.
    line: Kemiringan garis adalah hasil bagi keduanya. Konstanta kemudian ditentukan agar garis melalui titik rata-rata.
    origin: Model hanya memuat satu variabel independen, yaitu {x}, yang ditulis sebagai <i>x</i>. Tanpa konstanta, garis melalui titik asal, sehingga rata-rata tidak diperlukan untuk menghitung kemiringannya.
    matrix: Perhitungan ini paling ringkas ditulis dengan matriks. Matriks <i>X</i> memiliki satu baris untuk setiap observasi dan satu kolom untuk setiap koefisien.
    ones: Kolom untuk konstanta seluruhnya berisi angka satu.
    dummies: Suku seperti variabel kategorik atau polinomial terlebih dahulu dikodekan menjadi satu atau beberapa kolom angka.
    diagonal: Matriks diagonal <i>W</i> berisi bobot.
    normal: Vektor koefisien <i>b</i> adalah penyelesaian sistem persamaan normal, yang terdiri atas satu persamaan untuk setiap koefisien.
    too_large: Dengan {count} koefisien, matriksnya terlalu besar untuk ditampilkan, sehingga sistem persamaan ini diselesaikan dengan komputer.
    products: Matriks {xtx} dan vektor {xty}
    inverse: Invers matriks {xtx}
    tables: "{products} memuat jumlah kuadrat dan jumlah hasil kali untuk data ini, sedangkan {inverse} memuat invers matriksnya."
    rows: Setiap koefisien diperoleh dengan mengalikan barisnya pada matriks invers dengan {xty}, unsur demi unsur, lalu menjumlahkan hasilnya.
  t:
    line: Standar error kemiringan makin kecil jika residualnya kecil dan nilai variabel independennya tersebar luas.
    mean: Standar error rata-rata makin kecil jika observasinya makin banyak.
    matrix: Standar error <i>b<sub>j</sub></i> dihitung dari <i>s</i> dan <i>c<sub>jj</sub></i>, yaitu unsur diagonal matriks invers yang bersesuaian dengan koefisien tersebut.
    robust: Standar error di sini dihitung dengan metode {kind}, yang memakai residual setiap baris dan bukan <i>s</i>, sehingga nilainya diambil dari hasil komputer.
  aic:
    normal: Untuk galat yang berdistribusi normal, log-kemungkinan dapat dihitung dari JKG.
    stepwise: Pada langkah seleksi, AIC ditulis tanpa suku tetap yang sama untuk semua kandidat, sehingga nilainya berbeda dari nilai ini tetapi urutan modelnya sama.
  prediction:
    position: Makin jauh suatu kasus dari sebagian besar data, makin tidak pasti prediksinya. Jarak itu diukur dengan <i>h</i>.
    prediction: Observasi baru juga memiliki galatnya sendiri, yang diwakili angka 1 di bawah tanda akar. Batas interval prediksi {level} adalah
    confidence: Batas interval kepercayaan {level} untuk rata-rata <i>y</i> pada kasus seperti ini adalah
    own_weight: Interval prediksi juga bergantung pada bobot kasus baru, sehingga rumus biasa tidak berlaku dan perhitungannya tidak ditunjukkan di sini.
    whole_process: Interval prediksi juga memperhitungkan autokorelasi galat, sehingga rumus biasa tidak berlaku dan perhitungannya tidak ditunjukkan di sini.

r_code:
  anova_one: Tabel ANOVA
  anova: 'Tabel ANOVA: sekuensial, lalu parsial'
  standard_errors: Uji dengan standar error robust, sebagai pengganti uji pada summary()
  lone_rows: Koefisien yang bergantung pada baris dengan leverage 1 tidak memiliki standar error robust
  table_values: Nilai t tabel dan F tabel
  contributions: Koefisien terstandar (Beta), sumbangan efektif, dan sumbangan relatif
  excluded: Variabel yang tidak masuk model
  helpers:
    cochrane_orcutt: Mengulang estimasi pada setiap baris dikurangi rho kali baris sebelumnya sampai rho konvergen
    contributions: Beta setiap kolom, korelasinya (r) dengan y, dan Beta kali r
    term_contributions: Sumbangan yang sama, dijumlahkan untuk setiap suku
    excluded_variables: Hasil setiap suku seandainya hanya suku itu yang ditambahkan ke model
    wald_f: Uji F serentak dengan matriks kovarians yang diberikan
    unusual_rows: Observasi yang melewati batas lazim, mulai dari yang paling berpengaruh
  tolerance: Variabel independen nyaris kolinear; toleransi diperketat agar tidak ada yang terbuang, tetapi uji asumsi di R dapat kehilangan ketelitian
  coverage: Interval prediksi untuk data yang dipakai

axes:
  cook: Jarak Cook
  leverage: Nilai leverage
  odds: Leverage / (1 − leverage)

class:
  task:
    model:
      differenced: ρ adalah kemiringan regresi <code>e[t]</code> pada <code>e[t-1]</code> melalui titik nol. Uji dan <i>R</i>² berasal dari regresi hasil transformasi; bagi <i>b</i><sub>0</sub>-nya dengan 1 − ρ.
      cochrane_orcutt: Buang baris pertama, lalu ulangi sampai ρ tidak berubah lagi.
  mistakes:
    step_criterion: Ini adalah angka yang dicetak <code>step()</code>, yang berselisih tetap dengan hasil <code>AIC()</code> atau <code>BIC()</code>.
    full_criterion: Ini adalah hasil <code>AIC()</code> atau <code>BIC()</code>, sedangkan yang ditanyakan angka yang dicetak <code>step()</code>.
    f_over_sum: Pembagi yang dipakai adalah jumlah kuadrat residual. Pembagi statistik <i>F</i> seharusnya rata-rata kuadrat residual.
    other_anova: Ini berasal dari tabel ANOVA yang lain. Uji sekuensial memperhitungkan suku di atasnya, sedangkan uji parsial memperhitungkan semua suku lain.
    error_of_bound: Ini adalah RMSE dari batas bawah atau batas atas prediksi. Galat diukur dari prediksinya sendiri.
    one_sided_distance: Hanya satu sisi dari setiap anak tangga fungsi kumulatif yang diperiksa. <i>D</i> adalah selisih terbesar dari kedua sisi.
    mixed_residuals: Dua model tercampur. Residual dan standar deviasinya harus berasal dari model yang sama, sedangkan di sini salah satunya berasal dari {source}.
    plain_ks: Ini adalah hasil uji Kolmogorov–Smirnov biasa. Karena standar deviasi dihitung dari residual yang sama, diperlukan koreksi Lilliefors.
    effect_for_coefficient: Ini adalah besar perubahan dalam skala asal. Model ini memakai logaritma, dan koefisiennya berada dalam skala logaritma.

rubric:
  ask:
    f: Berapa statistik F untuk uji simultan {model}?
