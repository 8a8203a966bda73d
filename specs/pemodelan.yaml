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
