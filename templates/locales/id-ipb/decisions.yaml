hypotheses:
  decisions:
    among:
      not_significant: Hasil uji untuk {tag} tidak nyata, sehingga hipotesis tersebut tidak didukung.
