data: ../../../specs/data/airquality.csv
models:
  one: {formula: Ozone ~ Temp, fit: loess}
  logged: {formula: log(Ozone) ~ Wind + Temp, fit: loess, span: 0.5}
  three: {formula: Ozone ~ Wind + Temp + sqrt(Solar.R), fit: loess, span: 1}
  four: {formula: Ozone ~ Wind + Temp + Solar.R + Day, fit: loess}
predict:
  rows:
    - {Wind: 10, Temp: 80, Solar.R: 200, Day: 12}
    - {Wind: 7.5, Temp: 91, Solar.R: 250, Day: 20}
