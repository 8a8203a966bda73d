verdicts:
  words: {met: terpenuhi, violated: <b>dilanggar</b>, untested: tidak diuji}
  note: “Terpenuhi” berarti tidak ditemukan bukti pelanggaran asumsi; pengujian dilakukan pada taraf {alpha}.
  met: Tidak ditemukan bukti pelanggaran asumsi {items}.
  violated: Asumsi {items} tidak terpenuhi.
  untested: Asumsi {items} tidak diuji.

assumptions:
  opening: Uji hipotesis dan interval kepercayaan di atas bergantung pada asumsi yang diperiksa di bagian ini, pada taraf signifikansi {alpha}. Gagal menolak H<sub>0</sub> berarti tidak ditemukan bukti pelanggaran, bukan berarti asumsi terbukti benar. Pada setiap plot, tiga titik yang paling ekstrem diberi nomor barisnya.
  perfect: Model yang cocok sempurna tidak menyisakan residual, sehingga asumsi tidak dapat diuji.
  not_asked: Uji formal untuk asumsi ini tidak dilakukan.
  disagree: Hasil antaruji tidak sejalan, dan kesimpulan mengikuti uji yang menemukan penyimpangan.
  large_sample: Pada data sebanyak ini, penyimpangan kecil pun akan terdeteksi, sehingga besarnya penyimpangan lebih penting daripada nilai <i>p</i>.
  linearity:
    title: Linearitas
    short: Linearitas
    name: linearitas
    about: Jika bentuk model sudah tepat, residual pada {figure} menyebar di sekitar nol dan garis trennya mendatar.
    caption: Plot residual terhadap nilai prediksi {model}, beserta garis tren
    met: Tidak ada bukti pola lengkung yang terlewat oleh model, sehingga asumsi linearitas dianggap terpenuhi.
    violated: Terdapat bukti pola lengkung yang belum ditangkap model, sehingga asumsi linearitas tidak terpenuhi.
    remedy: Perbaikan yang dapat dicoba adalah menambahkan suku kuadrat atau interaksi, atau melakukan transformasi logaritma pada variabel dependen atau independen.
    consequence: Karena bentuk model diragukan, koefisien dan prediksinya dapat berbias.
  normality:
    title: Normalitas
    short: Normalitas
    name: normalitas
    about: Jika galat berdistribusi normal, titik-titik pada {figure}a berada dekat garis putus-putus dan histogram pada {figure}b mengikuti kurva lonceng.
    caption: "Residual {model}: (a) plot Q–Q normal; (b) histogram beserta kurva normal"
    met: Tidak ada bukti bahwa galat menyimpang dari distribusi normal, sehingga asumsi normalitas dianggap terpenuhi.
    violated: Terdapat bukti bahwa galat tidak berdistribusi normal, sehingga asumsi normalitas tidak terpenuhi.
    remedy: Perbaikan yang dapat dicoba adalah memeriksa kebenaran data outlier, atau mengubah skala variabel dependen, misalnya dengan logaritma atau akar kuadrat.
    consequence: Karena galat tidak berdistribusi normal, interval prediksi dapat kurang tepat, begitu pula nilai <i>p</i> jika sampelnya kecil.
  constant_variance:
    title: Homoskedastisitas
    short: Homoskedastisitas
    name: homoskedastisitas
    about: Jika varians galat konstan, ketinggian titik-titik pada {figure} kurang lebih sama dari kiri ke kanan.
    caption: Plot skala–lokasi {model}, beserta garis tren
    met: Tidak ada bukti terjadinya heteroskedastisitas, sehingga asumsi homoskedastisitas dianggap terpenuhi.
    violated: Terdapat bukti terjadinya heteroskedastisitas, sehingga asumsi homoskedastisitas tidak terpenuhi.
    remedy: Perbaikan yang dapat dicoba adalah transformasi variabel dependen (umumnya logaritma), metode kuadrat terkecil terboboti, atau standar error <i>robust</i>.
    consequence: Karena varians galat tidak konstan, standar error, nilai <i>p</i>, dan interval dapat menyesatkan.
  independence:
    title: Autokorelasi
    short: Non&shy;autokorelasi
    name: nonautokorelasi
    about: Jika galat saling bebas, residual pada {figure} tidak membentuk gelombang atau pola naik-turun yang teratur. Pemeriksaan ini hanya bermakna jika baris data memang memiliki urutan, misalnya urutan waktu.
    caption: Plot residual {model} menurut urutan baris
    met: Tidak ada bukti terjadinya autokorelasi, sehingga asumsi nonautokorelasi dianggap terpenuhi.
    violated: Terdapat bukti terjadinya autokorelasi, sehingga asumsi nonautokorelasi tidak terpenuhi.
    remedy: Jika data berurutan menurut waktu, dapat dicoba penambahan tren atau variabel <i>lag</i>, atau standar error yang memperhitungkan autokorelasi. Jika data hanya diurutkan atau dikelompokkan, perlu dicari variabel di luar model yang berkaitan dengan urutan itu.
    consequence: Jika urutan baris bermakna, autokorelasi membuat standar error dan nilai <i>p</i> tidak dapat diandalkan.
  no_collinearity:
    title: Multikolinearitas
    short: Non&shy;multikolinearitas
    name: nonmultikolinearitas
    about: Variabel independen yang saling berkorelasi kuat membuat koefisien tidak stabil. <i>Variance inflation factor</i> (VIF) menyatakan berapa kali lipat varians suatu koefisien membesar akibat hal itu.
    met: Tidak ada tanda multikolinearitas yang serius, sehingga asumsi nonmultikolinearitas dianggap terpenuhi.
    violated: Terjadi multikolinearitas yang serius, sehingga asumsi nonmultikolinearitas tidak terpenuhi.
    remedy: Perbaikan yang dapat dicoba adalah mengeluarkan salah satu variabel yang saling berkorelasi, atau menggabungkannya menjadi satu ukuran.
    consequence: Karena sebagian variabel independen saling berkorelasi kuat, koefisiennya tidak stabil dan sebaiknya tidak ditafsirkan sendiri-sendiri.

