data:
  path: ../../../specs/data/crime.csv
  drop: [X]
models:
  ridge: {formula: y ~ ., fit: ridge, penalty: 3}
  lasso: {formula: y ~ ., fit: lasso, penalty: 20}
  tuned_ridge: {formula: y ~ ., fit: ridge}
  tuned_lasso: {formula: y ~ ., fit: lasso}
