tests:
  breusch_pagan_original:
    name: uji Breusch–Pagan versi asli
    about: Uji Breusch–Pagan versi asli (bukan <i>studentized</i>) meregresikan kuadrat residual terhadap variabel independen dan mensyaratkan galat yang berdistribusi normal.
    h0: &even Varians galat konstan (homoskedastisitas).
    h1: &uneven Varians galat bergantung pada variabel independen (heteroskedastisitas).
    statistic: BP&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: "{critical}; H<sub>0</sub> ditolak jika BP lebih besar"
    size: Variabel independen menjelaskan {share} variasi kuadrat residual.
  cook_weisberg:
    name: uji Cook–Weisberg
    about: Uji Cook–Weisberg (<i>non-constant variance score test</i>) meregresikan kuadrat residual terhadap nilai prediksi dan mensyaratkan galat yang berdistribusi normal.
    h0: *even
    h1: Varians galat berubah mengikuti nilai prediksi (heteroskedastisitas).
    statistic: <i>χ</i>²&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: "{critical}; H<sub>0</sub> ditolak jika <i>χ</i>² lebih besar"
    size: Nilai prediksi menjelaskan {share} variasi kuadrat residual.
  spearman:
    name: uji korelasi Spearman
    about: Uji korelasi Spearman mengorelasikan peringkat setiap variabel independen dengan peringkat nilai mutlak residual.
    table: "{table} menyajikan setiap korelasi beserta uji dua arahnya."
    caption: Uji korelasi Spearman {model}
    h0: *even
    h1: *uneven
    critical: "{critical} (df&nbsp;=&nbsp;{df}); H<sub>0</sub> ditolak jika ada |<i>r</i><sub>s</sub>| yang lebih besar"
    size: Korelasi peringkat di luar ±{critical} menandai variabel yang berkaitan dengan besarnya residual.
  zero_mean:
    name: uji <i>t</i> rata-rata residual
    about: Uji <i>t</i> satu sampel membandingkan rata-rata residual dengan nol.
    h0: Nilai harapan galat sama dengan nol.
    h1: Nilai harapan galat tidak sama dengan nol.
    statistic: <i>t</i>&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: "{critical}; H<sub>0</sub> ditolak jika |<i>t</i>| lebih besar"
    size: Rata-rata residual adalah {estimate}.
no_verdict:
  not_named: Uji ini disajikan sebagai pembanding dan tidak dijadikan dasar kesimpulan.
skipped:
  equal_fitted_values: Karena semua nilai prediksi sama, {test} tidak dilakukan.
heads:
  spearman: <i>r</i><sub>s</sub>

assumptions:
  zero_mean:
    title: Nilai Harapan Galat
    short: Nilai harapan nol
    name: nilai harapan galat nol
    about: Nilai harapan galat harus nol agar prediksi model tidak cenderung terlalu tinggi atau terlalu rendah.
    by_construction: Pada model dengan konstanta, metode kuadrat terkecil selalu menghasilkan rata-rata residual nol. Asumsi ini terpenuhi dengan sendirinya, sehingga hasil ujinya bukan bukti bahwa model sudah tepat.
    met: Tidak ada bukti bahwa nilai harapan galat berbeda dari nol, sehingga asumsi ini dianggap terpenuhi.
    violated: Rata-rata residual model tanpa konstanta ini berbeda dari nol, sehingga asumsi ini tidak terpenuhi.
    consequence: Karena nilai harapan galat tidak nol, koefisien model tanpa konstanta ini dapat berbias.

advice:
  estimated_weights: memakai metode kuadrat terkecil terboboti dengan bobot yang diestimasi dari residual

theory:
  assumptions:
    zero_mean: <b>Nilai harapan galat nol.</b> Estimasi tidak berbias jika nilai harapan galat sama dengan nol.
  tests:
    breusch_pagan_original: Statistik Breusch–Pagan versi asli adalah setengah jumlah kuadrat regresi <i>e</i>²/(Σ<i>e</i>²/<i>n</i>) terhadap variabel independen, yang dibandingkan dengan <i>χ</i>² ({breusch_pagan}).
    cook_weisberg: Statistik Cook–Weisberg adalah setengah jumlah kuadrat regresi <i>e</i>²/(Σ<i>e</i>²/<i>n</i>) terhadap <i>ŷ</i>, yang dibandingkan dengan <i>χ</i>² pada derajat kebebasan 1 ({cook_weisberg}).
    spearman: Korelasi peringkat Spearman <i>r</i><sub>s</sub> antara variabel independen dan |<i>e</i>| diuji dengan uji <i>t</i> pada derajat kebebasan <i>n</i>&nbsp;−&nbsp;2 ({spearman}).
    zero_mean: Uji <i>t</i> satu sampel atas residual hanya dapat menolak H<sub>0</sub> pada model tanpa konstanta.

class:
  mistakes:
    form_breusch_pagan: Ini adalah hasil uji Breusch–Pagan <i>studentized</i>, yaitu bawaan <code>bptest</code>. Yang ditanyakan adalah versi lain.
    form_breusch_pagan_original: Ini adalah hasil uji Breusch–Pagan versi asli, dengan <code>studentize = FALSE</code>. Yang ditanyakan adalah versi lain.
    form_cook_weisberg: Ini adalah hasil <code>ncvTest</code>, yang memakai nilai prediksi. Yang ditanyakan adalah uji terhadap variabel independen.
  task:
    tests:
      weighted_call: Untuk model terboboti, gunakan {code} langsung pada model itu.
    model:
      estimated_weights: Bangun model tanpa bobot sebagai <code>m0</code>, lalu ulangi dengan bobot {code}. Jika ada nilai prediksi regresi bantu itu yang nol atau negatif, regresikan logaritma nilai mutlak residual, lalu pakai eksponensial nilai prediksinya.
      estimated_weights_last: Tentukan suku dan pangkatnya lebih dahulu, tanpa bobot.
      estimated_weights_again: Tentukan baris yang dikeluarkan dari model terboboti, lalu hitung ulang bobot tanpa baris tersebut.
