parts:
  title: Analisis Regresi
