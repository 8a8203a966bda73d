data:
  path: ../../../specs/data/mtcars.csv
  types: {cyl: factor, gear: factor, am: factor}
  derive: {straight: vs == 1}
  drop: [car]
tests: all
models:
  empty_cell: mpg ~ cyl * gear
  cells: mpg ~ cyl:am - 1
  slopes: mpg ~ wt:cyl + am
  within: mpg ~ am + wt %in% am
  boolean: mpg ~ straight * wt
  raw: mpg ~ poly(hp, 2, raw = T) + I(disp / 100000)
  orthogonal: log(mpg) ~ poly(hp, 2) * am + scale(wt)
  branches: sqrt(mpg) ~ ifelse(hp > 120, "strong", "mild") + I(carb %in% c(1, 2)) + wt
predict:
  rows:
    - {cyl: "6", gear: "4", am: "1", wt: 3, hp: 110, disp: 160, carb: 4, straight: true}
