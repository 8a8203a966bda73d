data: ../../../specs/data/mtcars.csv
models:
  plain: mpg ~ wt + hp
  grouped: log(mpg) ~ wt + factor(cyl) + am
  saturated: qsec ~ mpg + disp + hp + drat + wt + carb + gear
tests: all
