# formula/design.py
'add a constant, as in `I({shifted}) ~ ...`': 'tambahkan suatu bilangan, misalnya `I({shifted}) ~ ...`'
'the model has more than {most:,} coefficients': 'model punya lebih dari {most:,} koefisien'
'use fewer levels or interactions': 'kurangi kategori atau interaksinya'
'{rows:,} rows by {count:,} coefficients is more than the limit of {most:,} numbers':
  '{rows:,} baris kali {count:,} koefisien melebihi batas {most:,} angka'
'use fewer levels, interactions or rows': 'kurangi kategori, interaksi, atau barisnya'

# formula/evaluate.py
'`{call}` has fewer than two values to work from': 'nilai yang tersedia untuk `{call}` kurang dari dua'
'check the column for missing values': 'periksa nilai yang kosong di kolom itu'
'`{node}` holds categories, and a number is needed here': '`{node}` berisi kategori, padahal di sini perlu angka'
'compare it with `==`, or recode it': 'bandingkan dengan `==`, atau kodekan ulang'
'write TRUE or FALSE': 'tulis TRUE atau FALSE'
'`{name}` cannot be `{argument}`': '`{name}` tidak boleh diisi `{argument}`'
'write a whole number from 1 to {most:,}': 'tulis bilangan bulat dari 1 sampai {most:,}'
'use it after `%in%`, or as the `levels` of a factor': 'pakai setelah `%in%`, atau sebagai `levels` suatu faktor'
'`{node}` is a list of values': '`{node}` adalah daftar nilai'
'use it as a term of its own, right of the `~`': 'pakai sebagai suku tersendiri, di kanan `~`'
'`{call}` makes several columns': '`{call}` menghasilkan beberapa kolom'
'compare with `<` and `>` instead': 'bandingkan dengan `<` dan `>` saja'
'a list has more than {most:,} values': 'ada daftar yang berisi lebih dari {most:,} nilai'
'`{node}` is not a list of values': '`{node}` bukan daftar nilai'
'write c(1, 2), c("a", "b") or a range of up to {most:,}, as 1:5':
  'tulis c(1, 2), c("a", "b"), atau rentang seperti 1:5 yang berisi paling banyak {most:,} nilai'

# formula/frame.py
'values are missing in {items}': 'ada nilai kosong di {items}'
'check the data and its `filter`': 'periksa data dan `filter`-nya'
'the model needs at least 2 complete rows and has {count}':
  'model perlu paling sedikit 2 baris lengkap, padahal hanya ada {count}'
'`{node}` holds words such as `{level}`': '`{node}` berisi kata, misalnya `{level}`'
'the model needs numbers there': 'model perlu angka di situ'
'`{name}` is {value}': '`{name}` bernilai {value}'
'`{node}` is infinite or undefined {in_rows}': '`{node}` tak hingga atau tidak terdefinisi {in_rows}'
' and ': ' dan '
'{cause} ({in_rows}, {example})': '{cause} ({in_rows}, {example})'
'correct the data, leave those rows out with `data.filter`, or change the expression':
  'perbaiki datanya, keluarkan baris itu dengan `data.filter`, atau ubah ekspresinya'
'use one column': 'pakai satu kolom saja'
'the response `{node}` is several columns': 'variabel dependen `{node}` terdiri atas beberapa kolom'
'the response `{node}` holds categories such as `{example}`':
  'variabel dependen `{node}` berisi kategori, misalnya `{example}`'
'recode it, or use `fit: logistic` with an `event`': 'kodekan ulang, atau pakai `fit: logistic` dengan `event`'
'there is no variation to explain': 'tidak ada variasi yang bisa dijelaskan'
'the response `{node}` is the same in every row used':
  'variabel dependen `{node}` bernilai sama di semua baris yang dipakai'
'the response `{node}` varies so little for its size that rounding error would decide the fit':
  'variasi variabel dependen `{node}` terlalu kecil dibanding nilainya, sehingga hasilnya akan ditentukan galat pembulatan'
'subtract a constant from it under `data.derive`': 'kurangi nilainya dengan suatu bilangan di `data.derive`'
'give a column of numbers': 'pakai kolom yang berisi angka'
'the weights `{node}` are categories': 'bobot `{node}` berupa kategori'
'the weights `{node}` are zero or negative {in_rows}': 'bobot `{node}` nol atau negatif {in_rows}'
'change them, or leave those rows out with `data.filter`':
  'ubah bobotnya, atau keluarkan baris itu dengan `data.filter`'
'`{node}` is `{level}` in every row used': '`{node}` bernilai `{level}` di semua baris yang dipakai'
'more than the limit of {most:,}': 'melebihi batas {most:,}'
'one for each row': 'satu untuk tiap baris'
'`{node}` has {levels:,} levels, {reason}': '`{node}` punya {levels:,} kategori, {reason}'
'if it is an identifier, list it under `data.drop`': 'jika itu kolom identitas, cantumkan di `data.drop`'
'the model never saw the level `{level}` of `{node}` {in_rows}':
  'kategori `{level}` dari `{node}` {in_rows} tidak ada dalam data yang membentuk model'

# formula/operations.py
'`{level}` is not a date': '`{level}` bukan tanggal'
'categories have no order to compare': 'kategori tidak punya urutan untuk dibandingkan'
'use `==`, `!=` or `%in% c(...)`': 'pakai `==`, `!=`, atau `%in% c(...)`'
'no row holds `{level}`': 'tidak ada baris yang berisi `{level}`'
'the values of `{name}` reach {size:.3g}, outside the limits of {smallest:g} to {largest:g}':
  'nilai `{name}` mencapai {size:.3g}, di luar batas {smallest:g} sampai {largest:g}'
