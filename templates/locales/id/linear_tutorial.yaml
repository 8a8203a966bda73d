tutorial:
  headings:
    estimates: Estimasi Koefisien Regresi
    residuals: Nilai Prediksi dan Residual
    sums: Jumlah Kuadrat dan Rata-rata Kuadrat
    r2: Koefisien Determinasi
    f: Uji Simultan
  residuals:
    first: Nilai prediksi <i>ŷ</i> adalah hasil persamaan regresi untuk suatu baris, sedangkan residual <i>e</i> adalah nilai aktual dikurangi nilai prediksi. Sebagai contoh, ambil {row}.
    above: Jadi, observasi ini berada {size} di atas nilai prediksinya.
    below: Jadi, observasi ini berada {size} di bawah nilai prediksinya.
    "on": Observasi ini tepat sama dengan nilai prediksinya.
    table: "{table} memuat perhitungan yang sama untuk beberapa baris pertama, beserta total seluruh baris."
    cancel: Jumlah residual sama dengan nol, sehingga besarnya residual diukur melalui kuadratnya.
    caption: Nilai prediksi, residual, dan kuadrat simpangan
    note: Total dihitung dari seluruh {n} observasi.
    mean: Rata-rata <i>ȳ</i> adalah {mean}.
    values: Datanya adalah {values} dan <i>y</i>&nbsp;=&nbsp;{y}.
    logged: Nilai {symbol} itu adalah ln({value}), yaitu logaritma natural dari {x}.
  sums:
    about: "Simpangan suatu observasi dari rata-rata terdiri atas dua bagian: dari rata-rata ke nilai prediksi, yang dijelaskan model, dan dari nilai prediksi ke nilai aktual, yang tidak dijelaskan model. Setelah dikuadratkan dan dijumlahkan, simpangan itu dan kedua bagiannya menghasilkan jumlah kuadrat total (JKT), regresi (JKReg), dan residual (JKRes)."
    from_zero: "Tanpa konstanta, simpangan suatu observasi diukur dari nol, bukan dari rata-rata. Simpangan itu terdiri atas dua bagian: nilai prediksi, yang dijelaskan model, dan residual, yang tidak dijelaskan model. Setelah dikuadratkan dan dijumlahkan, simpangan itu dan kedua bagiannya menghasilkan jumlah kuadrat total (JKT), regresi (JKReg), dan residual (JKRes)."
    mean_only: Tanpa variabel independen tidak ada variasi yang dijelaskan, sehingga seluruhnya masuk ke jumlah kuadrat residual (JKRes), yaitu total terakhir pada {table}.
    larger:
      model: Di sini jumlah kuadrat regresi ({figure}b) melebihi jumlah kuadrat residual (c), sehingga model menjelaskan lebih dari separuh variasi.
      residuals: Di sini jumlah kuadrat regresi ({figure}b) tidak melebihi jumlah kuadrat residual (c), sehingga model menjelaskan paling banyak separuh variasi.
    caption: "Simpangan yang membentuk ketiga jumlah kuadrat (garis utuh: nilai prediksi; garis putus-putus: {level})"
    caption_some: "Simpangan yang membentuk ketiga jumlah kuadrat, untuk {count} observasi yang dipilih merata dari kiri ke kanan (garis utuh: nilai prediksi; garis putus-putus: {level})"
    level: {mean: rata-rata <i>ȳ</i>, zero: nol}
    totals: Ketiga jumlah kuadrat itu adalah tiga total terakhir pada {table}.
    s:
      plain: Artinya, {y} yang teramati umumnya menyimpang sekitar {s} dari nilai prediksinya.
      weighted: Nilai {s} adalah estimasi standar deviasi galat untuk observasi berbobot 1. Makin besar bobotnya, makin kecil galatnya.
      differenced: Nilai {s} adalah estimasi standar deviasi bagian galat yang tidak dapat diprediksi dari baris sebelumnya.
    mean_squares: Rata-rata kuadrat adalah jumlah kuadrat dibagi derajat kebebasannya, yang ditentukan oleh <i>n</i> dan banyaknya seluruh koefisien, <i>k</i>&nbsp;=&nbsp;{k}. Akar dari rata-rata kuadrat residual (RKRes) adalah standar error residual <i>s</i>.
  r2:
    about: Koefisien determinasi <i>R</i>² adalah proporsi jumlah kuadrat total yang dijelaskan model. Nilainya berkisar dari 0 sampai 1.
    adjusted: Penambahan variabel independen tidak pernah menurunkan <i>R</i>², sekalipun variabel itu tidak berguna. <i>R</i>² terkoreksi memperhitungkan banyaknya koefisien, sehingga lebih adil untuk membandingkan model yang ukurannya berbeda.
  f:
    hypothesis: Uji <i>F</i> memeriksa apakah model lebih baik daripada rata-rata saja. H<sub>0</sub> menyatakan bahwa semua koefisien selain konstanta sama dengan nol.
    hypothesis_from_zero: Uji <i>F</i> memeriksa apakah model lebih baik daripada prediksi yang selalu nol. H<sub>0</sub> menyatakan bahwa semua koefisien sama dengan nol.
    ratio: Jika H<sub>0</sub> benar, kedua rata-rata kuadrat mengestimasi varians yang sama, sehingga rasionya berada di sekitar 1.
    table: Seluruh perhitungan ini lazim dirangkum dalam tabel ANOVA, seperti {table}.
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
    line: Koefisien regresi, yaitu kemiringan garis, adalah hasil bagi keduanya. Konstanta kemudian ditentukan agar garis melalui titik rata-rata.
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
    population: Di populasi, model menyatakan variabel dependen <i>y</i> melalui koefisien <i>β</i> yang tidak diketahui dan galat acak <i>ε</i>. Setiap <i>β</i> diestimasi dari sampel, dan hasilnya ditulis <i>b</i>.
    equation: Persamaan regresinya, dengan digit yang diperlukan untuk perhitungan selanjutnya, adalah
    others: Koefisien yang tidak dicontohkan dihitung dengan cara yang sama.
    its_diagonal: Unsur diagonal matriks inversnya, yang diperlukan untuk standar error, berturut-turut adalah {values}.
  t:
    line: Standar error koefisien makin kecil jika residualnya kecil dan nilai variabel independennya tersebar luas.
    mean: Standar error rata-rata makin kecil jika observasinya makin banyak.
    matrix: Standar error <i>b<sub>j</sub></i> dihitung dari <i>s</i> dan <i>c<sub>jj</sub></i>, yaitu unsur diagonal matriks invers yang bersesuaian dengan koefisien tersebut.
    robust: Standar error di sini dihitung dengan metode {kind}, yang memakai residual setiap baris dan bukan <i>s</i>, sehingga nilainya diambil dari hasil komputer.
  aic:
    normal: Untuk galat yang berdistribusi normal, <i>log-likelihood</i> dapat dihitung dari JKRes.
    stepwise: Pada langkah seleksi, AIC ditulis tanpa suku tetap yang sama untuk semua kandidat, sehingga nilainya berbeda dari nilai ini tetapi urutan modelnya sama.
  prediction:
    position: Makin jauh suatu kasus dari sebagian besar data, makin tidak pasti prediksinya. Jarak itu diukur dengan <i>h</i>.
    prediction: Observasi baru juga memiliki galatnya sendiri, yang diwakili angka 1 di bawah tanda akar. Batas interval prediksi {level} adalah
    confidence: Batas interval kepercayaan {level} untuk rata-rata <i>y</i> pada kasus seperti ini adalah
    own_weight: Interval prediksi juga bergantung pada bobot kasus baru, sehingga rumus biasa tidak berlaku dan perhitungannya tidak ditunjukkan di sini.
    whole_process: Interval prediksi juga memperhitungkan autokorelasi galat, sehingga rumus biasa tidak berlaku dan perhitungannya tidak ditunjukkan di sini.
    vector: Vektor untuk kasus ini adalah <i>x</i>&nbsp;=&nbsp;({x}). Kalikan setiap baris matriks invers dengan <i>x</i>, lalu kalikan hasilnya sekali lagi dengan <i>x</i>.
    by_computer: Komputer menghitungnya dari vektor kasus ini, <i>x</i>, dan matriks invers.
  terms:
    standardized: Koefisien yang berbeda satuan dibandingkan melalui Beta, yang mengukur <i>x</i> dan <i>y</i> dalam satuan standar deviasi.
    predicted_r2: <i>R</i>² prediksi adalah 1&nbsp;−&nbsp;PRESS/JKT, dengan PRESS jumlah kuadrat kesalahan prediksi jika setiap observasi diprediksi dari observasi lainnya. AIC dan BIC hanya berguna untuk membandingkan model.
  derived:
    log: "Logaritma mengubah perbandingan menjadi selisih. Menaikkan {x} sebesar {percent} berarti mengalikannya dengan <i>f</i>&nbsp;=&nbsp;{f}, sehingga logaritmanya bertambah ln(<i>f</i>):"
    vertex: Dengan angka dari persamaan, nilai {x} pada titik balik kurva adalah
