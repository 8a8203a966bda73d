data:
  path: ../../../specs/data/birthwt.csv
  types: {race: factor}
models:
  logistic: {formula: low ~ age + log(lwt) + race * smoke, fit: logistic}
  poisson: {formula: ftv ~ age + race + smoke, fit: poisson}
  gamma: {formula: bwt ~ lwt + race * smoke, fit: gamma}
  no_intercept: {formula: ftv ~ 0 + race + age, fit: poisson}
predict:
  interval: confidence
  rows: [{age: 25, lwt: 120, race: "2", smoke: 1}]
