tests:
  keep: Gagal menolak H<sub>0</sub> karena <i>p</i>&nbsp;≥&nbsp;{alpha}.
  reject: Tolak H<sub>0</sub> karena <i>p</i>&nbsp;&lt;&nbsp;{alpha}.
  stands_in: Sebagai pengganti {other}, digunakan {test}.
  accompanies: Karena {other} saja tidak cukup untuk menarik kesimpulan, ditambahkan {test}.
  all_rows: Pembagian acak memisahkan setiap baris dari baris di sebelahnya, sehingga autokorelasi dapat tersembunyi. Karena itu, uji ini memakai model yang sama pada seluruh {n} baris sesuai urutannya.
  named: "{test}"
  exact: Nilai <i>p</i> dihitung secara eksak.
  keep_for_all: Gagal menolak H<sub>0</sub> karena semua nilai <i>p</i> lebih besar dari {alpha}.
  reject_for: Tolak H<sub>0</sub> karena <i>p</i>&nbsp;&lt;&nbsp;{alpha} pada {items}.
  reset:
    name: uji RESET
    about: Uji RESET Ramsey memeriksa apakah kuadrat dan pangkat tiga nilai prediksi dapat memperbaiki model.
    h0: Bentuk model sudah memadai.
    h1: Ada pola lengkung yang terlewat.
    statistic: <i>F</i>({df1};&nbsp;{df2})&nbsp;=&nbsp;{statistic}; {p}
    critical: "{critical}; H<sub>0</sub> ditolak jika <i>F</i> lebih besar"
    size: Kedua suku pangkat pada uji RESET menjelaskan {share} dari jumlah kuadrat residual.
  shapiro_wilk:
    name: uji Shapiro–Wilk
    about: Uji Shapiro–Wilk mengukur kesesuaian residual yang telah diurutkan dengan sampel dari distribusi normal.
    h0: Galat berdistribusi normal.
    h1: Galat tidak berdistribusi normal.
    statistic: <i>W</i>&nbsp;=&nbsp;{statistic}; {p}
    critical: "{critical}; H<sub>0</sub> ditolak jika <i>W</i> lebih kecil"
    size: &shape Residual memiliki kemencengan {skewness} dan kurtosis {excess_kurtosis}, dengan acuan 0 untuk distribusi normal.
  jarque_bera:
    name: uji Jarque–Bera
    about: Uji Jarque–Bera membandingkan kemencengan dan kurtosis residual dengan nilainya pada distribusi normal.
    h0: Galat berdistribusi normal.
    h1: Galat tidak berdistribusi normal.
    statistic: JB&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: "{critical}; H<sub>0</sub> ditolak jika JB lebih besar"
    size: *shape
  breusch_pagan:
    name: uji Breusch–Pagan
    about: Uji Breusch–Pagan, dalam versi <i>studentized</i> dari Koenker, meregresikan kuadrat residual terhadap variabel independen.
    h0: Varians galat konstan.
    h1: Terjadi heteroskedastisitas.
    statistic: BP&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: "{critical}; H<sub>0</sub> ditolak jika BP lebih besar"
    size: Variabel independen menjelaskan {share} variasi kuadrat residual.
  durbin_watson:
    name: uji Durbin–Watson
    about: Statistik Durbin–Watson mendekati 2 jika residual yang berurutan tidak berkorelasi. Autokorelasi positif menurunkannya, sedangkan autokorelasi negatif menaikkannya.
    approximate: Nilai <i>p</i> dihitung dengan pendekatan normal.
    h0: Tidak terjadi autokorelasi.
    h1: Terjadi autokorelasi positif.
    statistic: DW&nbsp;=&nbsp;{statistic}; {p}
    size: Korelasi antara residual yang berurutan adalah {autocorrelation}.
    critical: <i>d</i><sub>L</sub>&nbsp;=&nbsp;{dl} dan <i>d</i><sub>U</sub>&nbsp;=&nbsp;{du}, untuk {k} koefisien di luar konstanta
    undecided: Karena DW berada di daerah ragu-ragu, keputusan diambil dari nilai <i>p</i>.
    differs: Daerah keputusan dan nilai <i>p</i> uji Durbin–Watson tidak sejalan, sebagaimana dapat terjadi di dekat batas; keputusan diambil dari nilai <i>p</i>.
    no_bounds:
      no_intercept: Batas <i>d</i><sub>L</sub> dan <i>d</i><sub>U</sub> tidak disajikan karena hanya berlaku untuk model dengan konstanta.
      weights: Batas <i>d</i><sub>L</sub> dan <i>d</i><sub>U</sub> tidak disajikan karena tidak berlaku untuk model terboboti.
    readings: {positive: Autokorelasi positif, inconclusive: Ragu-ragu, none: Tidak ada bukti autokorelasi, negative: Autokorelasi negatif}
    zones:
      positive: "DW&nbsp;&lt;&nbsp;<i>d</i><sub>L</sub>: autokorelasi positif"
      inconclusive: "<i>d</i><sub>L</sub>&nbsp;≤&nbsp;DW&nbsp;≤&nbsp;4&nbsp;−&nbsp;<i>d</i><sub>L</sub>: ragu-ragu"
      inconclusive_positive: "<i>d</i><sub>L</sub>&nbsp;≤&nbsp;DW&nbsp;≤&nbsp;<i>d</i><sub>U</sub>: ragu-ragu"
      none: "<i>d</i><sub>U</sub>&nbsp;&lt;&nbsp;DW&nbsp;&lt;&nbsp;4&nbsp;−&nbsp;<i>d</i><sub>U</sub>: tidak ada bukti autokorelasi"
      inconclusive_negative: "4&nbsp;−&nbsp;<i>d</i><sub>U</sub>&nbsp;≤&nbsp;DW&nbsp;≤&nbsp;4&nbsp;−&nbsp;<i>d</i><sub>L</sub>: ragu-ragu"
      negative: "DW&nbsp;&gt;&nbsp;4&nbsp;−&nbsp;<i>d</i><sub>L</sub>: autokorelasi negatif"
    bounds: <i>d</i><sub>L</sub>&nbsp;=&nbsp;{dl}; <i>d</i><sub>U</sub>&nbsp;=&nbsp;{du}
    h1_negative: Terjadi autokorelasi negatif.
    side:
      positive: Nilai <i>p</i> uji Durbin–Watson bersifat satu arah, untuk autokorelasi positif.
      negative: Nilai <i>p</i> uji Durbin–Watson bersifat satu arah, untuk autokorelasi negatif. Uji untuk autokorelasi positif menghasilkan {other_tail}.
  lack_of_fit:
    name: uji <i>lack of fit</i>
    about: Uji <i>lack of fit</i> (<i>deviation from linearity</i>) membandingkan garis lurus pada satu variabel independen dengan rata-rata pada setiap nilai variabel itu.
    table: "{table} menyajikan hasilnya untuk setiap variabel independen numerik yang ulangannya memadai."
    caption: Uji <i>lack of fit</i> {model}
    h0: Hubungan variabel independen dengan variabel dependen bersifat linear.
    h1: Hubungan tersebut menyimpang dari garis lurus.
    size: Pada {term}, penyimpangan dari linearitas mencakup {share} dari jumlah kuadrat residual garis lurusnya.
  kolmogorov_smirnov:
    name: uji Kolmogorov–Smirnov
    about: Uji Kolmogorov–Smirnov mengukur selisih terbesar antara distribusi kumulatif residual dan distribusi normal dengan rata-rata nol serta standar deviasi yang sama.
    approximate: Nilai <i>p</i> dihitung secara asimtotik.
    h0: Galat berdistribusi normal.
    h1: Galat tidak berdistribusi normal.
    statistic: <i>D</i>&nbsp;=&nbsp;{statistic}; {p}
    critical: "{critical}; H<sub>0</sub> ditolak jika <i>D</i> lebih besar"
    size: *shape
  lilliefors:
    name: uji Lilliefors
    about: Uji Lilliefors adalah uji Kolmogorov–Smirnov yang dikoreksi karena rata-rata dan standar deviasi diestimasi dari data.
    h0: Galat berdistribusi normal.
    h1: Galat tidak berdistribusi normal.
    statistic: <i>D</i>&nbsp;=&nbsp;{statistic}; {p}
    critical: "{critical}; H<sub>0</sub> ditolak jika <i>D</i> lebih besar"
    size: *shape
  anderson_darling:
    name: uji Anderson–Darling
    about: Uji Anderson–Darling membandingkan distribusi kumulatif residual dengan distribusi normal, dengan bobot terbesar pada kedua ekornya.
    h0: Galat berdistribusi normal.
    h1: Galat tidak berdistribusi normal.
    statistic: <i>A</i>²&nbsp;=&nbsp;{statistic}; {p}
    critical: "{critical}; H<sub>0</sub> ditolak jika <i>A</i>² lebih besar"
    size: *shape
  white:
    name: uji White
    about: Uji White meregresikan kuadrat residual terhadap variabel independen, kuadratnya, dan hasil kali antarvariabel.
    h0: Varians galat konstan.
    h1: Terjadi heteroskedastisitas.
    statistic: <i>nR</i>²&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: "{critical}; H<sub>0</sub> ditolak jika <i>nR</i>² lebih besar"
    size: Variabel independen beserta kuadrat dan hasil kalinya menjelaskan {share} variasi kuadrat residual.
  glejser:
    name: uji Glejser
    about: Uji Glejser meregresikan nilai mutlak residual terhadap semua variabel independen sekaligus.
    table: &slopes "{table} menyajikan uji <i>t</i> untuk setiap koefisiennya."
    caption: Uji Glejser {model}
    h0: Varians galat konstan.
    h1: Terjadi heteroskedastisitas.
    critical: &t "{critical} (df&nbsp;=&nbsp;{df}); H<sub>0</sub> ditolak jika ada |<i>t</i>| yang lebih besar"
    size: Variabel independen menjelaskan {share} variasi nilai mutlak residual.
  park:
    name: uji Park
    about: Uji Park meregresikan logaritma kuadrat residual terhadap semua variabel independen dalam model sekaligus, tanpa melogaritmakan variabel tersebut terlebih dahulu.
    table: *slopes
    caption: Uji Park {model}
    h0: Varians galat konstan.
    h1: Terjadi heteroskedastisitas.
    critical: *t
    size: Variabel independen menjelaskan {share} variasi logaritma kuadrat residual.
  goldfeld_quandt:
    name: uji Goldfeld–Quandt
    about: Uji Goldfeld–Quandt mengurutkan observasi menurut nilai prediksi, membaginya menjadi dua kelompok tanpa membuang observasi tengah, lalu membandingkan varians residual dari regresi pada tiap kelompok. Pengujian dilakukan dua arah.
    h0: Varians galat kedua kelompok sama (homoskedastisitas).
    h1: Varians galat kedua kelompok berbeda (heteroskedastisitas).
    statistic: <i>F</i>({df1};&nbsp;{df2})&nbsp;=&nbsp;{statistic}; {p}
    critical: "{lower} dan {upper}; H<sub>0</sub> ditolak jika <i>F</i> berada di luar rentang itu"
    size: Varians residual kelompok atas adalah {statistic} kali varians residual kelompok bawah.
  breusch_godfrey:
    name: uji Breusch–Godfrey
    about: Uji Breusch–Godfrey orde 1 meregresikan residual terhadap variabel independen dan residual sebelumnya.
    h0: Tidak terjadi autokorelasi.
    h1: Terjadi autokorelasi orde 1.
    statistic: LM&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: "{critical}; H<sub>0</sub> ditolak jika LM lebih besar"
    size: Korelasi antara residual yang berurutan adalah {autocorrelation}.
  runs:
    name: uji <i>runs</i>
    about: Uji <i>runs</i> menghitung banyaknya <i>run</i>, yaitu deretan residual yang berada di sisi yang sama dari mediannya. Nilai <i>p</i> bersifat dua arah dan dihitung dengan pendekatan normal tanpa koreksi kontinuitas.
    corrected: Karena jumlah kasus kurang dari {limit}, nilai <i>Z</i> memakai koreksi kontinuitas.
    h0: Urutan residual bersifat acak.
    h1: Urutan residual tidak acak.
    statistic: "{runs} <i>run</i>; <i>z</i>&nbsp;=&nbsp;{statistic}; {p}"
    critical: "{critical}; H<sub>0</sub> ditolak jika |<i>z</i>| lebih besar"
    size: Terdapat {runs} <i>run</i>, sedangkan urutan yang acak menghasilkan sekitar {expected_runs}.
  bonferroni_outlier:
    name: uji outlier Bonferroni
    about: Uji outlier Bonferroni mengambil residual <i>studentized</i> dengan nilai mutlak terbesar, lalu mengalikan nilai <i>p</i> dua arahnya dengan banyaknya observasi yang diperiksa.
    h0: Tidak terdapat outlier.
    h1: Observasi yang paling ekstrem merupakan outlier.
    statistic: <i>t</i>({df})&nbsp;=&nbsp;{statistic}, pada baris {row}; setelah koreksi, {p}
    critical: "{critical}; H<sub>0</sub> ditolak jika |<i>t</i>| lebih besar"
    size: &outlier Baris {row} terdeteksi sebagai outlier.
  grubbs:
    name: uji Grubbs
    about: Uji Grubbs mengukur jarak residual yang paling ekstrem dari rata-ratanya dalam satuan standar deviasi. Nilai <i>p</i> bersifat satu arah, sesuai dengan sisi residual tersebut.
    h0: Tidak terdapat outlier.
    h1: Observasi yang paling ekstrem merupakan outlier.
    statistic: <i>G</i>&nbsp;=&nbsp;{statistic}, pada baris {row}; {p}
    critical: "{critical}; H<sub>0</sub> ditolak jika <i>G</i> lebih besar"
    size: *outlier
  chi_square_outlier:
    name: uji outlier khi-kuadrat
    about: Uji outlier khi-kuadrat membagi kuadrat simpangan residual yang paling ekstrem dengan varians residual.
    h0: Tidak terdapat outlier.
    h1: Observasi yang paling ekstrem merupakan outlier.
    statistic: χ²({df})&nbsp;=&nbsp;{statistic}, pada baris {row}; {p}
    critical: "{critical}; H<sub>0</sub> ditolak jika χ² lebih besar"
  vif:
    name: pemeriksaan VIF
    generalized: Variabel dengan beberapa koefisien memiliki <i>generalized</i> VIF (GVIF), dan VIF terkoreksinya adalah GVIF<sup>1/df</sup>.
    reduced: Suku pangkat dengan sendirinya berkorelasi dengan variabel pembentuknya, sehingga VIF dihitung dari model tanpa suku tersebut.
    infinite: VIF tak hingga menandakan hubungan linear yang sempurna.
    caption: Nilai VIF {model}
    figure_caption: VIF {model}; garis putus-putus menunjukkan batas {limit}
    plain:
      statistic: VIF terbesar&nbsp;=&nbsp;{value}, pada {term}
      under: VIF tertinggi pada {table} adalah {value}, yaitu pada {term}, masih di bawah batas {limit}.
      over: Pada {table}, VIF {items} mencapai {limit} atau lebih.
    judged:
      statistic: VIF terkoreksi terbesar&nbsp;=&nbsp;{value}, pada {term}
      under: VIF terkoreksi tertinggi pada {table} adalah {value}, yaitu pada {term}, masih di bawah batas {limit}.
      over: Pada {table}, VIF terkoreksi {items} mencapai {limit} atau lebih.
    figure: "{figure} membandingkan VIF setiap variabel dengan batas {limit}."
    heads:
      adjusted: VIF terkoreksi
    pair:
      under: VIF {items} sama-sama {value} (<i>tolerance</i> {tolerance}), di bawah batas {limit}.
      over: VIF {items} sama-sama {value} (<i>tolerance</i> {tolerance}), sedangkan batasnya {limit}.
    without:
      products: Suku interaksi dengan sendirinya berkorelasi dengan variabel pembentuknya, sehingga VIF dihitung dari model tanpa suku tersebut; dengan suku itu, VIF tertinggi menjadi {value}.
      powers: Suku pangkat dengan sendirinya berkorelasi dengan variabel pembentuknya, sehingga VIF dihitung dari model tanpa suku tersebut; dengan suku itu, VIF tertinggi menjadi {value}.
      both: Suku interaksi dan pangkat dengan sendirinya berkorelasi dengan variabel pembentuknya, sehingga VIF dihitung dari model tanpa suku tersebut; dengan suku itu, VIF tertinggi menjadi {value}.
  heads:
    test: Uji
    assumption: Asumsi
    region: Daerah kritis
  decisions:
    keep: Gagal menolak H<sub>0</sub>
    reject: Tolak H<sub>0</sub>
  terms_kept:
    one: Pada {test} ({table}), nilai <i>p</i> lebih besar dari {alpha}.
    many: Pada {test} ({table}), semua nilai <i>p</i> lebih besar dari {alpha}.
  terms_rejected: Pada {test} ({table}), nilai <i>p</i> lebih kecil dari {alpha} untuk {items}.
  dummies:
    row: "{term} ({count} <i>dummy</i>)"
    some: "{failed} dari {count} <i>dummy</i> {term}"
    note: Baris yang mewakili banyak <i>dummy</i> memuat <i>dummy</i> dengan nilai signifikansi terkecil.
    by_chance: Karena {count} koefisien diuji sekaligus, sekitar {alpha} di antaranya dapat signifikan hanya karena kebetulan.
  region:
    above: di atas {critical}
    below: di bawah {critical}
    both: di luar ±{critical}
    outside: di bawah {lower} atau di atas {upper}
  of_term:
    one: "{symbol}&nbsp;=&nbsp;{value}; {p}"
    many: "{symbol}&nbsp;=&nbsp;{value}; {p} (terkecil)"
  for_comparison: Disajikan sebagai pembanding dan tidak dijadikan dasar kesimpulan.
  terms_caption: Uji heteroskedastisitas setiap variabel independen {model}

