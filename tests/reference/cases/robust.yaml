data: ../../../specs/data/stackloss.csv
models:
  huber: {formula: stack.loss ~ ., fit: huber}
  bisquare: {formula: stack.loss ~ ., fit: bisquare}
  mm: {formula: stack.loss ~ ., fit: mm}
  lts: {formula: stack.loss ~ ., fit: lts}
  lad: {formula: stack.loss ~ ., fit: lad}
