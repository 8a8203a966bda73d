glm:
  per_df: Rasio devians terhadap derajat kebebasannya adalah {ratio}; nilai yang jauh di atas 1 menandakan model tidak sesuai dengan data.
  theta:
    held_overall: Pada uji ini, <i>θ</i> model nol ditetapkan sebesar nilainya pada model lengkap.
  missed:
    events:
      advice: Sebagian besar kejadian tidak terdeteksi. Untuk penapisan diperlukan titik potong yang lebih rendah, dengan risiko lebih banyak positif palsu.
      limit: Dengan titik potong {cut_off}, model melewatkan {missed} dari {total} kejadian {rows}, sehingga belum memadai untuk penapisan.
    others:
      advice: Sebagian besar observasi tanpa kejadian keliru digolongkan sebagai kejadian. Titik potong yang lebih tinggi mengurangi kekeliruan itu, dengan risiko lebih banyak kejadian terlewat.
      limit: Dengan titik potong {cut_off}, {missed} dari {total} observasi tanpa kejadian {rows} keliru digolongkan sebagai kejadian.
    accuracy: Akurasinya {accuracy}, sedangkan tebakan yang selalu memilih kategori terbanyak mencapai {majority_accuracy}.
    rows:
      train: pada data yang dipakai untuk pemodelan
      cross_validation: dalam validasi silang
      validation: pada data validasi
      test: pada data uji
