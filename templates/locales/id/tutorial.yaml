tutorial:
  headings:
    guide: Petunjuk Penggunaan
    objectives: Tujuan
    theory: Dasar Teori
    method: Metode
    t: Uji Parsial
    interval: Interval Kepercayaan
    readings: Interpretasi Koefisien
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
  guide:
    worked: Modul ini membahas satu analisis regresi, mulai dari data sampai kesimpulan. Setiap statistik utama dijelaskan lalu dihitung, mula-mula dalam bentuk rumus, kemudian dengan angka dari data ini. Siapkan kalkulator dan periksalah setiap langkahnya.
    not_worked: Modul ini membahas satu analisis, mulai dari data sampai kesimpulan. Estimasi modelnya tidak diperoleh dari rumus yang dapat dihitung secara manual, sehingga hasilnya dijelaskan tanpa langkah perhitungan tersebut.
    chosen: Langkah perhitungan ditunjukkan satu kali, yaitu untuk model {name}.
    digits: Angka di dalam rumus kadang ditulis dengan lebih banyak digit daripada di dalam tabel agar hasil hitungnya sama dengan yang tercetak. Jika Anda memakai angka tabel yang sudah dibulatkan, digit terakhirnya dapat berbeda.
  numbering: Koefisien <i>b</i> dan nilai <i>x</i> dinomori menurut urutannya dalam persamaan, sehingga <i>x</i><sub>1</sub> adalah {first}.
  decision:
    reject: Karena {symbol}&nbsp;=&nbsp;{value} melampaui {critical}, H<sub>0</sub> ditolak ({p}).
    keep: Karena {symbol}&nbsp;=&nbsp;{value} tidak melampaui {critical}, H<sub>0</sub> gagal ditolak ({p}).
  regions:
    inside: Pada {figure}, statistik uji jatuh di dalam daerah penolakan H<sub>0</sub>, yaitu daerah arsiran seluas {alpha}.
    outside: Pada {figure}, statistik uji jatuh di luar daerah penolakan H<sub>0</sub>, yaitu daerah arsiran seluas {alpha}.
    beyond: Pada {figure}, statistik uji jatuh jauh di dalam daerah penolakan H<sub>0</sub>, yaitu daerah arsiran seluas {alpha}, hingga melewati ujung sumbu.
  t:
    about: Sampel yang berbeda akan menghasilkan estimasi yang berbeda, dan standar error (se) mengukur besarnya perbedaan itu. Untuk menguji H<sub>0</sub> bahwa suatu koefisien sama dengan nol, bagilah estimasinya dengan standar error tersebut.
    critical_t: Uji ini bersifat dua arah; dengan df&nbsp;=&nbsp;{df}, nilai kritis <i>t</i> pada taraf signifikansi {alpha} adalah {critical}.
    critical_z: Uji ini bersifat dua arah; dari distribusi normal baku, nilai kritis <i>z</i> pada taraf signifikansi {alpha} adalah {critical}.
    for: "Untuk koefisien {term}:"
    caption: Daerah penolakan uji <i>{symbol}</i> untuk {term}
  interval:
    about: Interval kepercayaan diperoleh dari estimasi dikurangi dan ditambah hasil kali nilai kritis dengan standar error. Untuk koefisien {term}, batas interval kepercayaan {level} adalah
    excludes: Interval dari {lower} sampai {upper} tidak memuat nol, sejalan dengan hasil uji. Jika modelnya benar, sekitar {level} interval yang dibentuk dengan cara ini memuat koefisien yang sebenarnya.
    includes: Interval dari {lower} sampai {upper} memuat nol, sejalan dengan hasil uji. Jika modelnya benar, sekitar {level} interval yang dibentuk dengan cara ini memuat koefisien yang sebenarnya.
  aic:
    about: AIC menimbang kecocokan model, yang diukur dengan log-kemungkinan <i>ℓ</i>, terhadap banyaknya parameter <i>q</i>.
    with_variance: Di sini <i>q</i>&nbsp;=&nbsp;{q}, yaitu banyaknya koefisien ditambah satu parameter varians.
    coefficients: Di sini <i>q</i>&nbsp;=&nbsp;{q}, yaitu banyaknya koefisien.
    reading: Satu nilai AIC tidak dapat ditafsirkan sendiri. Di antara model dengan variabel dependen dan baris yang sama, dipilih model dengan AIC terkecil; selisih yang kurang dari sekitar 2 tergolong kecil.
    transformed: Nilai ini berlaku untuk variabel dependen hasil transformasi, sehingga perlu dikoreksi sebelum dibandingkan dengan model pada skala lain.
  distance:
    sort: "Urutkan residual dari yang terkecil sampai yang terbesar, lalu nyatakan dalam satuan standar deviasi residual, <i>s<sub>e</sub></i>. Untuk residual pada urutan <i>i</i>&nbsp;=&nbsp;{i}:"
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
    largest: Selisih sisi atas mencapai maksimum pada <i>i</i>&nbsp;=&nbsp;{top}, dan selisih sisi bawah pada <i>i</i>&nbsp;=&nbsp;{foot}. Statistik ujinya adalah yang terbesar di antara keduanya.
    gap:
      above: Pada {figure}, anak tangga paling jauh dari kurva normal pada <i>z</i>&nbsp;=&nbsp;{z}, dan letaknya di atas kurva.
      below: Pada {figure}, anak tangga paling jauh dari kurva normal pada <i>z</i>&nbsp;=&nbsp;{z}, dan letaknya di bawah kurva.
    figure_caption: Distribusi kumulatif residual dan distribusi normal, dengan selisih terbesar <i>D</i> di antara kedua lingkaran
    same: Nilai <i>D</i> uji ini sama dengan hasil perhitungan di atas. Yang berbeda hanya nilai kritis dan nilai <i>p</i>.
    other_centre: Nilai <i>D</i> uji ini dihitung dengan cara yang sama, tetapi rata-rata residual model ini tidak nol, dan hanya uji Lilliefors yang terlebih dahulu mengurangkan rata-rata itu. Karena itu, kedua nilainya dapat berbeda.
  breusch_pagan:
    about: Statistik ujinya adalah banyaknya observasi dikalikan <i>R</i>² regresi bantu tersebut. Nilainya kecil jika variabel independen tidak dapat menjelaskan besarnya residual.
  durbin_watson:
    about: Susun residual menurut urutan baris, kurangi setiap residual dengan residual sebelumnya, lalu kuadratkan selisihnya. Untuk pasangan pertama diperoleh
    sum: Jumlahkan seluruh {count} kuadrat selisih itu, lalu bagi dengan jumlah kuadrat residual.
    reading: Jika residual yang berurutan mirip, selisihnya kecil dan DW mendekati 0; jika tandanya berselang-seling, DW mendekati 4.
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
    opening: Kerjakan dengan menggunakan hasil di atas dan kalkulator.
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
      ask: Jika {x} naik {step} dan hal lain tetap, berapa perubahan {y} menurut model?
      answer: Suku lain dalam persamaan tidak berubah, sehingga perubahannya adalah koefisien dikalikan kenaikan tersebut.
    odds:
      ask: Dua kasus hanya berbeda pada {x}, yang lebih tinggi {step} pada kasus kedua. Berapa rasio <i>odds</i> kasus kedua terhadap kasus pertama?
      answer: Selisih logaritma <i>odds</i> sama dengan koefisien dikalikan selisih kedua kasus, dan fungsi eksponensial mengubahnya menjadi rasio.
    factor:
      ask: Dua kasus hanya berbeda pada {x}, yang lebih tinggi {step} pada kasus kedua. Berapa rasio prediksi rata-rata kasus kedua terhadap kasus pertama?
      answer: Selisih logaritma rata-rata sama dengan koefisien dikalikan selisih kedua kasus, dan fungsi eksponensial mengubahnya menjadi rasio.
    level:
      ask: Hitunglah interval kepercayaan {level} untuk koefisien {term}, dengan nilai kritis {critical}. Apakah interval ini lebih lebar atau lebih sempit daripada interval pada tingkat kepercayaan yang dipakai di atas, dan apakah memuat nol?
      wider: Tingkat kepercayaan yang lebih tinggi menghasilkan interval yang lebih lebar.
      narrower: Tingkat kepercayaan yang lebih rendah menghasilkan interval yang lebih sempit.
      includes: Interval ini memuat nol.
      excludes: Interval ini tidak memuat nol.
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
      answer: Rumus berikut diperoleh dengan membagi kedua jumlah kuadrat pada <i>F</i> dengan JKT. Jika <i>R</i>² tetap, <i>F</i> membesar seiring bertambahnya <i>n</i>, sehingga pada sampel yang cukup besar hubungan yang lemah pun menjadi signifikan.
    inflation:
      ask: Jika hal lain tetap, berapa kali lipat standar error koefisien {term} dibandingkan dengan seandainya variabel itu tidak berkorelasi dengan variabel independen lainnya?
      answer: VIF adalah faktor pengali varians, sedangkan standar error adalah akar dari varians.
    neighbours:
      ask: Statistik Durbin–Watson kira-kira sama dengan 2(1&nbsp;−&nbsp;<i>r</i>), dengan <i>r</i> korelasi antara residual yang berurutan. Hitunglah perkiraan <i>r</i> dari DW. Berapa nilai DW jika <i>r</i>&nbsp;=&nbsp;0?
      answer: Jika korelasinya nol, DW&nbsp;=&nbsp;2. Dari hubungan tersebut, nilai <i>r</i> kira-kira sebesar
    missing:
      ask: Baris yang memuat nilai hilang tidak dipakai dalam model. Kapan hal itu hanya mengurangi ketelitian, dan kapan dapat menyesatkan?
      answer: Jika nilai hilang sepenuhnya secara acak, baris yang tersisa tetap mewakili populasi, hanya lebih sedikit. Jika hilangnya nilai bergantung pada variabel dependen, estimasi dapat berbias.
    cause:
      ask: Dapatkah analisis ini saja menentukan apakah mengubah {x} akan mengubah {y}? Informasi apa lagi yang diperlukan?
      answer: Tidak. Regresi mengukur hubungan, yang juga dapat timbul dari variabel di luar model atau dari pengaruh dengan arah sebaliknya. Perlu diketahui cara data dikumpulkan, terutama apakah nilai {x} ditetapkan secara acak.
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
  symbols: {sst: JKT, ssr: JKReg, sse: JKRes, msr: RKReg, mse: RKRes}
  f:
    critical: Dengan derajat kebebasan {df1} dan {df2}, nilai kritis <i>F</i> pada taraf signifikansi {alpha} adalah {critical}.
    caption: Daerah penolakan uji <i>F</i> dengan derajat kebebasan {df1} dan {df2}
