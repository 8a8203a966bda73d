# yaml-language-server: $schema=regreport.schema.json
# A number and a factor, with and without their interaction. Data: simulated by Hadley Wickham (modelr::sim3).
# It shows lines and residuals by group, and the test between the two models.
title:
  id: Garis Sejajar atau Interaksi
  en: Parallel lines or an interaction
language: [id, en]

data:
  path: data/sim3.csv
  labels:
    x2: {id: kelompok, en: group}

models:
  additive:
    label: {id: Aditif, en: Additive}
    formula: y ~ x1 + x2
  interaction:
    label: {id: Interaksi, en: Interaction}
    formula: y ~ x1 * x2

compare:
  - [additive, interaction]
choose: aic

predict:
  grid: [x1, x2]

report:
  source:
    id: Data simulasi dari paket modelr (Wickham)
    en: Simulated data from the modelr package (Wickham)
