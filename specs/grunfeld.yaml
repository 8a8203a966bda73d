# yaml-language-server: $schema=regreport.schema.json
# The investment of ten firms from 1935 to 1954 (Grunfeld 1958), as the results chapter of a thesis.
# It shows panel data: the choice among common, fixed and random effects, and clustered standard errors.
title:
  id: Pengaruh Nilai Perusahaan dan Stok Modal terhadap Investasi
  en: Market value, capital stock and the investment of firms
language: [id, en]

data:
  path: data/grunfeld.csv
  panel:
    unit: firm
    time: year
  labels:
    firm:                      # the report calls the units and the periods by these labels
      id: perusahaan
      en: firm
    year:
      id: tahun
      en: year
    inv:
      id: investasi
      en: investment
    value:
      id: nilai perusahaan
      en: market value
    capital:
      id: stok modal
      en: capital stock
  units:
    inv: &dollars
      id: juta dolar
      en: million dollars
    value: *dollars
    capital: *dollars

models:
  investasi:
    formula: inv ~ value + capital
    fit: panel                 # the Chow, Hausman and LM tests choose among the three models

hypotheses:
  H1:
    term: value
    direction: positive
  H2:
    term: capital
    direction: positive
  H3:
    term: all

report:
  template: thesis
  formats: [html, pdf]
  source:
    id: Grunfeld (1958), diolah
    en: Data of Grunfeld (1958)
