thesis:
  heads:
    category: Kategori
    code: Kode
    frequency: Frekuensi
    percent: Persentase
    se: <i>S.E.</i>
    wald: Wald
    exp_b: Exp(<i>B</i>)
    exp_interval: '{level} <i>C.I. for</i> Exp(<i>B</i>)'
    lower: <i>Lower</i>
    upper: <i>Upper</i>
  glm:
    checks: Uji Asumsi dan Kelayakan Model
    coding:
      title: Pengodean Variabel Dependen
      caption: Pengodean variabel dependen (<i>Dependent Variable Encoding</i>)
      about: Variabel dependen terdiri atas dua kategori, sehingga dianalisis dengan {fit}. Yang dimodelkan adalah peluang {event}, yang diberi kode 1 dan tercatat pada {share} observasi ({table}).
    title: Analisis {fit}
    ratios: 'Exp(<i>B</i>) adalah {ratio}: nilainya lebih dari 1 jika koefisien positif, dan kurang dari 1 jika koefisien negatif.'
    equation:
      caption: Hasil estimasi {model} (<i>Variables in the Equation</i>)
      caption_alone: Hasil estimasi koefisien (<i>Variables in the Equation</i>)
    references: 'Kategori acuan: {items}.'
    folded: Koefisien {items} disajikan pada tabel tersendiri.
    quasi: Standar error, uji, dan interval dihitung secara kuasi-Poisson, sehingga sudah memperhitungkan overdispersi.
    penalized: Pengujian memakai rasio <i>likelihood</i> berpenalti, dan interval diperoleh dari profil <i>likelihood</i> berpenalti.
    wald_agrees: Uji Wald pada tabel koefisien (<i>Variables in the Equation</i>) menghasilkan keputusan yang sama.
    wald_differs: Untuk {items}, uji Wald pada tabel koefisien menghasilkan keputusan yang berbeda. Kesimpulan mengikuti uji rasio <i>likelihood</i>, yang lebih andal di antara keduanya.
    omnibus_by: Statistik yang dipakai berasal dari {test}.
    goodness: Kebaikan Model (<i>Goodness of Fit</i>)
    interactions: Variabel yang menjadi bagian suatu interaksi diuji pada model tanpa interaksi tersebut, sedangkan hipotesis tentang satu koefisiennya diuji pada model lengkap.

glm:
  classification:
    rule: Model memprediksi {y} jika peluangnya lebih dari {cut_off}.
    both: Model mengenali {hits} dari {events} kejadian (sensitivitas {sensitivity}) dan {rejections} dari {others} observasi lainnya (spesifisitas {specificity}).

one_page:
  counted: Rinciannya disajikan pada {table}.
