headings:
  moderation: Analisis Moderasi

heads:
  simple_slope: Koefisien

moderation:
  cut: Model memuat {total} interaksi dua arah, dan yang dibahas di sini adalah {count} interaksi pertama.
  skipped:
    curved: Interaksi {items} tidak dapat diuraikan menjadi garis lurus karena variabel yang terlibat juga masuk ke model dalam bentuk pangkat atau bentuk lain.
    higher_order: Interaksi {items} tidak diuraikan tersendiri karena variabel independennya juga termuat dalam interaksi berorde lebih tinggi.
    no_main_effect: Moderasi untuk {items} tidak diuji karena model tidak memuat salah satu atau kedua pengaruh utamanya.
    many_levels: Interaksi {items} tidak diuraikan per kategori karena kategori moderatornya terlalu banyak.
    perfect_fit: Moderasi untuk {items} tidak dapat diuji karena model cocok sempurna dengan data.
    not_estimable: Moderasi untuk {items} tidak dapat diuji karena data tidak cukup untuk memperoleh estimasi pengaruh atau standar errornya.
  heading: Pengaruh {x} menurut {z}
  significant: Interaksi tersebut signifikan pada taraf {alpha} ({test}), sehingga {z} memoderasi pengaruh {x} terhadap {y}.
  not_significant: Interaksi tersebut tidak signifikan pada taraf {alpha} ({test}), sehingga belum cukup bukti bahwa {z} memoderasi pengaruh {x} terhadap {y}.
  own:
    significant: Pada model ini, interaksi tersebut signifikan pada taraf {alpha} ({test}).
    not_significant: Pada model ini, interaksi tersebut tidak signifikan pada taraf {alpha} ({test}).
  undecided: Karena itu, model ini belum dapat menentukan apakah {z} memoderasi pengaruh {x} terhadap {y}.
  wald: Statistik <i>F</i> berasal dari uji Wald dengan standar error {errors}.
  r2_weighted: <i>R</i>² dihitung dari jumlah kuadrat terboboti.
  r2_differenced: <i>R</i>² dihitung pada data hasil transformasi Cochrane–Orcutt.
  r2_from_zero: Model tidak memuat konstanta, sehingga <i>R</i>² diukur dari nol.
  slopes_caption: Pengaruh {x} terhadap {y} menurut {z}
  slopes_spread: '{table} menyajikan pengaruh {x} terhadap {y} (<i>simple slope</i>) pada tingkat {z} yang rendah, rata-rata, dan tinggi.'
  slopes_levels: '{table} menyajikan pengaruh {x} terhadap {y} (<i>simple slope</i>) untuk setiap nilai {z}.'
  interval: Interval kepercayaan {level}
  sd_note: Rendah dan tinggi berarti satu standar deviasi di bawah dan di atas rata-rata.
  places:
    low: Rendah ({value})
    mean: Rata-rata ({value})
    high: Tinggi ({value})
    level: '{value}'
    value: '{value}'
  where:
    low: pada {z} rendah
    mean: pada rata-rata {z}
    high: pada {z} tinggi
    level: pada {z} {value}
    value: untuk {z}&nbsp;=&nbsp;{value}
  held: Pengaruh ini juga bergantung pada interaksi lain, dan dihitung dengan {items}.
  held_mean: '{variable} pada rata-ratanya'
  held_level: '{variable}&nbsp;=&nbsp;{level}'
  positive: Pengaruhnya positif dan signifikan {items}.
  negative: Pengaruhnya negatif dan signifikan {items}.
  unclear: Pengaruhnya tidak signifikan {items}.
  untested: Data tidak cukup untuk menguji pengaruhnya {items}.
  outside: Pengaruh {items} merupakan ekstrapolasi karena nilai moderator tersebut berada di luar rentang data.
  patterns:
    strengthens_positive: Sebagai moderator, {z} memperkuat pengaruh positif {x} terhadap {y}.
    strengthens_negative: Sebagai moderator, {z} memperkuat pengaruh negatif {x} terhadap {y}.
    weakens_positive: Sebagai moderator, {z} memperlemah pengaruh positif {x} terhadap {y}.
    weakens_negative: Sebagai moderator, {z} memperlemah pengaruh negatif {x} terhadap {y}.
    reverses: Arah pengaruh {x} terhadap {y} berbalik, bergantung pada {z}.
    differs: Besar pengaruh {x} terhadap {y} berbeda menurut {z}.
    not_significant: Karena interaksinya tidak signifikan, perbedaan pengaruh tersebut dapat terjadi secara kebetulan.
  figure_caption: Nilai prediksi {y} terhadap {x} menurut {z}
  one_tailed: Interaksi tersebut signifikan menurut uji satu arah pada hipotesisnya, tetapi tidak menurut uji dua arah ini ({test}).
  everywhere: pada semua nilai tersebut
  steepest: Estimasi pengaruhnya paling kuat {place}.
  lines:
    crosses: Pada {figure}, garis {upper} dan garis {lower} berpotongan pada {x} sekitar {at}. Di atas nilai itu, garis pertama memberikan prediksi {y} yang lebih tinggi, dan di bawahnya berlaku sebaliknya.
    widens: Pada {figure}, garis {upper} berada di atas garis {lower}, dan jaraknya melebar dari {first} menjadi {last} seiring naiknya {x}.
    narrows: Pada {figure}, garis {upper} berada di atas garis {lower}, dan jaraknya menyempit dari {first} menjadi {last} seiring naiknya {x}.
    parallel: Pada {figure}, garis-garisnya hampir sejajar, dengan garis {upper} sekitar {last} di atas garis {lower}.
    apart: Pada {figure}, garis {upper} dan {lower} mencakup rentang {x} yang berbeda, sehingga tingginya tidak dapat dibandingkan.
    above: Pada {figure}, garis {upper} berada di atas garis {lower}, tetapi kemiringannya tidak berbeda signifikan.
    chance: Pada {figure}, garis {upper} dan garis {lower} berpotongan, tetapi kemiringannya tidak berbeda signifikan.
  adds: Interaksi {x} dan {z} menyumbang Δ<i>R</i>²&nbsp;=&nbsp;{change} pada <i>R</i>² model yang sebesar {full}.
  kinds:
    pure: Tanpa suku interaksinya, {z} sendiri tidak berpengaruh signifikan (uji <i>F</i> tipe II; {p}), sehingga tergolong moderator murni.
    quasi: Tanpa suku interaksinya, {z} sendiri juga berpengaruh signifikan (uji <i>F</i> tipe II; {p}), sehingga tergolong moderator kuasi.
    neither: Tanpa suku interaksinya, {z} sendiri pun tidak berpengaruh signifikan (uji <i>F</i> tipe II; {p}).
    predictor:
      positive: Tanpa suku interaksinya, {z} sendiri berpengaruh positif dan signifikan terhadap {y} (uji <i>F</i> tipe II; {p}), sehingga berperan sebagai prediktor.
      negative: Tanpa suku interaksinya, {z} sendiri berpengaruh negatif dan signifikan terhadap {y} (uji <i>F</i> tipe II; {p}), sehingga berperan sebagai prediktor.
      significant: Tanpa suku interaksinya, {z} sendiri berpengaruh signifikan terhadap {y} (uji <i>F</i> tipe II; {p}), sehingga berperan sebagai prediktor.
  leaning:
    strengthens_positive: '{z} memperkuat pengaruh {x} terhadap {y}: semakin tinggi {z}, semakin positif pengaruhnya.'
    strengthens_negative: '{z} memperkuat pengaruh {x} terhadap {y}: semakin tinggi {z}, semakin negatif pengaruhnya.'
    weakens_positive: '{z} memperlemah pengaruh {x} terhadap {y}: semakin tinggi {z}, semakin berkurang pengaruh positifnya.'
    weakens_negative: '{z} memperlemah pengaruh {x} terhadap {y}: semakin tinggi {z}, semakin berkurang pengaruh negatifnya.'
  sizes:
    some: Koefisien {x} bernilai {first} {first_place} dan {last} {last_place}.
    none: Koefisien {x} bernilai {first} {first_place} dan {last} {last_place}, tetapi keduanya belum berbeda signifikan dari nol.

theory:
  model:
    moderation: 'Pada analisis moderasi, kemiringan <i>x</i> bergantung pada variabel moderator <i>z</i> ({aiken}):'
    moderation_where: Moderasi diuji melalui <i>β</i><sub>3</sub>, sedangkan <i>β</i><sub>1</sub>&nbsp;+&nbsp;<i>β</i><sub>3</sub><i>z</i> adalah kemiringan sederhana (<i>simple slope</i>) <i>x</i> pada nilai <i>z</i> tertentu.

r_code:
  moderation: 'Moderasi ({term}): perubahan R-kuadrat dan kemiringan sederhana'
  helpers:
    simple_slopes: Kemiringan sebagai kombinasi linear koefisien, beserta uji t
