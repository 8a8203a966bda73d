# yaml-language-server: $schema=regreport.schema.json
# Satisfaction with housing in Copenhagen. Data: Madsen (1976), via MASS::housing, with a row for each resident.
# It shows ordinal logistic regression as a thesis chapter: thresholds, odds ratios and the test of parallel lines.
title:
  id: Faktor yang Memengaruhi Kepuasan Penghuni terhadap Tempat Tinggal
  en: What residents’ satisfaction with their housing depends on
language: [id, en]

data:
  path: data/housing.csv
  types:
    Sat: {type: factor, levels: [Low, Medium, High]}   # from low to high
    Infl: {type: factor, levels: [Low, Medium, High]}
    Cont: {type: factor, reference: Low}
  labels:
    Sat: {id: kepuasan, en: satisfaction}
    Infl: {id: peran dalam pengelolaan, en: influence on management}
    Type: {id: jenis hunian, en: type of housing}
    Cont: {id: kontak antarpenghuni, en: contact with neighbours}

models:
  satisfaction:
    formula: Sat ~ Infl + Type + Cont
    fit: ordinal

hypotheses:
  H1: {term: Infl}
  H2: {term: Type}
  H3: {term: Cont, direction: positive}   # more contact goes with the higher categories
  H4: {term: all}

report:
  template: thesis
