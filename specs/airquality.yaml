# yaml-language-server: $schema=regreport.schema.json
# Daily ozone in New York, May to September 1973. Data: Chambers, Cleveland, Kleiner and Tukey (1983).
# A model that breaks its assumptions, and the remedies for each.
title:
  id: Kadar Ozon Harian dan Penanganan Pelanggaran Asumsi
  en: Daily ozone, and remedies for broken assumptions
language: [id, en]
seed: 123

data:
  path: data/airquality.csv
  rename:
    Solar.R: Solar
  derive:
    # Invented, to show multicollinearity: nearly a combination of two other columns.
    Simulated: 0.5 * Temp + Wind + rnorm(n, 0, 0.5)
  labels:
    Ozone: {id: kadar ozon, en: ozone}
    Temp: {id: suhu, en: temperature}
    Wind: {id: kecepatan angin, en: wind speed}
    Solar: {id: radiasi matahari, en: solar radiation}
  units:
    Ozone: ppb
    Temp: °F
    Wind: mph

models:
  simple: Ozone ~ Wind
  logged: log(Ozone) ~ Wind
  weighted:
    formula: Ozone ~ Wind
    weights: Wind
  sandwich:
    formula: Ozone ~ Wind
    standard_errors: hc3
  multiple: Ozone ~ Temp + Wind + Solar
  collinear: Ozone ~ Temp + Wind + Solar + Simulated
  box_cox:
    formula: Ozone ~ Temp + Wind + I(Wind^2) + Solar
    transform: box_cox

choose: aic
tests: [reset, shapiro_wilk, kolmogorov_smirnov, lilliefors, breusch_pagan, durbin_watson, vif]
