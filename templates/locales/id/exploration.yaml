exploration:
  first_only: Hanya {count} variabel pertama yang digambarkan.
  box_alt: Diagram kotak {y}
  response:
    about: "{figure} memperlihatkan distribusi {response}, dengan kemencengan {skewness}."
    caption: "Distribusi {response}: (a)&nbsp;histogram beserta kurva normal; (b)&nbsp;diagram kotak; (c)&nbsp;plot Q–Q normal"
    shapiro_wilk: Shapiro–Wilk <i>W</i>&nbsp;=&nbsp;{statistic}; {p}
    jarque_bera: Jarque–Bera JB&nbsp;=&nbsp;{statistic}; {p}
    normal: Tidak ada bukti bahwa distribusinya menyimpang dari distribusi normal ({test}).
    not_normal: Distribusinya menyimpang secara signifikan dari distribusi normal ({test}).
    right: Ekornya memanjang ke arah nilai yang tinggi.
    left: Ekornya memanjang ke arah nilai yang rendah.
    rows: Gambar tersebut mencakup {count} baris yang dipakai model.
    not_assumed: Model ini tidak mengasumsikan kenormalan variabel dependen, sehingga hasil ini hanya bersifat deskriptif.
    not_needed: Regresi mengasumsikan kenormalan galat, bukan kenormalan variabel dependen, sehingga hasil ini hanya bersifat deskriptif.
  scatter_matrix:
    about: "{figure} memperlihatkan diagram pencar setiap pasangan variabel numerik dalam model."
    caption: Matriks diagram pencar variabel numerik

alt:
  heat_map: Matriks korelasi {count} variabel.
  scatter_matrix: Diagram pencar untuk setiap pasangan dari {items}.
  subject: "{plot}."
  histogram: Histogram {x} dari {low} sampai {high}, dengan batang tertinggi antara {start} dan {end}.
  points: Sebanyak {count} titiknya berkisar dari {low} sampai {high} pada sumbu tegak.
  key: Legendanya memuat {items}.
  marks: "Baris yang ditandai: {items}."
