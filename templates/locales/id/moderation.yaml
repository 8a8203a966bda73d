headings:
  moderation: Analisis Moderasi

heads:
  r2_without: <i>R</i>² tanpa interaksi
  r2_with: <i>R</i>² dengan interaksi
  r2_gained: Δ<i>R</i>²
  f_df1: df<sub>1</sub>
  f_df2: df<sub>2</sub>
  moderator: Moderator
  simple_slope: Kemiringan

moderation:
  method: >-
    Suatu variabel disebut memoderasi sebuah hubungan jika kemiringan hubungan itu bergantung pada nilainya. Hal ini
    diuji melalui perubahan <i>R</i>² ketika suku interaksi ditambahkan ke model yang memuat semua suku lainnya.
  cut: Model memuat {total} interaksi dua arah, dan yang dibahas di sini adalah {count} interaksi pertama.
  skipped:
    curved: Kemiringan sederhana untuk {items} tidak dihitung karena variabel yang terlibat juga masuk ke model dalam bentuk pangkat atau bentuk lain, sehingga hubungannya tidak dapat diwakili oleh satu garis lurus.
    higher_order: Kemiringan sederhana untuk {items} tidak dihitung karena variabel independennya juga termuat dalam interaksi berorde lebih tinggi.
    no_main_effect: Moderasi untuk {items} tidak diuji karena model tidak memuat salah satu atau kedua pengaruh utamanya.
    many_levels: Kemiringan sederhana untuk {items} tidak dihitung karena kategori moderatornya terlalu banyak.
    perfect_fit: Moderasi untuk {items} tidak dapat diuji karena model cocok sempurna dengan data.
    not_estimable: Moderasi untuk {items} tidak dapat diuji karena data tidak cukup untuk memperoleh estimasi kemiringan atau standar errornya.
  heading: Kemiringan terhadap {x} menurut {z}
  test_caption: Uji moderasi {z} pada hubungan antara {x} dan {y}
  change: "{table} menunjukkan bahwa penambahan interaksi antara {x} dan {z} mengubah <i>R</i>² dari {without} menjadi {full}, dengan selisih {change}."
  slight_change: "{table} menunjukkan bahwa penambahan interaksi antara {x} dan {z} hanya menaikkan <i>R</i>² sebesar {change}, sehingga nilainya setelah dibulatkan tetap {full}."
  significant: Interaksi tersebut signifikan pada taraf {alpha} ({test}), sehingga {z} memoderasi hubungan antara {x} dan {y}.
  not_significant: Interaksi tersebut tidak signifikan pada taraf {alpha} ({test}), sehingga belum cukup bukti bahwa {z} memoderasi hubungan antara {x} dan {y}.
  own:
    significant: Pada model ini, interaksi tersebut signifikan pada taraf {alpha} ({test}).
    not_significant: Pada model ini, interaksi tersebut tidak signifikan pada taraf {alpha} ({test}).
  undecided: Karena itu, model ini belum dapat menentukan apakah {z} memoderasi hubungan antara {x} dan {y}.
  rounded: Δ<i>R</i>² dihitung dari nilai sebelum pembulatan.
  wald: Statistik <i>F</i> berasal dari uji Wald dengan standar error {errors}.
  r2_weighted: <i>R</i>² dihitung dari jumlah kuadrat terboboti.
  r2_differenced: <i>R</i>² dihitung pada data hasil transformasi Cochrane–Orcutt.
  r2_from_zero: Model tidak memuat konstanta, sehingga <i>R</i>² diukur dari nol.
  slopes_caption: Kemiringan sederhana {y} terhadap {x} menurut {z}
  slopes_spread: "{table} menyajikan kemiringan sederhana (<i>simple slope</i>) {y} terhadap {x} pada rata-rata {z} serta pada satu standar deviasi di bawah dan di atasnya."
  slopes_levels: "{table} menyajikan kemiringan sederhana (<i>simple slope</i>) {y} terhadap {x} untuk setiap nilai {z}."
  interval: Interval kepercayaan {level}
  sd_note: Rendah dan tinggi berarti satu standar deviasi di bawah dan di atas rata-rata.
  places:
    low: Rendah ({value})
    mean: Rata-rata ({value})
    high: Tinggi ({value})
    level: "{value}"
    value: "{value}"
  where:
    low: pada {z} rendah
    mean: pada rata-rata {z}
    high: pada {z} tinggi
    level: untuk {z}&nbsp;=&nbsp;{value}
    value: untuk {z}&nbsp;=&nbsp;{value}
  held: Kemiringan ini juga bergantung pada interaksi lain, dan dihitung dengan {items}.
  held_mean: "{variable} pada rata-ratanya"
  held_level: "{variable}&nbsp;=&nbsp;{level}"
  slope_at: "{place} (<i>b</i>&nbsp;=&nbsp;{b}; {p})"
  positive: Kemiringannya positif dan signifikan {items}.
  negative: Kemiringannya negatif dan signifikan {items}.
  unclear: Belum cukup bukti bahwa kemiringannya berbeda dari nol {items}.
  untested: Data tidak cukup untuk menguji kemiringan {items}.
  outside: Kemiringan {items} merupakan ekstrapolasi karena nilai moderator tersebut berada di luar rentang data.
  patterns:
    strengthens_positive: Dengan demikian, {z} memperkuat hubungan positif antara {x} dan {y}; semakin tinggi {z}, semakin curam garis hubungannya.
    strengthens_negative: Dengan demikian, {z} memperkuat hubungan negatif antara {x} dan {y}; semakin tinggi {z}, semakin curam garis hubungannya.
    weakens_positive: Dengan demikian, {z} memperlemah hubungan positif antara {x} dan {y}; semakin tinggi {z}, semakin landai garis hubungannya.
    weakens_negative: Dengan demikian, {z} memperlemah hubungan negatif antara {x} dan {y}; semakin tinggi {z}, semakin landai garis hubungannya.
    reverses: Dengan demikian, arah hubungan antara {x} dan {y} berbalik, bergantung pada {z}.
    differs: Dengan demikian, kemiringan {y} terhadap {x} berbeda menurut {z}, tetapi belum cukup bukti bahwa arahnya berbalik.
    not_significant: Karena interaksinya tidak signifikan, perbedaan antarkemiringan tersebut dapat terjadi secara kebetulan.
  steepest: Estimasi kemiringannya paling curam {place}.
  figure_caption: Nilai prediksi {y} terhadap {x} menurut {z}
  figure: "{figure} menggambarkan setiap kemiringan sebagai garis, dengan variabel lain dianggap tetap; semakin tidak sejajar garis-garisnya, semakin besar estimasi interaksinya."

objectives:
  moderation: Menguji peran variabel moderator dalam hubungan variabel independen dengan variabel dependen.

method:
  moderation: Menguji efek moderasi dan menghitung kemiringan sederhananya.

theory:
  model:
    moderation: 'Pada analisis moderasi, kemiringan <i>x</i> bergantung pada variabel moderator <i>z</i> ({aiken}):'
    moderation_where: Moderasi diuji melalui <i>β</i><sub>3</sub>, sedangkan <i>β</i><sub>1</sub>&nbsp;+&nbsp;<i>β</i><sub>3</sub><i>z</i> adalah kemiringan sederhana (<i>simple slope</i>) <i>x</i> pada nilai <i>z</i> tertentu.

r_code:
  moderation: 'Moderasi ({term}): perubahan R-kuadrat dan kemiringan sederhana'
  helpers:
    simple_slopes: Kemiringan sebagai kombinasi linear koefisien, beserta uji t
