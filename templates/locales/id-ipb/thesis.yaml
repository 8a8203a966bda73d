thesis:
  heads:
    weighted_residual: Sisaan terboboti
  axes:
    residual: Sisaan terbakukan
    predicted: Nilai dugaan terbakukan (ZPRED)
    studentized: Sisaan studentized (SRESID)
  notes:
    dependent: 'Peubah respon: {y}.'
  descriptives:
    table: Analisis statistik deskriptif memberikan gambaran data penelitian melalui nilai minimum, nilai maksimum, nilai tengah (<i>mean</i>), dan simpangan baku. Hasilnya disajikan pada {table}.
    fewer: Statistik ini dihitung dari seluruh nilai yang tersedia, sedangkan {model} menggunakan {n} amatan.
    readings: Berdasarkan {table}, setiap peubah dapat dideskripsikan sebagai berikut.
    reading: Peubah {variable} memiliki nilai terendah {min} dan nilai tertinggi {max}, dengan nilai tengah {mean} dan simpangan baku {sd}.
  assumptions:
    opening: Sebelum hipotesis diuji, dilakukan pemeriksaan asumsi Gauss-Markov untuk menilai apakah model regresi layak digunakan. Pengujian dilakukan pada taraf nyata {level}. Suatu asumsi dianggap terpenuhi apabila tidak ditemukan bukti pelanggarannya.
  normality:
    about: Uji normalitas bertujuan untuk mengetahui apakah sisaan model regresi menyebar normal.
    rule: Pengujian menggunakan uji Kolmogorov–Smirnov satu sampel dengan koreksi Lilliefors. Sisaan dianggap menyebar normal apabila nilai <i>p</i> tidak kurang dari {alpha}. Hasil pengujian disajikan pada {table}.
    passed: Nilai <i>p</i> dengan koreksi Lilliefors adalah {p}, tidak kurang dari {alpha}.
    failed: Nilai <i>p</i> dengan koreksi Lilliefors adalah {p}, lebih kecil dari {alpha}.
    uncorrected: Tanpa koreksi, nilai <i>p</i> adalah {p}.
    why_lilliefors: Nilai yang telah dikoreksi dipakai sebagai dasar keputusan karena simpangan baku diduga dari sisaan itu sendiri.
    figure: Normalitas juga dapat diperiksa secara visual pada {figure}. Apabila sisaan menyebar normal, histogram mengikuti kurva lonceng dan titik-titik pada <i>Normal P–P Plot</i> menyebar di sekitar garis diagonal.
    figure_caption: 'Sisaan terbakukan {model}: (a)&nbsp;histogram; (b)&nbsp;<i>Normal P–P Plot</i>'
  no_collinearity:
    about: Uji multikolinearitas bertujuan untuk mengetahui apakah terdapat korelasi yang kuat antarpeubah penjelas.
    plain:
      passed: Semua peubah penjelas memiliki nilai <i>tolerance</i> di atas {least} dan VIF di bawah {limit}. VIF tertinggi adalah {value}, yaitu pada {term}.
      failed: Peubah {items} memiliki nilai <i>tolerance</i> tidak lebih dari {least} dan VIF tidak kurang dari {limit}.
  constant_variance:
    title: Uji Kehomogenan Ragam
    about: Uji kehomogenan ragam bertujuan untuk mengetahui apakah ragam sisaan berbeda dari satu amatan ke amatan lainnya.
    rule: Gejala heteroskedastisitas dinyatakan terjadi apabila ada peubah dengan nilai <i>p</i> lebih kecil dari {alpha}. Hasil pengujian disajikan pada {table}.
    note: 'Peubah respon: nilai mutlak sisaan.'
    passed:
      one: Nilai <i>p</i> peubah penjelas pada uji Glejser tidak kurang dari {alpha}.
      many: Pada uji Glejser, semua peubah penjelas memiliki nilai <i>p</i> yang tidak kurang dari {alpha}.
    failed: Pada uji Glejser, nilai <i>p</i> {items} lebih kecil dari {alpha}.
    figure: Pemeriksaan secara visual dapat dilakukan melalui <i>scatterplot</i> pada {figure}. Apabila ragam sisaan homogen, titik-titik menyebar secara acak di atas dan di bawah angka 0 tanpa membentuk pola yang melebar atau menyempit.
    figure_caption: <i>Scatterplot</i> sisaan <i>studentized</i> terhadap nilai dugaan terbakukan {model}
  independence:
    about: Uji autokorelasi bertujuan untuk mengetahui apakah sisaan suatu amatan berkorelasi dengan sisaan amatan sebelumnya. Uji ini hanya bermakna apabila data memiliki urutan, misalnya urutan waktu.
    rule: Menurut uji Durbin–Watson, sisaan saling bebas apabila <i>d</i><sub>U</sub>&nbsp;&lt;&nbsp;DW&nbsp;&lt;&nbsp;4&nbsp;−&nbsp;<i>d</i><sub>U</sub>. Nilai DW beserta batas-batasnya untuk <i>n</i>&nbsp;=&nbsp;{n}, <i>k</i>&nbsp;=&nbsp;{k}, dan α&nbsp;=&nbsp;{alpha} disajikan pada {table}.
    tails: Nilai <i>p</i> satu arahnya adalah {positive} untuk autokorelasi positif dan {negative} untuk autokorelasi negatif.
  runs:
    rule: Keacakan urutan sisaan diperiksa dengan uji <i>runs</i>. Urutan sisaan dianggap acak apabila nilai <i>Asymp. Sig. (2-tailed)</i> tidak kurang dari {alpha}. Hasil pengujian disajikan pada {table}.
    passed: Nilai <i>p</i> uji <i>runs</i> adalah {p}, tidak kurang dari {alpha}, sehingga urutan sisaan dapat dianggap acak.
    failed: Nilai <i>p</i> uji <i>runs</i> adalah {p}, lebih kecil dari {alpha}, sehingga urutan sisaan tidak acak.
  linearity:
    about: Uji linearitas bertujuan untuk mengetahui apakah hubungan peubah penjelas dengan peubah respon dapat dinyatakan dengan garis lurus.
    rule: Suatu hubungan dianggap linear apabila nilai <i>p</i> <i>deviation from linearity</i> (uji <i>lack of fit</i>) tidak kurang dari {alpha}. Hasil pengujian disajikan pada {table}.
    passed:
      one: Nilai <i>p</i> <i>deviation from linearity</i> tidak kurang dari {alpha}, sehingga hubungan peubah tersebut dengan {y} dapat dianggap linear.
      many: Tidak ada nilai <i>p</i> <i>deviation from linearity</i> yang lebih kecil dari {alpha}, sehingga hubungan setiap peubah tersebut dengan {y} dapat dianggap linear.
    failed: Nilai <i>p</i> untuk {items} lebih kecil dari {alpha}, sehingga hubungannya dengan {y} menyimpang dari garis lurus.
    untested: Peubah {items} tidak diuji karena uji ini memerlukan peubah numerik dengan sedikitnya tiga nilai berbeda dan ulangan yang memadai.
  no_outliers:
    title: Uji Pencilan
    about: Uji pencilan bertujuan untuk mengetahui apakah ada amatan yang sisaannya terlalu besar untuk dianggap kebetulan.
  tests:
    rejected: Nilai {statistic} sebesar {value} lebih besar dari {table_value} ({limit}) dan nilai <i>p</i> ({p}) lebih kecil dari {alpha}, sehingga H<sub>0</sub> ditolak.
    rejected_clearly: Nilai {statistic} sebesar {value} lebih besar dari {table_value} ({limit}) dengan nilai <i>p</i> {p}, sehingga H<sub>0</sub> ditolak.
    kept: Nilai {statistic} sebesar {value} lebih kecil dari {table_value} ({limit}) dan nilai <i>p</i> ({p}) lebih besar dari {alpha}, sehingga keputusannya adalah tak tolak H<sub>0</sub>.
  regression:
    mean_title: Model Tanpa Peubah Penjelas
    table: Analisis regresi dilakukan terhadap {n} amatan dengan {y} sebagai peubah respon. Hasil pendugaan koefisiennya disajikan pada {table}.
    dummies: '{variable}, berupa peubah boneka yang bernilai 1 untuk kategori yang tertulis dan 0 untuk lainnya, dengan {level} sebagai kategori acuan'
    groups: '{variable}, berupa peubah boneka yang bernilai 1 untuk kategori yang tertulis dan 0 untuk lainnya'
    adds: Model ini menambahkan {items} pada model sebelumnya. Hasil pendugaan koefisiennya disajikan pada {table}.
    constant_alone: Intersep sebesar {b} tidak ditafsirkan tersendiri karena keadaan ketika semua peubah penjelas bernilai nol berada di luar rentang data.