skipped:
  too_many_rows: Dalam analisis ini {test} tidak dilakukan karena hanya berlaku untuk paling banyak 5.000 observasi.
  too_few_rows: Dalam analisis ini {test} tidak dilakukan karena derajat kebebasan residual terlalu sedikit.
  no_predictors: Dalam analisis ini {test} tidak dilakukan karena model tidak memuat variabel independen.
  one_predictor: Dalam analisis ini {test} tidak dilakukan karena memerlukan sedikitnya dua variabel independen.
  no_intercept: Dalam analisis ini {test} tidak dilakukan karena memerlukan model dengan konstanta.
  few_fitted_values: Dalam analisis ini {test} tidak dilakukan karena pangkat nilai prediksi tidak menambah informasi di luar yang sudah ada dalam model.
  equal_residuals: Dalam analisis ini {test} tidak dilakukan karena semua residual sama besar.

tests:
  keep: Gagal menolak H<sub>0</sub> karena <i>p</i>&nbsp;≥&nbsp;{alpha}.
  reject: Tolak H<sub>0</sub> karena <i>p</i>&nbsp;&lt;&nbsp;{alpha}.
  stands_in: Sebagai pengganti {other}, digunakan {test}.
  reset:
    name: uji RESET
    about: Uji RESET Ramsey memeriksa apakah kuadrat dan pangkat tiga nilai prediksi dapat memperbaiki model.
    h0: Bentuk model sudah memadai.
    h1: Terdapat pola lengkung yang belum ditangkap model.
    statistic: <i>F</i>({df1};&nbsp;{df2})&nbsp;=&nbsp;{statistic}; {p}
    size: Kedua suku pangkat itu menjelaskan {share} dari jumlah kuadrat residual.
  shapiro_wilk:
    name: uji Shapiro–Wilk
    about: Uji Shapiro–Wilk mengukur kesesuaian residual yang telah diurutkan dengan sampel dari distribusi normal.
    h0: Galat berdistribusi normal.
    h1: Galat tidak berdistribusi normal.
    statistic: <i>W</i>&nbsp;=&nbsp;{fine}; {p}
    size: &shape Residual memiliki kemencengan {skewness} dan kurtosis berlebih {excess_kurtosis}; pada distribusi normal keduanya bernilai 0.
  jarque_bera:
    name: uji Jarque–Bera
    about: Uji Jarque–Bera membandingkan kemencengan dan kurtosis residual dengan nilainya pada distribusi normal.
    h0: Galat berdistribusi normal.
    h1: Galat tidak berdistribusi normal.
    statistic: JB&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    size: *shape
  breusch_pagan:
    name: uji Breusch–Pagan
    about: Uji Breusch–Pagan, dalam versi <i>studentized</i> dari Koenker, meregresikan kuadrat residual terhadap variabel independen.
    h0: Varians galat konstan (homoskedastisitas).
    h1: Varians galat bergantung pada variabel independen (heteroskedastisitas).
    statistic: BP&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    size: Variabel independen menjelaskan {share} variasi kuadrat residual.
  durbin_watson:
    name: uji Durbin–Watson
    about: Statistik Durbin–Watson mendekati 2 jika residual yang berurutan tidak berkorelasi. Nilai <i>p</i> bersifat satu arah untuk autokorelasi positif, sedangkan 1&nbsp;−&nbsp;<i>p</i> dipakai untuk autokorelasi negatif.
    exact: Nilai <i>p</i> dihitung secara eksak.
    approximate: Nilai <i>p</i> dihitung dengan pendekatan normal.
    h0: Tidak terjadi autokorelasi.
    h1: Terjadi autokorelasi positif atau negatif.
    statistic: DW&nbsp;=&nbsp;{statistic}; {p}
    keep: Gagal menolak H<sub>0</sub> karena <i>p</i> maupun 1&nbsp;−&nbsp;<i>p</i> tidak kurang dari {alpha}.
    positive: Tolak H<sub>0</sub> karena <i>p</i>&nbsp;&lt;&nbsp;{alpha}; autokorelasinya positif.
    negative: Tolak H<sub>0</sub> karena 1&nbsp;−&nbsp;<i>p</i> ({other_tail}) kurang dari {alpha}; autokorelasinya negatif.
    size: Korelasi antara residual yang berurutan adalah {autocorrelation}.
  vif:
    name: pemeriksaan VIF
    table: "{table} membandingkan VIF setiap variabel dengan batas {limit}, yang merupakan pedoman praktis dan bukan uji formal."
    table_and_figure: "{table} dan {figure} membandingkan VIF setiap variabel dengan batas {limit}, yang merupakan pedoman praktis dan bukan uji formal."
    generalized: Variabel dengan beberapa koefisien memiliki VIF tergeneralisasi (GVIF) dan dinilai dengan GVIF<sup>1/df</sup>.
    reduced: Suku interaksi dan pangkat dengan sendirinya berkorelasi dengan variabel pembentuknya, sehingga VIF penentu dihitung dari model tanpa suku tersebut.
    infinite: VIF tak hingga menandakan hubungan linear yang sempurna.
    caption: Nilai VIF {model}
    figure_caption: VIF {model}; garis putus-putus menunjukkan batas {limit}
    h0: Tidak terjadi multikolinearitas serius (semua VIF&nbsp;&lt;&nbsp;{limit}).
    h1: Terjadi multikolinearitas serius (ada VIF&nbsp;≥&nbsp;{limit}).
    nothing_left: Dengan demikian, tidak tersisa dua variabel yang dapat saling berkorelasi.
    plain:
      statistic: VIF terbesar&nbsp;=&nbsp;{value}, pada {term}
      keep: Gagal menolak H<sub>0</sub> karena semua VIF kurang dari {limit}.
    judged:
      statistic: VIF penentu terbesar&nbsp;=&nbsp;{value}, pada {term}
      keep: Gagal menolak H<sub>0</sub> karena tidak ada VIF penentu yang mencapai {limit}.
    reject: Tolak H<sub>0</sub> karena VIF {items} bernilai {limit} atau lebih.

