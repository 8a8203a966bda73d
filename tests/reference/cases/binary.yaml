data:
  path: ../../../specs/data/birthwt.csv
  types: {race: factor}
tests: [hosmer_lemeshow]
models:
  logistic: {formula: low ~ age + lwt + race + smoke, fit: logistic}
  probit: {formula: low ~ age + log(lwt) + race * smoke, fit: probit}
  tied: {formula: low ~ race + smoke + ui, fit: probit}
predict:
  interval: confidence
  rows: [{age: 25, lwt: 120, race: "2", smoke: 1, ui: 0}]
