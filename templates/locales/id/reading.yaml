reading:
  cases: Kasus yang diprediksi berasal dari berkas {file}, yang dibaca dengan ketentuan berikut.
  sheet:
    one: Tabel diambil dari lembar kerja {sheet}.
    many: Dari {count} lembar kerja yang ada, tabel diambil dari lembar {sheet}.
  separator:
    semicolon: Pemisah antarkolom adalah titik koma.
    tab: Pemisah antarkolom adalah tab.
    bar: Pemisah antarkolom adalah garis tegak.
    space: Pemisah antarkolom adalah spasi.
  no_header: Tabel tidak memiliki judul kolom, sehingga kolom dinamai menurut urutannya.
  header: Judul kolom terletak pada baris {items} dalam berkas.
  rows_stated: Sesuai dengan spesifikasi, data yang dibaca adalah {count} baris pertama.
  titles:
    one: Satu baris di atas tabel (“{first}”) diabaikan.
    many: Sebanyak {count} baris di atas tabel, mulai dari “{first}”, diabaikan.
  notes:
    one: Satu baris di bawah tabel (“{first}”) diabaikan.
    many: Sebanyak {count} baris di bawah tabel, mulai dari “{first}”, diabaikan.
  empty_rows: Baris data {items} dilewati karena kosong.
  repeated_headers: Baris data {items} dilewati karena hanya mengulang judul kolom.
  headings: Baris data {items} dilewati karena hanya berisi judul bagian.
  side_columns: Kolom {items} dalam berkas diabaikan karena berisi catatan atau tabel lain di samping data.
  summary:
    unlabelled: Baris data {row} berisi jumlah dari seluruh observasi, sehingga tidak ikut dianalisis.
    total: Baris data {row} (“{label}”) berisi jumlah dari seluruh observasi, sehingga tidak ikut dianalisis.
    mean: Baris data {row} (“{label}”) berisi rata-rata seluruh observasi, sehingga tidak ikut dianalisis.
    minimum: Baris data {row} (“{label}”) berisi nilai minimum seluruh observasi, sehingga tidak ikut dianalisis.
    maximum: Baris data {row} (“{label}”) berisi nilai maksimum seluruh observasi, sehingga tidak ikut dianalisis.
    median: Baris data {row} (“{label}”) berisi median seluruh observasi, sehingga tidak ikut dianalisis.
    sd: Baris data {row} (“{label}”) berisi standar deviasi seluruh observasi, sehingga tidak ikut dianalisis.
    variance: Baris data {row} (“{label}”) berisi varians seluruh observasi, sehingga tidak ikut dianalisis.
    count: Baris data {row} (“{label}”) berisi banyaknya observasi, sehingga tidak ikut dianalisis.
    subtotal: Baris data {row} merangkum sekelompok observasi, sehingga tidak ikut dianalisis.
    other: Baris data {row} (“{label}”) berlabel ringkasan dan terletak bersama baris ringkasan lain, sehingga tidak ikut dianalisis.
    region: Baris data {row} (“{label}”) berisi angka wilayah yang mencakup baris-baris lainnya, sehingga tidak ikut dianalisis.
  merged_cells: Pada {items}, nilai yang ditulis sekali untuk beberapa baris berlaku bagi setiap baris itu.
  missing_codes: Kode yang ditetapkan dalam berkas sebagai <i>missing value</i> pada {items} diperlakukan sebagai nilai hilang.
  value_labels: Label nilai pada {items} dibaca sebagai kategori.
  value_codes: Berkas memuat label nilai untuk {items}, tetapi yang dibaca adalah kode angkanya.
  thousands: Angka pada {items} memakai pemisah ribuan; misalnya, {written} dibaca sebagai {read}.
  decimal_commas: Angka pada {items} memakai koma sebagai tanda desimal; misalnya, {written} dibaca sebagai {read}.
  decimal_commas_kept: Angka pada {items} memakai koma sebagai tanda desimal.
  mixed_marks: Pada {items}, titik dan koma sama-sama dipakai sebagai tanda desimal; misalnya, {written} dibaca sebagai {read}.
  decimal_points: Titik pada {items} dibaca sebagai tanda desimal, sehingga {written} bernilai {read}. Jika titik itu pemisah ribuan, isilah <code>decimal</code> dengan <code>comma</code>.
  units: Lambang mata uang atau persen pada {items} dihilangkan; misalnya, {written} dibaca sebagai {read}.
  brackets: Angka dalam kurung pada {items} dibaca sebagai bilangan negatif; misalnya, {written} dibaca sebagai {read}.
  measures: Satuan atau tanda catatan kaki pada {items} dihilangkan; misalnya, {written} dibaca sebagai {read}.
  multiples: Bilangan yang disingkat pada {items} dibaca dengan nilai penuhnya; misalnya, {written} dibaca sebagai {read}.
  durations: Waktu pada {items} dibaca sebagai banyaknya jam, atau menit jika tidak ada sel yang memuat jam; misalnya, {written} dibaca sebagai {read}.
  percentages: Persentase pada {items} disamakan skalanya dengan berkas pertama; misalnya, {written} dibaca sebagai {read}.
  dates: Teks pada {items} dibaca sebagai tanggal; misalnya, {written} dibaca sebagai {read} (tahun, bulan, tanggal).
  missing_signs: Sel berisi {signs} pada {items} diperlakukan sebagai nilai hilang.
  missing_signs_cut: Sel berisi tanda seperti {signs} diperlakukan sebagai nilai hilang pada sejumlah kolom, antara lain {items}.
  level: "{written} dengan {read} pada {column}"
  merged_levels: Kategori yang hanya berbeda huruf kapital atau spasinya digabungkan, yaitu {items}.
  name: "{written} merujuk pada {read}"
  matched_names: Di antara nama kolom dalam spesifikasi, {items}.
  identifiers: Kolom {items} tampaknya hanya berisi nomor atau identitas baris, tetapi ikut menjadi variabel independen karena tanda titik dalam formula. Jika memang demikian, cantumkan kolom tersebut pada <code>drop</code>, sebab koefisiennya tidak bermakna.
unquoted:
  measures: Satuan atau tanda catatan kaki pada {items} dihilangkan.
  multiples: Bilangan yang disingkat pada {items} dibaca dengan nilai penuhnya.
  durations: Waktu pada {items} dibaca sebagai banyaknya jam, atau menit jika tidak ada sel yang memuat jam.
  percentages: Persentase pada {items} disamakan skalanya dengan berkas pertama.
