data: ../../../specs/data/prestige.csv
models:
  huber: {formula: prestige ~ education + log(income) + type, fit: huber}
  bisquare: {formula: prestige ~ education + log(income) + type, fit: bisquare}
  mm: {formula: prestige ~ education + log(income) + type, fit: mm}
  lts: {formula: prestige ~ education + log(income) + type, fit: lts}
  lad: {formula: prestige ~ education + log(income) + type, fit: lad}