skipped:
  too_many_rows: Dalam analisis ini {test} tidak dilakukan karena hanya berlaku untuk paling banyak {limit} observasi.
  too_few_rows: Dalam analisis ini {test} tidak dilakukan karena derajat kebebasan residual terlalu sedikit.
  no_predictors: Dalam analisis ini {test} tidak dilakukan karena model tidak memuat variabel independen.
  one_predictor: Dalam analisis ini {test} tidak dilakukan karena memerlukan sedikitnya dua variabel independen.
  no_intercept: Dalam analisis ini {test} tidak dilakukan karena memerlukan model dengan konstanta.
  few_fitted_values: Dalam analisis ini {test} tidak dilakukan karena pangkat nilai prediksi tidak menambah informasi di luar yang sudah ada dalam model.
  equal_residuals: Dalam analisis ini {test} tidak dilakukan karena semua residual sama besar.
  small_sample: Dalam analisis ini {test} tidak dilakukan karena observasi terlalu sedikit untuk menghitung nilai <i>p</i>.
  too_many_columns: Dalam analisis ini {test} tidak dilakukan karena regresi bantunya akan memuat lebih dari 500 kolom; uji Breusch–Pagan tidak memiliki batas ini.
  zero_residual: Dalam analisis ini {test} tidak dilakukan karena ada residual bernilai nol, yang logaritmanya tidak terdefinisi.
  exact_auxiliary: Dalam analisis ini {test} tidak dilakukan karena regresi bantunya cocok sempurna sehingga tidak menyisakan galat.
  tied_residuals: Dalam analisis ini {test} tidak dilakukan karena tidak ada residual yang berada di bawah median.
  no_repeats: Dalam analisis ini {test} tidak dilakukan karena memerlukan variabel independen numerik dengan sedikitnya tiga nilai berbeda, serta ulangan yang nilai variabel dependennya tidak sama.
  differenced: Dalam analisis ini {test} tidak dilakukan karena data hasil transformasi tidak lagi memiliki ulangan pada nilai variabel independen yang sama.
  not_for_this_fit: Model ini tidak diestimasi dengan metode kuadrat terkecil biasa, sehingga {items}, yang dirancang untuk metode tersebut, tidak dilakukan.

