# spec/assignment.py
'`{written}` is not an amount': '`{written}` bukan besaran'
'write a number such as 0.01, or a share such as 0.5%': 'tulis angka seperti 0.01, atau persentase seperti 0.5%'
'remove one of them': 'hapus salah satunya'
'`{given}` does not go with `manual: true`': '`{given}` tidak bisa dipakai bersama `manual: true`'
'the question has no `answer`': 'soal ini belum punya `answer`'
'add a path such as `models.chosen.r2`, or `manual: true`':
  'tambahkan jalur seperti `models.chosen.r2`, atau `manual: true`'
'keep one of them': 'pakai salah satu saja'
'questions': 'soal'
'ask fewer': 'kurangi soalnya'
'a question cannot be named `{name}`': 'soal tidak boleh bernama `{name}`'
'the gradebook has such a column; choose another name': 'nama itu sudah menjadi kolom di daftar nilai; pilih nama lain'
'each grade needs its own lowest percentage, and the last starts at 0':
  'tiap nilai huruf perlu persentase terendahnya sendiri, dan yang terakhir mulai dari 0'
'write A: 80, ..., E: 0': 'tulis A: 80, ..., E: 0'

# spec/compose.py
'is this a data file?': 'apakah ini berkas data?'
'a spec may have {most:,} characters': 'spesifikasi paling panjang {most:,} karakter'
'a second YAML document starts here': 'dokumen YAML kedua dimulai di sini'
'remove the `---`': 'hapus `---`'
'YAML reads a value that starts with `*` as a reference': 'YAML membaca nilai yang diawali `*` sebagai rujukan'
'with its aliases written out, the spec has more than {most:,} characters':
  'jika semua aliasnya dijabarkan, spesifikasi ini lebih dari {most:,} karakter'
'repeat less': 'kurangi pengulangannya'
'move the data to a file': 'pindahkan datanya ke berkas'
'the spec holds more than {most:,} values': 'spesifikasi berisi lebih dari {most:,} nilai'
'check the brackets': 'periksa tanda kurungnya'
'the spec is nested more than {most} deep': 'spesifikasi bersarang lebih dari {most} tingkat'
'YAML reads a value that starts with `!` as a tag': 'YAML membaca nilai yang diawali `!` sebagai tag'
'inside double quotes, YAML reads `{escape}` as a control character':
  'di dalam kutip ganda, YAML membaca `{escape}` sebagai karakter kontrol'
'YAML reads everything from ` #` on as a comment': 'YAML membaca semua teks mulai dari ` #` sebagai komentar'
'YAML reads a value that starts with `{{` or `{[` as a mapping':
  'YAML membaca nilai yang diawali `{{` atau `{[` sebagai pasangan kunci dan nilai'
'this line is indented with a special kind of space': 'indentasi baris ini memakai spasi khusus'
'retype its indentation': 'ketik ulang indentasinya'
'inside {{...}}, the comma before `{name}` ends the value':
  'di dalam {{...}}, koma sebelum `{name}` mengakhiri nilainya'
'write decimals with a point, or else quote the value': 'tulis desimal dengan titik, atau beri nilainya tanda kutip'
'`{name}` is given twice, first on line {position}': '`{name}` ditulis dua kali, yang pertama di baris {position}'
'remove or rename one of them': 'hapus salah satunya, atau ganti namanya'

# spec/data.py
'this must give a new name for each column it lists': 'tiap kolom yang dicantumkan di sini harus diberi nama baru'
'write `old: new` lines, or a list of all names': 'tulis baris-baris `lama: baru`, atau daftar semua nama'
'make `train`, `validation` and `test` add up to 1': 'buat jumlah `train`, `validation`, dan `test` menjadi 1'
'the shares add up to {total:g}': 'jumlah proporsinya {total:g}'
'items': 'butir'
'split it into several scales': 'pecah menjadi beberapa skala'
'scales': 'skala'
'split the spec': 'pecah spesifikasinya'
"this is not the header's row": 'ini bukan nomor baris judul kolom'
'write its number in the file, a list such as [3, 4], or `none`':
  'tulis nomor barisnya di berkas, daftar seperti [3, 4], atau `none`'
