# data/reading/layout/total_rows.py
'is labelled `{region}`, the region that holds the other rows':
  'berlabel `{region}`, yaitu wilayah yang mencakup baris-baris lain'
'stands apart below the table, and does not look like an observation':
  'terpisah di bawah tabel dan tidak tampak seperti observasi'
'is labelled `{word}`, so it may sum up other rows': 'berlabel `{word}`, jadi mungkin merangkum baris lain'
'sums up the rows above it, yet other rows follow': 'merangkum baris-baris di atasnya, tetapi masih diikuti baris lain'
'is labelled `{word}`, though its numbers do not follow from the rows above':
  'berlabel `{word}`, meskipun angkanya tidak cocok dengan baris-baris di atasnya'
'is the sum of the rows above in some of its columns': 'berisi jumlah baris-baris di atasnya pada sebagian kolom'
'is the sum of the few rows above it': 'berisi jumlah beberapa baris di atasnya'
'holds the means of the rows above': 'berisi rata-rata baris-baris di atasnya'
'has more decimals than the rows above, as a row of statistics has':
  'memiliki lebih banyak angka desimal daripada baris-baris di atasnya, seperti baris statistik'
'has `{word}` where the rows above have their number': 'berisi `{word}` di tempat nomor urut baris-baris di atasnya'
'is the sum of the rows below it': 'berisi jumlah baris-baris di bawahnya'
'is labelled `{word}`, so it may not be an observation': 'berlabel `{word}`, jadi mungkin bukan observasi'
'sums up a group of rows next to it': 'merangkum sekelompok baris di dekatnya'

# data/reading/formats/delimited.py
'`{name}` has more than the limit of {most:,} columns': '`{name}` melebihi batas {most:,} kolom'
'save the columns you need': 'simpan kolom yang diperlukan saja'
'save it as CSV or as an Excel workbook': 'simpan sebagai CSV atau berkas Excel'
'`{name}` is not a table that can be read: line {line} has a NUL byte':
  '`{name}` bukan tabel yang bisa dibaca: baris {line} memuat bita NUL'
'`{name}` is a web page or XML': '`{name}` adalah halaman web atau XML'
'open it in a spreadsheet and save it as xlsx or CSV': 'buka di program spreadsheet, lalu simpan sebagai xlsx atau CSV'
'every row has {count} cells, one more than the header':
  'setiap baris berisi {count} sel, satu lebih banyak daripada judul kolomnya'
"if the rows start with R's row names, put a `{mark}` at the start of the header; otherwise add the missing name, or put quotes around each cell that holds a `{mark}`":
  'jika setiap baris diawali nama baris dari R, tambahkan `{mark}` di awal baris judul kolom; jika tidak, tambahkan nama kolom yang kurang, atau beri tanda kutip pada setiap sel yang memuat `{mark}`'

# data/guessing/first_model.py
'no column holds numbers that vary': 'tidak ada kolom angka yang nilainya bervariasi'
'a regression needs one as its response': 'regresi perlu satu kolom seperti itu sebagai variabel dependen'

# data/reading/layout/header_row.py
'it needs a header line and rows': 'isinya harus berupa baris judul kolom dan baris-baris data'
'`{name}` is empty': '`{name}` kosong'
'row {row} of `{name}` is empty, so it is not the header':
  'baris {row} di `{name}` kosong, jadi bukan baris judul kolom'
'change `header`': 'ubah `header`'
'add `header: {row}` if these are the names, or `header: none`':
  'tambahkan `header: {row}` jika itu memang nama kolom, atau `header: none`'
'add `header: {above}` if the row above names the columns, `header: {row}` if these are the names, or `header: none`':
  'tambahkan `header: {above}` jika nama kolom ada di baris atasnya, `header: {row}` jika itu memang nama kolom, atau `header: none`'
'no header was found in `{name}`: its row {row} holds values such as `{value}`':
  'judul kolom tidak ditemukan di `{name}`: baris {row} berisi nilai seperti `{value}`'

# data/reading/layout/observations.py
'`rows` is {stated:,}, but the table has {size:,}': '`rows` diisi {stated:,}, padahal tabelnya {size:,} baris'
'remove `rows` to read the whole table': 'hapus `rows` untuk membaca seluruh tabel'
'add `rows: {number}` to end the data above it, or `rows: all` if it is an observation':
  'tambahkan `rows: {number}` agar data berakhir di atasnya, atau `rows: all` jika itu memang observasi'
'add `rows: {number}` if the data ends above it; if the rows below it are data, leave it out with `filter`; or add `rows: all` if it is an observation':
  'tambahkan `rows: {number}` jika data berakhir di atasnya; jika baris-baris di bawahnya masih data, keluarkan baris itu dengan `filter`; atau tambahkan `rows: all` jika itu memang observasi'
