tutorial:
  headings:
    guide: Petunjuk Penggunaan
    objectives: Tujuan
    theory: Dasar Teori
    method: Metode
    t: Uji Parsial
    interval: Interval Kepercayaan
    readings: Interpretasi Koefisien
    partial_f: Uji F Parsial
    aic: Kriteria Informasi Akaike
    prediction: Menghitung Prediksi secara Manual
    exercises: Latihan
    answers: Kunci Jawaban
  axes:
    density: Kepadatan
    under_h0: Jika H₀ benar
    score: Residual dalam satuan standar deviasi (z)
    cumulative: Proporsi kumulatif
    normal: Distribusi normal
    critical: "{symbol} kritis = {value}"
  guide:
    worked: Modul ini membahas satu analisis regresi, dari data sampai kesimpulan. Setiap statistik utama dijelaskan, lalu dihitung dengan rumus dan angka yang dapat Anda periksa dengan kalkulator.
    not_worked: Modul ini membahas satu analisis, mulai dari data sampai kesimpulan. Estimasi modelnya tidak diperoleh dari rumus yang dapat dihitung secara manual, sehingga hasilnya dijelaskan tanpa langkah perhitungan tersebut.
    chosen: Langkah perhitungan ditunjukkan satu kali, yaitu untuk model {name}.
    digits: Angka di dalam rumus diberi digit tambahan bila diperlukan.
    p: Setiap uji berangkat dari hipotesis nol, H<sub>0</sub>. Nilai <i>p</i> adalah peluang memperoleh hasil yang setidaknya seekstrem hasil pada data, jika H<sub>0</sub> benar. Jika <i>p</i> kurang dari {alpha}, H<sub>0</sub> ditolak dan hasilnya disebut signifikan.
  numbering: Koefisien <i>b</i> dan nilai <i>x</i> dinomori menurut urutannya dalam persamaan, sehingga <i>x</i><sub>1</sub> adalah {first}.
  decision:
    reject: Karena {symbol}&nbsp;=&nbsp;{value} melampaui {critical}, H<sub>0</sub> ditolak ({p}).
    keep: Karena {symbol}&nbsp;=&nbsp;{value} tidak melampaui {critical}, H<sub>0</sub> gagal ditolak ({p}).
  regions:
    inside: Pada {figure}, statistik uji jatuh di dalam daerah penolakan H<sub>0</sub>, yaitu daerah arsiran seluas {alpha}.
    outside: Pada {figure}, statistik uji jatuh di luar daerah penolakan H<sub>0</sub>, yaitu daerah arsiran seluas {alpha}.
    beyond: Pada {figure}, statistik uji jatuh jauh di dalam daerah penolakan H<sub>0</sub>, yaitu daerah arsiran seluas {alpha}, hingga melewati ujung sumbu.
  t:
    about: Sampel yang berbeda akan menghasilkan estimasi yang berbeda, dan standar error (se) mengukur besarnya perbedaan itu. Untuk menguji H<sub>0</sub>:&nbsp;<i>β<sub>j</sub></i>&nbsp;=&nbsp;0, yaitu bahwa suatu koefisien bernilai nol di populasi, bagilah estimasinya dengan standar error itu.
    critical_t: Uji ini bersifat dua arah; dengan df&nbsp;=&nbsp;{df}, nilai kritis <i>t</i> pada taraf signifikansi {alpha} adalah {critical}.
    critical_z: Uji ini bersifat dua arah; dari distribusi normal baku, nilai kritis <i>z</i> pada taraf signifikansi {alpha} adalah {critical}.
    for: "Untuk koefisien {term}:"
    caption: Daerah penolakan uji <i>{symbol}</i> untuk {term}
    others: Koefisien yang tidak dicontohkan di sini diuji dengan cara yang sama.
  interval:
    about: Interval kepercayaan diperoleh dari estimasi dikurangi dan ditambah hasil kali nilai kritis dengan standar error. Untuk koefisien {term}, batas interval kepercayaan {level} adalah
    excludes: Interval dari {lower} sampai {upper} tidak memuat nol, sejalan dengan hasil uji. Jika modelnya benar, sekitar {level} interval yang dibentuk dengan cara ini memuat koefisien yang sebenarnya.
    includes: Interval dari {lower} sampai {upper} memuat nol, sejalan dengan hasil uji. Jika modelnya benar, sekitar {level} interval yang dibentuk dengan cara ini memuat koefisien yang sebenarnya.
  aic:
    about: AIC menimbang kecocokan model, yang diukur dengan <i>log-likelihood</i> <i>ℓ</i>, terhadap banyaknya parameter <i>q</i>.
    with_variance: Di sini <i>q</i>&nbsp;=&nbsp;{q}, yaitu banyaknya koefisien ditambah satu parameter varians.
    coefficients: Di sini <i>q</i>&nbsp;=&nbsp;{q}, yaitu banyaknya koefisien.
    reading: Satu nilai AIC tidak dapat ditafsirkan sendiri. Di antara model dengan variabel dependen dan baris yang sama, dipilih model dengan AIC terkecil; selisih yang kurang dari sekitar 2 tergolong kecil.
    transformed: Nilai ini berlaku untuk variabel dependen hasil transformasi, sehingga perlu dikoreksi sebelum dibandingkan dengan model pada skala lain.
  distance:
    sort: "Urutkan residual dari yang terkecil, lalu bagi dengan standar deviasi residual (SD), yang pembaginya <i>n</i>&nbsp;−&nbsp;1 dan bukan <i>n</i>&nbsp;−&nbsp;<i>k</i> seperti pada <i>s</i>. Untuk residual pada urutan <i>i</i>&nbsp;=&nbsp;{i}:"
    sides: Pada residual ke-<i>i</i>, proporsi kumulatif naik satu anak tangga dari (<i>i</i>&nbsp;−&nbsp;1)/<i>n</i> menjadi <i>i</i>/<i>n</i>, sedangkan distribusi normal memberikan Φ(<i>z</i>). Jadi, setiap anak tangga memiliki dua selisih, yaitu di sisi atas dan di sisi bawah, seperti pada {table}.
    caption: Selisih antara proporsi kumulatif residual dan distribusi normal
    note: Selisih terbesar pada setiap sisi, dari seluruh residual, dicetak tebal.
    heads:
      i: <i>i</i>
      e: <i>e</i><sub>(<i>i</i>)</sub>
      z: <i>z</i>
      normal: Φ(<i>z</i>)
      above: <i>i</i>/<i>n</i>&nbsp;−&nbsp;Φ(<i>z</i>)
      below: Φ(<i>z</i>)&nbsp;−&nbsp;(<i>i</i>&nbsp;−&nbsp;1)/<i>n</i>
    gap:
      above: Pada {figure}, anak tangga paling jauh dari kurva normal pada <i>z</i>&nbsp;=&nbsp;{z}, dan letaknya di atas kurva.
      below: Pada {figure}, anak tangga paling jauh dari kurva normal pada <i>z</i>&nbsp;=&nbsp;{z}, dan letaknya di bawah kurva.
    figure_caption: Distribusi kumulatif residual dan distribusi normal, dengan selisih terbesar <i>D</i> di antara kedua lingkaran
    worked_there: Nilai <i>D</i> uji ini sama dengan <i>D</i> uji Lilliefors, dan dihitung pada uji tersebut.
    centred_there: Nilai <i>D</i> uji ini dihitung seperti pada uji Lilliefors, tetapi tanpa mengurangkan rata-rata residual, yang di sini tidak nol.
    about: Statistik <i>D</i> adalah selisih terbesar antara distribusi kumulatif residual dan distribusi normal.
    uncorrected: Tanpa koreksi Lilliefors, nilai <i>p</i> menjadi terlalu besar ({p}), sehingga nilai itu tidak dipakai.
    widest: Statistik <i>D</i> adalah selisih yang terbesar, yaitu pada <i>i</i>&nbsp;=&nbsp;{i}.
  breusch_pagan:
    about: Statistik ujinya adalah banyaknya observasi dikalikan <i>R</i>² regresi bantu tersebut. Nilainya kecil jika variabel independen tidak dapat menjelaskan besarnya residual.
  durbin_watson:
    about: Susun residual menurut urutan baris, kurangi setiap residual dengan residual sebelumnya, lalu kuadratkan selisihnya. Untuk pasangan pertama diperoleh
    sum: Jumlahkan seluruh {count} kuadrat selisih itu, lalu bagi dengan jumlah kuadrat residual.
  vif:
    about: Untuk menghitung VIF suatu variabel independen, regresikan variabel itu terhadap semua variabel independen lainnya, lalu catat koefisien determinasinya, <i>R<sub>j</sub></i>². Makin besar nilai itu, makin besar pula VIF-nya.
    weighted: Regresi tersebut memakai bobot yang sama dengan model.
    generalized: Variabel {items} terdiri atas beberapa kolom sehingga tidak memiliki satu nilai <i>R<sub>j</sub></i>²; GVIF-nya diperoleh dari determinan matriks dan tidak dihitung secara manual di sini.
    for: Variabel independen lainnya menjelaskan {share} variasi {term}, sehingga
  prediction:
    about: Untuk memprediksi kasus {case}, substitusikan nilainya ke dalam persamaan, dengan pengodean dan transformasi yang sama seperti pada model.
    original: Model memakai transformasi <i>g</i> dari {response}, sehingga prediksinya perlu dikembalikan ke skala asli. Batas interval dikembalikan dengan cara yang sama.
  exercises:
    model: Latihan ini mengacu pada model {name}.
    opening: Kerjakan dengan kalkulator, dan gunakan koefisien dengan digit seperti pada contoh perhitungan.
    response: Pada soal berikut, <i>y</i> menyatakan {y}.
    number: <b>{number}.</b>
    of_row:
      row:
        ask: Untuk {row} diketahui {given} serta <i>y</i>&nbsp;=&nbsp;{y}. Hitunglah nilai prediksi dan residualnya.
        answer: Substitusikan nilai tersebut ke dalam persamaan, lalu kurangkan hasilnya dari nilai aktual.
      differenced_residual:
        ask: Setelah pembedaan, untuk {row} diketahui <i>y</i>&nbsp;=&nbsp;{y} dan nilai prediksi {fitted}. Hitunglah residualnya, dan jelaskan arti tandanya.
        answer: Residual positif berarti nilai prediksi terlalu rendah, sedangkan residual negatif berarti nilai prediksi terlalu tinggi.
      probability:
        ask: Untuk {row} diketahui {given}. Hitunglah peluangnya menurut model.
        answer: Hitung logaritma <i>odds</i> dari persamaan, lalu ubah menjadi peluang.
      mean:
        ask: Untuk {row} diketahui {given}. Hitunglah rata-ratanya menurut model.
        answer: Hitung prediktor linear dari persamaan, lalu terapkan fungsi eksponensial.
      residual:
        ask: Untuk {row} diketahui <i>y</i>&nbsp;=&nbsp;{y} dan nilai prediksi {fitted}. Hitunglah residualnya, dan jelaskan arti tandanya.
        answer: Residual positif berarti nilai prediksi terlalu rendah, sedangkan residual negatif berarti nilai prediksi terlalu tinggi.
    change:
      ask: Jika hanya {x} yang berubah, yaitu naik {step}, berapa perubahan {y} menurut model?
      answer: Suku lain dalam persamaan tidak berubah, sehingga perubahannya adalah koefisien dikalikan kenaikan tersebut.
      rises: Jadi, {y} diprediksi naik {size}.
      falls: Jadi, {y} diprediksi turun {size}.
    curve:
      ask: Berapa perubahan {y} menurut model jika hanya {x} yang naik, dari <i>u</i>&nbsp;=&nbsp;{u} menjadi <i>v</i>&nbsp;=&nbsp;{v}? Apakah kenaikan yang sama dari nilai lain menghasilkan perubahan yang sama?
      answer: Tidak, perubahannya akan berbeda. Pada kurva, besarnya perubahan bergantung pada nilai awalnya, karena suku kuadrat ikut berubah.
    odds:
      ask: Dua kasus hanya berbeda pada {x}, yang lebih tinggi {step} pada kasus kedua. Berapa rasio <i>odds</i> kasus kedua terhadap kasus pertama?
      answer: Selisih logaritma <i>odds</i> sama dengan koefisien dikalikan selisih kedua kasus, dan fungsi eksponensial mengubahnya menjadi rasio.
      so: Jadi, <i>odds</i> kasus kedua {size} kali <i>odds</i> kasus pertama.
    factor:
      ask: Dua kasus hanya berbeda pada {x}, yang lebih tinggi {step} pada kasus kedua. Berapa rasio prediksi rata-rata kasus kedua terhadap kasus pertama?
      answer: Selisih logaritma rata-rata sama dengan koefisien dikalikan selisih kedua kasus, dan fungsi eksponensial mengubahnya menjadi rasio.
      so: Jadi, prediksi kasus kedua {size} kali prediksi kasus pertama.
    level:
      ask: Hitunglah interval kepercayaan {level} untuk koefisien {term} (<i>b</i>&nbsp;=&nbsp;{b}; se&nbsp;=&nbsp;{se}), dengan nilai kritis {critical}. Apakah interval ini lebih lebar atau lebih sempit daripada interval {usual} koefisien itu ({lower} sampai {upper}), dan apakah memuat nol?
      wider: Interval ini lebih lebar karena tingkat kepercayaannya lebih tinggi.
      narrower: Interval ini lebih sempit karena tingkat kepercayaannya lebih rendah.
      includes: Nol termuat di dalamnya.
      excludes: Nol tidak termuat di dalamnya.
      answer: Yang berubah hanya nilai kritisnya.
    rival:
      ask: Misalkan penelitian terdahulu menyatakan bahwa koefisien {term} adalah {rival}. Ujilah nilai itu sebagai H<sub>0</sub> dengan uji dua arah pada taraf signifikansi {alpha}.
      answer: Hitung selisih estimasi dari {rival}, bukan dari nol, lalu bagi dengan standar error.
      reject: Nilai mutlaknya melampaui nilai kritis {critical}, sehingga H<sub>0</sub> ditolak.
      keep: Nilai mutlaknya tidak melampaui nilai kritis {critical}, sehingga H<sub>0</sub> gagal ditolak. Hal ini tidak membuktikan bahwa nilai terdahulu itu benar.
    small_p:
      ask: Koefisien {term} memiliki {p}. Seorang teman mengatakan bahwa angka itu adalah peluang koefisien sebenarnya sama dengan nol. Benarkah pernyataan tersebut?
      answer: Tidak. Nilai <i>p</i> dihitung dengan menganggap koefisiennya nol, dan menyatakan peluang memperoleh statistik uji yang sejauh ini atau lebih jauh dari nol. Nilai <i>p</i> yang kecil juga tidak menunjukkan bahwa koefisiennya cukup besar untuk berarti secara praktis.
    large_p:
      ask: Koefisien {term} memiliki {p}. Seorang teman menyimpulkan bahwa koefisien sebenarnya sama dengan nol. Benarkah kesimpulan tersebut?
      answer: Tidak. Data belum memberikan cukup bukti bahwa koefisiennya bukan nol, tetapi data juga sesuai dengan banyak nilai lain, seperti yang ditunjukkan interval kepercayaannya.
    rescaled:
      ask: Misalkan setiap nilai <i>y</i> dikalikan 10. Berapa koefisien {term} dan <i>s</i> yang baru, dan apa yang terjadi pada <i>t</i> dan <i>R</i>²?
      answer: Koefisien, standar error, dan <i>s</i> semuanya menjadi 10 kali semula. Pembilang dan penyebut <i>t</i> maupun <i>R</i>² membesar dengan faktor yang sama, sehingga keduanya tidak berubah.
    more_rows:
      ask: Misalkan model yang sama menghasilkan <i>R</i>² yang sama dengan {n} observasi. Nyatakan <i>F</i> dalam <i>R</i>², lalu hitunglah nilainya. Apa artinya bagi pengujian pada sampel besar?
      answer: Dengan membagi kedua jumlah kuadrat pada <i>F</i> dengan JKT, diperoleh
      so: Jadi, <i>F</i> naik dari {was} menjadi {f} meskipun <i>R</i>² tetap. Pada sampel yang cukup besar, hubungan yang lemah pun menjadi signifikan.
    inflation:
      ask: Berapa kali standar error koefisien {term} membesar akibat korelasinya dengan variabel independen lain?
      answer: VIF adalah faktor pengali varians, sedangkan standar error adalah akar dari varians.
      so: Jadi, standar error itu menjadi {times} kali nilainya tanpa korelasi tersebut.
    neighbours:
      ask: Statistik Durbin–Watson kira-kira sama dengan 2(1&nbsp;−&nbsp;<i>r</i>), dengan <i>r</i> korelasi antara residual yang berurutan. Hitunglah perkiraan <i>r</i> dari DW. Berapa nilai DW jika <i>r</i>&nbsp;=&nbsp;0?
      answer: Nyatakan <i>r</i> dalam DW.
      so: Jadi, korelasinya sekitar {r}. Jika korelasinya nol, DW&nbsp;=&nbsp;2.
    missing:
      ask: Baris yang memuat nilai hilang tidak dipakai dalam model. Kapan hal itu hanya mengurangi ketelitian, dan kapan dapat menyesatkan?
      answer: Jika nilai hilang sepenuhnya secara acak, baris yang tersisa tetap mewakili populasi, hanya lebih sedikit. Jika hilangnya nilai bergantung pada variabel dependen, estimasi dapat berbias.
    cause:
      ask: Dapatkah analisis ini saja menentukan apakah mengubah {x} akan mengubah {y}? Informasi apa lagi yang diperlukan?
      answer: Tidak. Regresi mengukur hubungan, yang juga dapat timbul dari variabel di luar model atau dari pengaruh dengan arah sebaliknya. Perlu diketahui apakah data {x} berasal dari percobaan acak atau dari pengamatan.
    outlier:
      ask: Pada {n} observasi, model memiliki MAE&nbsp;=&nbsp;{mae} dan RMSE&nbsp;=&nbsp;{rmse}. Misalkan prediksi untuk satu observasi tambahan meleset sebesar {e}. Tanpa mengestimasi ulang model, hitunglah kembali kedua ukuran itu. Ukuran mana yang naik lebih banyak, dan mengapa?
      answer: RMSE naik lebih banyak karena pengkuadratan memberi bobot lebih besar pada kesalahan prediksi yang besar.
    new_rows:
      ask: Apakah suatu model dapat diharapkan memprediksi observasi baru sebaik observasi yang dipakai untuk membentuknya? Bagaimana cara memeriksanya?
      answer: Biasanya tidak, karena model juga mengikuti pola kebetulan pada datanya sendiri. Sisihkan sebagian baris sebelum model dibentuk, lalu ukur kesalahan prediksi pada baris tersebut.
    extrapolation:
      ask: Seorang teman ingin memprediksi kasus yang nilai variabel independennya jauh di luar rentang data ini. Apa saran Anda?
      answer: Prediksi itu sebaiknya tidak diandalkan. Data tidak memberikan informasi tentang bentuk hubungan di luar rentangnya, dan interval dari suatu model tidak memperhitungkan kemungkinan bahwa bentuknya keliru.
    population:
      ask: Pada populasi mana hasil analisis ini dapat digeneralisasi, dan apa yang menentukannya?
      answer: Hanya pada populasi yang diwakili data ini. Hal itu ditentukan oleh cara pengambilan sampel dan oleh ada tidaknya perbedaan antara baris yang dipakai dan yang tidak dipakai.
    opposite:
      ask: Koefisien {term} signifikan. Seorang teman menyimpulkan bahwa {name} didukung. Benarkah kesimpulan tersebut?
      answer: Tidak. Hasil yang signifikan hanya menunjukkan bahwa koefisiennya bukan nol. {name} juga menyatakan arah, dan arah pada data justru berlawanan.
  symbols: {sst: JKT, ssr: JKReg, sse: JKRes, msr: RKReg, mse: RKRes, df: df}
  f:
    critical: Dengan derajat kebebasan {df1} dan {df2}, nilai kritis <i>F</i> pada taraf signifikansi {alpha} adalah {critical}.
    caption: Daerah penolakan uji <i>F</i> dengan derajat kebebasan {df1} dan {df2}
  symbol: "{symbol} adalah {name}"
  key: Di sini {items}.
  shapiro_wilk: Nilai <i>W</i> dihitung dengan komputer, dan bernilai 1 jika kesesuaiannya sempurna.
  terms:
    correlation: "Korelasi Pearson <i>r</i> berkisar dari −1 sampai 1: tandanya menunjukkan arah hubungan linear, dan nilai 0 berarti tidak ada hubungan linear."
    adj_r2: <i>R</i>² adalah proporsi variasi yang dijelaskan model, sedangkan <i>R</i>² terkoreksi memperhitungkan pula banyaknya koefisien.
    aic: AIC adalah ukuran ketidaksesuaian model ditambah penalti untuk setiap koefisien.
    bic: BIC serupa dengannya, tetapi penaltinya membesar seiring ukuran sampel.
    press: PRESS adalah jumlah kuadrat kesalahan prediksi jika setiap observasi diprediksi dari observasi lainnya.
    rmse: RMSE adalah akar dari rata-rata kesalahan prediksi yang dikuadratkan.
    mae: MAE adalah rata-rata nilai mutlak kesalahan prediksi.
    partial_f: "Uji <i>F</i> parsial memeriksa apakah suku tambahan benar-benar memperkecil jumlah kuadrat residual (JKRes). Nilai <i>F</i> dihitung dari JKRes dan derajat kebebasannya, dengan indeks 0 untuk model {reduced} dan 1 untuk model {full}:"
    same_f: Nilai <i>F</i> inilah yang dibandingkan dengan nilai kritisnya pada perbandingan kedua model.
    influence: Residual <i>studentized</i> adalah residual dibagi standar error residual itu, sedangkan <i>leverage</i> <i>h</i> mengukur seberapa tidak lazim nilai variabel independen suatu observasi. Jarak Cook mengukur pergeseran seluruh nilai prediksi jika observasi itu dikeluarkan, dan DFFITS pergeseran nilai prediksinya sendiri. Observasi yang menonjol sebaiknya dicocokkan dengan sumber datanya, bukan langsung dibuang.