'this is not a number of rows': 'ini bukan jumlah baris'
'write how many rows of data lie below the header, or `all`':
  'tulis banyaknya baris data di bawah judul kolom, atau `all`'
'`{given}` and `{other_given}` are both given': '`{given}` dan `{other_given}` sama-sama diisi'
'`{key}` says how to read a file, and the data comes from a query':
  '`{key}` mengatur cara membaca berkas, padahal datanya berasal dari kueri'
'a variable is expanded only in `url`, `sql.url` and `webhook`':
  'variabel hanya diganti dengan nilainya di `url`, `sql.url`, dan `webhook`'
'write the value itself here': 'tulis langsung nilainya di sini'
'this is an address, not a file': 'ini alamat, bukan berkas'
'write a web address under `url`, and a database under `sql`': 'tulis alamat web di `url`, dan basis data di `sql`'

# spec/document.py
'it may hold itself': 'mungkin isinya memuat dirinya sendiri'
"pass the data as `run(spec, data=frame)`, and cases as `frame.to_dict('records')`":
  "berikan data lewat `run(spec, data=frame)`, dan kasus lewat `frame.to_dict('records')`"
'a spec cannot hold a DataFrame': 'spesifikasi tidak bisa memuat DataFrame'

# spec/explain.py
"write it on the key's line, in quotes if it starts with a bracket":
  'tulis sebaris dengan kuncinya, dengan tanda kutip jika diawali tanda kurung'
'one piece of text': 'satu teks'
'write [a, b], or one `- item` on each line': 'tulis [a, b], atau satu `- butir` di tiap baris'
'write one `key: value` on each line, indented': 'tulis satu `kunci: nilai` di tiap baris, menjorok ke dalam'
'a mapping': 'pasangan kunci dan nilai'
'write `data: FILE.csv`, or `path: FILE.csv` on an indented line':
  'tulis `data: BERKAS.csv`, atau `path: BERKAS.csv` di baris yang menjorok'
'write one `new_column: expression` on each line, indented and with no dash':
  'tulis satu `kolom_baru: ekspresi` di tiap baris, menjorok dan tanpa tanda hubung'
'write one condition, with `&` between its parts': 'tulis satu syarat, dengan `&` di antara bagian-bagiannya'
'write one formula, or one `name: y ~ x` on each line, indented and with no dash':
  'tulis satu formula, atau satu `nama: y ~ x` di tiap baris, menjorok dan tanpa tanda hubung'
'write `rows:`, `data:` or `grid:` on an indented line': 'tulis `rows:`, `data:`, atau `grid:` di baris yang menjorok'
'above': 'di atas'
'below': 'di bawah'
'at least': 'paling kecil'
'at most': 'paling besar'
'unknown key `{key}`': 'kunci `{key}` tidak dikenal'
'`{key}` is missing': '`{key}` belum ada'
'this has no value': 'ini belum diisi'
'give it one, or remove it': 'isi nilainya, atau hapus saja'
'this must be {expected}': 'ini harus berupa {expected}'
'this must be a single value': 'ini harus berupa satu nilai saja'
'remove the brackets or the nested lines': 'hapus tanda kurung atau baris-baris di bawahnya'
'`{given}` is not known': '`{given}` tidak dikenal'
'write {number:g}% as {other_number:g}': 'tulis {number:g}% sebagai {other_number:g}'
'`{given}` must be {side} {bound:.15g}': '`{given}` harus {side} {bound:.15g}'
'write digits only': 'tulis angkanya saja'
'`{given}` is not a whole number': '`{given}` bukan bilangan bulat'
'`{given}` is not a number': '`{given}` bukan angka'
'write it with a decimal point and no % sign, such as 0.05':
  'tulis dengan titik desimal dan tanpa tanda %, misalnya 0.05'
'see the spec reference': 'lihat panduan spesifikasi'
"String should match pattern '{pattern}'": 'teks ini harus mengikuti pola `{pattern}`'
'{value_error}': 'nilai ini tidak bisa dipakai ({value_error})'
'under `{key}`': 'di bawah `{key}`'
'at the top level': 'di tingkat teratas'
'it belongs {places}': 'tempatnya {places}'

# spec/validators.py
'`{word}` is not known': '`{word}` tidak dikenal'

