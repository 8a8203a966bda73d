data:
  path: ../../../specs/data/prestige.csv
  types:
    type: {type: factor, reference: prof}
  derive: {thousands: income / 1000}
  drop: [occupation, census]
models:
  mean_only: prestige ~ 1
  no_intercept: prestige ~ 0 + education
  cell_means: prestige ~ type - 1
  logs: log(prestige) ~ log2(income) + sqrt(women)
  square: prestige ~ education + I(education^2)
  polynomial: prestige ~ poly(thousands, 3) + scale(education)
  crossed: prestige ~ education * type
  second_order: prestige ~ (education + thousands + women)^2
  nested: prestige ~ type / education
  all_but: prestige ~ . - income
  aliased: prestige ~ income + thousands + education
  stepwise:
    formula: prestige ~ (education + thousands + women) * type
    select: {method: both, start: full, by: bic}
