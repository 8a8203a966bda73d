heads:
  f_df1: db<sub>1</sub>
  f_df2: db<sub>2</sub>

moderation:
  method: Suatu peubah disebut memoderasi sebuah hubungan jika kemiringan hubungan itu bergantung pada nilainya. Hal ini diuji melalui perubahan <i>R</i>² ketika suku interaksi ditambahkan ke model yang memuat semua suku lainnya.
  skipped:
    curved: Kemiringan sederhana untuk {items} tidak dihitung karena peubah yang terlibat juga masuk ke model dalam bentuk pangkat atau bentuk lain, sehingga hubungannya tidak dapat diwakili oleh satu garis lurus.
    higher_order: Kemiringan sederhana untuk {items} tidak dihitung karena peubah penjelasnya juga termuat dalam interaksi berorde lebih tinggi.
    not_estimable: Moderasi untuk {items} tidak dapat diuji karena data tidak cukup untuk memperoleh dugaan kemiringan atau galat bakunya.
  significant: Interaksi tersebut nyata pada taraf {alpha} ({test}), sehingga {z} memoderasi hubungan antara {x} dan {y}.
  not_significant: Interaksi tersebut tidak nyata pada taraf {alpha} ({test}), sehingga belum cukup bukti bahwa {z} memoderasi hubungan antara {x} dan {y}.
  own:
    significant: Pada model ini, interaksi tersebut nyata pada taraf {alpha} ({test}).
    not_significant: Pada model ini, interaksi tersebut tidak nyata pada taraf {alpha} ({test}).
  wald: Statistik <i>F</i> berasal dari uji Wald dengan galat baku {errors}.
  r2_from_zero: Model tidak memuat intersep, sehingga <i>R</i>² diukur dari nol.
  slopes_spread: '{table} menyajikan kemiringan sederhana (<i>simple slope</i>) {y} terhadap {x} pada nilai tengah {z} serta pada satu simpangan baku di bawah dan di atasnya.'
  interval: Selang kepercayaan {level}
  sd_note: Rendah dan tinggi berarti satu simpangan baku di bawah dan di atas nilai tengah.
  places:
    mean: Nilai tengah ({value})
  where:
    mean: pada nilai tengah {z}
  held_mean: '{variable} pada nilai tengahnya'
  positive: Kemiringannya positif dan nyata {items}.
  negative: Kemiringannya negatif dan nyata {items}.
  patterns:
    not_significant: Karena interaksinya tidak nyata, perbedaan antarkemiringan tersebut dapat terjadi secara kebetulan.
  steepest: Dugaan kemiringannya paling curam {place}.
  figure_caption: Nilai dugaan {y} terhadap {x} menurut {z}
  figure: '{figure} menggambarkan setiap kemiringan sebagai garis, dengan peubah lain dianggap tetap; semakin tidak sejajar garis-garisnya, semakin besar dugaan interaksinya.'

objectives:
  moderation: Menguji peran peubah moderator dalam hubungan peubah penjelas dengan peubah respon.

theory:
  model:
    moderation: 'Pada analisis moderasi, kemiringan <i>x</i> bergantung pada peubah moderator <i>z</i> ({aiken}):'
