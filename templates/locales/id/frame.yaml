headings:
  methods: Metode

frame:
  source: "Sumber: {source}"
  module: Modul {module}
  kinds:
    assignment: Laporan praktikum
    thesis: Hasil penelitian
    tutorial: Modul belajar
    summary: Ringkasan hasil
    report: Laporan analisis regresi
