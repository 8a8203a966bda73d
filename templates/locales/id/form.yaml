form:
  unreadable: Formulir dijeda karena spesifikasi tidak dapat dibaca. Perbaiki baris yang ditandai agar formulir aktif kembali.
  spec_only: Ubah bagian ini langsung pada spesifikasi.
  in_language: "{label} ({language})"
  first_title: Analisis regresi {name}
  model: Model {name}
  lone_model: Variabel dan metode
  groups:
    models: Model
    forms: Transformasi
    interactions: Interaksi
    corrections: Bobot dan koreksi
    naming: Nama dan label
    tests: Uji asumsi
    report: Laporan
    cover: Halaman sampul
    reader: Cara membaca berkas
  labels:
    response: Variabel dependen
    predictors: Variabel independen
    formula: Formula
    intercept: Sertakan konstanta
    interactions: Dalam model
    interact: Tambah interaksi
    fit: Jenis regresi
    event: Kejadian yang diprediksi
    span: Rentang (span)
    method: Seleksi variabel
    by: Kriteria
    start: Mulai dari
    enter: Masuk jika p di bawah
    remove: Keluar jika p di atas
    keep: Selalu dipertahankan
    weights: Bobot
    standard_errors: Standar error
    weights_from: Bobot hasil estimasi
    transform: Pangkat variabel dependen
    exclude: Baris yang dikeluarkan
    search: Pencarian garis
    own_tests: Uji khusus model ini
    name: Nama
    model_label: Label dalam laporan
    remove_model: Hapus model ini
    add_model: Tambah model
    choose: Model yang dibahas lengkap
    tests: Uji
    usual_tests: Kembali ke uji bawaan
    alpha: Taraf signifikansi (α)
    vif_limit: Batas VIF
    title: Judul
    template: Templat
    language: Bahasa laporan
    r_code: Lampirkan kode R
    source: Sumber di bawah tabel dan gambar
    kind: Baris di atas judul
    authors: Penyusun
    course: Mata kuliah
    module: Modul
    assistant: Asisten
    lecturer: Dosen pengampu
    programme: Program studi
    faculty: Fakultas
    institution: Perguruan tinggi
    city: Kota
    year: Tahun
    logo: Logo
    type: Tipe
    reference: Kategori acuan
    label: Label
    unit: Satuan
    sheet: Lembar kerja
    separator: Pemisah kolom
    header: Baris nama kolom
    decimal: Tanda desimal
    dates: Urutan tanggal
  help:
    response: Variabel yang hendak dijelaskan.
    formula: Ditulis dalam notasi R, misalnya y ~ x + log(z).
    event: Wajib diisi, kecuali jika nilainya 0 dan 1, atau benar dan salah.
    span: Proporsi baris dalam setiap regresi lokal, lebih dari 0 dan paling besar 1.
    weights: Nama kolom atau ekspresi, misalnya 1 / x.
    logo: Berkas PNG atau JPEG.
    sheet: Nama atau nomor lembar dalam buku kerja.
    header: Nomor baris yang memuat nama kolom; tulis 3, 4 untuk dua baris, atau none jika tidak ada.
  forms:
    plain: Tanpa transformasi
    log: Logaritma natural
    sqrt: Akar kuadrat
    quadratic: Beserta kuadratnya
    square: Kuadratnya saja
    centred: Dipusatkan
    scaled: Dibakukan
    factor: Sebagai kategori
  interact: {none: Pilih pasangan}
  event: {none: Otomatis (1 atau benar)}
  method:
    none: Tanpa seleksi (enter)
    backward: Eliminasi mundur (backward)
    forward: Seleksi maju (forward)
    both: Dua arah (stepwise)
    best_subset: Subset terbaik
    all_subsets: Semua kemungkinan regresi
  start: {empty: Model terkecil, full: Model penuh}
  standard_errors:
    none: Klasik
    hc0: Robust, HC0
    hc1: Robust, HC1
    hc2: Robust, HC2
    hc3: Robust, HC3
    newey_west: Newey–West
  weights_from: {none: Tidak ada, residuals: Dari residual}
  transform: {none: Tidak diubah, box_cox: Dicari dengan Box–Cox}
  exclude: {none: Tidak ada, outliers: Outlier, influential: Observasi berpengaruh}
  choose:
    none: Semua model
    aic: AIC terkecil
    bic: BIC terkecil
    adj_r2: R² terkoreksi terbesar
    press: PRESS terkecil
    rmse: RMSE validasi terkecil
    mae: MAE validasi terkecil
  template: {assignment: Laporan praktikum, thesis: Bab skripsi, tutorial: Tutorial, summary: Ringkasan satu halaman}
  language: {id: Indonesia, id-ipb: Indonesia dengan istilah IPB, en: Inggris}
  authors: {name: Nama, id: NIM, add: Tambah penyusun, remove: Hapus penyusun ini}
  type:
    none: Otomatis
    number: Angka
    integer: Bilangan bulat
    factor: Kategori
    boolean: Benar atau salah
    date: Tanggal
    text: Teks
  separator: {none: Otomatis, comma: Koma, semicolon: Titik koma, tab: Tab, bar: Garis tegak, space: Spasi}
  decimal: {none: Otomatis, point: Titik (1.5), comma: "Koma (1,5)"}
  dates: {none: Otomatis, day_first: Tanggal dahulu (31/12/2024), month_first: Bulan dahulu (12/31/2024)}
  failed: Asumsi {assumption} tidak terpenuhi.
  failed_in: Pada model {model}, asumsi {assumption} tidak terpenuhi.
  original: Awal
  remedied: "{model} + {remedy}"
  remedies:
    log: {offer: "Gunakan logaritma {name}", label: Log}
    sqrt: {offer: "Gunakan akar kuadrat {name}", label: Akar Kuadrat}
    box_cox: {offer: "Transformasikan {name} dengan Box–Cox", label: Box–Cox}
    square: {offer: "Tambahkan kuadrat {name}", label: "Kuadrat {name}"}
    log_predictor: {offer: "Gunakan logaritma {name}", label: "Log {name}"}
    hc3: {offer: Gunakan standar error robust (HC3), label: HC3}
    weights: {offer: "Beri bobot {name} pada setiap baris", label: Terboboti}
    estimated_weights: {offer: Beri bobot yang diestimasi dari residual, label: Bobot Estimasi}
    newey_west: {offer: "Jika data berurutan menurut waktu, gunakan standar error Newey–West", label: Newey–West}
    lag: {offer: "Jika data berurutan menurut waktu, tambahkan lag {name}", label: Lag}
    drop: {offer: "Keluarkan {name}", label: "Tanpa {name}"}
    huber: {offer: Bandingkan dengan regresi robust (Huber), label: Huber}
    exclude: {offer: Bandingkan dengan model tanpa outlier, label: Tanpa Outlier}
