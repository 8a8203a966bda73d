# data/reading/values/columns.py
'`{name}` looks like dates, but holds {cells}': '`{name}` tampaknya berisi tanggal, tetapi ada {cells}'
'correct those cells, recode them as NA, or give the column the type `factor`':
  'perbaiki sel itu, kodekan ulang menjadi NA, atau beri kolomnya tipe `factor`'
'`{name}` has dates in two orders: {cell} and {other_cell}':
  'tanggal di `{name}` ditulis dengan dua urutan: {cell} dan {other_cell}'
'write them in one way': 'seragamkan penulisannya'
'in `{name}`, {cell} could have the day or the month first':
  'pada `{name}`, {cell} bisa dibaca tanggal dulu atau bulan dulu'
'add `dates: {order}` or `dates: {other_order}`': 'tambahkan `dates: {order}` atau `dates: {other_order}`'
'`{name}` mixes {cell} and {other_cell}, whose day and month may be swapped':
  '`{name}` mencampur {cell} dan {other_cell}, yang tanggal dan bulannya mungkin tertukar'
'the two-digit years in `{name}` do not show their century': 'tahun dua digit pada `{name}` tidak menunjukkan abadnya'
'write the years with four digits': 'tulis tahunnya dengan empat digit'
'`{name}` has other units here than in the main file': 'satuan `{name}` di sini berbeda dari satuannya di berkas utama'

# data/preparing/convert.py
'correct those cells, recode each as the number to use or as NA, or give the column the type `factor`':
  'perbaiki sel itu, kodekan ulang menjadi angka yang akan dipakai atau NA, atau beri kolomnya tipe `factor`'
'a number': 'angka'
'a date': 'tanggal'
'a boolean': 'nilai benar/salah'
'no row holds `{old}`': 'tidak ada baris yang berisi `{old}`'
'did you mean `{level}`?': 'mungkin maksudnya `{level}`?'
'use `type: factor`': 'pakai `type: factor`'
'a column of type {type} has no levels': 'kolom bertipe `{type}` tidak punya kategori'
'use `number`': 'pakai `number`'
'a whole number': 'bilangan bulat'
'correct it, or recode it as NA': 'perbaiki, atau kodekan ulang menjadi NA'
'write dates as 2024-03-31': 'tulis tanggal seperti 2024-03-31'
'write TRUE or FALSE, or recode it': 'tulis TRUE atau FALSE, atau kodekan ulang'
'`{name}` looks like numbers, but holds {cells}': '`{name}` tampaknya berisi angka, tetapi ada {cells}'
"{hint}; if that row is part of the header, list the header's rows under `header`":
  '{hint}; jika baris itu bagian dari judul kolom, sebutkan baris-baris judulnya pada `header`'
'list it, or recode it as NA': 'cantumkan, atau kodekan ulang menjadi NA'
'among the `levels`': 'salah satu dari `levels`'
'no level `{reference}` to be the reference': 'tidak ada kategori `{reference}` untuk dijadikan acuan'
'not {what}: {cells}': 'bukan {what}: {cells}'
'`{cell}` {in_rows}': '`{cell}` {in_rows}'

# data/preparing/new_rows.py
'this case lacks {items}, which another case gives': 'kasus ini tidak memuat {items}, padahal kasus lain memuatnya'
'add a value, or NA': 'isi nilainya, atau tulis NA'
'`{header}`: {cause}': '`{header}`: {cause}'
'the grid has {size:,} rows, more than the limit of {most:,}': '`grid` berisi {size:,} baris, melebihi batas {most:,}'
'cross fewer columns': 'kurangi kolom yang disilangkan'
'`{name}` is computed from {items} too': '`{name}` juga dihitung dari {items}'
'leave it out of the grid': 'keluarkan dari `grid`'
'`{name}` has no values': '`{name}` tidak punya nilai'

# data/sources/fetch.py
'rows {numbers} of `{file}`': 'baris {numbers} pada `{file}`'
'row {numbers} of `{file}`': 'baris {numbers} pada `{file}`'
'in {places}': 'di {places}'

# data/reading/values/quantities.py
'in `{name}`, {cell} may have lost three zeros': 'pada `{name}`, {cell} mungkin kehilangan tiga angka nol'
"write the column's numbers in full, with no thousands mark": 'tulis angka di kolom itu selengkapnya, tanpa pemisah ribuan'
'`{name}` holds {cell}, but another file has it in `{unit}`': '`{name}` berisi {cell}, tetapi berkas lain memakai `{unit}`'
'`{name}` has percent signs in some files only, and {cell} may be 100 times off':
  '`{name}` bertanda persen hanya di sebagian berkas, dan {cell} mungkin meleset 100 kali lipat'
'write the column in one way in every file': 'seragamkan penulisan kolom itu di semua berkas'
'in `{name}`, {cell} could be {whole:.0f} or {other_whole:g}':
  'pada `{name}`, {cell} bisa berarti {whole:.0f} atau {other_whole:g}'
