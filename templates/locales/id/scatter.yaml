correlation:
  only_significant: Koefisien korelasi Pearson antara {a} dan {b} sebesar {r} dan signifikan ({p}).
  only_not_significant: Koefisien korelasi Pearson antara {a} dan {b} sebesar {r} dan tidak signifikan ({p}).
  table: Koefisien korelasi Pearson disajikan pada {table}.
  caption: Korelasi antarvariabel
  caption_of: Korelasi dengan {y}, mulai dari yang terkuat
  r: <i>r</i>
  with: Dengan {y}
  among: Antarvariabel (<i>r</i>)
  star: "* Signifikan pada taraf {alpha} (dua arah)."
  cut: Tabel memuat {count} korelasi terkuat dari {total} variabel.
  of:
    none: Tidak ada variabel numerik yang berkorelasi signifikan dengan {y}; korelasi terbesar terdapat pada {x} (<i>r</i>&nbsp;=&nbsp;{r}).
    one: Di antara variabel numerik, hanya {x} yang berkorelasi signifikan dengan {y} (<i>r</i>&nbsp;=&nbsp;{r}).
    some: Sebanyak {count} dari {total} variabel numerik berkorelasi signifikan dengan {y}, dan yang paling erat adalah {x} (<i>r</i>&nbsp;=&nbsp;{r}).
    few: 'Di antara variabel numerik, {items} berkorelasi signifikan dengan {y}, dan yang paling erat adalah {x} (<i>r</i>&nbsp;=&nbsp;{r}).'
    all_but: Semua variabel numerik, kecuali {items}, berkorelasi signifikan dengan {y}, dan yang paling erat adalah {x} (<i>r</i>&nbsp;=&nbsp;{r}).
    all: Semua variabel numerik berkorelasi signifikan dengan {y}, dan yang paling erat adalah {x} (<i>r</i>&nbsp;=&nbsp;{r}).
  sizes: Setiap korelasi memakai semua observasi yang lengkap pada pasangan variabelnya (<i>n</i>&nbsp;=&nbsp;{least} sampai {most}).
  hardly_any: Korelasi antarvariabel numerik sangat lemah; yang terkuat pun hanya {r}.

scatter:
  predictors: variabel independen
  groups_alt: Plot {y} pada setiap kategori {x}.
  caption:
    smooth: Diagram pencar {y} terhadap {x}, beserta garis atau kurva tren
    fitted: Diagram pencar {y} terhadap {x}, beserta garis regresi
    points: Diagram pencar {y} terhadap {x}
    boxes: Diagram kotak {y} menurut {x}
    shares: Plot {y} (1&nbsp;=&nbsp;terjadi) terhadap {x}, beserta proporsinya per kelompok
    straight: Diagram pencar {y} terhadap {x}, beserta garis tren linear
    curved: Diagram pencar {y} terhadap {x}, beserta kurva tren
  about:
    one: "{figure} memperlihatkan pola hubungan {y} dengan {x}."
    each: "{figure} memperlihatkan pola hubungan {y} dengan setiap variabel independen, tanpa memperhitungkan variabel lainnya."
    closest: "{figure} memperlihatkan pola hubungan {y} dengan {count} dari {total} variabel independen yang hubungannya paling erat, tanpa memperhitungkan variabel lainnya."
  strength: {very_weak: sangat lemah, weak: lemah, moderate: sedang, strong: kuat, very_strong: sangat kuat}
  directions: Hubungannya {items}.
  rises: positif dan {strength} dengan {items}
  falls: negatif dan {strength} dengan {items}
  value:
    rises: Semakin tinggi {x}, {y} cenderung semakin tinggi, dan hubungan ini tergolong {strength}.
    falls: Semakin tinggi {x}, {y} cenderung semakin rendah, dan hubungan ini tergolong {strength}.
    two: Menurut {x}, median {y} pada kategori “{highest}” ({high}) lebih tinggi daripada pada kategori “{lowest}” ({low}).
    pairs: Median {y} lebih tinggi pada {items}.
    groups: Menurut {x}, median {y} paling tinggi pada kategori “{highest}” ({high}) dan paling rendah pada kategori “{lowest}” ({low}).
    alike: Median {y} sekitar {high} pada setiap kategori {x}.
  event:
    name: kejadian {name} “{level}”
    two: Menurut {x}, proporsi kejadian pada kategori “{highest}” ({high}) lebih besar daripada pada kategori “{lowest}” ({low}).
    pairs: Proporsi kejadian lebih besar pada {items}.
    groups: Menurut {x}, proporsi kejadian paling besar pada kategori “{highest}” ({high}) dan paling kecil pada kategori “{lowest}” ({low}).
    alike: Proporsi kejadian sebesar {high} pada setiap kategori {x}.
    change: dari {first} menjadi {last} untuk {x}
    changes: Data dikelompokkan menurut kuintil; antara kelompok terendah dan tertinggi, proporsi kejadian berubah {items}.
  pair: "{x} berkategori “{highest}” ({high} berbanding {low})"
  flat: Terhadap {items} tidak tampak kecenderungan naik atau turun yang jelas.
  bend:
    none: Tidak tampak pola melengkung yang jelas.
    trough:
      one: Polanya mula-mula turun lalu naik, dengan titik terendah di sekitar {at}.
      many: Terhadap {x}, polanya mula-mula turun lalu naik, dengan titik terendah di sekitar {at}.
    peak:
      one: Polanya mula-mula naik lalu turun, dengan puncak di sekitar {at}.
      many: Terhadap {x}, polanya mula-mula naik lalu turun, dengan puncak di sekitar {at}.
    steeper:
      one: Polanya melengkung dan semakin curam setelah sekitar {at}.
      many: Terhadap {x}, polanya melengkung dan semakin curam setelah sekitar {at}.
    flatter:
      one: Polanya melengkung dan semakin landai setelah sekitar {at}.
      many: Terhadap {x}, polanya melengkung dan semakin landai setelah sekitar {at}.
    bowed:
      one: Polanya melengkung, terutama di sekitar {at}.
      many: Terhadap {x}, polanya melengkung, terutama di sekitar {at}.
    wave:
      one: Polanya melengkung ke satu arah lalu ke arah sebaliknya.
      many: Terhadap {x}, polanya melengkung ke satu arah lalu ke arah sebaliknya.
    others: Pola melengkung juga tampak terhadap {items}.
    peak_modelled:
      one: Polanya mula-mula naik lalu turun, sehingga tidak terwakili oleh garis lurus maupun korelasi Pearson.
      many: Terhadap {x}, polanya mula-mula naik lalu turun, sehingga tidak terwakili oleh garis lurus.
    trough_modelled:
      one: Polanya mula-mula turun lalu naik, sehingga tidak terwakili oleh garis lurus maupun korelasi Pearson.
      many: Terhadap {x}, polanya mula-mula turun lalu naik, sehingga tidak terwakili oleh garis lurus.
  swayed:
    one: Tanpa {rows}, korelasinya berubah dari {r} menjadi {without}.
    many: Tanpa {rows}, korelasi dengan {x} berubah dari {r} menjadi {without}.
  apart:
    alone: Titik untuk {rows} terletak jauh dari titik lainnya.
    in_plots: Pada plot {items}, titik untuk {rows} terletak jauh dari titik lainnya.
    marked: Titik untuk {rows} ditandai karena terletak jauh dari titik lainnya pada sebagian plot.
  unclear:
    rises: menaik terhadap {items}
    falls: menurun terhadap {items}
    both: '{rises} serta {falls}'
    slopes: Garis trennya {items}, tetapi korelasinya tidak signifikan.