'leave it out with `filter` or delete it, or add `rows: all` if it is an observation':
  'keluarkan dengan `filter` atau hapus baris itu, atau tambahkan `rows: all` jika itu memang observasi'
'is the title of a second table with the same header': 'adalah judul tabel kedua dengan judul kolom yang sama'
'add `rows: {number}` to read only the first table, or `rows: all` to read both as one':
  'tambahkan `rows: {number}` untuk membaca tabel pertama saja, atau `rows: all` untuk membaca keduanya sebagai satu tabel'
'delete from the file the rows that are not data, or add `rows: all` if every row is an observation':
  'hapus dari berkas baris-baris yang bukan data, atau tambahkan `rows: all` jika semua baris memang observasi'
'holds only years': 'hanya berisi angka tahun'
'add `header: {rows}` if it is part of the header, or `rows: all` if it is an observation':
  'tambahkan `header: {rows}` jika itu bagian dari judul kolom, atau `rows: all` jika itu memang observasi'
'row {number} {reason}': 'baris {number} {reason}'

# data/reading/formats/plain_rows.py
'`{name}` is not a table: {error}': '`{name}` bukan tabel: {error}'
'look for a quote that is not closed': 'cari tanda kutip yang belum ditutup'

# data/reading/record.py
'the data has no rows': 'data tidak punya baris'
'it needs a header line with rows below it': 'harus ada baris judul kolom dengan baris data di bawahnya'

# data/reading/formats/stored.py
'correct it': 'perbaiki dulu'
'this is not valid JSON: {msg}': 'ini bukan JSON yang sah: {msg}'
'write it as [{"x": 1, "y": 2}, ...]': 'tulis seperti [{"x": 1, "y": 2}, ...]'
'`{name}` does not hold one list of records': 'isi `{name}` bukan satu daftar baris data'
'the data has {rows:,} cells, more than the limit of {limit:,}': 'data berisi {rows:,} sel, melebihi batas {limit:,}'
'save a part of it': 'simpan sebagian saja'

# data/reading/formats/text_rows.py
'comma': 'koma'
'semicolon': 'titik koma'
'tab': 'tab'
'bar': 'garis tegak'
'space': 'spasi'
'a quotation that starts on this line is not closed': 'tanda kutip yang dibuka di baris ini belum ditutup'
'add or remove a quote': 'tambahkan atau hapus satu tanda kutip'
'an empty cell keeps its {mark} and a cell that holds one needs quotes; if the table was misjudged, set `separator`, `header` or `rows`':
  'sel kosong tetap perlu {mark}, dan sel yang memuat tanda itu harus diberi tanda kutip; jika tabelnya salah dibaca, atur `separator`, `header`, atau `rows`'
'{count} cells': '{count} sel'
'{count} cell': '{count} sel'
'this line has {size} and the header has {width}': 'baris ini berisi {size}, padahal judul kolomnya ada {width}'
'check its quotes, or set `separator`': 'periksa tanda kutipnya, atau atur `separator`'
'`{name}` is not a well-formed table': 'susunan tabel `{name}` tidak beraturan'

# data/reading/formats/workbook.py
'`{name}` unpacks to {size:,} MB, more than the limit of {most} MB':
  'setelah diekstrak, `{name}` berukuran {size:,} MB, melebihi batas {most} MB'
'save the sheet as CSV': 'simpan lembarnya sebagai CSV'
'a sheet of `{name}` reaches {letters}{row}, more than the limit of {most:,} cells':
  'salah satu lembar `{name}` terisi sampai {letters}{row}, melebihi batas {most:,} sel'
'delete stray cells far from the table, or save the sheet as CSV':
  'hapus sel yang tercecer jauh dari tabel, atau simpan lembarnya sebagai CSV'
'`{name}` has no sheet `{wanted}`': '`{name}` tidak punya lembar `{wanted}`'
'`{name}` holds a text that is not in the encoding that the file states':
  '`{name}` memuat teks yang tidak sesuai dengan pengodean yang dinyatakan berkas itu'
'save it again without its text variables, or export it as CSV or as an Excel workbook':
  'simpan ulang tanpa variabel teksnya, atau ekspor sebagai CSV atau buku kerja Excel'
"`{name}` holds {codes}, first {in_rows}, which the file's notes give as no measurement":
  '`{name}` memuat {codes}, pertama kali {in_rows}, yang menurut keterangan berkas bukan hasil pengukuran'
'recode each as NA or as the number to use, or give the column the type `number` to keep it':
  'ubah masing-masing menjadi NA atau angka yang dipakai dengan `recode`, atau beri kolom itu tipe `number` agar nilainya tetap'
