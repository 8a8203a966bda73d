# data/preparing/window.py
'fill them in, or use another column': 'isi tanggalnya, atau pakai kolom lain'
'no row has a date in `{name}`': 'tidak ada baris yang punya tanggal di `{name}`'
'name a column of dates, or give a number of rows alone': 'sebutkan kolom tanggal, atau tulis jumlah barisnya saja'
'`{name}` does not hold dates': '`{name}` tidak berisi tanggal'
'name one, as in `{{column: {name}, days: 90}}`': 'sebutkan salah satu, misalnya `{{column: {name}, days: 90}}`'
'the data has several columns of dates: {items}': 'data punya beberapa kolom tanggal: {items}'
'name it with `column` to see why it was not read as dates, or give a number of rows':
  'sebutkan kolomnya dengan `column` untuk melihat mengapa tidak terbaca sebagai tanggal, atau tulis jumlah baris'
'no column of dates was found': 'kolom tanggal tidak ditemukan'
? '`{name}` is {date} {in_rows}, far after the other dates, which end on {last}, so the window would hold {count:,} of its {usual:,} rows'
: '`{name}` bernilai {date} {in_rows}, jauh sesudah tanggal lain yang berakhir pada {last}, sehingga jendela hanya memuat {count:,} dari {usual:,} barisnya'
'correct the date; if it is right, give the window as a number of rows':
  'perbaiki tanggalnya; jika sudah benar, tulis jendela sebagai jumlah baris'

# monitor/alerts.py
'name one of its parts': 'sebutkan salah satu bagiannya'
'use `equals`': 'pakai `equals`'
'`{rule}` needs a number, and `{path}` is {kind}': '`{rule}` perlu angka, padahal `{path}` berupa {kind}'
'`equals` cannot be judged on {kind}': '`equals` tidak bisa dipakai pada {kind}'
'the value is {kind}, so it can never equal this': 'nilainya berupa {kind}, jadi tidak mungkin sama dengan ini'
'it is now {shown}': 'nilainya sekarang {shown}'
'true or false': 'nilai benar/salah'
'a word': 'kata'
'a list': 'daftar'
'a group of values': 'sekumpulan nilai'
