# yaml-language-server: $schema=regreport.schema.json
# A factor as the only predictor. Data: simulated by Hadley Wickham (modelr::sim2).
# It shows that the prediction for each group is the group's mean.
title:
  id: Regresi dengan Variabel Kategorik
  id-ipb: Regresi dengan Peubah Kategorik
  en: Regression on a categorical variable
language: [id, en]

data:
  path: data/sim2.csv
  labels:
    x: {id: kelompok, en: group}

models: y ~ x

predict:
  grid: [x]
  interval: confidence

report:
  source:
    id: Data simulasi dari paket modelr (Wickham)
    en: Simulated data from the modelr package (Wickham)
