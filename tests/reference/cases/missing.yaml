alpha: 0.10
data:
  path: ../../../specs/data/airquality.csv
  rename: {Solar.R: solar}
  types: {Month: factor}
  derive: {yesterday: lag(Temp)}
  filter: Temp > 57 & Day != 31
models:
  wind: Ozone ~ Wind
  weather: sqrt(Ozone) ~ Wind + Temp + solar + Month
  lagged: Ozone ~ yesterday
  picked: {formula: Ozone ~ . - yesterday, select: {method: forward, keep: [Day]}}
predict:
  interval: confidence
  level: 0.9
  rows:
    - {Wind: 10, Temp: 80, solar: 200, Month: "7", Day: 15, yesterday: 78}
