# yaml-language-server: $schema=regreport.schema.json
# The articles of 915 doctoral students of biochemistry. Data: Long (1990) (pscl::bioChemists).
# It shows counts that vary more than a Poisson model allows, and the negative binomial model as the remedy.
title:
  id: Regresi Binomial Negatif untuk Jumlah Artikel Mahasiswa Doktor
  en: Negative binomial regression of doctoral students’ articles
language: [id, en]

data:
  path: data/articles.csv
  labels:
    art: {id: jumlah artikel, en: number of articles}
    fem: {id: jenis kelamin, en: sex}
    mar: {id: status pernikahan, en: marital status}
    kid5: {id: jumlah anak balita, en: number of young children}
    phd: {id: prestise program studi, en: prestige of the department}
    ment: {id: jumlah artikel pembimbing, en: mentor’s article count}

models:
  poisson:
    label: Poisson
    formula: art ~ fem + mar + kid5 + phd + ment
    fit: poisson
  negative_binomial:
    label: {id: Binomial Negatif, en: Negative Binomial}
    formula: art ~ fem + mar + kid5 + phd + ment
    fit: negative_binomial

choose: aic
