# report/templating/images.py
'save a smaller copy': 'simpan salinan yang lebih kecil'
'`{name}` has more than {most:,} pixels': '`{name}` berukuran lebih dari {most:,} piksel'
'save it as PNG': 'simpan sebagai PNG'
'`{name}` is not a readable PNG or JPEG image': '`{name}` bukan gambar PNG atau JPEG yang bisa dibaca'

# report/templating/design.py
'no section `{name}`': 'tidak ada bagian `{name}`'
'remove one': 'hapus salah satu'
'`{name}` is listed twice': '`{name}` ditulis dua kali'
'this file must be a list of `key: value` lines': 'berkas ini harus berisi baris-baris `kunci: nilai`'
'this is not a page setting': 'ini bukan pengaturan halaman'
'{setting_error}': 'nilai pengaturan ini tidak bisa dipakai ({setting_error})'
'a sentence must be text': 'kalimat harus berupa teks'
'put it in quotes': 'beri tanda kutip'
'no sentence `{name}`': 'tidak ada kalimat `{name}`'
'this sentence has no `{{{unknown}}}`': 'kalimat ini tidak punya `{{{unknown}}}`'

# report/formats/html.py
'no sentence `{key}` in `{language}`': 'tidak ada kalimat `{key}` dalam bahasa `{language}`'
'`{key}` needs {lacking}': '`{key}` perlu {lacking}'

# report/maths/parser.py
'the formula ends too soon': 'rumusnya belum selesai'
'close every `{`, `\left` and `\begin`, and give each command its argument':
  'tutup setiap `{`, `\left`, dan `\begin`, dan beri tiap perintah argumennya'
'a `}` closes nothing, or comes too soon': 'ada `}` yang tidak punya pasangan, atau muncul terlalu awal'
'check the braces': 'periksa kurung kurawalnya'
'a `&` stands outside a matrix': 'ada `&` di luar matriks'
'write `\&`, or put the lines in `\begin{aligned} ... \end{aligned}`':
  'tulis `\&`, atau taruh baris-barisnya dalam `\begin{aligned} ... \end{aligned}`'
'a `\\` stands inside braces or brackets': 'ada `\\` di dalam kurung'
'close them first': 'tutup dulu kurungnya'
'a `\right` has no `\left`': 'ada `\right` tanpa `\left`'
'add one, or check the braces between them': 'tambahkan pasangannya, atau periksa kurung kurawal di antara keduanya'
'an `\end` has no `\begin`': 'ada `\end` tanpa `\begin`'
'add it': 'tambahkan dulu'
'`{token}` is missing before `{found}`': 'kurang `{token}` sebelum `{found}`'
'split it in two': 'pecah menjadi dua'
'the formula is nested more than {most} deep': 'rumus ini bersarang lebih dari {most} tingkat'
'one symbol has two `{mark}`': 'satu simbol punya dua `{mark}`'
'group them with braces, as in `x{mark}{{a{mark}b}}`':
  'kelompokkan dengan kurung kurawal, misalnya `x{mark}{{a{mark}b}}`'
'put the value in braces': 'taruh nilainya dalam kurung kurawal'
'a `{token}` stands where a value should': 'ada `{token}` di tempat yang seharusnya berisi nilai'
'`\left` and `\right` need a bracket': '`\left` dan `\right` harus diikuti tanda kurung'
'write `\left(`, `\left\{` or, for none, `\left.`': 'tulis `\left(`, `\left\{`, atau `\left.` jika tanpa kurung'
'close the braces before it': 'tutup kurung kurawal sebelumnya'
'`\{command}` cannot stand in `\text`': '`\{command}` tidak boleh ada di dalam `\text`'
'use bmatrix, pmatrix, cases or aligned': 'pakai `bmatrix`, `pmatrix`, `cases`, atau `aligned`'
'`\begin{{{name}}}` is not known': '`\begin{{{name}}}` tidak dikenal'
'`\begin{{{name}}}` is closed under another name': '`\begin{{{name}}}` ditutup dengan nama lain'
'close it with `\end{{{name}}}`': 'tutup dengan `\end{{{name}}}`'
'docs/reference/own-words.md lists the commands': 'daftar perintahnya ada di docs/reference/own-words.md'
'did you mean `\{match}`?': 'mungkin maksudnya `\{match}`?'
'`\{name}` is not a known TeX command': 'perintah TeX `\{name}` tidak dikenal'