no_verdict:
  estimated_sd: Uji Kolmogorov–Smirnov tanpa koreksi mengandaikan standar deviasi diketahui. Karena di sini standar deviasi diestimasi dari residual yang sama, nilai <i>p</i>-nya terlalu besar dan tidak dijadikan dasar kesimpulan.
  flags_most_samples: Uji ini mengabaikan bahwa residual tersebut dipilih karena paling besar, sehingga hampir selalu menemukan outlier pada ukuran sampel yang lazim dan tidak dijadikan dasar kesimpulan.
  saturated: Di sini koefisien regresi tersebut sama banyak dengan observasinya, sehingga regresi itu selalu cocok sempurna dan uji ini tidak dijadikan dasar kesimpulan.
  curve_in_model: Model ini sudah memuat suatu variabel dalam lebih dari satu bentuk, yang diabaikan oleh uji tersebut, sehingga hasilnya tidak dijadikan dasar kesimpulan.
  other_terms: Setiap uji mengabaikan variabel lain dalam model, sehingga dapat menemukan pola lengkung yang sebenarnya sudah dijelaskan oleh variabel tersebut. Karena itu, hasilnya hanya menggambarkan hubungan dua variabel dan tidak dijadikan dasar kesimpulan tentang model.
  few_repeats: Nilai yang berulang terlalu sedikit untuk uji ini, sehingga hasilnya tidak dijadikan dasar kesimpulan.

