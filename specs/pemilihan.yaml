# yaml-language-server: $schema=regreport.schema.json
# One report on two data sets: nested F tests on the ratings of supervisors, then selection on Hald's cement.
# Each part is a spec of its own, which credits its data and also runs alone.
title:
  id: Pemilihan Model Regresi Terbaik
  en: Choosing the best regression model
language: [id-ipb, en]

parts:
  - supervisor.yaml
  - hald.yaml

report:
  cover:
    authors:
      - name: Nama Mahasiswa
        id: "0123456789"
    course:
      id: Analisis Regresi
      en: Regression Analysis
    institution:
      id: Nama perguruan tinggi
      en: Your university
