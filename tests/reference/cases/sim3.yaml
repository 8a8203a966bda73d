data: ../../../specs/data/sim3.csv
models:
  groups: y ~ x2
  additive: y ~ x1 + x2
  interaction: y ~ x1 * x2
predict:
  rows:
    - {x1: 1, x2: a}
    - {x1: 2, x2: c}
choose: aic
