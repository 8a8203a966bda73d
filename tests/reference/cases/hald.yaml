data: {path: ../../../specs/data/hald.csv, drop: [obs]}
models:
  forward: {formula: y ~ ., select: {method: forward, by: bic}}
  both: {formula: y ~ ., select: {method: both, by: bic}}
  full: y ~ .
choose: bic
