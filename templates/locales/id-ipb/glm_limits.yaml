glm:
  per_df: Rasio devians terhadap derajat bebasnya adalah {ratio}; nilai yang jauh di atas 1 menandakan model tidak sesuai dengan data.
  missed:
    others:
      advice: Sebagian besar amatan tanpa kejadian keliru digolongkan sebagai kejadian. Titik potong yang lebih tinggi mengurangi kekeliruan itu, dengan risiko lebih banyak kejadian terlewat.
      limit: Dengan titik potong {cut_off}, {missed} dari {total} amatan tanpa kejadian {rows} keliru digolongkan sebagai kejadian.
