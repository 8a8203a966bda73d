data: ../../../specs/data/articles.csv
models:
  negative_binomial: {formula: art ~ fem + mar + kid5 + phd + ment, fit: negative_binomial}
  rates: {formula: art ~ fem + kid5 + offset(log(phd)), fit: negative_binomial}
  poisson_rates: {formula: art ~ 0 + fem + kid5 + offset(log(phd)), fit: poisson}
  by_p_value:
    formula: art ~ fem + mar + kid5 + phd + ment + offset(log(phd))
    fit: negative_binomial
    select: {method: backward, by: p_value}
predict:
  rows: [{fem: Women, mar: Single, kid5: 1, phd: 3, ment: 10}]
