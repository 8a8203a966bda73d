data:
  path: ../../../specs/data/grunfeld.csv
  panel: {unit: firm, time: year}
models:
  by_firm: {formula: inv ~ value + capital, standard_errors: clustered}
  by_year: {formula: inv ~ value + capital, standard_errors: clustered, cluster: year}
  weighted: {formula: inv ~ value + capital, standard_errors: clustered, weights: 1 / value}
  lagged: {formula: inv ~ lag(value) + capital, standard_errors: clustered}
  plain: inv ~ value + capital
