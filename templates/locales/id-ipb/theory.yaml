theory:
  model:
    constant: 'Model regresi yang paling sederhana menyatakan peubah respon <i>y</i> sebagai jumlah intersep <i>β</i><sub>0</sub> dan galat acak <i>ε</i> ({montgomery}):'
    constant_where: Indeks <i>i</i> menyatakan amatan ke-<i>i</i> dari <i>n</i> amatan, dan banyaknya koefisien adalah <i>k</i>&nbsp;=&nbsp;1.
    simple: 'Regresi linear sederhana menghubungkan peubah respon <i>y</i> dengan satu peubah penjelas <i>x</i> ({montgomery}):'
    simple_where: Dalam model ini, <i>β</i><sub>0</sub> adalah intersep, <i>β</i><sub>1</sub> koefisien regresi, dan <i>ε</i> galat. Banyaknya amatan dilambangkan dengan <i>n</i> dan banyaknya koefisien dengan <i>k</i>.
    multiple: 'Regresi linear berganda menghubungkan peubah respon <i>y</i> dengan <i>m</i> peubah penjelas <i>x</i> ({montgomery}):'
    multiple_where: Dalam model ini, <i>β</i> adalah koefisien regresi (sebanyak <i>k</i>), <i>ε</i> galat, dan <i>i</i>&nbsp;=&nbsp;1, …, <i>n</i> nomor amatan.
    no_intercept: Model tanpa intersep tidak memuat <i>β</i><sub>0</sub>.
    dummies: Peubah kategorik diwakili peubah boneka bernilai 0 atau 1, yang membandingkan tiap kategori dengan kategori acuan.
    interactions: Interaksi adalah hasil kali peubah penjelas, yang memungkinkan pengaruh suatu peubah bergantung pada nilai peubah lain.
    logged_predictor: Koefisien peubah penjelas yang dilogaritmakan berkaitan dengan perubahan relatif peubah itu, bukan perubahan satu satuan.
  search:
    about: Garis regresi juga dapat dicari secara numerik, dengan memilih intersep dan koefisien regresi yang galatnya paling kecil.
  remedies:
    transformed: Transformasi peubah respon dapat meluruskan hubungan dan menyeragamkan ragam. Prediksi dikembalikan ke skala asli tanpa koreksi bias, sehingga yang diduga adalah median.
    box_cox_where: Untuk <i>λ</i>&nbsp;=&nbsp;0 transformasinya adalah ln&nbsp;<i>y</i>, sedangkan <i>λ</i>&nbsp;=&nbsp;1 tidak mengubah bentuk peubah respon.
    weights: Metode kuadrat terkecil terboboti memberi setiap amatan bobot <i>w</i>, idealnya kebalikan ragamnya, lalu meminimumkan Σ<i>we</i>² ({montgomery}). Dengan <i>W</i> sebagai matriks diagonal bobot,
    standard_errors: Galat baku <i>robust</i> tidak mengubah koefisien, tetapi mengganti matriks ragam-peragamnya ({white}) dengan
    standard_errors_where: Matriks <i>Ω</i> mewakili ragam-peragam galat. Setiap uji <i>F</i> kemudian menjadi uji Wald.
    exclude: Pendugaan ulang tanpa amatan tertentu menunjukkan seberapa jauh hasil bergantung pada amatan itu, tetapi tidak membuktikan bahwa datanya keliru.
  errors:
    newey_west: 'Metode Newey–West ({newey}) juga memperhitungkan autokorelasi: <i>Ω</i> memuat hasil kali sisaan yang berjarak <i>l</i>&nbsp;≤&nbsp;<i>L</i> baris dengan bobot 1&nbsp;−&nbsp;<i>l</i>/(<i>L</i>&nbsp;+&nbsp;1), dan <i>L</i> adalah 4(<i>n</i>/100)<sup>2/9</sup> yang dibulatkan ke bawah.'
  selection:
    backward: Eliminasi mundur dimulai dari model lengkap dan mengeluarkan peubah satu per satu.
    forward: Seleksi maju memasukkan peubah satu per satu.
    both: Seleksi <i>stepwise</i> dapat memasukkan atau mengeluarkan peubah pada tiap langkah.
    all_subsets: Metode semua kemungkinan regresi menduga setiap kombinasi peubah penjelas ({montgomery}).
  criteria:
    p_value: Pada kriteria nilai <i>p</i>, peubah masuk atau keluar jika hasil uji <i>F</i> parsialnya melewati batas yang ditetapkan.
    bic: Kriteria BIC&nbsp;=&nbsp;−2&nbsp;ln&nbsp;<i>L</i>&nbsp;+&nbsp;<i>q</i>&nbsp;ln&nbsp;<i>n</i>, dengan fungsi kemungkinan <i>L</i> dan <i>q</i> parameter, memberi penalti yang makin berat pada contoh besar; makin kecil makin baik ({schwarz}).
    adj_r2: Nilai <i>R</i>² terkoreksi, yaitu 1&nbsp;−&nbsp;(1&nbsp;−&nbsp;<i>R</i>²)(<i>n</i>&nbsp;−&nbsp;1)/(<i>n</i>&nbsp;−&nbsp;<i>k</i>), hanya naik jika peubah tambahan menurunkan <i>s</i>².
    press: Statistik PRESS&nbsp;=&nbsp;Σ[<i>e</i>/(1&nbsp;−&nbsp;<i>h</i>)]², dengan <i>leverage</i> <i>h</i>, menjumlahkan kuadrat galat saat setiap amatan diprediksi dari amatan lainnya; makin kecil makin baik ({allen}).
  assumptions:
    normality: <b>Kenormalan</b> galat membuat uji <i>t</i> dan <i>F</i> berlaku eksak.
    constant_variance: <b>Kehomogenan ragam</b> galat diperlukan agar galat baku tidak berbias.
    independence: <b>Kebebasan galat</b> berarti galat yang berurutan tidak berkorelasi.
    no_outliers: Satu <b>pencilan</b> saja dapat menggeser hasil metode kuadrat terkecil.
    no_collinearity: <b>Multikolinearitas</b>, yaitu korelasi kuat antarpeubah penjelas, membuat koefisien tidak stabil.
  tests:
    lack_of_fit: Uji <i>lack of fit</i> membandingkan simpangan nilai tengah kelompok dari garis dengan galat murni antarulangan ({montgomery}).
    shapiro_wilk: Statistik <i>W</i> Shapiro–Wilk mendekati 1 pada contoh normal ({shapiro}).
    kolmogorov_smirnov: Statistik Kolmogorov–Smirnov adalah <i>D</i>&nbsp;=&nbsp;maks|<i>F</i><sub><i>n</i></sub>&nbsp;−&nbsp;<i>F</i><sub>0</sub>|, dengan <i>F</i><sub><i>n</i></sub> fungsi sebaran empiris dan <i>F</i><sub>0</sub> fungsi sebaran normal yang parameternya diketahui ({massey}).
    lilliefors: Jika parameternya diduga, selisih terbesar antara fungsi sebaran empiris dan normal memerlukan nilai kritis yang lebih kecil, yang disediakan oleh uji Lilliefors ({lilliefors}).
    anderson_darling: Statistik <i>A</i>² Anderson–Darling adalah integral terboboti dari kuadrat selisih fungsi sebaran empiris dan normal ({anderson}).
    jarque_bera: Dengan <i>skewness</i> <i>S</i> dan kurtosis <i>K</i>, JB&nbsp;=&nbsp;<i>n</i>[<i>S</i>²/6&nbsp;+&nbsp;(<i>K</i>&nbsp;−&nbsp;3)²/24] mendekati sebaran <i>χ</i>² dengan derajat bebas 2 pada contoh besar ({jarque}).
    breusch_pagan: Statistik Breusch–Pagan <i>studentized</i> adalah <i>nR</i>² dari regresi <i>e</i>² terhadap peubah penjelas, yang dibandingkan dengan <i>χ</i>² ({breusch_pagan}; {koenker}).
    park: Uji Park mencari tren pada ln&nbsp;<i>e</i>² ({park}), di sini tanpa melogaritmakan peubah penjelas.
    goldfeld_quandt: Statistik <i>F</i> Goldfeld–Quandt adalah <i>s</i>² separuh data dengan nilai dugaan tinggi dibagi <i>s</i>² separuh lainnya ({goldfeld}).
    breusch_godfrey: Statistik Breusch–Godfrey adalah <i>nR</i>² dari regresi <i>e</i><sub><i>i</i></sub> terhadap <i>e</i><sub><i>i</i>−1</sub> dan peubah penjelas, dan tetap berlaku jika model memuat <i>lag</i> peubah respon ({breusch}; {godfrey}).
    runs: Jika <i>n</i><sub>1</sub> sisaan berada di bawah median dan <i>n</i><sub>2</sub> lainnya tidak, nilai harapan banyaknya runtun pada urutan acak adalah 1&nbsp;+&nbsp;2<i>n</i><sub>1</sub><i>n</i><sub>2</sub>/<i>n</i>; uji <i>runs</i> mengukur penyimpangan dari nilai itu ({wald}).
    vif: Ukurannya adalah VIF&nbsp;=&nbsp;1/(1&nbsp;−&nbsp;<i>R</i><sub><i>j</i></sub>²) atau kebalikannya, <i>tolerance</i>, dengan <i>R</i><sub><i>j</i></sub>² dari regresi peubah ke-<i>j</i> terhadap peubah penjelas lainnya ({fox_monette}).
    bonferroni_outlier: Sisaan <i>studentized</i> mengikuti sebaran <i>t</i> dengan derajat bebas <i>n</i>&nbsp;−&nbsp;<i>k</i>&nbsp;−&nbsp;1, dan koreksi Bonferroni memperhitungkan bahwa yang diuji adalah nilai terbesarnya ({fox}).
    grubbs: Statistik Grubbs adalah <i>G</i>&nbsp;=&nbsp;maks|<i>e</i>&nbsp;−&nbsp;<i>ē</i>|/<i>s</i><sub><i>e</i></sub>, dengan <i>ē</i> nilai tengah dan <i>s</i><sub><i>e</i></sub> simpangan baku sisaan ({grubbs}).
    chi_square_outlier: Uji pencilan khi-kuadrat membandingkan kuadrat skor baku sisaan yang terbesar dengan <i>χ</i>² pada derajat bebas 1, dan hanya menjadi penapisan kasar ({dixon}).
  accuracy:
    split: Galat pada data pembentuk model cenderung terlalu kecil, sehingga sebagian data disisihkan dari proses pendugaan.
    cross_validation: Validasi silang membagi data menjadi beberapa lipatan dan memprediksi setiap lipatan dengan model dari lipatan lainnya, sehingga tidak ada amatan yang ikut memprediksi dirinya sendiri ({stone}).
    intervals: Selang kepercayaan berlaku bagi nilai tengah peubah respon pada nilai peubah penjelas tertentu, sedangkan selang prediksi berlaku bagi satu amatan baru sehingga lebih lebar.
    measures: Ketepatan dugaan dinilai pada skala asli dengan MAE&nbsp;=&nbsp;Σ|<i>y</i>&nbsp;−&nbsp;<i>ŷ</i>|/<i>n</i>, bentuk persentasenya (MAPE), dan RMSE, yaitu akar dari Σ(<i>y</i>&nbsp;−&nbsp;<i>ŷ</i>)²/<i>n</i>.
