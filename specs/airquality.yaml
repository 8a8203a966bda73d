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
  simple: Ozone ~ Temp
  logged: log(Ozone) ~ Temp
  multiple: Ozone ~ Temp + Wind + Solar
  collinear: Ozone ~ Temp + Wind + Solar + Simulated
  box_cox:
    formula: Ozone ~ Temp + Wind + Solar
    transform: box_cox
  weighted:
    formula: Ozone ~ Temp + Wind + Solar
    weights: Wind^2
  sandwich:
    formula: Ozone ~ Temp + Wind + Solar
    standard_errors: hc3

choose: aic
tests: [reset, shapiro_wilk, kolmogorov_smirnov, lilliefors, breusch_pagan, durbin_watson, vif]
