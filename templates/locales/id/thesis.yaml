thesis:
  level: '{variable}&nbsp;=&nbsp;{level}'
  degree: '{variable}, derajat {level}'
  slots:
    overview: Gambaran Umum
    method: Metode Analisis
    exercises: Latihan
  symbols:
    t: <i>t</i><sub>hitung</sub>
    absolute_t: mutlak <i>t</i><sub>hitung</sub>
    f: <i>F</i><sub>hitung</sub>
  heads:
    constant: (<i>Constant</i>)
    n: <i>N</i>
    k: <i>k</i>
    minimum: <i>Minimum</i>
    maximum: <i>Maximum</i>
    mean: <i>Mean</i>
    sd: <i>Std. Deviation</i>
    unstandardized: <i>Unstandardized Coefficients</i>
    collinearity: <i>Collinearity Statistics</i>
    deviation: <i>Deviation from Linearity</i>
    b: <i>B</i>
    std_error: <i>Std. Error</i>
    t: <i>t</i>
    df: <i>df</i>
    sig: <i>Sig.</i>
    tolerance: <i>Tolerance</i>
    vif: VIF
    durbin_watson: <i>Durbin-Watson</i>
    dl: <i>d</i><sub>L</sub>
    du: <i>d</i><sub>U</sub>
    mirrored_dl: 4&nbsp;−&nbsp;<i>d</i><sub>L</sub>
    mirrored_du: 4&nbsp;−&nbsp;<i>d</i><sub>U</sub>
    t_value: <i>t</i><sub>hitung</sub>
    t_table: <i>t</i><sub>tabel</sub>
    f_value: <i>F</i><sub>hitung</sub>
    f_table: <i>F</i><sub>tabel</sub>
    figure: Statistik
    residual_column: <i>Unstandardized Residual</i>
    weighted_residual: Residual terboboti
    remark: Keterangan
    hypothesis: Hipotesis
    outcome: Hasil
  rows:
    n: <i>N</i>
    normal_mean: '<i>Normal Parameters: Mean</i>'
    normal_sd: '<i>Normal Parameters: Std. Deviation</i>'
    absolute: '<i>Most Extreme Differences: Absolute</i>'
    positive: '<i>Most Extreme Differences: Positive</i>'
    negative: '<i>Most Extreme Differences: Negative</i>'
    statistic: <i>Test Statistic</i>
    exact_sig: <i>Exact Sig. (2-tailed)</i>, tanpa koreksi
    asymptotic_sig: <i>Asymp. Sig. (2-tailed)</i>, tanpa koreksi
    lilliefors_statistic: <i>Test Statistic</i>, koreksi Lilliefors
    lilliefors_sig: <i>Sig. (2-tailed)</i>, koreksi Lilliefors
    median: <i>Test Value</i> (median)
    below: <i>Cases &lt; Test Value</i>
    at_or_above: <i>Cases ≥ Test Value</i>
    cases: <i>Total Cases</i>
    runs: <i>Number of Runs</i>
    z: <i>Z</i>
    two_tailed: <i>Asymp. Sig. (2-tailed)</i>
  axes:
    residual: Residual terstandar
    frequency: Frekuensi
    observed: Peluang kumulatif teramati
    expected: Peluang kumulatif harapan
    predicted: Nilai prediksi terstandar (ZPRED)
    studentized: Residual studentized (SRESID)
    dl: dL
    du: dU
    mirrored_dl: 4 − dL
    mirrored_du: 4 − dU
  notes:
    dependent: 'Variabel dependen: {y}.'
    weighted: Dihitung dengan metode kuadrat terkecil terboboti.
    differenced: Dihitung dari data hasil transformasi Cochrane–Orcutt.
  descriptives:
    caption: Hasil analisis statistik deskriptif
    table: Analisis statistik deskriptif memberikan gambaran data penelitian melalui nilai minimum, nilai maksimum, rata-rata (<i>mean</i>), dan standar deviasi. Hasilnya disajikan pada {table}.
    fewer: Statistik ini dihitung dari seluruh nilai yang tersedia, sedangkan {model} menggunakan {n} observasi.
    readings: Berdasarkan {table}, setiap variabel dapat dideskripsikan sebagai berikut.
    reading: Variabel {variable} memiliki nilai terendah {min} dan nilai tertinggi {max}, dengan rata-rata {mean} dan standar deviasi {sd}.
  assumptions:
    opening: Sebelum hipotesis diuji, dilakukan uji asumsi klasik untuk menilai apakah model regresi layak digunakan. Pengujian dilakukan pada taraf signifikansi {level}. Suatu asumsi dianggap terpenuhi apabila tidak ditemukan bukti pelanggarannya.
  normality:
    title: Uji Normalitas
    about: Uji normalitas bertujuan untuk mengetahui apakah residual model regresi berdistribusi normal.
    rule: Pengujian menggunakan uji Kolmogorov–Smirnov satu sampel dengan koreksi Lilliefors. Residual dianggap berdistribusi normal apabila nilai signifikansinya tidak kurang dari {alpha}. Hasil pengujian disajikan pada {table}.
    table: Hasil uji Kolmogorov–Smirnov satu sampel disajikan pada {table}.
    caption: Hasil uji normalitas {model} (<i>One-Sample Kolmogorov–Smirnov Test</i>)
    passed: Nilai signifikansi dengan koreksi Lilliefors adalah {p}, tidak kurang dari {alpha}.
    failed: Nilai signifikansi dengan koreksi Lilliefors adalah {p}, lebih kecil dari {alpha}.
    uncorrected: Tanpa koreksi, nilai signifikansinya adalah {p}.
    why_lilliefors: Nilai yang telah dikoreksi dipakai sebagai dasar keputusan karena standar deviasi diestimasi dari residual itu sendiri.
    figure: Normalitas juga dapat diperiksa secara visual pada {figure}. Apabila residual berdistribusi normal, histogram mengikuti kurva lonceng dan titik-titik pada <i>Normal P–P Plot</i> menyebar di sekitar garis diagonal.
    figure_caption: 'Residual terstandar {model}: (a)&nbsp;histogram; (b)&nbsp;<i>Normal P–P Plot</i>'
  no_collinearity:
    title: Uji Multikolinearitas
    about: Uji multikolinearitas bertujuan untuk mengetahui apakah terdapat korelasi yang kuat antarvariabel independen.
    rule: Model dinyatakan bebas dari multikolinearitas apabila nilai <i>tolerance</i> lebih besar dari {least} dan nilai <i>variance inflation factor</i> (VIF) lebih kecil dari {limit}. Hasil pengujian disajikan pada {table}.
    caption: Hasil uji multikolinearitas {model}
    passed_cell: Tidak terjadi
    failed_cell: Terjadi
    plain:
      passed: Semua variabel independen memiliki nilai <i>tolerance</i> di atas {least} dan VIF di bawah {limit}. VIF tertinggi adalah {value}, yaitu pada {term}.
      failed: Variabel {items} memiliki nilai <i>tolerance</i> tidak lebih dari {least} dan VIF tidak kurang dari {limit}.
    judged:
      passed: Semua VIF penentu berada di bawah {limit}. Nilai tertingginya adalah {value}, yaitu pada {term}.
      failed: VIF penentu untuk {items} tidak kurang dari {limit}.
  constant_variance:
    title: Uji Heteroskedastisitas
    about: Uji heteroskedastisitas bertujuan untuk mengetahui apakah varians residual berbeda dari satu observasi ke observasi lainnya.
    rule: Gejala heteroskedastisitas dinyatakan terjadi apabila ada variabel dengan nilai signifikansi lebih kecil dari {alpha}. Hasil pengujian disajikan pada {table}.
    caption: Hasil uji Glejser {model}
    note: 'Variabel dependen: nilai mutlak residual.'
    passed_cell: Tidak ada gejala
    failed_cell: Ada gejala
    passed:
      one: Nilai signifikansi variabel independen pada uji Glejser tidak kurang dari {alpha}.
      many: Pada uji Glejser, semua variabel independen memiliki nilai signifikansi yang tidak kurang dari {alpha}.
    failed: Pada uji Glejser, nilai signifikansi {items} lebih kecil dari {alpha}.
    figure: Pemeriksaan secara visual dapat dilakukan melalui <i>scatterplot</i> pada {figure}. Apabila tidak terjadi heteroskedastisitas, titik-titik menyebar secara acak di atas dan di bawah angka 0 tanpa membentuk pola yang melebar atau menyempit.
    figure_caption: <i>Scatterplot</i> residual <i>studentized</i> terhadap nilai prediksi terstandar {model}
  independence:
    title: Uji Autokorelasi
    about: Uji autokorelasi bertujuan untuk mengetahui apakah residual suatu observasi berkorelasi dengan residual observasi sebelumnya. Uji ini hanya bermakna apabila data memiliki urutan, misalnya urutan waktu.
    rule: Menurut uji Durbin–Watson, tidak terjadi autokorelasi apabila <i>d</i><sub>U</sub>&nbsp;&lt;&nbsp;DW&nbsp;&lt;&nbsp;4&nbsp;−&nbsp;<i>d</i><sub>U</sub>. Nilai DW beserta batas-batasnya untuk <i>n</i>&nbsp;=&nbsp;{n}, <i>k</i>&nbsp;=&nbsp;{k}, dan α&nbsp;=&nbsp;{alpha} disajikan pada {table}.
    caption: Hasil uji Durbin–Watson {model}
    zones:
      positive: Nilai DW sebesar {statistic} lebih kecil dari <i>d</i><sub>L</sub> ({dl}), sehingga berada di daerah autokorelasi positif.
      inconclusive_positive: Nilai DW sebesar {statistic} terletak di antara <i>d</i><sub>L</sub> ({dl}) dan <i>d</i><sub>U</sub> ({du}).
      none: Nilai DW sebesar {statistic} terletak di antara <i>d</i><sub>U</sub> ({du}) dan 4&nbsp;−&nbsp;<i>d</i><sub>U</sub> ({mirrored_du}), sehingga berada di daerah tanpa bukti autokorelasi.
      inconclusive_negative: Nilai DW sebesar {statistic} terletak di antara 4&nbsp;−&nbsp;<i>d</i><sub>U</sub> ({mirrored_du}) dan 4&nbsp;−&nbsp;<i>d</i><sub>L</sub> ({mirrored_dl}).
      negative: Nilai DW sebesar {statistic} lebih besar dari 4&nbsp;−&nbsp;<i>d</i><sub>L</sub> ({mirrored_dl}), sehingga berada di daerah autokorelasi negatif.
    figure: Letak nilai tersebut di antara kelima daerah keputusan diperlihatkan pada {figure}.
    figure_caption: Daerah keputusan uji Durbin–Watson {model}
    tails: Nilai signifikansi (<i>p</i>) satu arahnya adalah {positive} untuk autokorelasi positif dan {negative} untuk autokorelasi negatif.
  runs:
    rule: Keacakan urutan residual diperiksa dengan uji <i>runs</i>. Urutan residual dianggap acak apabila nilai <i>Asymp. Sig. (2-tailed)</i> tidak kurang dari {alpha}. Hasil pengujian disajikan pada {table}.
    caption: Hasil uji <i>runs</i> {model} (<i>Runs Test</i>)
    passed: Nilai signifikansi uji <i>runs</i> adalah {p}, tidak kurang dari {alpha}, sehingga urutan residual dapat dianggap acak.
    failed: Nilai signifikansi uji <i>runs</i> adalah {p}, lebih kecil dari {alpha}, sehingga urutan residual tidak acak.
  linearity:
    title: Uji Linearitas
    about: Uji linearitas bertujuan untuk mengetahui apakah hubungan variabel independen dengan variabel dependen dapat dinyatakan dengan garis lurus.
    rule: Suatu hubungan dianggap linear apabila nilai signifikansi <i>deviation from linearity</i> (uji <i>lack of fit</i>) tidak kurang dari {alpha}. Hasil pengujian disajikan pada {table}.
    caption: Hasil uji linearitas {model}
    passed_cell: Linear
    failed_cell: Tidak linear
    passed:
      one: Nilai signifikansi <i>deviation from linearity</i> tidak kurang dari {alpha}, sehingga hubungan variabel tersebut dengan {y} dapat dianggap linear.
      many: Tidak ada nilai signifikansi <i>deviation from linearity</i> yang lebih kecil dari {alpha}, sehingga hubungan setiap variabel tersebut dengan {y} dapat dianggap linear.
    failed: Nilai signifikansi untuk {items} lebih kecil dari {alpha}, sehingga hubungannya dengan {y} menyimpang dari garis lurus.
    untested: Variabel {items} tidak diuji karena uji ini memerlukan variabel numerik dengan sedikitnya tiga nilai berbeda dan ulangan yang memadai.
  no_outliers:
    title: Uji Outlier
    about: Uji outlier bertujuan untuk mengetahui apakah ada observasi yang residualnya terlalu besar untuk dianggap kebetulan.
  tests:
    by_f: '{item} (uji <i>F</i>)'
    f_note: Pada baris dengan uji <i>F</i>, angka yang tercantum adalah <i>F</i><sub>hitung</sub> dan <i>F</i><sub>tabel</sub>.
    rejected: Nilai {statistic} sebesar {value} lebih besar dari {table_value} ({limit}) dan nilai signifikansinya ({p}) lebih kecil dari {alpha}, sehingga H<sub>0</sub> ditolak.
    kept: Nilai {statistic} sebesar {value} lebih kecil dari {table_value} ({limit}) dan nilai signifikansinya ({p}) lebih besar dari {alpha}, sehingga H<sub>0</sub> gagal ditolak.
    rejected_clearly: Nilai {statistic} sebesar {value} lebih besar dari {table_value} ({limit}) dengan nilai signifikansi {p}, sehingga H<sub>0</sub> ditolak.
  summary:
    title: Ringkasan Hasil Pengujian Hipotesis
    cells:
      supported: Didukung
      unsupported: Tidak didukung
      overturned: Belum konklusif
      untested: Tidak dapat diuji
      opposite: Tidak didukung (berlawanan arah)
  regression:
    title:
      one: Analisis Regresi Linear Sederhana
      many: Analisis Regresi Linear Berganda
    mean_title: Model Tanpa Variabel Independen
    table: Analisis regresi dilakukan terhadap {n} observasi dengan {y} sebagai variabel dependen. Hasil estimasi koefisiennya disajikan pada {table}.
    equation: Berdasarkan kolom <i>B</i> pada {table}, diperoleh persamaan regresi sebagai berikut.
    legend: 'Keterangan:'
    with_unit: '{variable} ({unit})'
    dummies: '{variable}, berupa variabel <i>dummy</i> yang bernilai 1 untuk kategori yang tertulis dan 0 untuk lainnya, dengan {level} sebagai kategori acuan'
    groups: '{variable}, berupa variabel <i>dummy</i> yang bernilai 1 untuk kategori yang tertulis dan 0 untuk lainnya'
    adds: Model ini menambahkan {items} pada model sebelumnya. Hasil estimasi koefisiennya disajikan pada {table}.
    constant_alone: Konstanta sebesar {b} tidak ditafsirkan tersendiri karena keadaan ketika semua variabel independen bernilai nol berada di luar rentang data.
