findings:
  deviance: Dibandingkan dengan model tanpa variabel independen, devians turun sebesar {percent}.
  classified: Model mengklasifikasikan {accuracy} observasi dengan tepat, sedangkan tebakan yang selalu memilih kategori terbanyak tepat pada {majority_accuracy} observasi.
  overdispersed: Karena terjadi overdispersi, kesimpulan didasarkan pada uji kuasi-Poisson.

theory:
  headings:
    glm: Model Linear Tergeneralisasi
  fits:
    logistic: 'Pada regresi logistik, <i>μ</i> adalah peluang kejadian <i>π</i> dan fungsi penghubungnya adalah logit ({hosmer}):'
    logistic_where: Dengan demikian, exp(<i>β</i>) adalah rasio <i>odds</i> untuk kenaikan variabel independen sebesar satu satuan.
    poisson: 'Regresi Poisson memodelkan data cacah dengan fungsi penghubung ln&nbsp;<i>μ</i>, sehingga exp(<i>β</i>) adalah rasio laju. Variansnya diasumsikan sama dengan <i>μ</i>, dan asumsi ini diperiksa dengan statistik Pearson:'
    poisson_where: Statistik ini membandingkan setiap cacah <i>y</i> dengan nilai prediksinya. Nilai yang jauh melebihi derajat kebebasan residual menandakan overdispersi.
    gamma: Regresi gamma sesuai untuk variabel dependen positif yang standar deviasinya sebanding dengan <i>μ</i>. Fungsi penghubung yang dipakai adalah ln&nbsp;<i>μ</i>, sehingga exp(<i>β</i>) adalah rasio rata-rata.
  glm:
    about: 'Model linear tergeneralisasi menghubungkan rata-rata variabel dependen, <i>μ</i>, dengan <i>m</i> variabel independen <i>x</i> melalui fungsi penghubung <i>g</i> ({mccullagh}):'
    about_where: Koefisien <i>β</i> diestimasi dari <i>n</i> observasi dengan metode <i>maximum likelihood</i>, melalui iterasi kuadrat terkecil terboboti.
    quasi: Uji kuasi-Poisson mengatasinya dengan mengalikan setiap standar error dengan akar rasio kedua nilai itu.
    tests: Uji Wald membagi koefisien dengan standar errornya. Devians <i>D</i> adalah dua kali selisih log-<i>likelihood</i> antara model yang cocok sempurna dan model yang diestimasi, pada dispersi 1. Variabel diuji melalui penurunan devians yang dihasilkannya, sedangkan pseudo-<i>R</i>² adalah 1&nbsp;−&nbsp;<i>D</i>/<i>D</i><sub>0</sub>, dengan <i>D</i><sub>0</sub> devians model tanpa variabel independen.
    classification: Sensitivitas adalah proporsi kejadian yang diklasifikasikan dengan benar, sedangkan spesifisitas adalah proporsi serupa untuk bukan kejadian. Luas di bawah kurva ROC (AUC) merangkum keduanya pada semua titik potong.
  influence:
    glm: Pada model linear tergeneralisasi, residual devians adalah akar bertanda dari sumbangan suatu observasi terhadap devians, sedangkan jarak Cook menghampiri besar pengaruh observasi itu terhadap koefisien ({fox}).
