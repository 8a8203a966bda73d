title: {id: Prediksi tingkat kejahatan, en: Predicting the crime rate}
language: [id, en]
data:
  path: ../../../specs/data/crime.csv
  rename: [X, percent_m, is_south, mean_education, police_exp60, police_exp59, labour_participation,
           m_per1000f, state_pop, nonwhites_per1000, unemploy_m24, unemploy_m39, gdp, inequality,
           prob_prison, time_prison, crime_rate]
  types: {is_south: factor}
  drop: [X]
models:
  potential: crime_rate ~ police_exp59 + police_exp60 + gdp + prob_prison
  full: crime_rate ~ .
  backward: {formula: crime_rate ~ ., select: backward}
  forward: {formula: crime_rate ~ ., select: forward}
  both_all: {formula: crime_rate ~ ., select: {method: both, start: full}}
  both_none: {formula: crime_rate ~ ., select: both}
choose: adj_r2
tests: [shapiro_wilk, breusch_pagan, durbin_watson, vif]
