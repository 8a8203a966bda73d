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
    later_title: Persamaan Regresi
    moderated_title: Analisis Regresi Moderasi (MRA)
    quadratic_title: Analisis Regresi Kuadratik
    constant_of_one: Konstanta sebesar {b} tidak ditafsirkan tersendiri karena {x} sebesar nol berada di luar rentang data.
