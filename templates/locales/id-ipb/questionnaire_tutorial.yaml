tutorial:
  items:
    alpha: Jika butir-butirnya sejalan, ragam skor total <i>s<sub>T</sub></i>² jauh melebihi jumlah ragam butir <i>s<sub>j</sub></i>², sehingga alfa mendekati 1. Untuk {variable}, ragam dari <i>m</i>&nbsp;=&nbsp;{m} butirnya adalah {variances}. Dengan demikian,