heads:
  critical_region: Nilai kritis
  dw_zone: Daerah
  df_lack: df <i>lack of fit</i>
  df_pure: df galat murni
  f_limit: <i>F</i> tabel
  vif_tolerance: <i>Tolerance</i>
  dimension: Dimensi
  mostly_in: Koefisien dengan proporsi varians di atas {share}
  eigenvalue: Nilai eigen
  condition_index: Indeks kondisi

condition:
  caption: Indeks kondisi {model}
  note: Semua kolom, termasuk konstanta, diskalakan hingga panjangnya satu tanpa dipusatkan.
  cut: Hanya {count} indeks terbesar yang ditampilkan.
  estimable: Kolom yang koefisiennya tidak dapat diestimasi tidak disertakan.
  weak: Indeks kondisi terbesar pada {table} adalah {index}, masih di bawah 30, yaitu batas yang lazim untuk ketergantungan yang kuat antarkolom.
  strong: Indeks kondisi terbesar pada {table} adalah {index}; nilai 30 atau lebih lazim dianggap menandakan ketergantungan yang kuat antarkolom.
  only_index: Berbeda dengan kriteria VIF, indeks ini juga memperhitungkan keterkaitan dengan konstanta serta suku interaksi atau pangkat, sehingga dapat membesar hanya karena nilai suatu variabel jauh dari nol. Kesimpulan didasarkan pada VIF.
  only_vif: Kedua pedoman ini memberikan hasil yang berbeda, dan kesimpulan didasarkan pada VIF.
  title: Indeks Kondisi
