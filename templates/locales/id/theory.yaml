theory:
  headings:
    model: Model Regresi
    remedies: Penanganan Pelanggaran Asumsi
    selection: Pemilihan Model
    diagnostics: Pemeriksaan Model
    accuracy: Ketepatan Prediksi
  model:
    constant: 'Model regresi yang paling sederhana menyatakan variabel dependen <i>y</i> sebagai jumlah konstanta <i>β</i><sub>0</sub> dan galat acak <i>ε</i> ({montgomery}):'
    constant_where: Indeks <i>i</i> menyatakan observasi ke-<i>i</i> dari <i>n</i> observasi, dan banyaknya koefisien adalah <i>k</i>&nbsp;=&nbsp;1.
    simple: 'Regresi linear sederhana menghubungkan variabel dependen <i>y</i> dengan satu variabel independen <i>x</i> ({montgomery}):'
    simple_where: Dalam model ini, <i>β</i><sub>0</sub> adalah konstanta, <i>β</i><sub>1</sub> koefisien regresi, dan <i>ε</i> galat. Banyaknya observasi dilambangkan dengan <i>n</i> dan banyaknya koefisien dengan <i>k</i>.
    multiple: 'Regresi linear berganda menghubungkan variabel dependen <i>y</i> dengan <i>m</i> variabel independen <i>x</i> ({montgomery}):'
    multiple_where: Dalam model ini, <i>β</i> adalah koefisien regresi (sebanyak <i>k</i>), <i>ε</i> galat, dan <i>i</i>&nbsp;=&nbsp;1, …, <i>n</i> nomor observasi.
    no_intercept: Model tanpa konstanta tidak memuat <i>β</i><sub>0</sub>.
    dummies: Variabel kategorik diwakili variabel dummy bernilai 0 atau 1, yang membandingkan tiap kategori dengan kategori acuan.
    interactions: Interaksi adalah hasil kali variabel independen, yang memungkinkan pengaruh suatu variabel bergantung pada nilai variabel lain.
    polynomials: Suku berpangkat memungkinkan model mengikuti pola lengkung dengan tetap linear dalam koefisiennya. Kurva kuadratik <i>b</i><sub>0</sub>&nbsp;+&nbsp;<i>b</i><sub>1</sub><i>x</i>&nbsp;+&nbsp;<i>b</i><sub>2</sub><i>x</i>² mencapai titik baliknya pada <i>x</i>&nbsp;=&nbsp;−<i>b</i><sub>1</sub>/(2<i>b</i><sub>2</sub>).
    logged_predictor: Koefisien variabel independen yang dilogaritmakan berkaitan dengan perubahan relatif variabel itu, bukan perubahan satu satuan.
  search:
    about: Garis regresi juga dapat dicari secara numerik, dengan memilih konstanta dan koefisien regresi yang galatnya paling kecil.
    random: Pencarian acak mengambil kandidat secara seragam dari suatu rentang.
    grid: Pencarian <i>grid</i> mencoba semua pasangan nilai yang berjarak sama.
    nelder_mead: Metode Nelder–Mead menggeser segitiga kandidat menjauhi kandidat yang terburuk ({nelder}).
  remedies:
    transformed: Transformasi variabel dependen dapat meluruskan hubungan dan menyeragamkan varians. Prediksi dikembalikan ke skala asli tanpa koreksi bias, sehingga yang diestimasi adalah median.
    box_cox: Metode Box–Cox ({box}) memilih pangkat <i>λ</i>, di sini antara −2 dan 2, yang memaksimumkan fungsi kemungkinan model bagi
    box_cox_where: Untuk <i>λ</i>&nbsp;=&nbsp;0 transformasinya adalah ln&nbsp;<i>y</i>, sedangkan <i>λ</i>&nbsp;=&nbsp;1 tidak mengubah bentuk variabel dependen.
    weights: Metode kuadrat terkecil terboboti memberi setiap observasi bobot <i>w</i>, idealnya kebalikan variansnya, lalu meminimumkan Σ<i>we</i>² ({montgomery}). Dengan <i>W</i> sebagai matriks diagonal bobot,
    weights_where: Jumlah kuadrat pada model ini diboboti dengan cara yang sama.
    standard_errors: Standar error <i>robust</i> tidak mengubah koefisien, tetapi mengganti matriks kovariansnya ({white}) dengan
    standard_errors_where: Matriks <i>Ω</i> mewakili kovarians galat. Setiap uji <i>F</i> kemudian menjadi uji Wald.
    exclude: Estimasi ulang tanpa observasi tertentu menunjukkan seberapa jauh hasil bergantung pada observasi itu, tetapi tidak membuktikan bahwa datanya keliru.
  errors:
    hc0: HC0 mengisi diagonal <i>Ω</i> dengan <i>e</i>².
    hc1: HC1 mengisi diagonal <i>Ω</i> dengan <i>ne</i>²/(<i>n</i>&nbsp;−&nbsp;<i>k</i>) ({mackinnon}).
    hc2: HC2 mengisi diagonal <i>Ω</i> dengan <i>e</i>²/(1&nbsp;−&nbsp;<i>h</i>), dengan <i>h</i> sebagai <i>leverage</i> ({mackinnon}).
    hc3: HC3 mengisi diagonal <i>Ω</i> dengan <i>e</i>²/(1&nbsp;−&nbsp;<i>h</i>)², dengan <i>h</i> sebagai <i>leverage</i> ({mackinnon}).
    newey_west: 'Metode Newey–West ({newey}) juga memperhitungkan autokorelasi: <i>Ω</i> memuat hasil kali residual yang berjarak <i>l</i>&nbsp;≤&nbsp;<i>L</i> baris dengan bobot 1&nbsp;−&nbsp;<i>l</i>/(<i>L</i>&nbsp;+&nbsp;1), dan <i>L</i> adalah 4(<i>n</i>/100)<sup>2/9</sup> yang dibulatkan ke bawah.'
  selection:
    backward: Eliminasi mundur dimulai dari model lengkap dan mengeluarkan variabel satu per satu.
    forward: Seleksi maju memasukkan variabel satu per satu.
    both: Seleksi <i>stepwise</i> dapat memasukkan atau mengeluarkan variabel pada tiap langkah.
    all_subsets: Metode semua kemungkinan regresi mengestimasi setiap kombinasi variabel independen ({montgomery}).
    best_subset: Metode <i>best subset</i> mencari model dengan <i>R</i>² tertinggi pada setiap ukuran, lalu membandingkan antarukuran ({montgomery}).
  criteria:
    p_value: Pada kriteria nilai <i>p</i>, variabel masuk atau keluar jika hasil uji <i>F</i> parsialnya melewati batas yang ditetapkan.
    aic: Kriteria AIC&nbsp;=&nbsp;−2&nbsp;ln&nbsp;<i>L</i>&nbsp;+&nbsp;2<i>q</i> menimbang fungsi kemungkinan <i>L</i> terhadap banyaknya parameter <i>q</i>; makin kecil nilainya, makin baik modelnya ({akaike}).
    bic: Kriteria BIC&nbsp;=&nbsp;−2&nbsp;ln&nbsp;<i>L</i>&nbsp;+&nbsp;<i>q</i>&nbsp;ln&nbsp;<i>n</i>, dengan fungsi kemungkinan <i>L</i> dan <i>q</i> parameter, memberi penalti yang makin berat pada sampel besar; makin kecil makin baik ({schwarz}).
    adj_r2: Nilai <i>R</i>² terkoreksi, yaitu 1&nbsp;−&nbsp;(1&nbsp;−&nbsp;<i>R</i>²)(<i>n</i>&nbsp;−&nbsp;1)/(<i>n</i>&nbsp;−&nbsp;<i>k</i>), hanya naik jika variabel tambahan menurunkan <i>s</i>².
    cp: Statistik <i>C</i><sub><i>p</i></sub>&nbsp;=&nbsp;Σ<i>e</i>²/<i>s</i>²&nbsp;−&nbsp;<i>n</i>&nbsp;+&nbsp;2<i>k</i> memakai <i>s</i>² dari model dengan semua kandidat; model yang baik memiliki nilai yang kecil dan mendekati <i>k</i> ({mallows}).
    press: Statistik PRESS&nbsp;=&nbsp;Σ[<i>e</i>/(1&nbsp;−&nbsp;<i>h</i>)]², dengan <i>leverage</i> <i>h</i>, menjumlahkan kuadrat galat saat setiap observasi diprediksi dari observasi lainnya; makin kecil makin baik ({allen}).
    rmse: Pemeringkatan menurut RMSE pada data yang disisihkan mengutamakan model yang jarang meleset jauh.
    mae: Pemeringkatan menurut MAE pada data yang disisihkan mengutamakan model dengan galat mutlak yang umumnya paling kecil.
  assumptions:
    linearity: <b>Linearitas</b> berarti bentuk model sesuai dengan pola data.
    normality: <b>Normalitas</b> galat membuat uji <i>t</i> dan <i>F</i> berlaku eksak.
    constant_variance: <b>Homoskedastisitas</b>, yaitu varians galat yang sama, diperlukan agar standar error tidak bias.
    independence: <b>Nonautokorelasi</b> berarti galat yang berurutan tidak berkorelasi.
    no_collinearity: <b>Multikolinearitas</b>, yaitu korelasi kuat antarvariabel independen, membuat koefisien tidak stabil.
    no_outliers: Satu <b>outlier</b> saja dapat menggeser hasil metode kuadrat terkecil.
  tests:
    reset: Uji RESET adalah uji <i>F</i> bagi tambahan suku <i>ŷ</i>² dan <i>ŷ</i>³ ({ramsey}).
    lack_of_fit: Uji <i>lack of fit</i> membandingkan simpangan rata-rata kelompok dari garis dengan galat murni antarulangan ({montgomery}).
    shapiro_wilk: Statistik <i>W</i> Shapiro–Wilk mendekati 1 pada sampel normal ({shapiro}).
    kolmogorov_smirnov: Statistik Kolmogorov–Smirnov adalah <i>D</i>&nbsp;=&nbsp;maks|<i>F</i><sub><i>n</i></sub>&nbsp;−&nbsp;<i>F</i><sub>0</sub>|, dengan <i>F</i><sub><i>n</i></sub> fungsi distribusi empiris dan <i>F</i><sub>0</sub> fungsi distribusi normal yang parameternya diketahui ({massey}).
    lilliefors: Jika parameternya diestimasi, selisih terbesar antara fungsi distribusi empiris dan normal memerlukan nilai kritis yang lebih kecil, yang disediakan oleh uji Lilliefors ({lilliefors}).
    anderson_darling: Statistik <i>A</i>² Anderson–Darling adalah integral terboboti dari kuadrat selisih fungsi distribusi empiris dan normal ({anderson}).
    jarque_bera: Dengan <i>skewness</i> <i>S</i> dan kurtosis <i>K</i>, JB&nbsp;=&nbsp;<i>n</i>[<i>S</i>²/6&nbsp;+&nbsp;(<i>K</i>&nbsp;−&nbsp;3)²/24] mendekati distribusi <i>χ</i>² dengan derajat kebebasan 2 pada sampel besar ({jarque}).
    breusch_pagan: Statistik Breusch–Pagan <i>studentized</i> adalah <i>nR</i>² dari regresi <i>e</i>² terhadap variabel independen, yang dibandingkan dengan <i>χ</i>² ({breusch_pagan}; {koenker}).
    white: Statistik <i>nR</i>² White berasal dari regresi berderajat dua bagi <i>e</i>², sehingga bentuk heteroskedastisitasnya tidak perlu diketahui ({white}).
    glejser: Uji Glejser mencari tren pada |<i>e</i>| ({glejser}).
    park: Uji Park mencari tren pada ln&nbsp;<i>e</i>² ({park}), di sini tanpa melogaritmakan variabel independen.
    goldfeld_quandt: Statistik <i>F</i> Goldfeld–Quandt adalah <i>s</i>² separuh data dengan nilai prediksi tinggi dibagi <i>s</i>² separuh lainnya ({goldfeld}).
    durbin_watson: Tanpa autokorelasi, statistik Durbin–Watson, Σ(<i>e</i><sub><i>i</i></sub>&nbsp;−&nbsp;<i>e</i><sub><i>i</i>−1</sub>)²/Σ<i>e</i><sub><i>i</i></sub>², mendekati 2 ({durbin}).
    breusch_godfrey: Statistik Breusch–Godfrey adalah <i>nR</i>² dari regresi <i>e</i><sub><i>i</i></sub> terhadap <i>e</i><sub><i>i</i>−1</sub> dan variabel independen, dan tetap berlaku jika model memuat <i>lag</i> variabel dependen ({breusch}; {godfrey}).
    runs: Jika <i>n</i><sub>1</sub> residual berada di bawah median dan <i>n</i><sub>2</sub> lainnya tidak, nilai harapan banyaknya runtun pada urutan acak adalah 1&nbsp;+&nbsp;2<i>n</i><sub>1</sub><i>n</i><sub>2</sub>/<i>n</i>; uji <i>runs</i> mengukur penyimpangan dari nilai itu ({wald}).
    vif: Ukurannya adalah VIF&nbsp;=&nbsp;1/(1&nbsp;−&nbsp;<i>R</i><sub><i>j</i></sub>²) atau kebalikannya, <i>tolerance</i>, dengan <i>R</i><sub><i>j</i></sub>² dari regresi variabel ke-<i>j</i> terhadap variabel independen lainnya ({fox_monette}).
    bonferroni_outlier: Residual <i>studentized</i> mengikuti distribusi <i>t</i> dengan derajat kebebasan <i>n</i>&nbsp;−&nbsp;<i>k</i>&nbsp;−&nbsp;1, dan koreksi Bonferroni memperhitungkan bahwa yang diuji adalah nilai terbesarnya ({fox}).
    grubbs: Statistik Grubbs adalah <i>G</i>&nbsp;=&nbsp;maks|<i>e</i>&nbsp;−&nbsp;<i>ē</i>|/<i>s</i><sub><i>e</i></sub>, dengan <i>ē</i> rata-rata dan <i>s</i><sub><i>e</i></sub> standar deviasi residual ({grubbs}).
    chi_square_outlier: Uji outlier khi-kuadrat membandingkan kuadrat skor baku residual yang terbesar dengan <i>χ</i>² pada derajat kebebasan 1, dan hanya menjadi penapisan kasar ({dixon}).
  accuracy:
    split: Galat pada data pembentuk model cenderung terlalu kecil, sehingga sebagian data disisihkan dari proses estimasi.
    validation: Data validasi dipakai untuk membandingkan model.
    test: Data uji hanya dipakai sekali, pada model terpilih.
    cross_validation: Validasi silang membagi data menjadi beberapa lipatan dan memprediksi setiap lipatan dengan model dari lipatan lainnya, sehingga tidak ada observasi yang ikut memprediksi dirinya sendiri ({stone}).
    intervals: Interval kepercayaan berlaku bagi rata-rata variabel dependen pada nilai variabel independen tertentu, sedangkan interval prediksi berlaku bagi satu observasi baru sehingga lebih lebar.
    measures: Ketepatan prediksi dinilai pada skala asli dengan MAE&nbsp;=&nbsp;Σ|<i>y</i>&nbsp;−&nbsp;<i>ŷ</i>|/<i>n</i>, bentuk persentasenya (MAPE), dan RMSE, yaitu akar dari Σ(<i>y</i>&nbsp;−&nbsp;<i>ŷ</i>)²/<i>n</i>.
