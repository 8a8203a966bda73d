heads:
  search_intercept: Intersep

search:
  about: Garis regresi juga dapat dicari dengan mencoba banyak kandidat. Setiap pasangan intersep dan kemiringan dinilai dari jaraknya terhadap data, lalu dipilih pasangan dengan jarak terkecil.
  squared:
    loss: Ukuran jarak yang dipakai adalah akar rataan kuadrat galat (RMSE), yang nilai minimumnya diperoleh secara eksak dengan metode kuadrat terkecil.
  absolute:
    loss: Ukuran jarak yang dipakai adalah rataan galat mutlak (MAE), yang nilai minimumnya diperoleh secara eksak dengan metode simpangan mutlak terkecil.
  other_loss: Model itu sendiri diduga dengan kriteria lain, sehingga garisnya dapat berbeda dari garis yang dicari di sini.
  ranges: Kandidat diambil dari rentang intersep {intercept_low} sampai {intercept_high} dan rentang kemiringan {slope_low} sampai {slope_high}.
  random:
    about: Pencarian acak membangkitkan {count} garis dari sebaran seragam pada rentang tersebut.
  nelder_mead:
    about: Metode Nelder–Mead tidak memerlukan rentang. Berawal dari intersep dan kemiringan nol, metode ini menggeser segitiga kandidat ke arah jarak yang lebih kecil, dan seluruhnya mencoba {count} garis.
