heads:
  lines_tried: Garis yang dicoba
  search_intercept: Konstanta
  search_slope: Kemiringan

search:
  about: Garis regresi juga dapat dicari dengan mencoba banyak kandidat. Setiap pasangan konstanta dan kemiringan dinilai dari jaraknya terhadap data, lalu dipilih pasangan dengan jarak terkecil.
  squared:
    loss: Ukuran jarak yang dipakai adalah akar rata-rata kuadrat galat (RMSE), yang nilai minimumnya diperoleh secara eksak dengan metode kuadrat terkecil.
    exact: Kuadrat terkecil (eksak)
  absolute:
    loss: Ukuran jarak yang dipakai adalah rata-rata galat mutlak (MAE), yang nilai minimumnya diperoleh secara eksak dengan metode simpangan mutlak terkecil.
    exact: Simpangan mutlak terkecil (eksak)
    not_comparable: MAE suatu garis tidak pernah melebihi RMSE-nya, sehingga nilai-nilai ini hanya dapat dibandingkan dengan MAE garis lain.
  other_loss: Model itu sendiri diestimasi dengan kriteria lain, sehingga garisnya dapat berbeda dari garis yang dicari di sini.
  ranges: Kandidat diambil dari rentang konstanta {intercept_low} sampai {intercept_high} dan rentang kemiringan {slope_low} sampai {slope_high}.
  outside: Garis eksak berada di luar rentang tersebut, sehingga tidak dapat ditemukan oleh pencarian yang terbatas pada rentang itu.
  random:
    name: Pencarian acak
    about: Pencarian acak membangkitkan {count} garis dari distribusi seragam pada rentang tersebut.
    caption: "Pencarian acak untuk {model}: (a)&nbsp;garis-garis terbaik pada data; (b)&nbsp;seluruh kandidat, dengan kandidat terbaik dilingkari"
  grid:
    name: Pencarian grid
    about: Pencarian grid mencoba {count} pasangan yang berjarak sama di dalam rentang pencarian.
    caption: "Pencarian grid untuk {model}: (a)&nbsp;garis-garis terbaik pada data; (b)&nbsp;titik-titik grid, dengan kandidat terbaik dilingkari"
  nelder_mead:
    name: Nelder–Mead
    about: Metode Nelder–Mead tidak memerlukan rentang. Berawal dari konstanta dan kemiringan nol, metode ini menggeser segitiga kandidat ke arah jarak yang lebih kecil, dan seluruhnya mencoba {count} garis.
    not_converged: Batas banyaknya percobaan tercapai sebelum pencarian konvergen.
    caption: "Pencarian Nelder–Mead untuk {model}: (a)&nbsp;beberapa garis yang dilalui; (b)&nbsp;lintasan kandidat terbaik"
  perfect: Garis eksak melalui semua titik, sehingga {measure} minimumnya nol.
  table:
    one: "{table} membandingkan hasil pencarian dengan solusi eksak."
    many: "{table} membandingkan hasil setiap pencarian dengan solusi eksak."
  caption: Garis hasil pencarian dan garis eksak untuk {model}
  data_key: Data
  best_key: Terbaik
  tried_key: Kandidat
  path_key: Lintasan
  exact_key: Eksak
  near: "Garis terbaiknya praktis sama baik dengan garis eksak: {measure}-nya berselisih kurang dari {margin}."
  short: Garis terbaiknya masih memiliki {measure} {excess} lebih besar daripada garis eksak.
  best_lines:
    one: "{figure} memperlihatkan garis terbaik, dengan kemiringan {low}, di antara semua kandidat."
    many: Pada {figure}, {count} garis terbaik memiliki kemiringan antara {low} dan {high}.
  path: Pada {figure}, kemiringan kandidat terbaik bergerak dari {first} menuju {last}.
