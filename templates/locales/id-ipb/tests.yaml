tests:
  keep: Tak tolak H<sub>0</sub> karena <i>p</i>&nbsp;≥&nbsp;{alpha}.
  keep_for_all: Tak tolak H<sub>0</sub> karena semua nilai <i>p</i> lebih besar dari {alpha}.
  reset:
    about: Uji RESET Ramsey memeriksa apakah kuadrat dan pangkat tiga nilai dugaan dapat memperbaiki model.
    size: Kedua suku pangkat pada uji RESET menjelaskan {share} dari jumlah kuadrat sisaan.
  shapiro_wilk:
    about: Uji Shapiro–Wilk mengukur kesesuaian sisaan yang telah diurutkan dengan contoh dari sebaran normal.
    h0: Sisaan menyebar normal.
    h1: Sisaan tidak menyebar normal.
    size: Sisaan memiliki kemenjuluran {skewness} dan kurtosis {excess_kurtosis}, dengan acuan 0 untuk sebaran normal.
  jarque_bera:
    about: Uji Jarque–Bera membandingkan kemenjuluran dan kurtosis sisaan dengan nilainya pada sebaran normal.
    h0: Sisaan menyebar normal.
    h1: Sisaan tidak menyebar normal.
    statistic: JB&nbsp;=&nbsp;{statistic}; db&nbsp;=&nbsp;{df}; {p}
    size: Sisaan memiliki kemenjuluran {skewness} dan kurtosis {excess_kurtosis}, dengan acuan 0 untuk sebaran normal.
  breusch_pagan:
    about: Uji Breusch–Pagan, dalam versi <i>studentized</i> dari Koenker, meregresikan kuadrat sisaan terhadap peubah penjelas.
    h0: Ragam sisaan homogen.
    h1: Ragam sisaan tidak homogen, yaitu bergantung pada peubah penjelas.
    statistic: BP&nbsp;=&nbsp;{statistic}; db&nbsp;=&nbsp;{df}; {p}
    size: Peubah penjelas menerangkan {share} keragaman kuadrat sisaan.
  durbin_watson:
    about: Statistik Durbin–Watson mendekati 2 jika sisaan yang berurutan tidak berkorelasi. Autokorelasi positif menurunkannya, sedangkan autokorelasi negatif menaikkannya.
    h0: Sisaan saling bebas.
    h1: Sisaan berautokorelasi positif.
    size: Korelasi antara sisaan yang berurutan adalah {autocorrelation}.
    critical: <i>d</i><sub>L</sub>&nbsp;=&nbsp;{dl} dan <i>d</i><sub>U</sub>&nbsp;=&nbsp;{du}, untuk {k} koefisien di luar intersep
    no_bounds:
      no_intercept: Batas <i>d</i><sub>L</sub> dan <i>d</i><sub>U</sub> tidak disajikan karena hanya berlaku untuk model dengan intersep.
    h1_negative: Sisaan berautokorelasi negatif.
  lack_of_fit:
    about: Uji <i>lack of fit</i> (ketidakpasan model) membandingkan garis lurus pada satu peubah penjelas dengan nilai tengah respon pada setiap nilai peubah itu.
    table: "{table} menyajikan hasilnya untuk setiap peubah penjelas numerik yang ulangannya memadai."
    h0: Hubungan peubah penjelas dengan peubah respon bersifat linear.
    size: Pada {term}, penyimpangan dari linearitas mencakup {share} dari jumlah kuadrat sisaan garis lurusnya.
  kolmogorov_smirnov:
    about: Uji Kolmogorov–Smirnov mengukur selisih terbesar antara sebaran kumulatif sisaan dan sebaran normal dengan nilai tengah nol serta simpangan baku yang sama.
    h0: Sisaan menyebar normal.
    h1: Sisaan tidak menyebar normal.
    size: Sisaan memiliki kemenjuluran {skewness} dan kurtosis {excess_kurtosis}, dengan acuan 0 untuk sebaran normal.
  lilliefors:
    about: Uji Lilliefors adalah uji Kolmogorov–Smirnov yang dikoreksi karena nilai tengah dan simpangan baku diduga dari data.
    h0: Sisaan menyebar normal.
    h1: Sisaan tidak menyebar normal.
    size: Sisaan memiliki kemenjuluran {skewness} dan kurtosis {excess_kurtosis}, dengan acuan 0 untuk sebaran normal.
  anderson_darling:
    about: Uji Anderson–Darling membandingkan sebaran kumulatif sisaan dengan sebaran normal, dengan bobot terbesar pada kedua ekornya.
    h0: Sisaan menyebar normal.
    h1: Sisaan tidak menyebar normal.
    size: Sisaan memiliki kemenjuluran {skewness} dan kurtosis {excess_kurtosis}, dengan acuan 0 untuk sebaran normal.
  white:
    about: Uji White meregresikan kuadrat sisaan terhadap peubah penjelas, kuadratnya, dan hasil kali antarpeubah.
    h0: Ragam sisaan homogen.
    h1: Ragam sisaan tidak homogen, yaitu bergantung pada peubah penjelas.
    statistic: <i>nR</i>²&nbsp;=&nbsp;{statistic}; db&nbsp;=&nbsp;{df}; {p}
    size: Peubah penjelas beserta kuadrat dan hasil kalinya menerangkan {share} keragaman kuadrat sisaan.
  glejser:
    about: Uji Glejser meregresikan nilai mutlak sisaan terhadap semua peubah penjelas sekaligus.
    h0: Ragam sisaan homogen.
    h1: Ragam sisaan tidak homogen, yaitu bergantung pada peubah penjelas.
    critical: "{critical} (db&nbsp;=&nbsp;{df}); H<sub>0</sub> ditolak jika ada |<i>t</i>| yang lebih besar"
    size: Peubah penjelas menerangkan {share} keragaman nilai mutlak sisaan.
  park:
    about: Uji Park meregresikan logaritma kuadrat sisaan terhadap semua peubah penjelas dalam model sekaligus, tanpa melogaritmakan peubah tersebut terlebih dahulu.
    h0: Ragam sisaan homogen.
    h1: Ragam sisaan tidak homogen, yaitu bergantung pada peubah penjelas.
    critical: "{critical} (db&nbsp;=&nbsp;{df}); H<sub>0</sub> ditolak jika ada |<i>t</i>| yang lebih besar"
    size: Peubah penjelas menerangkan {share} keragaman logaritma kuadrat sisaan.
  goldfeld_quandt:
    about: Uji Goldfeld–Quandt mengurutkan amatan menurut nilai dugaan, membaginya menjadi dua kelompok tanpa membuang amatan tengah, lalu membandingkan ragam sisaan dari regresi pada tiap kelompok. Pengujian dilakukan dua arah.
    h0: Ragam sisaan kedua kelompok sama (homogen).
    h1: Ragam sisaan kedua kelompok berbeda (tidak homogen).
    size: Ragam sisaan kelompok atas adalah {statistic} kali ragam sisaan kelompok bawah.
  breusch_godfrey:
    about: Uji Breusch–Godfrey orde 1 meregresikan sisaan terhadap peubah penjelas dan sisaan sebelumnya.
    h0: Sisaan saling bebas.
    h1: Sisaan tidak saling bebas (berautokorelasi orde 1).
    statistic: LM&nbsp;=&nbsp;{statistic}; db&nbsp;=&nbsp;{df}; {p}
    size: Korelasi antara sisaan yang berurutan adalah {autocorrelation}.
  runs:
    about: Uji <i>runs</i> menghitung banyaknya <i>run</i>, yaitu deretan sisaan yang berada di sisi yang sama dari mediannya. Nilai <i>p</i> bersifat dua arah dan dihitung dengan pendekatan normal tanpa koreksi kontinuitas.
    h0: Urutan sisaan bersifat acak.
    h1: Urutan sisaan tidak acak.
  bonferroni_outlier:
    name: uji pencilan Bonferroni
    about: Uji pencilan Bonferroni mengambil sisaan <i>studentized</i> dengan nilai mutlak terbesar, lalu mengalikan nilai <i>p</i> dua arahnya dengan banyaknya amatan yang diperiksa.
    h0: Tidak terdapat pencilan.
    h1: Amatan yang paling ekstrem merupakan pencilan.
    size: Baris {row} terdeteksi sebagai pencilan.
  grubbs:
    about: Uji Grubbs mengukur jarak sisaan yang paling ekstrem dari nilai tengahnya dalam satuan simpangan baku. Nilai <i>p</i> bersifat satu arah, sesuai dengan sisi sisaan tersebut.
    h0: Tidak terdapat pencilan.
    h1: Amatan yang paling ekstrem merupakan pencilan.
    size: Baris {row} terdeteksi sebagai pencilan.
  chi_square_outlier:
    name: uji pencilan khi-kuadrat
    about: Uji pencilan khi-kuadrat membagi kuadrat simpangan sisaan yang paling ekstrem dengan ragam sisaan.
    h0: Tidak terdapat pencilan.
    h1: Amatan yang paling ekstrem merupakan pencilan.
  vif:
    generalized: Peubah dengan beberapa koefisien memiliki <i>generalized</i> VIF (GVIF), dan VIF terkoreksinya adalah GVIF<sup>1/db</sup>.
    reduced: Suku pangkat dengan sendirinya berkorelasi dengan peubah pembentuknya, sehingga VIF dihitung dari model tanpa suku tersebut.
    figure: "{figure} membandingkan VIF setiap peubah dengan batas {limit}."
    without:
      products: Suku interaksi dengan sendirinya berkorelasi dengan peubah pembentuknya, sehingga VIF dihitung dari model tanpa suku tersebut; dengan suku itu, VIF tertinggi menjadi {value}.
      powers: Suku pangkat dengan sendirinya berkorelasi dengan peubah pembentuknya, sehingga VIF dihitung dari model tanpa suku tersebut; dengan suku itu, VIF tertinggi menjadi {value}.
      both: Suku interaksi dan pangkat dengan sendirinya berkorelasi dengan peubah pembentuknya, sehingga VIF dihitung dari model tanpa suku tersebut; dengan suku itu, VIF tertinggi menjadi {value}.
  decisions:
    keep: Tak tolak H<sub>0</sub>
  dummies:
    row: "{term} ({count} peubah boneka)"
    some: "{failed} dari {count} peubah boneka {term}"
    note: Baris yang mewakili banyak peubah boneka memuat peubah boneka dengan nilai <i>p</i> terkecil.
    by_chance: Karena {count} koefisien diuji sekaligus, sekitar {alpha} di antaranya dapat nyata hanya karena kebetulan.
  terms_caption: Uji kehomogenan ragam setiap peubah penjelas {model}

