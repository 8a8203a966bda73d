# yaml-language-server: $schema=regreport.schema.json
# One report on three small simulated data sets: finding a line, a factor as predictor, and an interaction.
# Each part is a spec of its own, which credits its data and also runs alone.
title:
  id: Dasar-Dasar Pemodelan Regresi
  en: The basics of regression modelling
language: [id, en]

parts:
  - sim1.yaml
  - sim2.yaml
  - sim3.yaml

tests: [reset, shapiro_wilk, breusch_pagan]   # for every part

report:
  sections: [cover, summary, contents, theory, data, descriptives, selection, coefficients, moderation, fit,
             assumptions, search, predictions, conclusion, references]
  cover:
    authors:
      - name: Nama Mahasiswa
        id: "0123456789"
