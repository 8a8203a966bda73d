language: en
data: d.csv
models: y ~ x
monitor: 
  alerts:
    - {value: models.chosen.n, above: 12}
  
