# yaml-language-server: $schema=regreport.schema.json
# The heat given off by setting cement. Data: Woods, Steinour and Starke (1932), Hald (1952) (MASS::cement).
# It shows four ways to select predictors, on four that are nearly collinear.
title:
  id: Pemilihan Model Terbaik untuk Data Semen Hald
  en: Choosing a model for Hald's cement data
language: [id, en]

data:
  path: data/hald.csv
  drop: [obs]
  labels:
    y: {id: kalor, en: heat evolved}
    x1: {id: trikalsium aluminat, en: tricalcium aluminate}
    x2: {id: trikalsium silikat, en: tricalcium silicate}
    x3: {id: tetrakalsium aluminoferit, en: tetracalcium aluminoferrite}
    x4: {id: dikalsium silikat, en: dicalcium silicate}
  units:
    y: {id: kal/g, en: cal/g}
    x1: "%"
    x2: "%"
    x3: "%"
    x4: "%"

models:
  every:
    label: {id: Semua Subset, en: All Subsets}
    formula: y ~ .
    select:
      method: all_subsets      # or best_subset, to list only the best of each size
      by: cp
  forward:
    label: {id: Seleksi Maju, en: Forward}
    formula: y ~ .
    select:
      method: forward
      by: p_value
      enter: 0.10
  backward:
    label: {id: Eliminasi Mundur, en: Backward}
    formula: y ~ .
    select:
      method: backward
      by: p_value
      remove: 0.10
  stepwise:
    label: {id: Dua Arah, en: Stepwise}
    formula: y ~ .
    select:
      method: both
      by: p_value
      enter: 0.10
      remove: 0.15

choose: bic
tests: [reset, shapiro_wilk, breusch_pagan, vif]   # the mixes come in no order

report:
  source:
    id: Hald (1952), diolah
    en: Hald (1952)
  text:
    data:
      id: Setiap baris adalah satu campuran semen, dengan kadar empat senyawanya dan kalor yang dilepaskan selama mengeras.
      en: Each row is one cement mix, with its shares of four compounds and the heat that it gave off as it set.
