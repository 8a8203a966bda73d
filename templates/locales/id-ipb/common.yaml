words:
  intercept: Intersep
  mean: nilai tengah {name}
  sd: simpangan baku {name}
  standardized: "{name} terbakukan"

headings:
  nested: Uji Penambahan Peubah
  correlations: Korelasi Antarpeubah
  selection: Seleksi Peubah
  assumptions: Pemeriksaan Asumsi Gauss-Markov dan Kenormalan
  side_by_side: Gambaran Nilai Dugaan
  accuracy: Ketepatan Dugaan
  new_cases: Pendugaan untuk Data Baru
  traces: Rincian Seleksi Peubah

heads:
  variable: Peubah
  mean: Nilai tengah
  sd: Simpangan baku
  term: Peubah
  df: db
  sigma: Galat baku sisaan
  estimate: Dugaan
  std_error: Galat baku
  source: Sumber keragaman
  residual: Sisaan
  predicted: Dugaan

axes:
  fitted: Nilai dugaan
  residual: Sisaan
  standardized: Sisaan terbakukan
  root: √|Sisaan terbakukan|
  order: Urutan amatan
  predicted: Nilai dugaan
