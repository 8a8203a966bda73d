hypotheses:
  decisions:
    among:
      supported: Hasil uji sesuai dengan {tag}, sehingga hipotesis tersebut didukung.
      not_significant: Hasil uji untuk {tag} tidak signifikan, sehingga hipotesis tersebut tidak didukung.
