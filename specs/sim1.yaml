# yaml-language-server: $schema=regreport.schema.json
# How a line is found. Data: simulated by Hadley Wickham (modelr::sim1).
# It shows three searches under squared and absolute loss, a loess curve, and predictions on a grid.
title:
  id: Mencari Garis yang Paling Dekat dengan Data
  en: Finding the line closest to the data
language: [id, en]
seed: 1

data:
  path: data/sim1.csv

models:
  squared:
    label: {id: Galat Kuadrat, en: Squared Loss}
    formula: y ~ x
    search:
      methods: [random, grid, nelder_mead]
      intercept: [-20, 40]
      slope: [-5, 5]
      draws: 250
      grid: 25
  absolute:
    label: {id: Galat Mutlak, en: Absolute Loss}
    formula: y ~ x
    fit: lad
    search: nelder_mead
  smooth:
    label: Loess
    formula: y ~ x
    fit: loess
    span: 0.75

predict:
  grid: [x]

report:
  source:
    id: Data simulasi dari paket modelr (Wickham)
    en: Simulated data from the modelr package (Wickham)
