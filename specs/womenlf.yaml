# yaml-language-server: $schema=regreport.schema.json
# Married women's work in Canada, 1977. Data: Social Change in Canada Project, via carData::Womenlf.
# It shows multinomial logistic regression: an equation for each category, and the probabilities for new cases.
title:
  id: Partisipasi Kerja Perempuan Menikah
  en: Married women’s participation in paid work
language: [id, en]

data:
  path: data/womenlf.csv
  recode:
    partic: {not.work: at home, parttime: part-time, fulltime: full-time}
  types:
    partic: {type: factor, levels: [at home, part-time, full-time]}   # the first is the reference
  labels:
    partic: {id: status kerja, en: work status}
    hincome: {id: pendapatan suami, en: husband’s income}
    children: {id: keberadaan anak, en: children}
    region: {id: wilayah, en: region}
  units:
    hincome: {id: ribu dolar, en: thousand dollars}

models:
  work:
    formula: partic ~ hincome + children + region
    fit: multinomial

cross_validation: 10

predict:
  rows:
    - {hincome: 10, children: absent, region: Ontario}
    - {hincome: 25, children: present, region: Ontario}
