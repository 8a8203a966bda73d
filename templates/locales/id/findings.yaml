findings:
  opening: Laporan ini memodelkan {response} dengan {method} berdasarkan {n} observasi.
  opening_split: Laporan ini memodelkan {response} dengan {method} berdasarkan {n} observasi data latih.
  each: Setiap variabel diuji secara parsial pada taraf signifikansi {alpha}.
  positive: Variabel yang berhubungan positif dan signifikan dengan {response} adalah {items}.
  negative: Variabel yang berhubungan negatif dan signifikan dengan {response} adalah {items}.
  related: Hubungan yang signifikan dengan {response} ditemukan pada {items}; bentuknya dijelaskan dalam interpretasi koefisien.
  unproven: Belum cukup bukti bahwa {response} berhubungan dengan {items}.
  unproven_partial: Setelah variabel lain diperhitungkan, belum cukup bukti bahwa {response} berhubungan dengan {items}.
  conclusion: Berdasarkan hasil analisis, diperoleh kesimpulan sebagai berikut.
  explained: Model mampu menjelaskan {percent} variasi {response}.
  test_it: Galat pada data baru cenderung lebih besar.
  not_causal: Hasil ini menggambarkan hubungan dalam rentang data yang diamati. Analisis regresi saja tidak membuktikan hubungan sebab-akibat.

reproduction:
  about: Dengan data dan perangkat lunak yang sama, {command} akan menghasilkan kembali laporan ini dari spesifikasi di bawah.
  data: Data
  frame: <i>data frame</i> yang diberikan dari Python
  checksum: SHA-256
  seed: <i>Seed</i> acak
  software: Perangkat lunak
