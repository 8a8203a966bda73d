correlation:
  only_significant: Koefisien korelasi Pearson antara {a} dan {b} sebesar {r} dan nyata ({p}).
  only_not_significant: Koefisien korelasi Pearson antara {a} dan {b} sebesar {r} dan tidak nyata ({p}).
  caption: Korelasi antarpeubah
  among: Antarpeubah (<i>r</i>)
  star: '* Nyata pada taraf {alpha} (dua arah).'
  cut: Tabel memuat {count} korelasi terkuat dari {total} peubah.
  of:
    none: Tidak ada peubah numerik yang berkorelasi nyata dengan {y}; korelasi terbesar terdapat pada {x} (<i>r</i>&nbsp;=&nbsp;{r}).
    one: Di antara peubah numerik, hanya {x} yang berkorelasi nyata dengan {y} (<i>r</i>&nbsp;=&nbsp;{r}).
    some: Sebanyak {count} dari {total} peubah penjelas numerik berkorelasi nyata dengan {y}, dan yang paling erat adalah {x} (<i>r</i>&nbsp;=&nbsp;{r}).
    few: 'Di antara peubah numerik, {items} berkorelasi nyata dengan {y}, dan yang paling erat adalah {x} (<i>r</i>&nbsp;=&nbsp;{r}).'
    all_but: Semua peubah numerik, kecuali {items}, berkorelasi nyata dengan {y}, dan yang paling erat adalah {x} (<i>r</i>&nbsp;=&nbsp;{r}).
    all: Semua peubah numerik berkorelasi nyata dengan {y}, dan yang paling erat adalah {x} (<i>r</i>&nbsp;=&nbsp;{r}).
  sizes: Setiap korelasi memakai semua amatan yang lengkap pada pasangan peubahnya (<i>n</i>&nbsp;=&nbsp;{least} sampai {most}).
  hardly_any: Korelasi antarpeubah numerik sangat lemah; yang terkuat pun hanya {r}.
scatter:
  predictors: peubah penjelas
  caption:
    boxes: Diagram kotak garis {y} menurut {x}
  about:
    each: '{figure} memperlihatkan pola hubungan {y} dengan setiap peubah penjelas, tanpa memperhitungkan peubah lainnya.'
    closest: '{figure} memperlihatkan pola hubungan {y} dengan {count} dari {total} peubah penjelas yang hubungannya paling erat, tanpa memperhitungkan peubah lainnya.'
  unclear:
    slopes: Garis trennya {items}, tetapi korelasinya tidak nyata.