skipped:
  too_many_rows: Dalam analisis ini {test} tidak dilakukan karena hanya berlaku untuk paling banyak {limit} amatan.
  too_few_rows: Dalam analisis ini {test} tidak dilakukan karena derajat bebas sisaan terlalu sedikit.
  no_predictors: Dalam analisis ini {test} tidak dilakukan karena model tidak memuat peubah penjelas.
  one_predictor: Dalam analisis ini {test} tidak dilakukan karena memerlukan sedikitnya dua peubah penjelas.
  no_intercept: Dalam analisis ini {test} tidak dilakukan karena memerlukan model dengan intersep.
  few_fitted_values: Dalam analisis ini {test} tidak dilakukan karena pangkat nilai dugaan tidak menambah informasi di luar yang sudah ada dalam model.
  equal_residuals: Dalam analisis ini {test} tidak dilakukan karena semua sisaan sama besar.
  small_sample: Dalam analisis ini {test} tidak dilakukan karena amatan terlalu sedikit untuk menghitung nilai <i>p</i>.
  zero_residual: Dalam analisis ini {test} tidak dilakukan karena ada sisaan bernilai nol, yang logaritmanya tidak terdefinisi.
  tied_residuals: Dalam analisis ini {test} tidak dilakukan karena tidak ada sisaan yang berada di bawah median.
  no_repeats: Dalam analisis ini {test} tidak dilakukan karena memerlukan peubah penjelas numerik dengan sedikitnya tiga nilai berbeda, serta ulangan yang nilai peubah responnya tidak sama.
  differenced: Dalam analisis ini {test} tidak dilakukan karena data hasil transformasi tidak lagi memiliki ulangan pada nilai peubah penjelas yang sama.
  not_for_this_fit: Model ini tidak diduga dengan metode kuadrat terkecil biasa, sehingga {items}, yang dirancang untuk metode tersebut, tidak dilakukan.