# report/document/outline.py
'a sentence refers to a table or figure that the template leaves out':
  'ada kalimat yang merujuk tabel atau gambar yang tidak ditampilkan templat'
'show the whole part': 'tampilkan bagian itu seluruhnya'

# report/formats/pdf/__init__.py
"no PDF was written: the Pango library is missing. HTML works without it. To install it:\n  Debian, Ubuntu  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n  macOS           brew install pango\n  Windows         install MSYS2 from msys2.org and run in its shell: pacman -S mingw-w64-x86_64-pango\nOr open the HTML report in a browser and print it to PDF.":
  "PDF tidak dibuat karena pustaka Pango belum terpasang. HTML tetap bisa dibuat. Cara memasangnya:\n  Debian, Ubuntu  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n  macOS           brew install pango\n  Windows         pasang MSYS2 dari msys2.org, lalu jalankan di shell-nya: pacman -S mingw-w64-x86_64-pango\nAtau buka laporan HTML di browser, lalu cetak ke PDF."

# report/templating/templates.py
'no template file `{name}`': 'tidak ada berkas templat `{name}`'
'this file includes itself; the built-in one of its name is under `{original}`':
  'berkas ini menyertakan dirinya sendiri; berkas bawaan dengan nama yang sama ada di `{original}`'
'{template_error}': 'templat tidak bisa dipakai ({template_error})'
'docs/reference/own-template.md lists what a template receives': 'data yang diterima templat tercantum di docs/reference/own-template.md'

# report/user_text/live.py
'a `{{{{ }}}}` holds more than {most:,} characters': 'ada `{{{{ }}}}` yang berisi lebih dari {most:,} karakter'
'it takes one path and one format': 'isinya cukup satu jalur dan satu format'
'no format `{style}`': 'tidak ada format `{style}`'
'`{path}` is not a number': '`{path}` bukan angka'
'remove `| {style}`': 'hapus `| {style}`'

# report/user_text/loading.py
'this text cannot hold a `{{ }}` or a picture': 'teks ini tidak boleh memuat `{{ }}` atau gambar'
'a `{written}` is not closed': 'ada `{written}` yang belum ditutup'
'close it before the next blank line': 'tutup sebelum baris kosong berikutnya'
'add `}}` after the path': 'tambahkan `}}` setelah jalurnya'
'a picture cannot come from an address': 'gambar tidak bisa diambil dari alamat web'
"save it beside the text, and give its file's name":
  'simpan di folder yang sama dengan teksnya, lalu tulis nama berkasnya'
'use fewer': 'kurangi jumlahnya'
'the texts have more than {most} pictures': 'semua teks memuat lebih dari {most} gambar'
'save it as plain text, in UTF-8': 'simpan sebagai teks biasa, dalam UTF-8'
'`{path}` is not a text file': '`{path}` bukan berkas teks'
'`{path}` has {count:,} characters, more than the limit of {most:,}':
  '`{path}` berisi {count:,} karakter, melebihi batas {most:,}'
'shorten it': 'persingkat'
'this text has more than {most:,} formulas': 'teks ini memuat lebih dari {most:,} rumus'
'this text has more than {most} pictures': 'teks ini memuat lebih dari {most} gambar'
'a table in this text has more than {most} columns': 'ada tabel dalam teks ini yang lebih dari {most} kolom'

# report/user_text/passage.py
'a formula has more than {most:,} characters': 'ada rumus yang lebih dari {most:,} karakter'
