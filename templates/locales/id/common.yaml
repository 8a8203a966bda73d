marks: {decimal: ","}

title: Analisis regresi untuk {response}

list:
  two: "{first} dan {last}"
  either: "{first} atau {last}"
  several: "{first}, dan {last}"
  with_commas: "{first}; dan {last}"
  more: "{count} lainnya"

words:
  table: Tabel
  figure: Gambar
  appendix: Lampiran
  chapter: Bab
  continued: (lanjutan)
  yes: ya
  no: tidak
  unit: satuan
  intercept: Konstanta
  interaction: interaksi antara {items}
  square: kuadrat {name}
  model: model {name}
  the_model: model regresi
  undefined: Tanda pisah menunjukkan nilai yang tidak terdefinisi.
  ln: Ln&nbsp;{name}
  ln_of: Ln({name})
  log_base: logaritma basis {base} dari {name}
  power: "{name} pangkat {power}"
  centred: "{name} terpusat"
  lag: "{name} (lag&nbsp;{periods})"
  ifelse: "{yes} jika {test}, selain itu {no}"
  not: bukan {name}
  missing: "{name} kosong"
  year: tahun dari {name}
  month: bulan dari {name}
  mean: rata-rata {name}
  sd: standar deviasi {name}
  root: akar kuadrat {name}
  polynomial: polinomial {name}
  degree: "{name}, derajat {degree}"
  percentage_points: "{number}&nbsp;poin persentase"
  standardized: "{name} terstandar"
  point: poin

cover:
  logo: Logo
  authors: Disusun oleh
  id: NIM {id}
  assistant: Asisten
  lecturer: Dosen pengampu

headings:
  list_of_tables: Daftar Tabel
  list_of_figures: Daftar Gambar
  results: Hasil dan Pembahasan
  description: Deskripsi Data
  suggestions: Saran
  figures: Gambar
  appendix: Lampiran Tambahan
  contents: Daftar Isi
  summary: Ringkasan Hasil
  introduction: Pendahuluan
  data: Data
  preparation: Sumber dan Persiapan Data
  descriptives: Statistik Deskriptif
  correlations: Korelasi Antarvariabel
  building: Pembentukan Model
  selection: Seleksi Variabel
  comparison: Perbandingan Model
  others: Model Lainnya
  chosen_model: Model {name} (Terpilih)
  model: Model {name}
  coefficients: Persamaan dan Koefisien Regresi
  assumptions: Uji Asumsi Klasik
  other_assumptions: Pemeriksaan Asumsi
  exploration: Eksplorasi Data
  nested: Uji Penambahan Variabel
  side_by_side: Gambaran Hasil Prediksi
  remedy_method: Penanganan yang Dilakukan
  remedy_outcome: Perbandingan dengan Model Awal
  search: Pencarian Garis Regresi
  accuracy: Ketepatan Prediksi
  new_cases: Prediksi untuk Data Baru
  discussion: Pembahasan
  conclusion: Kesimpulan
  traces: Rincian Seleksi Variabel
  reproduction: Reproduksi Laporan

heads:
  variable: Variabel
  type: Jenis
  label: Keterangan
  unit: Satuan
  level: Kategori
  frequency: Frekuensi
  percent: Persentase
  n: <i>n</i>
  mean: Rata-rata
  sd: Standar deviasi
  min: Minimum
  median: Median
  max: Maksimum
  model: Model
  formula: Formula
  selection: Seleksi
  step: Langkah
  action: Tindakan
  term: Variabel
  df: df
  rss: JKG
  parameters: <i>k</i>
  r2: <i>R</i>²
  adj_r2: <i>R</i>² terkoreksi
  predicted_r2: <i>R</i>² prediksi
  aic: AIC
  bic: BIC
  press: PRESS
  comparable: "{criterion} setara"
  sigma: Standar error residual
  estimate: Estimasi
  std_error: Standar error
  t: <i>t</i>
  f: <i>F</i>
  p: <i>p</i>
  lower: Batas bawah
  upper: Batas atas
  source: Sumber
  residual: Residual
  total: Total
  h0: H<sub>0</sub>
  h1: H<sub>1</sub>
  statistic: Statistik uji
  decision: Keputusan
  vif: VIF
  gvif: GVIF
  measure: Ukuran
  cut_off: Batas
  row: Baris
  observed: Aktual
  predicted: Prediksi
  mae: MAE
  mape: MAPE
  mse: MSE
  rmse: RMSE
  case: Kasus
  numbered_case: Kasus {number}
  value: Nilai
  fitted_by: Metode
  item_sig: Sig.

axes:
  alt: "Plot {y} terhadap {x}"
  fitted: Nilai prediksi
  residual: Residual
  standardized: Residual terstandar
  root: √|Residual terstandar|
  quantile: Kuantil normal
  frequency: Frekuensi
  order: Urutan observasi
  row: Baris
  predicted: Nilai prediksi
  observed: Nilai aktual
