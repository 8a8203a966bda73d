tests:
  breusch_pagan_original:
    about: Uji Breusch–Pagan versi asli (bukan <i>studentized</i>) meregresikan kuadrat sisaan terhadap peubah penjelas dan mensyaratkan sisaan yang menyebar normal.
    h0: &even Ragam sisaan homogen.
    h1: &uneven Ragam sisaan tidak homogen, yaitu bergantung pada peubah penjelas.
    statistic: BP&nbsp;=&nbsp;{statistic}; db&nbsp;=&nbsp;{df}; {p}
    size: Peubah penjelas menerangkan {share} keragaman kuadrat sisaan.
  cook_weisberg:
    about: Uji Cook–Weisberg (<i>non-constant variance score test</i>) meregresikan kuadrat sisaan terhadap nilai dugaan dan mensyaratkan sisaan yang menyebar normal.
    h0: *even
    h1: Ragam sisaan tidak homogen, yaitu berubah mengikuti nilai dugaan.
    statistic: <i>χ</i>²&nbsp;=&nbsp;{statistic}; db&nbsp;=&nbsp;{df}; {p}
    size: Nilai dugaan menerangkan {share} keragaman kuadrat sisaan.
  spearman:
    about: Uji korelasi Spearman mengorelasikan peringkat setiap peubah penjelas dengan peringkat nilai mutlak sisaan.
    h0: *even
    h1: *uneven
    critical: "{critical} (db&nbsp;=&nbsp;{df}); H<sub>0</sub> ditolak jika ada |<i>r</i><sub>s</sub>| yang lebih besar"
    size: Korelasi peringkat di luar ±{critical} menandai peubah yang berkaitan dengan besarnya sisaan.
  zero_mean:
    name: uji <i>t</i> nilai tengah sisaan
    about: Uji <i>t</i> satu contoh membandingkan nilai tengah sisaan dengan nol.
    h0: Nilai harapan sisaan sama dengan nol.
    h1: Nilai harapan sisaan tidak sama dengan nol.
    statistic: <i>t</i>&nbsp;=&nbsp;{statistic}; db&nbsp;=&nbsp;{df}; {p}
    size: Nilai tengah sisaan adalah {estimate}.
skipped:
  equal_fitted_values: Karena semua nilai dugaan sama, {test} tidak dilakukan.

assumptions:
  zero_mean:
    title: Nilai Harapan Sisaan
    name: nilai harapan sisaan nol
    about: Nilai harapan sisaan harus nol agar nilai dugaan tidak cenderung terlalu tinggi atau terlalu rendah.
    by_construction: Pada model dengan intersep, metode kuadrat terkecil selalu menghasilkan nilai tengah sisaan nol. Asumsi ini terpenuhi dengan sendirinya, sehingga hasil ujinya bukan bukti bahwa model sudah tepat.
    met: Tidak ada bukti bahwa nilai harapan sisaan berbeda dari nol, sehingga asumsi ini dianggap terpenuhi.
    violated: Nilai tengah sisaan model tanpa intersep ini berbeda dari nol, sehingga asumsi ini tidak terpenuhi.
    consequence: Karena nilai harapan sisaan tidak nol, koefisien model tanpa intersep ini dapat berbias.

advice:
  estimated_weights: memakai metode kuadrat terkecil terboboti dengan bobot yang diduga dari sisaan

theory:
  assumptions:
    zero_mean: <b>Nilai harapan sisaan nol.</b> Penduga tidak berbias jika nilai harapan galat sama dengan nol.
  tests:
    breusch_pagan_original: Statistik Breusch–Pagan versi asli adalah setengah jumlah kuadrat regresi <i>e</i>²/(Σ<i>e</i>²/<i>n</i>) terhadap peubah penjelas, yang dibandingkan dengan <i>χ</i>² ({breusch_pagan}).
    cook_weisberg: Statistik Cook–Weisberg adalah setengah jumlah kuadrat regresi <i>e</i>²/(Σ<i>e</i>²/<i>n</i>) terhadap <i>ŷ</i>, yang dibandingkan dengan <i>χ</i>² pada derajat bebas 1 ({cook_weisberg}).
    spearman: Korelasi peringkat Spearman <i>r</i><sub>s</sub> antara peubah penjelas dan |<i>e</i>| diuji dengan uji <i>t</i> pada derajat bebas <i>n</i>&nbsp;−&nbsp;2 ({spearman}).
    zero_mean: Uji <i>t</i> satu contoh atas sisaan hanya dapat menolak H<sub>0</sub> pada model tanpa intersep.

class:
  mistakes:
    form_cook_weisberg: Ini adalah hasil <code>ncvTest</code>, yang memakai nilai dugaan. Yang ditanyakan adalah uji terhadap peubah penjelas.
  task:
    model:
      estimated_weights: Bangun model tanpa bobot sebagai <code>m0</code>, lalu ulangi dengan bobot {code}. Jika ada nilai dugaan regresi bantu itu yang nol atau negatif, regresikan logaritma nilai mutlak sisaan, lalu pakai eksponensial nilai dugaannya.

form:
  labels:
    weights_from: Bobot hasil pendugaan
  weights_from:
    residuals: Dari sisaan
  remedies:
    estimated_weights: {offer: Beri bobot yang diduga dari sisaan, label: Bobot Dugaan}
