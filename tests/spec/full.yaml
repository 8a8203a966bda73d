title:
  id: Prestise pekerjaan
  en: Occupational prestige
language: [id, en]
alpha: 0.1
seed: 7
vif_limit: 5
data:
  path: cases.csv
  rename:
    x: hours
  recode:
    g:
      c: b
  types:
    g:
      type: factor
      levels: [a, b]
      reference: b
    w: number
  sort: [-hours]
  derive:
    half: w / 2
  filter: hours > 0
  drop: [w]
  labels:
    hours: {id: jam, en: hours}
  units:
    hours: h
models:
  small: y ~ hours
  stepped:
    formula: y ~ hours + half + g
    fit: ols
    select: {method: both, by: bic, start: full, keep: [hours]}
    tests: vif
choose: small
tests: [shapiro_wilk]
predict:
  rows:
    - {hours: 2, w: 3, g: a}
  interval: confidence
  level: 0.9
report:
  template: assignment
  formats: [html, pdf]
  cover:
    authors:
      - name: Your name
        id: "0123456"
    year: 2025
  text:
    discussion: It explains {{ models.small.r2 | percent }}.
