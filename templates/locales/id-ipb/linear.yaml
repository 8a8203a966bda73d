headings:
  goodness: Kebaikan Model dan Sidik Ragam
  influence: Pencilan dan Amatan Berpengaruh

heads:
  coefficient_of_variation: Koefisien keragaman
  sum_sq: JK
  mean_sq: KT

coefficients:
  table: "{table} menyajikan setiap koefisien beserta uji <i>t</i> pada taraf nyata {alpha}, dengan H<sub>0</sub> bahwa koefisien tersebut sama dengan nol."
  note: Batas bawah dan batas atas membentuk selang kepercayaan {level}. Beta adalah koefisien terbakukan.
  robust: Galat baku dihitung dengan metode {kind}.

fit:
  explained: Model menjelaskan {percent} keragaman {response} (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_weighted: Model menjelaskan {percent} keragaman terboboti {response} (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_differenced: Model menjelaskan {percent} keragaman {response} setelah pembedaan (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_from_zero: Karena model tidak memuat intersep, <i>R</i>² sebesar {r2} mengukur {response} dari nol, bukan dari nilai tengahnya, sehingga tidak dapat dibandingkan dengan <i>R</i>² biasa.
  predicted: Jika nilai dugaan setiap baris dihitung dari model yang dibentuk tanpa baris tersebut, <i>R</i>² menjadi {predicted_r2}.
  f_significant:
    one: Model regresi nyata pada taraf {alpha} ({test}).
    many: Secara simultan, peubah penjelas berpengaruh nyata pada taraf {alpha} ({test}).
  f_not_significant:
    one: Model regresi tidak nyata pada taraf {alpha} ({test}).
    many: Pada taraf nyata {alpha}, belum cukup bukti bahwa peubah penjelas berpengaruh secara simultan ({test}).
  f_significant_from_zero: Pada taraf {alpha}, model secara nyata lebih baik daripada dugaan yang selalu nol ({test}).
  f_not_significant_from_zero: Pada taraf nyata {alpha}, belum cukup bukti bahwa model lebih baik daripada dugaan yang selalu nol ({test}).
  anova: Sidik ragam pada {table} menguraikan jumlah kuadrat (JK) menjadi bagian regresi dan bagian sisaan; kuadrat tengah (KT) adalah JK dibagi derajat bebasnya (db).
  anova_interactions: Pada tabel terakhir, peubah yang menjadi bagian suatu interaksi diuji tanpa interaksi tersebut, sehingga hasilnya dapat berbeda dari uji <i>t</i>.
  sequential_caption: Sidik ragam sekuensial (tipe I) {model}
  partial_caption: Sidik ragam parsial (tipe II) {model}
  no_robust_test: Pengaruhnya tidak dapat diuji karena galat baku <i>robust</i>-nya tidak terdefinisi.
  robust_note: Pengujian memakai galat baku {kind}, sehingga nilai <i>F</i> adalah statistik Wald dan bukan rasio kuadrat tengah.

influence:
  top: Amatan yang paling berpengaruh adalah baris {row}, dengan jarak Cook {cook} (<i>leverage</i> {leverage}; sisaan <i>studentized</i> {studentized}; DFFITS {dffits}).
  top_unscaled: Amatan yang paling berpengaruh adalah baris {row}, dengan jarak Cook {cook} (<i>leverage</i> {leverage}); tanpa amatan ini, tidak ada keragaman sisaan yang tersisa.
  caption: Amatan yang tidak biasa pada {model}
  note: Nomor baris mengikuti urutan dalam berkas data; <i>k</i> adalah banyaknya koefisien yang diduga.
  measures:
    studentized: Sisaan <i>studentized</i>
  leverage_caption: "<i>Leverage</i> pada {model}: (a)&nbsp;terhadap sisaan, dengan kontur jarak Cook jika masuk bidang gambar; (b)&nbsp;terhadap jarak Cook, dengan kontur sisaan terbakukan"
  kinds:
    outlying: pencilan
  flagged:
    all: Sebanyak {count} amatan melampaui sedikitnya satu batas; nilai setiap ukurannya disajikan pada {table}.
    some: Sebanyak {count} amatan melampaui sedikitnya satu batas; {table} menyajikan {shown} di antaranya, yaitu yang paling ekstrem menurut tiap ukuran.
    caption: Ukuran diagnostik amatan yang melampaui batas pada {model}
    note: Nilai yang dicetak tebal melampaui batasnya. Pencilan ditentukan dari sisaan <i>studentized</i>, sedangkan amatan berpengaruh dari jarak Cook atau DFFITS. Batas-batas ini merupakan pedoman praktis, bukan uji formal.

exploration:
  line:
    caption: Data dan nilai dugaan {model}
  segments:
    about: "{figure} memperlihatkan model tersebut bersama datanya; setiap ruas garis tegak adalah sisaan satu amatan."
    caption: Data, nilai dugaan, dan sisaan {model}
  added_variable:
    about: Pada {figure}, kontribusi peubah lain telah dihilangkan dari peubah respon dan dari setiap peubah penjelas. Kemiringan setiap garis sama dengan koefisien peubah tersebut, dan titik yang jauh ke kiri atau ke kanan sangat menentukan nilainya.

findings:
  explained: Model dapat menjelaskan {percent} keragaman {response}.

theory:
  fits:
    ols: Metode kuadrat terkecil meminimumkan jumlah kuadrat sisaan <i>e</i>, yaitu selisih <i>y</i> dengan nilai dugaannya, <i>ŷ</i>. Dengan matriks rancangan <i>X</i>, dugaan koefisien <i>b</i> dan ragam galat <i>s</i>² adalah
    cochrane_orcutt_where: Nilai <i>ρ</i> diduga dari kemiringan sisaan terhadap sisaan sebelumnya, dan kedua langkah itu diulang hingga konvergen. Amatan pertama tidak terpakai.
  inference:
    t: Setiap koefisien diuji dengan <i>t</i>&nbsp;=&nbsp;<i>b</i>/SE(<i>b</i>), yaitu rasionya terhadap galat baku, dengan derajat bebas <i>n</i>&nbsp;−&nbsp;<i>k</i>.
    f: 'Koefisien determinasi <i>R</i>² adalah proporsi keragaman di sekitar nilai tengah <i>ȳ</i> yang dijelaskan model, sedangkan <i>F</i> menguji semua kemiringan secara simultan:'
    from_zero: Pada model tanpa intersep, keragaman diukur dari nol, dan <i>k</i>&nbsp;−&nbsp;1 serta <i>n</i>&nbsp;−&nbsp;1 diganti dengan <i>k</i> serta <i>n</i>.
  influence:
    linear: '<i>Leverage</i> <i>h</i> adalah unsur diagonal <i>X</i>(<i>X</i>′<i>X</i>)<sup>−1</sup><i>X</i>′, dan sisaan <i>studentized</i> <i>t</i> adalah <i>e</i> dibagi galat bakunya, dengan <i>s</i> dihitung tanpa amatan itu. Pengaruh satu amatan diukur dengan jarak Cook <i>D</i> ({cook}) dan DFFITS ({belsley}):'

thesis:
  selection:
    excluded: '{table} menunjukkan hasil yang akan diperoleh setiap peubah yang tidak terpilih seandainya peubah itu saja ditambahkan ke dalam {model}.'
    excluded_caption: Peubah yang tidak masuk dalam {model} (<i>Excluded Variables</i>)
    classical: Pengujian pada tabel ini tidak memakai galat baku <i>robust</i>.
    would_enter: Nilai <i>p</i> {items} lebih kecil dari {alpha}, meskipun tidak terpilih menurut aturan seleksi yang digunakan.
    none_would_enter: Tidak ada nilai <i>p</i> yang lebih kecil dari {alpha}, sehingga tidak satu pun dari peubah tersebut memberikan tambahan yang nyata.
  regression:
    caption: Hasil pendugaan {model} (<i>Coefficients</i>)
    no_vif: Peubah dengan beberapa koefisien tidak memiliki VIF untuk setiap koefisiennya.
  t:
    about:
      one: Uji <i>t</i> digunakan untuk mengetahui pengaruh peubah penjelas terhadap {y}. Hipotesis yang diuji adalah sebagai berikut.
      many: Uji <i>t</i> digunakan untuk mengetahui pengaruh setiap peubah penjelas secara parsial terhadap {y}, dengan menganggap peubah lainnya tetap. Hipotesis yang diuji adalah sebagai berikut.
    'null': β<sub><i>j</i></sub>&nbsp;=&nbsp;0, artinya peubah penjelas yang diuji tidak berpengaruh terhadap {y}.
    alternative: β<sub><i>j</i></sub>&nbsp;≠&nbsp;0, artinya peubah penjelas yang diuji berpengaruh terhadap {y}.
    rule: H<sub>0</sub> ditolak apabila nilai mutlak <i>t</i><sub>hitung</sub>&nbsp;&gt;&nbsp;<i>t</i><sub>tabel</sub> atau nilai <i>p</i> lebih kecil dari {alpha}.
    limit: Untuk uji dua arah dengan α&nbsp;=&nbsp;{alpha} dan derajat bebas {n}&nbsp;−&nbsp;{used}&nbsp;=&nbsp;{df}, diperoleh <i>t</i><sub>tabel</sub> sebesar {limit}.
    by_f: Peubah yang memiliki beberapa koefisien diuji sekaligus dengan uji <i>F</i> parsial.
    significant: Nyata
    not: Tidak nyata
  f:
    about: Uji <i>F</i> digunakan untuk mengetahui pengaruh seluruh peubah penjelas secara bersama-sama terhadap {y}. Hipotesis yang diuji adalah sebagai berikut.
    'null': Semua β<sub><i>j</i></sub>&nbsp;=&nbsp;0, artinya peubah penjelas secara simultan tidak berpengaruh terhadap {y}.
    alternative: Sedikitnya satu β<sub><i>j</i></sub>&nbsp;≠&nbsp;0, artinya peubah penjelas secara simultan berpengaruh terhadap {y}.
    rule: H<sub>0</sub> ditolak apabila <i>F</i><sub>hitung</sub>&nbsp;&gt;&nbsp;<i>F</i><sub>tabel</sub> atau nilai <i>p</i> lebih kecil dari {alpha}.
    limit: Dengan α&nbsp;=&nbsp;{alpha}, derajat bebas pembilang {df1}, dan derajat bebas penyebut {df2}, diperoleh <i>F</i><sub>tabel</sub> sebesar {limit}.
    caption: Hasil uji <i>F</i> {model} (sidik ragam)
  f_single:
    about: Uji <i>F</i> digunakan untuk menilai kelayakan model. Karena hanya ada satu peubah penjelas, hasilnya setara dengan pengujian peubah tersebut. Hipotesis yang diuji adalah sebagai berikut.
    'null': Model tidak lebih baik daripada nilai tengah dalam menjelaskan {y}.
    alternative: Model lebih baik daripada nilai tengah dalam menjelaskan {y}.
  f_from_zero:
    about: Karena model tidak memuat intersep, uji <i>F</i> membandingkan model dengan dugaan {y} yang selalu nol. Hipotesis yang diuji adalah sebagai berikut.
  determination:
    about: Koefisien determinasi mengukur seberapa besar keragaman peubah respon yang dapat dijelaskan oleh model. Hasil perhitungannya disajikan pada {table}.
    r: Korelasi antara nilai aktual dan nilai dugaan (<i>R</i>) adalah {r}.
    explained: Nilai <i>R Square</i> sebesar {r2} menunjukkan bahwa {percent} keragaman {y} dapat dijelaskan oleh peubah penjelas dalam model, sedangkan {rest} sisanya berasal dari faktor lain di luar model.
    adjusted: Setelah banyaknya peubah penjelas diperhitungkan, diperoleh <i>Adjusted R Square</i> sebesar {adj_r2}.
  contributions:
    about: Sumbangan efektif (SE) adalah bagian <i>R</i>² yang berasal dari suatu peubah penjelas, yaitu hasil kali koefisien <i>Beta</i> dengan korelasi peubah itu terhadap peubah respon. Sumbangan relatif (SR) adalah SE dibagi <i>R</i>². Hasil perhitungannya disajikan pada {table}.
    summed: Sumbangan peubah yang memiliki beberapa koefisien adalah jumlah sumbangan semua koefisiennya.
    negative: Sumbangan {items} bernilai negatif karena arah koefisien regresinya berlawanan dengan arah korelasinya, yang terjadi akibat korelasi antarpeubah penjelas (efek supresi).
    not_shares: Nilai negatif tidak berarti bahwa peubah tersebut menurunkan <i>R</i>², tetapi menandakan bahwa sumbangan pada model ini tidak dapat dibaca sebagai bagian yang berdiri sendiri.
    products: Sumbangan efektif dan sumbangan relatif tidak disajikan untuk model dengan suku interaksi atau pangkat, karena nilainya berubah menurut titik nol atau kategori acuan setiap peubah.
    no_intercept: Sumbangan efektif dan sumbangan relatif tidak dihitung karena hanya berlaku untuk model dengan intersep.
  notes:
    predictors: 'Peubah penjelas: intersep, {items}.'
    from_zero: 'Peubah penjelas: {items}, tanpa intersep; jumlah kuadrat diukur dari nol.'
  findings:
    untestable: Hipotesis ini tidak dapat diuji karena pengaruhnya tidak dapat diduga secara terpisah dari suku lain dalam model.

tutorial:
  headings:
    estimates: Pendugaan Koefisien Regresi
    residuals: Nilai Dugaan dan Sisaan
    sums: Jumlah Kuadrat dan Kuadrat Tengah
  residuals:
    about: Nilai dugaan <i>ŷ</i> adalah hasil persamaan regresi untuk suatu baris, sedangkan sisaan <i>e</i> adalah nilai aktual dikurangi nilai dugaan. Untuk baris {row}, substitusikan nilainya ke dalam persamaan.
    above: Amatan ini berada {size} di atas nilai dugaannya.
    below: Amatan ini berada {size} di bawah nilai dugaannya.
    'on': Amatan ini tepat sama dengan nilai dugaannya.
    cancel: Jumlah sisaan sama dengan nol, sehingga besarnya sisaan diukur melalui kuadratnya.
    caption: Nilai dugaan, sisaan, dan kuadrat simpangan
    note: Total dihitung dari seluruh {n} amatan.
    mean: Nilai tengah <i>ȳ</i> adalah {mean}.
  sums:
    about: 'Simpangan suatu amatan dari nilai tengah terdiri atas dua bagian: dari nilai tengah ke nilai dugaan, yang dijelaskan model, dan dari nilai dugaan ke nilai aktual, yang tidak dijelaskan model. Setelah dikuadratkan dan dijumlahkan, ketiga simpangan itu menghasilkan jumlah kuadrat total (JKT), regresi (JKR), dan galat (JKG).'
    from_zero: 'Tanpa intersep, simpangan suatu amatan diukur dari nol, bukan dari nilai tengah. Simpangan itu terdiri atas dua bagian: nilai dugaan, yang dijelaskan model, dan sisaan, yang tidak dijelaskan model. Setelah dikuadratkan dan dijumlahkan, ketiganya menghasilkan jumlah kuadrat total (JKT), regresi (JKR), dan galat (JKG).'
    mean_only: Tanpa peubah penjelas tidak ada keragaman yang dijelaskan, sehingga seluruhnya masuk ke jumlah kuadrat galat (JKG), yaitu total terakhir pada {table}.
    caption_some: Simpangan yang membentuk ketiga jumlah kuadrat, untuk {count} amatan
    means: Kuadrat tengah adalah jumlah kuadrat dibagi derajat bebasnya. Banyaknya koefisien yang diduga, tidak termasuk intersep, adalah <i>k</i>&nbsp;=&nbsp;{k}. Akar dari kuadrat tengah galat (KTG) adalah galat baku sisaan <i>s</i>.
    s:
      plain: Artinya, nilai aktual {y} umumnya menyimpang sekitar {s} dari nilai dugaannya.
      weighted: Nilai {s} adalah dugaan simpangan baku galat untuk amatan berbobot 1. Makin besar bobotnya, makin kecil galatnya.
      differenced: Nilai {s} adalah dugaan simpangan baku bagian galat yang tidak dapat diprediksi dari baris sebelumnya.
  r2:
    adjusted: Penambahan peubah penjelas tidak pernah menurunkan <i>R</i>², sekalipun peubah itu tidak berguna. <i>R</i>² terkoreksi memperhitungkan banyaknya koefisien, sehingga lebih adil untuk membandingkan model yang ukurannya berbeda.
  f:
    hypothesis: Uji <i>F</i> memeriksa apakah model lebih baik daripada nilai tengah saja. H<sub>0</sub> menyatakan bahwa semua koefisien selain intersep sama dengan nol.
    ratio: Jika H<sub>0</sub> benar, kedua kuadrat tengah menduga ragam yang sama, sehingga rasionya berada di sekitar 1.
    wald: Dengan galat baku {kind}, nilai <i>F</i> adalah statistik Wald dan bukan rasio kuadrat tengah, sehingga tidak dihitung secara manual.
  estimates:
    about: Metode kuadrat terkecil memilih koefisien yang meminimumkan jumlah kuadrat sisaan. Di sini <i>y</i> menyatakan {y}, dan penjumlahan dilakukan atas <i>n</i>&nbsp;=&nbsp;{n} amatan.
    transformed: Karena peubah respon ditransformasi, <i>y</i> dan semua besaran yang dihitung darinya berada pada skala transformasi.
    weighted: Setiap amatan masuk ke dalam jumlah dan nilai tengah dengan bobot <i>w</i>, sehingga amatan yang bobotnya lebih besar lebih menentukan hasilnya.
    mean: Tanpa peubah penjelas, nilai tunggal yang terbaik adalah nilai tengah.
    means: Model hanya memuat satu peubah penjelas, yaitu {x}, yang ditulis sebagai <i>x</i>. Hitung dahulu nilai tengah kedua peubah.
    sums: Selanjutnya, <i>S<sub>xx</sub></i> mengukur keragaman <i>x</i> di sekitar nilai tengahnya, sedangkan <i>S<sub>xy</sub></i> mengukur keragaman bersama <i>x</i> dan <i>y</i>.
    line: Kemiringan garis adalah hasil bagi keduanya. Intersep kemudian ditentukan agar garis melalui titik nilai tengah.
    origin: Model hanya memuat satu peubah penjelas, yaitu {x}, yang ditulis sebagai <i>x</i>. Tanpa intersep, garis melalui titik asal, sehingga nilai tengah tidak diperlukan untuk menghitung kemiringannya.
    matrix: Perhitungan ini paling ringkas ditulis dengan matriks. Matriks <i>X</i> memiliki satu baris untuk setiap amatan dan satu kolom untuk setiap koefisien.
    ones: Kolom untuk intersep seluruhnya berisi angka satu.
    dummies: Suku seperti peubah kategorik atau polinomial terlebih dahulu dikodekan menjadi satu atau beberapa kolom angka.
  t:
    line: Galat baku kemiringan makin kecil jika sisaannya kecil dan nilai peubah penjelasnya tersebar luas.
    mean: Galat baku nilai tengah makin kecil jika amatannya makin banyak.
    matrix: Galat baku <i>b<sub>j</sub></i> dihitung dari <i>s</i> dan <i>c<sub>jj</sub></i>, yaitu unsur diagonal matriks invers yang bersesuaian dengan koefisien tersebut.
    robust: Galat baku di sini dihitung dengan metode {kind}, yang memakai sisaan setiap baris dan bukan <i>s</i>, sehingga nilainya diambil dari hasil komputer.
  aic:
    normal: Untuk galat yang menyebar normal, log-kemungkinan dapat dihitung dari JKG.
  prediction:
    prediction: Amatan baru juga memiliki galatnya sendiri, yang diwakili angka 1 di bawah tanda akar. Batas selang prediksi {level} adalah
    confidence: Batas selang kepercayaan {level} untuk nilai tengah <i>y</i> pada kasus seperti ini adalah
    own_weight: Selang prediksi juga bergantung pada bobot kasus baru, sehingga rumus biasa tidak berlaku dan perhitungannya tidak ditunjukkan di sini.
    whole_process: Selang prediksi juga memperhitungkan autokorelasi galat, sehingga rumus biasa tidak berlaku dan perhitungannya tidak ditunjukkan di sini.

r_code:
  anova_one: Tabel sidik ragam
  anova: 'Tabel sidik ragam: sekuensial, lalu parsial'
  standard_errors: Uji dengan galat baku kekar, sebagai pengganti uji pada summary()
  lone_rows: Koefisien yang bergantung pada baris dengan leverage 1 tidak memiliki galat baku kekar
  excluded: Peubah yang tidak masuk model
  helpers:
    cochrane_orcutt: Mengulang pendugaan pada setiap baris dikurangi rho kali baris sebelumnya sampai rho konvergen
    wald_f: Uji F serentak dengan matriks ragam-peragam yang diberikan
    unusual_rows: Amatan yang melewati batas lazim, mulai dari yang paling berpengaruh
  tolerance: Peubah penjelas nyaris kolinear; toleransi diperketat agar tidak ada yang terbuang, tetapi uji asumsi di R dapat kehilangan ketelitian
  coverage: Selang prediksi untuk data yang dipakai

class:
  mistakes:
    f_over_sum: Pembagi yang dipakai adalah jumlah kuadrat sisaan. Pembagi statistik <i>F</i> seharusnya kuadrat tengah sisaan.
    other_anova: Ini berasal dari tabel sidik ragam yang lain. Uji sekuensial memperhitungkan suku di atasnya, sedangkan uji parsial memperhitungkan semua suku lain.
    mixed_residuals: Dua model tercampur. Sisaan dan simpangan bakunya harus berasal dari model yang sama, sedangkan di sini salah satunya berasal dari {source}.
    plain_ks: Ini adalah hasil uji Kolmogorov–Smirnov biasa. Karena simpangan baku diduga dari sisaan yang sama, diperlukan koreksi Lilliefors.
