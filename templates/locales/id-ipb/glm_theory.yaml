findings:
  deviance: Dibandingkan dengan model tanpa peubah penjelas, devians turun sebesar {percent}.
  classified: Model mengklasifikasikan {accuracy} amatan dengan tepat, sedangkan tebakan yang selalu memilih kategori terbanyak tepat pada {majority_accuracy} amatan.

theory:
  fits:
    logistic_where: Dengan demikian, exp(<i>β</i>) adalah rasio <i>odds</i> untuk kenaikan peubah penjelas sebesar satu satuan.
    poisson: 'Regresi Poisson memodelkan data cacah dengan fungsi penghubung ln&nbsp;<i>μ</i>, sehingga exp(<i>β</i>) adalah rasio laju. Ragamnya diasumsikan sama dengan <i>μ</i>, dan asumsi ini diperiksa dengan statistik Pearson:'
    poisson_where: Statistik ini membandingkan setiap cacah <i>y</i> dengan nilai dugaannya. Nilai yang jauh melebihi derajat bebas sisaan menandakan overdispersi.
    gamma: Regresi gamma sesuai untuk peubah respon positif yang simpangan bakunya sebanding dengan <i>μ</i>. Fungsi penghubung yang dipakai adalah ln&nbsp;<i>μ</i>, sehingga exp(<i>β</i>) adalah rasio nilai tengah.
  glm:
    about: 'Model linear tergeneralisasi menghubungkan nilai tengah peubah respon, <i>μ</i>, dengan <i>m</i> peubah penjelas <i>x</i> melalui fungsi penghubung <i>g</i> ({mccullagh}):'
    about_where: Koefisien <i>β</i> diduga dari <i>n</i> amatan dengan metode <i>maximum likelihood</i>, melalui iterasi kuadrat terkecil terboboti.
    quasi: Uji kuasi-Poisson mengatasinya dengan mengalikan setiap galat baku dengan akar rasio kedua nilai itu.
    tests: Uji Wald membagi koefisien dengan galat bakunya. Devians <i>D</i> adalah dua kali selisih log-<i>likelihood</i> antara model yang cocok sempurna dan model yang diduga, pada dispersi 1. Peubah diuji melalui penurunan devians yang dihasilkannya, sedangkan pseudo-<i>R</i>² adalah 1&nbsp;−&nbsp;<i>D</i>/<i>D</i><sub>0</sub>, dengan <i>D</i><sub>0</sub> devians model tanpa peubah penjelas.
  influence:
    glm: Pada model linear tergeneralisasi, sisaan devians adalah akar bertanda dari sumbangan suatu amatan terhadap devians, sedangkan jarak Cook menghampiri besar pengaruh amatan itu terhadap koefisien ({fox}).