# spec/limits.py
'this has {count:,} {noun}, more than the limit of {most:,}': 'ini berisi {count:,} {noun}, melebihi batas {most:,}'
'models': 'model'
'split the spec, or let `select` search among the terms':
  'pecah spesifikasinya, atau biarkan `select` yang memilih suku'
'add them to the data file': 'tambahkan langsung ke berkas data'
'derived columns': 'kolom turunan'
'sort by fewer': 'kurangi kolom pengurutnya'
'columns': 'kolom'
'cases': 'kasus'
'move them to a file, named by `predict.data`': 'pindahkan ke berkas, lalu sebutkan di `predict.data`'
'compare fewer': 'kurangi yang dibandingkan'
'pairs': 'pasangan'
'list fewer': 'kurangi daftarnya'
'authors': 'penulis'
'characters': 'karakter'
'characters in its name': 'karakter pada namanya'

# spec/load.py
'a spec is a list of `key: value` lines': 'spesifikasi terdiri atas baris-baris `kunci: nilai`'
'start with `data: FILE.csv` and `models: y ~ x`': 'mulai dengan `data: BERKAS.csv` dan `models: y ~ x`'
'the spec has no `models`': 'spesifikasi belum punya `models`'
'add a line such as `models: y ~ x`': 'tambahkan baris seperti `models: y ~ x`'
'choose another name': 'pilih nama lain'
'a model cannot be named `{name}`': 'model tidak boleh bernama `{name}`'
"write it below a model's name, lined up with that model's `formula:`":
  'tulis di bawah nama model, sejajar dengan `formula:` model itu'
'`{name}` is a setting of one model': '`{name}` adalah pengaturan untuk satu model'
'no model or criterion `{choose}`': 'tidak ada model atau kriteria `{choose}`'

# spec/model.py
'`{method}` selection cannot start {start}': 'seleksi `{method}` tidak bisa memakai `start: {start}`'
'remove `start`, or use `method: both`': 'hapus `start`, atau pakai `method: both`'
'`{method}` selection cannot go by `{by}`': 'seleksi `{method}` tidak bisa memakai kriteria `{by}`'
'`{given}` has no effect on selection by `{by}`': '`{given}` tidak berpengaruh pada seleksi dengan `{by}`'
'add `by: p_value`, or remove it': 'tambahkan `by: p_value`, atau hapus saja'
'`enter` is above `remove`, so a term could enter and leave for ever':
  '`enter` lebih besar dari `remove`, jadi sebuah suku bisa keluar masuk tanpa henti'
'raise `remove`': 'naikkan `remove`'
'this is not a list of row numbers': 'ini bukan daftar nomor baris'
'write [3, 21], `outliers` or `influential`': 'tulis [3, 21], `outliers`, atau `influential`'
'`{key}` does not go with `fit: {fit}`': '`{key}` tidak bisa dipakai bersama `fit: {fit}`'
'remove it, or use the fit {fits}': 'hapus, atau ganti `fit` menjadi {fits}'
'change `select`': 'ubah `select`'
'`fit: {fit}` is selected stepwise only, and not among subsets':
  'model {fit} hanya bisa diseleksi secara bertahap, bukan dengan membandingkan himpunan bagian'
'list the rows by number': 'sebutkan nomor barisnya'
'`exclude: {exclude}` needs `fit: ols`': '`exclude: {exclude}` perlu `fit: ols`'
'`search` does not go with `weights`': '`search` tidak bisa dipakai bersama `weights`'
'`{key}` says how to read a file, and the cases are not in one':
  '`{key}` mengatur cara membaca berkas, padahal kasusnya tidak berasal dari berkas'

# spec/monitor.py
'the alert does not say when it fires': 'belum ditentukan kapan peringatan ini muncul'
'add `below`, `above`, `equals` or `changes_by`': 'tambahkan `below`, `above`, `equals`, atau `changes_by`'
'every value is below {below:g} or above {above:g}, so this would always fire':
  'semua nilai pasti di bawah {below:g} atau di atas {above:g}, jadi peringatan ini akan selalu muncul'