'change their unit under `data.derive`': 'ubah satuannya di `data.derive`'

# formula/parser.py
'compare with `==`': 'bandingkan dengan `==`'
'write decimals with a point, and join terms with `+`': 'tulis desimal dengan titik, dan gabungkan suku dengan `+`'
"only a model's formula has a `~`, and only one": '`~` hanya dipakai di formula model, dan hanya satu kali'
"write the column's name alone": 'tulis nama kolomnya saja'
'write `&`': 'tulis `&`'
'write `|`': 'tulis `|`'
'write `%in% c(...)`': 'tulis `%in% c(...)`'
'close the quotation': 'tutup tanda kutipnya'
'use straight quotes (")': 'pakai tanda kutip lurus (")'
'put an operator between values, and backticks around a name that holds spaces or symbols':
  'beri operator di antara nilai, dan apit nama yang memuat spasi atau simbol dengan backtick'
'write `response ~ predictor + predictor`': 'tulis `dependen ~ independen + independen`'
'`{text}` is not a formula': '`{text}` bukan formula'
'split it up under `data.derive`': 'pecah menjadi beberapa bagian di `data.derive`'
'the expression is more than {most} operations deep': 'ekspresi ini bertingkat lebih dari {most} operasi'
'the text is longer than {most:,} characters': 'teksnya lebih dari {most:,} karakter'
'write `.` for all other columns': 'tulis `.` untuk semua kolom lain'
'add the missing `{symbol}`': 'tambahkan `{symbol}` yang kurang'
'`{before}` ends too early': '`{before}` belum selesai'
'after `{before}`': 'setelah `{before}`'
'at the start': 'di awal'
'unexpected `{text}` {place}': '`{text}` tidak semestinya ada {place}'
'comparisons cannot be chained': 'perbandingan tidak bisa dirangkai'
'write `1 < x & x < 5`': 'tulis `1 < x & x < 5`'
'finish it with a column or a value': 'lengkapi dengan kolom atau nilai'
'use a smaller one': 'pakai angka yang lebih kecil'
'the number {text} is too large': 'angka {text} terlalu besar'
'add the missing `)`': 'tambahkan `)` yang kurang'

# formula/polynomials.py
'lower the degree': 'turunkan derajatnya'
'`{call}` needs more than {degree} different values': '`{call}` perlu lebih dari {degree} nilai berbeda'

# formula/syntax.py
'no function `{function}`': 'tidak ada fungsi `{function}`'
'write {function}({value})': 'tulis {function}({value})'
'`{function}` has no argument `{name}`': '`{function}` tidak punya argumen `{name}`'
'too many arguments to `{function}`': 'argumen `{function}` terlalu banyak'
'`{function}` needs its argument `{name}`': '`{function}` perlu argumen `{name}`'

# formula/terms.py
'remove it from the right side': 'hapus dari ruas kanan'
'`{response}` is on both sides of the formula': '`{response}` ada di kedua ruas formula'
'the names of the terms add up to more than {most:,} characters':
  'panjang seluruh nama suku lebih dari {most:,} karakter'
'give long ones a short name under `data.rename` or `data.derive`':
  'persingkat nama yang panjang di `data.rename` atau `data.derive`'
'use fewer interactions': 'kurangi interaksinya'
'the formula expands to more than {most:,} terms': 'jika dijabarkan, formula ini berisi lebih dari {most:,} suku'
'expanding the formula takes more than {most:,} steps': 'menjabarkan formula ini perlu lebih dari {most:,} langkah'
'`{node}` is not a term': '`{node}` bukan suku'
'put arithmetic inside I(), and column names in backticks':
  'tulis hitungan di dalam I(), dan apit nama kolom dengan backtick'
'in a formula, `{operator}` combines terms, and one side of `{node}` has none':
  'dalam formula, `{operator}` menggabungkan suku, padahal salah satu sisi `{node}` tidak punya suku'
'put arithmetic inside I(), as in `I(1/x)`': 'tulis hitungan di dalam I(), misalnya `I(1/x)`'
'write an either-or condition inside I()': 'tulis syarat "atau" di dalam I()'
'in a formula, `{node}` crosses terms and is not a power':
  'dalam formula, `{node}` berarti menyilangkan suku, bukan pangkat'
'for a power write `I({node})`': 'untuk pangkat, tulis `I({node})`'
'`{term}` is no offset: an offset is one expression, and cannot interact':
  '`{term}` bukan offset: offset berupa satu ekspresi dan tidak bisa berinteraksi'
'add it by itself, as in `y ~ x + offset(log(exposure))`':
  'tambahkan sebagai suku tersendiri, seperti `y ~ x + offset(log(exposure))`'
'the offset `{node}` is not one column of numbers':
  'offset `{node}` bukan satu kolom angka'
'`fit: {fit}` takes no offset':
  '`fit: {fit}` tidak menerima offset'
'leave it out, or write it without `offset()` to make it a predictor':
  'hapus, atau tulis tanpa `offset()` agar menjadi variabel independen'
'subtract it from the response, as in `I(y - z) ~ x`, or for counts use `fit: poisson`':
  'kurangkan dari variabel dependen, seperti `I(y - z) ~ x`, atau untuk data cacah pakai `fit: poisson`'
'`{node}` can only be a term of a formula':
  '`{node}` hanya bisa menjadi suku dalam formula'
