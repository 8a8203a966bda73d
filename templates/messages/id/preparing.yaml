# data/preparing/prepare.py
'no column `{name}`': 'tidak ada kolom `{name}`'
'{count} names are listed for {other_count} columns': 'ada {count} nama untuk {other_count} kolom'
'the data has {items}': 'datanya memuat {items}'
'{count} columns would be named `{name}`': '{count} kolom akan sama-sama bernama `{name}`'
'give each its own name': 'beri nama yang berbeda-beda'
'the old name comes first: `{new}: {name}`': 'nama lama ditulis lebih dulu: `{new}: {name}`'
'`{expression}` is not a condition': '`{expression}` bukan syarat'
'compare it with something, as in `x > 3`': 'bandingkan dengan sesuatu, misalnya `x > 3`'
'loosen the condition': 'longgarkan syaratnya'
'no row meets `{expression}`': 'tidak ada baris yang memenuhi `{expression}`'

# data/preparing/prepared.py
'it is derived after this step': 'kolom itu baru dibuat setelah langkah ini'
'it was renamed to `{renamed}`': 'namanya sudah diganti menjadi `{renamed}`'

# data/preparing/scales.py
'list each item once': 'tulis tiap butir sekali saja'
'`{item}` is listed {count} times': '`{item}` ditulis {count} kali'
'list its other items, or use the column itself in the formula':
  'cantumkan butir lainnya, atau pakai kolom itu langsung di formula'
'a scale needs at least two items': 'skala perlu paling sedikit dua butir'
'give the score another name': 'beri skornya nama lain'
'`{name}` is both the score and one of its items': '`{name}` dipakai sebagai nama skor sekaligus salah satu butirnya'
'`{item}` is not an item of this scale': '`{item}` bukan butir skala ini'
'give the derived column another name': 'beri kolom turunannya nama lain'
'`{name}` is made by `derive` too': '`{name}` juga dibuat oleh `derive`'
'change its answers with `recode` or `reverse`, or give the derived column another name':
  'ubah jawabannya dengan `recode` atau `reverse`, atau beri kolom turunannya nama lain'
'`derive` makes `{item}` only after the score is computed': '`derive` baru membuat `{item}` setelah skor dihitung'
'add the lowest and highest possible answer, as in `range: [1, 5]`':
  'tambahkan jawaban terendah dan tertinggi yang mungkin, misalnya `range: [1, 5]`'
'an item cannot be reversed without a `range`': 'skor butir tidak bisa dibalik tanpa `range`'
'write the lowest possible answer and then the highest, as in [1, 5]':
  'tulis jawaban terendah yang mungkin, lalu yang tertinggi, misalnya [1, 5]'
'this range does not go upward': 'rentang ini tidak urut dari kecil ke besar'
'list only the columns that hold answers': 'cantumkan hanya kolom yang berisi jawaban'
'the item `{item}` holds dates': 'butir `{item}` berisi tanggal'
'the item `{item}` has the type {kind}, so it cannot be added up':
  'butir `{item}` bertipe `{kind}`, jadi tidak bisa dijumlahkan'
'make it a `number`': 'ubah tipenya menjadi `number`'
'give each its number under `data.recode`, as in `{word}: 4`; if they are SPSS or Stata value labels, give the column the type `number`':
  'beri tiap jawaban angkanya di bawah `data.recode`, misalnya `{word}: 4`; jika itu label nilai SPSS atau Stata, beri kolomnya tipe `number`'
'the item `{item}` has answers in words: {items}': 'jawaban butir `{item}` berupa kata: {items}'
'`{item}` has answers outside {low:g} to {high:g}: {cells}':
  '`{item}` punya jawaban di luar {low:g} sampai {high:g}: {cells}'
"correct them, recode them as NA, or change the scale's `range`":
  'perbaiki, kodekan ulang menjadi NA, atau ubah `range` skalanya'
'name the predictors one by one, or list the items under `data.drop`, which keeps their scores':
  'sebutkan variabel independen satu per satu, atau cantumkan butirnya di `data.drop`; skornya tetap ada'
'`.` would take {items} as well as the score that they make up':
  '`.` akan memasukkan {items} sekaligus skor yang dibentuknya'

# data/preparing/time_order.py
'{share:g} of {count} rows leaves no row for `{name}`':
  'proporsi {share:g} dari {count} baris tidak menyisakan baris untuk `{name}`'
'give it a larger share': 'perbesar proporsinya'
"the analysis needs the row before each row, but the rows are not in order of {names}, and several share one time": "analisis ini memerlukan baris sebelum setiap baris, tetapi baris tidak berurutan menurut {names}, dan beberapa baris memiliki waktu yang sama"
"if the table stacks several series, name each row's series in a column; otherwise list under `data.sort` the columns that put the rows in order, oldest first, such as one of row numbers": "jika tabel memuat beberapa deret, tuliskan nama deret setiap baris dalam satu kolom; jika tidak, tuliskan di `data.sort` kolom-kolom yang mengurutkan baris mulai dari yang paling lama, misalnya kolom nomor baris"
"the analysis needs the rows in order of {names}, but {cause}": "analisis ini memerlukan baris yang berurutan menurut {names}, tetapi {cause}"
"the rows are not in order of {names}, and the time is missing or in doubt {in_rows}": "baris tidak berurutan menurut {names}, dan waktunya kosong atau meragukan {in_rows}"
"write the right time in every row, or delete the rows that have none": "tuliskan waktu yang benar di setiap baris, atau hapus baris yang tidak memiliki waktu"
"the rows must be sorted by {names}, but the time {in_rows} is written twice or lies far from the others": "baris perlu diurutkan menurut {names}, tetapi waktu {in_rows} tertulis dua kali atau jauh dari waktu lainnya"
"correct it or, if it is right, add `sort: [{keys}]`": "perbaiki waktunya, atau tambahkan `sort: [{keys}]` jika memang sudah benar"
"the rows are not in order of {names}, and sorting by that does not follow time": "baris tidak berurutan menurut {names}, dan pengurutan menurut kolom itu tidak mengikuti waktu"
"put the file's rows oldest first, or add a column of dates": "susun baris dalam berkas mulai dari yang paling lama, atau tambahkan kolom tanggal"
