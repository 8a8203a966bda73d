tutorial:
  headings:
    interval: Selang Kepercayaan
  axes:
    density: Kepekatan
    score: Sisaan dalam satuan simpangan baku (z)
    normal: Sebaran normal
  guide:
    not_worked: Modul ini membahas satu analisis, mulai dari data sampai kesimpulan. Dugaan modelnya tidak diperoleh dari rumus yang dapat dihitung secara manual, sehingga hasilnya dijelaskan tanpa langkah perhitungan tersebut.
    p: Setiap uji berangkat dari hipotesis nol, H<sub>0</sub>. Nilai <i>p</i> adalah peluang memperoleh hasil yang setidaknya seekstrem hasil pada data, jika H<sub>0</sub> benar. Jika <i>p</i> kurang dari {alpha}, H<sub>0</sub> ditolak dan hasilnya disebut nyata.
  decision:
    keep: Karena {symbol}&nbsp;=&nbsp;{value} tidak melampaui {critical}, H<sub>0</sub> tidak ditolak ({p}).
  t:
    about: Sampel yang berbeda akan menghasilkan dugaan yang berbeda, dan galat baku (se) mengukur besarnya perbedaan itu. Untuk menguji H<sub>0</sub>:&nbsp;<i>β<sub>j</sub></i>&nbsp;=&nbsp;0, yaitu bahwa suatu koefisien bernilai nol di populasi, bagilah dugaannya dengan galat baku itu.
    critical_t: Uji ini bersifat dua arah; dengan db&nbsp;=&nbsp;{df}, nilai kritis <i>t</i> pada taraf nyata {alpha} adalah {critical}.
    critical_z: Uji ini bersifat dua arah; dari sebaran normal baku, nilai kritis <i>z</i> pada taraf nyata {alpha} adalah {critical}.
  interval:
    about: Selang kepercayaan diperoleh dari dugaan dikurangi dan ditambah hasil kali nilai kritis dengan galat baku. Untuk koefisien {term}, batas selang kepercayaan {level} adalah
    excludes: Selang dari {lower} sampai {upper} tidak memuat nol, sejalan dengan hasil uji. Jika modelnya benar, sekitar {level} selang yang dibentuk dengan cara ini memuat koefisien yang sebenarnya.
    includes: Selang dari {lower} sampai {upper} memuat nol, sejalan dengan hasil uji. Jika modelnya benar, sekitar {level} selang yang dibentuk dengan cara ini memuat koefisien yang sebenarnya.
  aic:
    with_variance: Di sini <i>q</i>&nbsp;=&nbsp;{q}, yaitu banyaknya koefisien ditambah satu parameter ragam.
    reading: Satu nilai AIC tidak dapat ditafsirkan sendiri. Di antara model dengan peubah respon dan baris yang sama, dipilih model dengan AIC terkecil; selisih yang kurang dari sekitar 2 tergolong kecil.
    transformed: Nilai ini berlaku untuk peubah respon hasil transformasi, sehingga perlu dikoreksi sebelum dibandingkan dengan model pada skala lain.
  distance:
    sort: "Urutkan sisaan dari yang terkecil, lalu bagi dengan simpangan baku sisaan (SD), yang pembaginya <i>n</i>&nbsp;−&nbsp;1 dan bukan <i>n</i>&nbsp;−&nbsp;<i>k</i> seperti pada <i>s</i>. Untuk sisaan pada urutan <i>i</i>&nbsp;=&nbsp;{i}:"
    sides: Pada sisaan ke-<i>i</i>, proporsi kumulatif naik satu anak tangga dari (<i>i</i>&nbsp;−&nbsp;1)/<i>n</i> menjadi <i>i</i>/<i>n</i>, sedangkan sebaran normal memberikan Φ(<i>z</i>). Jadi, setiap anak tangga memiliki dua selisih, yaitu di sisi atas dan di sisi bawah, seperti pada {table}.
    caption: Selisih antara proporsi kumulatif sisaan dan sebaran normal
    note: Selisih terbesar pada setiap sisi, dari seluruh sisaan, dicetak tebal.
    figure_caption: Sebaran kumulatif sisaan dan sebaran normal, dengan selisih terbesar <i>D</i> di antara kedua lingkaran
    about: Statistik <i>D</i> adalah selisih terbesar antara sebaran kumulatif sisaan dan sebaran normal.
    centred_there: Nilai <i>D</i> uji ini dihitung seperti pada uji Lilliefors, tetapi tanpa mengurangkan nilai tengah sisaan, yang di sini tidak nol.
  breusch_pagan:
    about: Statistik ujinya adalah banyaknya amatan dikalikan <i>R</i>² regresi bantu tersebut. Nilainya kecil jika peubah penjelas tidak dapat menjelaskan besarnya sisaan.
  durbin_watson:
    about: Susun sisaan menurut urutan baris, kurangi setiap sisaan dengan sisaan sebelumnya, lalu kuadratkan selisihnya. Untuk pasangan pertama diperoleh
    sum: Jumlahkan seluruh {count} kuadrat selisih itu, lalu bagi dengan jumlah kuadrat sisaan.
  vif:
    about: Untuk menghitung VIF suatu peubah penjelas, regresikan peubah itu terhadap semua peubah penjelas lainnya, lalu catat koefisien determinasinya, <i>R<sub>j</sub></i>². Makin besar nilai itu, makin besar pula VIF-nya.
    generalized: Peubah {items} terdiri atas beberapa kolom sehingga tidak memiliki satu nilai <i>R<sub>j</sub></i>²; GVIF-nya diperoleh dari determinan matriks dan tidak dihitung secara manual di sini.
    for: Peubah penjelas lainnya menjelaskan {share} keragaman {term}, sehingga
  prediction:
    original: Model memakai transformasi <i>g</i> dari {response}, sehingga prediksinya perlu dikembalikan ke skala asli. Batas selang dikembalikan dengan cara yang sama.
  exercises:
    of_row:
      row:
        ask: Untuk {row} diketahui {given} serta <i>y</i>&nbsp;=&nbsp;{y}. Hitunglah nilai dugaan dan sisaannya.
      differenced_residual:
        ask: Setelah pembedaan, untuk {row} diketahui <i>y</i>&nbsp;=&nbsp;{y} dan nilai dugaan {fitted}. Hitunglah sisaannya, dan jelaskan arti tandanya.
        answer: Sisaan positif berarti nilai dugaan terlalu rendah, sedangkan sisaan negatif berarti nilai dugaan terlalu tinggi.
      mean:
        ask: Untuk {row} diketahui {given}. Hitunglah nilai tengahnya menurut model.
      residual:
        ask: Untuk {row} diketahui <i>y</i>&nbsp;=&nbsp;{y} dan nilai dugaan {fitted}. Hitunglah sisaannya, dan jelaskan arti tandanya.
        answer: Sisaan positif berarti nilai dugaan terlalu rendah, sedangkan sisaan negatif berarti nilai dugaan terlalu tinggi.
    change:
      ask: Jika hanya {x} yang berubah, yaitu naik {step}, berapa perubahan dugaan {y}?
    factor:
      ask: Dua kasus hanya berbeda pada {x}, yang lebih tinggi {step} pada kasus kedua. Berapa rasio dugaan nilai tengah kasus kedua terhadap kasus pertama?
      answer: Selisih logaritma nilai tengah sama dengan koefisien dikalikan selisih kedua kasus, dan fungsi eksponensial mengubahnya menjadi rasio.
    level:
      ask: Hitunglah selang kepercayaan {level} untuk koefisien {term} (<i>b</i>&nbsp;=&nbsp;{b}; se&nbsp;=&nbsp;{se}), dengan nilai kritis {critical}. Apakah selang ini lebih lebar atau lebih sempit daripada selang {usual} koefisien itu ({lower} sampai {upper}), dan apakah memuat nol?
      wider: Selang ini lebih lebar karena tingkat kepercayaannya lebih tinggi.
      narrower: Selang ini lebih sempit karena tingkat kepercayaannya lebih rendah.
    rival:
      ask: Misalkan penelitian terdahulu menyatakan bahwa koefisien {term} adalah {rival}. Ujilah nilai itu sebagai H<sub>0</sub> dengan uji dua arah pada taraf nyata {alpha}.
      answer: Hitung selisih dugaan dari {rival}, bukan dari nol, lalu bagi dengan galat baku.
      keep: Nilai mutlaknya tidak melampaui nilai kritis {critical}, sehingga H<sub>0</sub> tidak ditolak. Hal ini tidak membuktikan bahwa nilai terdahulu itu benar.
    large_p:
      answer: Tidak. Data belum memberikan cukup bukti bahwa koefisiennya bukan nol, tetapi data juga sesuai dengan banyak nilai lain, seperti yang ditunjukkan selang kepercayaannya.
    rescaled:
      answer: Koefisien, galat baku, dan <i>s</i> semuanya menjadi 10 kali semula. Pembilang dan penyebut <i>t</i> maupun <i>R</i>² membesar dengan faktor yang sama, sehingga keduanya tidak berubah.
    more_rows:
      ask: Misalkan model yang sama menghasilkan <i>R</i>² yang sama dengan {n} amatan. Nyatakan <i>F</i> dalam <i>R</i>², lalu hitunglah nilainya. Apa artinya bagi pengujian pada sampel besar?
      so: Jadi, <i>F</i> naik dari {was} menjadi {f} meskipun <i>R</i>² tetap. Pada sampel yang cukup besar, hubungan yang lemah pun menjadi nyata.
    inflation:
      ask: Berapa kali galat baku koefisien {term} membesar akibat korelasinya dengan peubah penjelas lain?
      answer: VIF adalah faktor pengali ragam, sedangkan galat baku adalah akar dari ragam.
      so: Jadi, galat baku itu menjadi {times} kali nilainya tanpa korelasi tersebut.
    neighbours:
      ask: Statistik Durbin–Watson kira-kira sama dengan 2(1&nbsp;−&nbsp;<i>r</i>), dengan <i>r</i> korelasi antara sisaan yang berurutan. Hitunglah perkiraan <i>r</i> dari DW. Berapa nilai DW jika <i>r</i>&nbsp;=&nbsp;0?
    missing:
      answer: Jika nilai hilang sepenuhnya secara acak, baris yang tersisa tetap mewakili populasi, hanya lebih sedikit. Jika hilangnya nilai bergantung pada peubah respon, dugaan dapat berbias.
    cause:
      answer: Tidak. Regresi mengukur hubungan, yang juga dapat timbul dari peubah di luar model atau dari pengaruh dengan arah sebaliknya. Perlu diketahui apakah data {x} berasal dari percobaan acak atau dari pengamatan.
    outlier:
      ask: Pada {n} amatan, model memiliki MAE&nbsp;=&nbsp;{mae} dan RMSE&nbsp;=&nbsp;{rmse}. Misalkan prediksi untuk satu amatan tambahan meleset sebesar {e}. Tanpa menduga ulang model, hitunglah kembali kedua ukuran itu. Ukuran mana yang naik lebih banyak, dan mengapa?
    new_rows:
      ask: Apakah suatu model dapat diharapkan memprediksi amatan baru sebaik amatan yang dipakai untuk membentuknya? Bagaimana cara memeriksanya?
    extrapolation:
      ask: Seorang teman ingin memprediksi kasus yang nilai peubah penjelasnya jauh di luar rentang data ini. Apa saran Anda?
      answer: Prediksi itu sebaiknya tidak diandalkan. Data tidak memberikan informasi tentang bentuk hubungan di luar rentangnya, dan selang dari suatu model tidak memperhitungkan kemungkinan bahwa bentuknya keliru.
    opposite:
      ask: Koefisien {term} nyata. Seorang teman menyimpulkan bahwa {name} didukung. Benarkah kesimpulan tersebut?
      answer: Tidak. Hasil yang nyata hanya menunjukkan bahwa koefisiennya bukan nol. {name} juga menyatakan arah, dan arah pada data justru berlawanan.
  symbols:
    ssr: JKR
    sse: JKG
    msr: KTR
    mse: KTG
    df: db
  f:
    critical: Dengan derajat bebas {df1} dan {df2}, nilai kritis <i>F</i> pada taraf nyata {alpha} adalah {critical}.
    caption: Daerah penolakan uji <i>F</i> dengan derajat bebas {df1} dan {df2}
  terms:
    rmse: RMSE adalah akar dari nilai tengah kuadrat kesalahan prediksi.
    mae: MAE adalah nilai tengah dari nilai mutlak kesalahan prediksi.
    press: PRESS adalah jumlah kuadrat kesalahan prediksi jika setiap amatan diprediksi dari amatan lainnya.
    partial_f: "Uji <i>F</i> parsial memeriksa apakah suku tambahan benar-benar memperkecil jumlah kuadrat sisaan (JKG). Nilai <i>F</i> dihitung dari JKG dan derajat bebasnya, dengan indeks 0 untuk model {reduced} dan 1 untuk model {full}:"
    influence: Sisaan <i>studentized</i> adalah sisaan dibagi galat baku sisaan itu, sedangkan <i>leverage</i> <i>h</i> mengukur seberapa tidak lazim nilai peubah penjelas suatu amatan. Jarak Cook mengukur pergeseran seluruh nilai dugaan jika amatan itu dikeluarkan, dan DFFITS pergeseran nilai dugaannya sendiri. Amatan yang menonjol sebaiknya dicocokkan dengan sumber datanya, bukan langsung dibuang.