'swap them: the alert fires outside the range': 'tukar keduanya: peringatan muncul di luar rentang itu'
'alerts': 'peringatan'
'keep fewer': 'kurangi jumlahnya'
'this is not an http or https address': 'ini bukan alamat http atau https'
'write it in full, or as ${REGREPORT_WEBHOOK}': 'tulis selengkapnya, atau sebagai ${REGREPORT_WEBHOOK}'
'write `500`, `90 days` or `{column: date, months: 6}`': 'tulis `500`, `90 days`, atau `{column: date, months: 6}`'
'`{value}` is not a number of rows, days, weeks, months or years':
  '`{value}` bukan jumlah baris, hari, minggu, bulan, atau tahun'
'the window has no length': 'panjang `window` belum ditentukan'

# spec/overrides.py
'`{setting}` is not `key=value`': '`{setting}` tidak berbentuk `kunci=nilai`'
'write, for example, alpha=0.01': 'tulis, misalnya, alpha=0.01'
'set the whole of it': 'isi seluruhnya sekaligus'
'this has no `{wanted}` to set': 'di sini tidak ada `{wanted}` yang bisa diisi'

# spec/template.py
'no template `{written}`, built in or at `{path}`': 'tidak ada templat `{written}`, baik bawaan maupun di `{path}`'

# spec/texts.py
"this must be a text or one file's name": 'ini harus berupa teks atau nama satu berkas'
'write `|` and indent the text below it, or write `NAME.md` or `{file: NAME}`':
  'tulis `|` dengan teks menjorok di bawahnya, atau tulis `NAMA.md` atau `{file: NAMA}`'

# spec/yaml_mistakes.py
'put the whole value in single quotes': 'apit seluruh nilainya dengan kutip tunggal'
'use single quotes': 'pakai kutip tunggal'
'use spaces': 'pakai spasi'
'YAML does not allow a tab here': 'YAML tidak membolehkan tab di sini'
'inside double quotes, YAML reads a backslash as an escape':
  'di dalam kutip ganda, YAML membaca garis miring terbalik sebagai awal karakter khusus'
'YAML reads a value that starts with `{{` as a mapping':
  'YAML membaca nilai yang diawali `{{` sebagai pasangan kunci dan nilai'
'quote that value': 'beri nilai itu tanda kutip'
'between brackets, YAML reads `${` as the start of a mapping':
  'di dalam kurung, YAML membaca `${` sebagai awal pasangan kunci dan nilai'
'a key needs no backticks, even with spaces in it': 'kunci tidak perlu backtick, sekalipun memuat spasi'
'a key cannot start with a backtick': 'kunci tidak boleh diawali backtick'
'a YAML value cannot start with one of ` * ! @ % &': 'nilai YAML tidak boleh diawali salah satu dari ` * ! @ % &'
'text follows the closing quote': 'masih ada teks setelah kutip penutup'
'YAML reads a value that starts with `[` as a list': 'YAML membaca nilai yang diawali `[` sebagai daftar'
'YAML reads the second colon as the start of another value': 'YAML membaca titik dua yang kedua sebagai awal nilai lain'
'add one': 'tambahkan satu spasi'
'the colon after a key needs a space': 'titik dua setelah kunci harus diikuti spasi'
'this line holds a character that YAML does not allow': 'baris ini memuat karakter yang tidak dibolehkan YAML'
'this line is indented below line {above}, which has a value already':
  'baris ini menjorok di bawah baris {above}, yang sudah punya nilai'
'line it up with that key, or move that value to a line of its own, such as `formula:` or `path:`':
  'sejajarkan dengan kunci itu, atau pindahkan nilai itu ke barisnya sendiri, misalnya `formula:` atau `path:`'
'close it, and quote any value in it that holds a colon or a comma':
  'tutup dulu, dan beri tanda kutip pada nilai di dalamnya yang memuat titik dua atau koma'
'YAML cannot find the end of this `{opener}`': 'YAML tidak menemukan penutup `{opener}` ini'
'write `key: value`, and indent keys of one level by the same number of spaces':
  'tulis `kunci: nilai`, dan beri kunci yang setingkat jumlah spasi yang sama di depannya'
'YAML cannot read this line': 'YAML tidak bisa membaca baris ini'
these weights are not known: bobot ini tidak dikenal
"write a column, an expression or `{from: residuals}`": "tulis nama kolom, ekspresi, atau `{from: residuals}`"
