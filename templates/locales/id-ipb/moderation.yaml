moderation:
  skipped:
    curved: Interaksi {items} tidak dapat diuraikan menjadi garis lurus karena peubah yang terlibat juga masuk ke model dalam bentuk pangkat atau bentuk lain.
    higher_order: Interaksi {items} tidak diuraikan tersendiri karena peubah penjelasnya juga termuat dalam interaksi berorde lebih tinggi.
    not_estimable: Moderasi untuk {items} tidak dapat diuji karena data tidak cukup untuk memperoleh dugaan pengaruh atau galat bakunya.
  own:
    significant: Pada model ini, interaksi tersebut nyata pada taraf {alpha} ({test}).
    not_significant: Pada model ini, interaksi tersebut tidak nyata pada taraf {alpha} ({test}).
  wald: Statistik <i>F</i> berasal dari uji Wald dengan galat baku {errors}.
  r2_from_zero: Model tidak memuat intersep, sehingga <i>R</i>² diukur dari nol.
  interval: Selang kepercayaan {level}
  sd_note: Rendah dan tinggi berarti satu simpangan baku di bawah dan di atas nilai tengah.
  places:
    mean: Nilai tengah ({value})
  where:
    mean: pada nilai tengah {z}
  held_mean: '{variable} pada nilai tengahnya'
  figure_caption: Nilai dugaan {y} terhadap {x} menurut {z}
  significant: Interaksi tersebut nyata pada taraf {alpha} ({test}), sehingga {z} memoderasi pengaruh {x} terhadap {y}.
  not_significant: Interaksi tersebut tidak nyata pada taraf {alpha} ({test}), sehingga belum cukup bukti bahwa {z} memoderasi pengaruh {x} terhadap {y}.
  one_tailed: Interaksi tersebut nyata menurut uji satu arah pada hipotesisnya, tetapi tidak menurut uji dua arah ini ({test}).
  slopes_spread: '{table} menyajikan pengaruh {x} terhadap {y} (<i>simple slope</i>) pada tingkat {z} yang rendah, nilai tengah, dan tinggi.'
  positive: Pengaruhnya positif dan nyata {items}.
  negative: Pengaruhnya negatif dan nyata {items}.
  unclear: Pengaruhnya tidak nyata {items}.
  patterns:
    not_significant: Karena interaksinya tidak nyata, perbedaan pengaruh tersebut dapat terjadi secara kebetulan.
  steepest: Dugaan pengaruhnya paling kuat {place}.
  lines:
    crosses: Pada {figure}, garis {upper} dan garis {lower} berpotongan pada {x} sekitar {at}. Di atas nilai itu, garis pertama memberikan dugaan {y} yang lebih tinggi, dan di bawahnya berlaku sebaliknya.
    above: Pada {figure}, garis {upper} berada di atas garis {lower}, tetapi kemiringannya tidak berbeda nyata.
    chance: Pada {figure}, garis {upper} dan garis {lower} berpotongan, tetapi kemiringannya tidak berbeda nyata.
  kinds:
    pure: Tanpa suku interaksinya, {z} sendiri tidak berpengaruh nyata (uji <i>F</i> tipe II; {p}), sehingga tergolong moderator murni.
    quasi: Tanpa suku interaksinya, {z} sendiri juga berpengaruh nyata (uji <i>F</i> tipe II; {p}), sehingga tergolong moderator kuasi.
    neither: Tanpa suku interaksinya, {z} sendiri pun tidak berpengaruh nyata (uji <i>F</i> tipe II; {p}).
    predictor:
      positive: Tanpa suku interaksinya, {z} sendiri berpengaruh positif dan nyata terhadap {y} (uji <i>F</i> tipe II; {p}), sehingga berperan sebagai peubah penjelas.
      negative: Tanpa suku interaksinya, {z} sendiri berpengaruh negatif dan nyata terhadap {y} (uji <i>F</i> tipe II; {p}), sehingga berperan sebagai peubah penjelas.
      significant: Tanpa suku interaksinya, {z} sendiri berpengaruh nyata terhadap {y} (uji <i>F</i> tipe II; {p}), sehingga berperan sebagai peubah penjelas.
  sizes:
    none: Koefisien {x} bernilai {first} {first_place} dan {last} {last_place}, tetapi keduanya belum berbeda nyata dari nol.

theory:
  model:
    moderation: 'Pada analisis moderasi, kemiringan <i>x</i> bergantung pada peubah moderator <i>z</i> ({aiken}):'
