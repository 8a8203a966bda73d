thesis:
  glm:
    coding:
      title: Pengodean Peubah Respon
      caption: Pengodean peubah respon (<i>Dependent Variable Encoding</i>)
      about: Peubah respon terdiri atas dua kategori, sehingga dianalisis dengan {fit}. Yang dimodelkan adalah peluang {event}, yang diberi kode 1 dan tercatat pada {share} amatan ({table}).
    equation:
      caption: Hasil pendugaan {model} (<i>Variables in the Equation</i>)
      caption_alone: Hasil pendugaan koefisien (<i>Variables in the Equation</i>)
    quasi: Galat baku, uji, dan selang dihitung secara kuasi-Poisson, sehingga sudah memperhitungkan overdispersi.
    penalized: Pengujian memakai rasio <i>likelihood</i> berpenalti, dan selang diperoleh dari profil <i>likelihood</i> berpenalti.
    interactions: Peubah yang menjadi bagian suatu interaksi diuji pada model tanpa interaksi tersebut, sedangkan hipotesis tentang satu koefisiennya diuji pada model lengkap.

glm:
  classification:
    rule: Model menduga adanya {y} jika peluangnya lebih dari {cut_off}.
    both: Model mengenali {hits} dari {events} kejadian (sensitivitas {sensitivity}) dan {rejections} dari {others} amatan lainnya (spesifisitas {specificity}).
