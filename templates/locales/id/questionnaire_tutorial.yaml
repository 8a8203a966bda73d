tutorial:
  items:
    r: Sebagai contoh, ambil butir {item}. Misalkan <i>x</i> skor butir itu dan <i>y</i> jumlah skor seluruh butir {variable}. Dengan penjumlahan atas <i>n</i>&nbsp;=&nbsp;{n} responden, korelasi Pearson keduanya adalah
    corrected_r: Sebagai contoh, ambil butir {item}. Misalkan <i>x</i> skor butir itu dan <i>y</i> jumlah skor butir {variable} yang lain. Dengan penjumlahan atas <i>n</i>&nbsp;=&nbsp;{n} responden, korelasi Pearson keduanya adalah
    alpha: Jika butir-butirnya sejalan, varians skor total <i>s<sub>T</sub></i>² jauh melebihi jumlah varians butir <i>s<sub>j</sub></i>², sehingga alfa mendekati 1. Untuk {variable}, varians dari <i>m</i>&nbsp;=&nbsp;{m} butirnya adalah {variances}. Dengan demikian,
  exercises:
    pilot:
      ask: Misalkan kuesioner diisi oleh {n} responden, dengan <i>t</i><sub>tabel</sub>&nbsp;=&nbsp;{t}. Hitunglah <i>r</i><sub>tabel</sub> dari <i>r</i>²&nbsp;=&nbsp;<i>t</i>²/(<i>t</i>²&nbsp;+&nbsp;<i>n</i>&nbsp;−&nbsp;2). Bagaimana nilainya bergantung pada banyaknya responden?
      answer: Tarik akar kedua ruas.
      so: Jadi, korelasi suatu butir harus melebihi {r}, bukan lagi {was}. Makin sedikit responden, makin tinggi batasnya.