no_verdict:
  estimated_sd: Uji Kolmogorov–Smirnov tanpa koreksi mengandaikan simpangan baku diketahui. Karena di sini simpangan baku diduga dari sisaan yang sama, nilai <i>p</i>-nya terlalu besar dan tidak dijadikan dasar kesimpulan.
  flags_most_samples: Uji ini mengabaikan bahwa sisaan tersebut dipilih karena paling besar, sehingga hampir selalu menemukan pencilan pada ukuran contoh yang lazim dan tidak dijadikan dasar kesimpulan.
  saturated: Di sini koefisien regresi tersebut sama banyak dengan amatannya, sehingga regresi itu selalu cocok sempurna dan uji ini tidak dijadikan dasar kesimpulan.
  curve_in_model: Model ini sudah memuat suatu peubah dalam lebih dari satu bentuk, yang diabaikan oleh uji tersebut, sehingga hasilnya tidak dijadikan dasar kesimpulan.
  other_terms: Setiap uji mengabaikan peubah lain dalam model, sehingga dapat menemukan pola lengkung yang sebenarnya sudah dijelaskan oleh peubah tersebut. Karena itu, hasilnya hanya menggambarkan hubungan dua peubah dan tidak dijadikan dasar kesimpulan tentang model.

heads:
  df_lack: db <i>lack of fit</i>
  df_pure: db galat murni
  mostly_in: Koefisien dengan proporsi ragam di atas {share}

condition:
  note: Semua kolom, termasuk intersep, diskalakan hingga panjangnya satu tanpa dipusatkan.
  estimable: Kolom yang koefisiennya tidak dapat diduga tidak disertakan.
  only_index: Berbeda dengan kriteria VIF, indeks ini juga memperhitungkan keterkaitan dengan intersep serta suku interaksi atau pangkat, sehingga dapat membesar hanya karena nilai suatu peubah jauh dari nol. Kesimpulan didasarkan pada VIF.
