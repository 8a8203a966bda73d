tutorial:
  headings:
    estimates: Pendugaan Koefisien Regresi
    residuals: Nilai Dugaan dan Sisaan
    sums: Jumlah Kuadrat dan Kuadrat Tengah
  residuals:
    first: Nilai dugaan <i>ŷ</i> adalah hasil persamaan regresi untuk suatu baris, sedangkan sisaan <i>e</i> adalah nilai aktual dikurangi nilai dugaan. Sebagai contoh, ambil {row}.
    above: Jadi, amatan ini berada {size} di atas nilai dugaannya.
    below: Jadi, amatan ini berada {size} di bawah nilai dugaannya.
    'on': Amatan ini tepat sama dengan nilai dugaannya.
    cancel: Jumlah sisaan sama dengan nol, sehingga besarnya sisaan diukur melalui kuadratnya.
    caption: Nilai dugaan, sisaan, dan kuadrat simpangan
    note: Total dihitung dari seluruh {n} amatan.
    mean: Nilai tengah <i>ȳ</i> adalah {mean}.
  sums:
    about: 'Simpangan suatu amatan dari nilai tengah terdiri atas dua bagian: dari nilai tengah ke nilai dugaan, yang dijelaskan model, dan dari nilai dugaan ke nilai aktual, yang tidak dijelaskan model. Setelah dikuadratkan dan dijumlahkan, simpangan itu dan kedua bagiannya menghasilkan jumlah kuadrat total (JKT), regresi (JKR), dan galat (JKG).'
    from_zero: 'Tanpa intersep, simpangan suatu amatan diukur dari nol, bukan dari nilai tengah. Simpangan itu terdiri atas dua bagian: nilai dugaan, yang dijelaskan model, dan sisaan, yang tidak dijelaskan model. Setelah dikuadratkan dan dijumlahkan, simpangan itu dan kedua bagiannya menghasilkan jumlah kuadrat total (JKT), regresi (JKR), dan galat (JKG).'
    mean_only: Tanpa peubah penjelas tidak ada keragaman yang dijelaskan, sehingga seluruhnya masuk ke jumlah kuadrat galat (JKG), yaitu total terakhir pada {table}.
    larger:
      model: Di sini jumlah kuadrat regresi ({figure}b) melebihi jumlah kuadrat sisaan (c), sehingga model menjelaskan lebih dari separuh keragaman.
      residuals: Di sini jumlah kuadrat regresi ({figure}b) tidak melebihi jumlah kuadrat sisaan (c), sehingga model menjelaskan paling banyak separuh keragaman.
    caption_some: "Simpangan yang membentuk ketiga jumlah kuadrat, untuk {count} amatan yang dipilih merata dari kiri ke kanan (garis utuh: nilai dugaan; garis putus-putus: {level})"
    s:
      plain: Artinya, {y} yang teramati umumnya menyimpang sekitar {s} dari nilai dugaannya.
      weighted: Nilai {s} adalah dugaan simpangan baku galat untuk amatan berbobot 1. Makin besar bobotnya, makin kecil galatnya.
      differenced: Nilai {s} adalah dugaan simpangan baku bagian galat yang tidak dapat diprediksi dari baris sebelumnya.
    level: {mean: nilai tengah <i>ȳ</i>}
    mean_squares: Kuadrat tengah adalah jumlah kuadrat dibagi derajat bebasnya, yang ditentukan oleh <i>n</i> dan banyaknya seluruh koefisien, <i>k</i>&nbsp;=&nbsp;{k}. Akar dari kuadrat tengah sisaan (KTG) adalah galat baku sisaan <i>s</i>.
    caption: "Simpangan yang membentuk ketiga jumlah kuadrat (garis utuh: nilai dugaan; garis putus-putus: {level})"
  r2:
    adjusted: Penambahan peubah penjelas tidak pernah menurunkan <i>R</i>², sekalipun peubah itu tidak berguna. <i>R</i>² terkoreksi memperhitungkan banyaknya koefisien, sehingga lebih adil untuk membandingkan model yang ukurannya berbeda.
  f:
    hypothesis: Uji <i>F</i> memeriksa apakah model lebih baik daripada nilai tengah saja. H<sub>0</sub> menyatakan bahwa semua koefisien selain intersep sama dengan nol.
    ratio: Jika H<sub>0</sub> benar, kedua kuadrat tengah menduga ragam yang sama, sehingga rasionya berada di sekitar 1.
    table: Seluruh perhitungan ini lazim dirangkum dalam tabel sidik ragam, seperti {table}.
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
    population: Di populasi, model menyatakan peubah respon <i>y</i> melalui koefisien <i>β</i> yang tidak diketahui dan galat acak <i>ε</i>. Setiap <i>β</i> diduga dari sampel, dan hasilnya ditulis <i>b</i>.
    its_diagonal: Unsur diagonal matriks inversnya, yang diperlukan untuk galat baku, berturut-turut adalah {values}.
  t:
    line: Galat baku kemiringan makin kecil jika sisaannya kecil dan nilai peubah penjelasnya tersebar luas.
    mean: Galat baku nilai tengah makin kecil jika amatannya makin banyak.
    matrix: Galat baku <i>b<sub>j</sub></i> dihitung dari <i>s</i> dan <i>c<sub>jj</sub></i>, yaitu unsur diagonal matriks invers yang bersesuaian dengan koefisien tersebut.
    robust: Galat baku di sini dihitung dengan metode {kind}, yang memakai sisaan setiap baris dan bukan <i>s</i>, sehingga nilainya diambil dari hasil komputer.
  aic:
    normal: Untuk galat yang menyebar normal, <i>log-likelihood</i> dapat dihitung dari JKG.
  prediction:
    prediction: Amatan baru juga memiliki galatnya sendiri, yang diwakili angka 1 di bawah tanda akar. Batas selang prediksi {level} adalah
    confidence: Batas selang kepercayaan {level} untuk nilai tengah <i>y</i> pada kasus seperti ini adalah
    own_weight: Selang prediksi juga bergantung pada bobot kasus baru, sehingga rumus biasa tidak berlaku dan perhitungannya tidak ditunjukkan di sini.
    whole_process: Selang prediksi juga memperhitungkan autokorelasi galat, sehingga rumus biasa tidak berlaku dan perhitungannya tidak ditunjukkan di sini.
  terms:
    standardized: Koefisien yang berbeda satuan dibandingkan melalui Beta, yang mengukur <i>x</i> dan <i>y</i> dalam satuan simpangan baku.
    predicted_r2: <i>R</i>² prediksi adalah 1&nbsp;−&nbsp;PRESS/JKT, dengan PRESS jumlah kuadrat kesalahan prediksi jika setiap amatan diprediksi dari amatan lainnya. AIC dan BIC hanya berguna untuk membandingkan model.
