sources:
  from_files:
    one: Data dibaca dari satu-satunya berkas yang sesuai dengan pola {file}, yang terdiri atas {rows} baris dan {columns} kolom.
    many: Sebanyak {count} berkas yang sesuai dengan pola {file} digabungkan menurut nama kolom menjadi satu tabel yang terdiri atas {rows} baris dan {columns} kolom.
  from_url: Data diunduh dari {file} dan terdiri atas {rows} baris dan {columns} kolom.
  from_sql: Data merupakan hasil kueri pada basis data {file} dan terdiri atas {rows} baris dan {columns} kolom.
  files: Penomoran baris berlanjut dari satu berkas ke berkas berikutnya, seperti pada {table}.
  last_files: Penomoran baris berlanjut dari satu berkas ke berkas berikutnya, seperti pada {table} yang memuat {count} berkas terakhir.
  files_caption: Berkas data menurut urutan penggabungannya
  in_files: "Pada berkas {items}: {sentences}"
  in_every_file: "Pada semua berkas: {sentences}"
  more_decisions: Ketentuan lain untuk masing-masing berkas tercatat dalam {file}.
  absent: Kolom {items} tidak terdapat pada {files}, sehingga nilainya dianggap hilang untuk baris dari berkas tersebut.
  more_absent: Sebanyak {count} kolom lainnya juga hanya terdapat pada sebagian berkas.
  spelling: "{written} dengan {read}"
  without_rows: Berkas {items} dilewati karena tidak berisi baris data.
  matched: Kolom yang namanya berbeda antarberkas disatukan, yaitu {items}.
  span:
    rows: "{count} baris"
    days: "{count} hari"
    weeks: "{count} minggu"
    months: "{count} bulan"
    years: "{count} tahun"
  window:
    rows: Analisis dibatasi pada {span} terakhir, sehingga {removed} baris dikeluarkan.
    rows_all: Analisis dibatasi pada {span} terakhir; banyaknya baris belum melebihi batas itu, sehingga tidak ada baris yang dikeluarkan.
    dates: Analisis dibatasi pada {span} terakhir menurut {column}, yaitu dari {first} sampai {last}, sehingga {kept} baris dipertahankan dan {removed} baris dikeluarkan.
    dates_all: Analisis dibatasi pada {span} terakhir menurut {column}, yaitu dari {first} sampai {last}, dan semua baris tercakup di dalamnya.
    undated: Sebanyak {count} baris di antaranya dikeluarkan karena tidak memiliki tanggal.
unquoted:
  titles:
    one: Satu baris di atas tabel diabaikan.
    many: Sebanyak {count} baris di atas tabel diabaikan.
  notes:
    one: Satu baris di bawah tabel diabaikan.
    many: Sebanyak {count} baris di bawah tabel diabaikan.
  summary: Baris data {row} berisi ringkasan baris-baris lain, sehingga tidak ikut dianalisis.
  thousands: Angka pada {items} memakai pemisah ribuan.
  decimal_commas: Angka pada {items} memakai koma sebagai tanda desimal.
  mixed_marks: Pada {items}, titik dan koma sama-sama dipakai sebagai tanda desimal.
  decimal_points: Titik pada {items} dibaca sebagai tanda desimal. Jika titik itu pemisah ribuan, isilah <code>decimal</code> dengan <code>comma</code>.
  units: Lambang mata uang atau persen pada {items} dihilangkan.
  brackets: Angka dalam kurung pada {items} dibaca sebagai bilangan negatif.
  dates: Teks pada {items} dibaca sebagai tanggal.
  missing_signs: Sel pada {items} yang berisi tanda kosong diperlakukan sebagai nilai hilang.
  merged_levels: Pada {items}, kategori yang hanya berbeda huruf kapital atau spasinya digabungkan.
heads:
  source_file: Berkas
  source_rows: Banyak baris
  source_first_row: Nomor baris pertama
  source_last_row: Nomor baris terakhir
r_code:
  window: Ambil baris yang terbaru
  row_numbers: Beri nomor baris seperti dalam laporan, dengan melewati baris yang disisihkan
  sorted_already: Baris dalam berkas sudah diurutkan menurut {columns}
  kept_already: 'Berkas hanya memuat baris yang memenuhi syarat: {condition}'
  window_already: Berkas hanya memuat baris yang terbaru
  ready_made: Kolom {name} = {expression} juga bergantung pada baris yang tidak disertakan, sehingga nilainya sudah tersimpan dalam berkas