'add `decimal: {word}` for {whole:.0f}, or `decimal: {other_word}` for {other_whole:g}':
  'tambahkan `decimal: {word}` untuk {whole:.0f}, atau `decimal: {other_word}` untuk {other_whole:g}'
'`{name}` uses one mark for thousands in {cell} and for decimals in {other_cell}':
  '`{name}` memakai tanda yang sama untuk ribuan pada {cell} dan untuk desimal pada {other_cell}'
'correct the cell, or add `decimal: {word}` if both are meant':
  'perbaiki selnya, atau tambahkan `decimal: {word}` jika keduanya memang benar'
'`{name}` mixes units, as in {cell} and {other_cell}': 'satuan di `{name}` bercampur, misalnya {cell} dan {other_cell}'
'write the whole column in one way': 'seragamkan penulisan seluruh kolom'
'`{name}` holds the text {cell}, but also the number {other_cell}':
  '`{name}` berisi teks {cell}, tetapi juga angka {other_cell}'
'the spreadsheet may have taken a thousands mark for a decimal mark; correct the cells':
  'program spreadsheet mungkin membaca pemisah ribuan sebagai tanda desimal; perbaiki selnya'

# data/reading/read.py
'a workbook': 'berkas spreadsheet'
'an SPSS file': 'berkas SPSS'
'a Stata file': 'berkas Stata'
'a Parquet file': 'berkas Parquet'
'remove one, or its rows would count twice': 'hapus salah satu, agar barisnya tidak terhitung dua kali'
'this file is a copy of `{first}`': 'berkas ini salinan dari `{first}`'
'text': 'teks'
'`{key}` does not apply to `{name}`, which is {kind}': '`{key}` tidak berlaku untuk `{name}`, yang berupa {kind}'
'remove it': 'hapus saja'
'it may be cut short, damaged or locked with a password; open it and save it again':
  'berkasnya mungkin terpotong, rusak, atau dikunci dengan kata sandi; buka, lalu simpan ulang'
'`{name}` cannot be read as {kind}': '`{name}` tidak bisa dibaca sebagai {kind}'

# data/sources/stack.py
'numbers': 'angka'
'dates': 'tanggal'
'TRUE and FALSE': 'TRUE dan FALSE'
'`{name}` has no column in common with `{other_name}`': '`{name}` tidak punya kolom yang sama dengan `{other_name}`'
'give it the same header, or narrow the pattern': 'samakan judul kolomnya, atau persempit polanya'
'`{cell}` in row {row} of `{file}`': '`{cell}` di baris {row} pada `{file}`'
'correct such cells, recode them as NA, or give the column the type `factor`':
  'perbaiki sel seperti itu, kodekan ulang menjadi NA, atau beri kolomnya tipe `factor`'
'`{name}` holds {holds} in `{other_name}`, but {cell}': '`{name}` berisi {holds} pada `{other_name}`, tetapi ada {cell}'

# data/sources/archives.py
'a compressed file': 'berkas terkompresi'
'`{name}` holds several files: {items}': '`{name}` berisi beberapa berkas: {items}'
'unpack it, then name the one to read, or stack them with a pattern such as `*.csv`':
  'ekstrak dulu, lalu sebutkan berkas yang akan dibaca, atau gabungkan semuanya dengan pola seperti `*.csv`'
'`{name}` unpacks to more than the limit of {most} MB': 'isi `{name}` setelah diekstrak melebihi batas {most} MB'
'unpack it, and name the file itself': 'ekstrak dulu, lalu sebutkan berkas hasilnya'

# data/reading/values/levels.py
'in `{name}`, `{level}` and `{other_level}` could be one category or two':
  'pada `{name}`, `{level}` dan `{other_level}` bisa berarti satu kategori atau dua'
'recode one as the other to join them, or give the column the type `factor` to keep both':
  'kodekan ulang yang satu menjadi yang lain untuk menyatukannya, atau beri kolomnya tipe `factor` agar tetap terpisah'

# data/reading/values/measures.py
'in `{name}`, the M of `{cell}` could mean 1000000 or 1000000000':
  'pada `{name}`, huruf M dalam `{cell}` bisa berarti 1000000 atau 1000000000'
'write `juta` or `miliar` in its place': 'ganti dengan `juta` atau `miliar`'
'write the whole column in one way, or give it the type `number` if the plain numbers need no change':
  'seragamkan penulisan seluruh kolom, atau beri tipe `number` jika angka tanpa satuan itu sudah benar'
'write the whole column in one way, recode the odd cells, or give it the type `factor`':
  'seragamkan penulisan seluruh kolom, kodekan ulang sel yang berbeda, atau beri tipe `factor`'
'in `{name}`, cells such as `{cell}` could be numbers or categories':
  'pada `{name}`, sel seperti `{cell}` bisa berupa angka atau kategori'
'give the column the type `number` or `factor`': 'beri kolomnya tipe `number` atau `factor`'
