data:
  path: ../../../specs/data/mtcars.csv
  types: {cyl: factor, gear: factor, am: factor}
  drop: [car]
models:
  factors: {formula: mpg ~ wt + hp + qsec + cyl + gear + am, select: {method: best_subset, by: bic}}
  margins: {formula: mpg ~ wt * am + qsec, select: {method: all_subsets, by: cp, keep: [qsec]}}
  curved: {formula: "log(mpg) ~ poly(hp, 2) + log(wt) * cyl", select: {method: all_subsets, by: press}}
  backward: {formula: mpg ~ wt * am + hp + cyl + drat, select: {method: backward, by: p_value}}
  stepwise: {formula: mpg ~ wt * cyl + hp + disp, select: {method: both, by: p_value, enter: 0.1, remove: 0.15}}
  nothing_left: {formula: qsec ~ drat + am, select: {method: backward, by: p_value, remove: 0.01}}
  straight: mpg ~ hp
  bent: mpg ~ poly(hp, 2) + cyl
compare: [[straight, bent]]
tests: [shapiro_wilk]