influence:
  opening: "{table} memuat baris yang melampaui batas yang lazim dipakai, sedangkan {figures} memperlihatkan letaknya di antara baris lain. Beberapa baris seperti ini wajar ada dalam data; baris tersebut perlu diperiksa, tetapi tidak serta-merta dibuang."
  top: Observasi yang paling berpengaruh adalah baris {row}, dengan jarak Cook {cook} (<i>leverage</i> {leverage}; residual <i>studentized</i> {studentized}; DFFITS {dffits}).
  moderate: Jarak tersebut masih di bawah 1, yaitu batas yang lazim dipakai untuk menyatakan bahwa satu observasi mendominasi model.
  dominant: Jarak sebesar 1 atau lebih berarti observasi ini sangat memengaruhi model, sehingga perlu diperiksa dan hasilnya dibandingkan dengan model tanpa observasi tersebut.
  full_leverage: Sebanyak {count} baris memiliki <i>leverage</i> 1, artinya baris itu sendirian menentukan suatu koefisien, sehingga ukuran lainnya tidak terdefinisi.
  caption: Observasi yang tidak biasa pada {model}
  note: Nomor baris mengikuti urutan dalam berkas data; <i>k</i> adalah banyaknya koefisien yang diestimasi.
  none: tidak ada
  measures: {studentized: Residual <i>studentized</i>, leverage: <i>Leverage</i>, cooks_distance: Jarak Cook, dffits: DFFITS}
  limits:
    studentized: "|<i>t</i>|&nbsp;&gt;&nbsp;2"
    leverage: <i>h</i>&nbsp;&gt;&nbsp;2<i>k</i>/<i>n</i>&nbsp;=&nbsp;{limit}
    cooks_distance: <i>D</i>&nbsp;&gt;&nbsp;4/<i>n</i>&nbsp;=&nbsp;{limit}
    dffits: "|DFFITS|&nbsp;&gt;&nbsp;2√(<i>k</i>/<i>n</i>)&nbsp;=&nbsp;{limit}"
  cook_caption: Jarak Cook setiap baris pada {model}
  leverage_caption: "<i>Leverage</i> pada {model}: (a) terhadap residual, dengan kontur jarak Cook jika masuk bidang gambar; (b) terhadap jarak Cook, dengan kontur residual terstandar"
