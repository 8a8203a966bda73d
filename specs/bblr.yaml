# yaml-language-server: $schema=regreport.schema.json
# A thesis's results chapter for a logistic regression. Data: Hosmer and Lemeshow (1989), via MASS::birthwt.
# It shows SPSS's tables: -2 log likelihood, Hosmer-Lemeshow, Variables in the Equation, the omnibus test,
# Nagelkerke's R² and the classification table.
title:
  id: Pengaruh Karakteristik Ibu terhadap Kejadian Berat Badan Lahir Rendah
  en: The mother’s characteristics and low birth weight
language: id

data:
  path: data/birthwt.csv
  recode:
    race: {1: putih, 2: hitam, 3: lainnya}
    smoke: {0: tidak, 1: ya}
    ht: {0: tidak, 1: ya}
  types:
    race: {type: factor, reference: putih}
    smoke: factor
    ht: factor
  labels:
    low: {id: BBLR, en: low birth weight}   # the label of a column of ones and zeros says what a 1 is
    age: {id: usia ibu, en: mother’s age}
    lwt: {id: berat badan ibu, en: mother’s weight}
    race: {id: ras, en: race}
    smoke: {id: merokok, en: smoking}
    ht: {id: hipertensi, en: hypertension}
  units:
    age: {id: tahun, en: year}
    lwt: lb

models:
  formula: low ~ age + lwt + smoke + ht + race
  fit: logistic   # or probit

hypotheses:   # race has none, so it is a control
  H1: {term: age, direction: negative}
  H2: {term: lwt, direction: negative}
  H3: {term: smoke, direction: positive}
  H4: {term: ht, direction: positive}
  H5: {term: all}

cross_validation: 10   # adds a classification table of rows that the model has not seen

report:
  template: thesis
