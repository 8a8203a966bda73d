# yaml-language-server: $schema=regreport.schema.json
# The fuel use of 32 cars. Data: Henderson and Velleman (1981) (mtcars).
# It shows ridge regression and the lasso as remedies for predictors that are collinear.
title:
  id: Penanganan Multikolinearitas dengan Regresi Ridge dan Lasso
  en: Ridge regression and the lasso for collinear predictors
language: [id, en]

data:
  path: data/mtcars.csv
  labels:
    mpg: {id: efisiensi bahan bakar, en: fuel economy}
    cyl: {id: jumlah silinder, en: cylinders}
    disp: {id: kapasitas mesin, en: displacement}
    hp: {id: daya mesin, en: power}
    drat: {id: rasio gardan, en: axle ratio}
    wt: {id: berat, en: weight}
    carb: {id: jumlah karburator, en: carburettors}
  units:
    mpg: {id: mil/galon, en: miles/gallon}
    disp: {id: inci³, en: in³}
    hp: hp
    wt: {id: ribu pon, en: thousand lb}

models:
  plain:
    label: {id: Kuadrat Terkecil, en: Least Squares}
    formula: mpg ~ cyl + disp + hp + drat + wt + carb
    tests: [shapiro_wilk, breusch_pagan, vif]
  ridge:
    label: Ridge
    formula: mpg ~ cyl + disp + hp + drat + wt + carb
    fit: ridge                 # add `penalty: 5` to set lambda yourself
  lasso:
    label: Lasso
    formula: mpg ~ cyl + disp + hp + drat + wt + carb
    fit: lasso

cross_validation: 10           # each fold chooses its own penalty, so these errors are fair to compare

report:
  source:
    id: Henderson dan Velleman (1981), diolah
    en: Henderson and Velleman (1981)
