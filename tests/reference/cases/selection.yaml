data:
  path: ../../../specs/data/mtcars.csv
  types: {cyl: factor, gear: factor, am: factor}
  derive: {both: wt + qsec}
  drop: [car]
tests: all
models:
  factors: {formula: mpg ~ . - both, select: backward}
  interactions:
    formula: mpg ~ (wt + hp + am + cyl)^2
    select: {method: both, by: bic}
  kept:
    formula: mpg ~ wt * am + qsec + drat + gear
    select: {method: forward, keep: [gear, drat]}
  aliased: {formula: mpg ~ wt + qsec + both + drat + hp, select: backward}
