overturned:
  separated: Pada model {model} terjadi pemisahan (<i>separation</i>), sehingga model itu digantikan oleh model {other}, yang semua koefisiennya berhingga.
remedies:
  names:
    finite_fit: <i>likelihood</i> berpenalti
hypotheses:
  decisions:
    no_sign: Akibat pemisahan, arah pengaruhnya tidak dapat ditentukan, sehingga {tag} tidak dapat diputuskan.
  notes:
    all_by_likelihood: Semua hipotesis diuji dengan uji rasio <i>likelihood</i>.
    all_in_model: Semua hipotesis diuji pada {model}.
  one_row:
    against: Tanpa {rows}, pengaruhnya menjadi signifikan tetapi berlawanan arah dengan hipotesis, sehingga {tag} tetap tidak didukung.
matters:
  unsized: Kekuatan hubungan dengan {items} tidak dapat diestimasi, sehingga variabel tidak diurutkan.
  strongest:
    by_spread: Dengan memperhitungkan sebaran setiap variabel, hubungan terkuat tampak pada {items}, meskipun hubungan dengan {rivals} mungkin sama kuat.
steps:
  checks:
    ordinal: Asumsi garis sejajar diperiksa.
theory:
  accuracy:
    probabilities: Ketepatan peluang prediksi dinilai dengan RMSE terhadap hasil 0 dan 1, yaitu akar dari skor Brier.
glm:
  penalized:
    interval: Interval kepercayaan {level} untuk rasio tersebut adalah {lower} sampai {upper}.
thesis:
  glm:
    unpenalized: Angka pada tabel ini tidak memuat penalti, sedangkan uji omnibus memuatnya.
    training_coding:
      caption: Pengodean variabel dependen pada data latih (<i>Dependent Variable Encoding</i>)
      about: Variabel dependen terdiri atas dua kategori, sehingga dianalisis dengan {fit}. Yang dimodelkan adalah peluang {event}, yang diberi kode 1 dan tercatat pada {share} data latih ({table}).
