hypotheses:
  one_row:
    against: Tanpa {rows}, pengaruhnya menjadi nyata tetapi berlawanan arah dengan hipotesis, sehingga {tag} tetap tidak didukung.
matters:
  unsized: Kekuatan hubungan dengan {items} tidak dapat diduga, sehingga peubah tidak diurutkan.
  strongest:
    by_spread: Dengan memperhitungkan sebaran setiap peubah, hubungan terkuat tampak pada {items}, meskipun hubungan dengan {rivals} mungkin sama kuat.
theory:
  accuracy:
    probabilities: Ketepatan peluang dugaan dinilai dengan RMSE terhadap hasil 0 dan 1, yaitu akar dari skor Brier.
glm:
  penalized:
    interval: Selang kepercayaan {level} bagi rasio tersebut adalah {lower} sampai {upper}.
thesis:
  glm:
    training_coding:
      caption: Pengodean peubah respon pada data latih (<i>Dependent Variable Encoding</i>)
      about: Peubah respon terdiri atas dua kategori, sehingga dianalisis dengan {fit}. Yang dimodelkan adalah peluang {event}, yang diberi kode 1 dan tercatat pada {share} data latih ({table}).
