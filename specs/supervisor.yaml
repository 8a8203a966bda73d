# yaml-language-server: $schema=regreport.schema.json
# Clerks' ratings of their supervisors in 30 departments. Data: Chatterjee and Price (1977) (R's attitude).
# It shows sequential and partial F tests between nested models.
title:
  id: Uji F Sekuensial dan Parsial pada Penilaian Kinerja Supervisor
  en: Sequential and partial F tests on the ratings of supervisors
language: [id, en]

data:
  path: data/supervisor.csv
  drop: [Observation]
  labels:
    Y: {id: penilaian keseluruhan, en: overall rating}
    X1: {id: penanganan keluhan, en: handling of complaints}
    X2: {id: ketiadaan perlakuan istimewa, en: absence of privileges}
    X3: {id: kesempatan belajar, en: opportunity to learn}
    X4: {id: kenaikan gaji menurut kinerja, en: raises based on performance}
    X5: {id: sikap terlalu kritis, en: being too critical}
    X6: {id: kemajuan karier, en: advancement}
  units: {Y: "%", X1: "%", X2: "%", X3: "%", X4: "%", X5: "%", X6: "%"}

models:
  none:
    label: {id: Nol, en: Empty}
    formula: Y ~ 1
  one:
    label: {id: Sederhana, en: Simple}
    formula: Y ~ X1
  two:
    label: {id: Dua Prediktor, en: Two Predictors}
    formula: Y ~ X1 + X3
  full:
    label: {id: Penuh, en: Full}
    formula: Y ~ .

compare:
  - [none, one]   # sequential: X1 first,
  - [one, two]    # then X3 given X1
  - [two, full]   # partial: the other four together

choose: one
tests: [reset, shapiro_wilk, breusch_pagan, vif]   # the departments come in no order

report:
  source:
    id: Chatterjee dan Price (1977), diolah
    en: Chatterjee and Price (1977)
  text:
    data:
      id: Setiap baris adalah satu departemen, dengan persentase pegawai yang menilai baik supervisornya pada setiap aspek.
      en: Each row is one department, with the percentage of its clerks who gave a favourable answer on each aspect.
