data:
  path: ../../../specs/data/grunfeld.csv
  panel: {unit: firm, time: year}
  derive:
    gapped: ifelse(value > 2000 & year < 1940 | capital > 100 & capital < 120, NA, inv)
    group: firm > 4
models:
  tested: {formula: inv ~ value + capital, fit: panel}
  two_way: {formula: inv ~ value + capital, fit: panel, effects: both}
  by_time: {formula: inv ~ value + capital, fit: random_effects, effects: time}
  fixed_gapped: {formula: gapped ~ value + group + capital, fit: fixed_effects}
  two_way_gapped: {formula: gapped ~ value + capital, fit: fixed_effects, effects: both, standard_errors: clustered}
  random_gapped: {formula: gapped ~ value + group + capital, fit: random_effects}
  random_two_way_gapped: {formula: gapped ~ value + capital, fit: random_effects, effects: both}
predict:
  rows: {firm: 3, year: 1950, value: 1500, capital: 300}
