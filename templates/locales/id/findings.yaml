findings:
  opening: Dalam laporan ini, {response} dimodelkan menggunakan {method} berdasarkan {n} observasi.
  opening_split: Dalam laporan ini, {response} dimodelkan menggunakan {method} berdasarkan {n} observasi data latih.
  each: Setiap variabel diuji secara parsial pada taraf signifikansi {alpha}.
  positive: Variabel yang berhubungan positif dan signifikan dengan {response} adalah {items}.
  negative: Variabel yang berhubungan negatif dan signifikan dengan {response} adalah {items}.
  related: Hubungan yang signifikan dengan {response} ditemukan pada {items}.
  unproven: Belum cukup bukti bahwa {response} berhubungan dengan {items}.
  unproven_partial: Setelah variabel lain diperhitungkan, belum cukup bukti bahwa {response} berhubungan dengan {items}.
  conclusion: Berdasarkan hasil analisis, diperoleh kesimpulan sebagai berikut.
  test_it: Galat pada data baru cenderung lebih besar.
  not_causal: Hasil ini menggambarkan hubungan dalam rentang data yang diamati. Analisis regresi saja tidak membuktikan hubungan sebab-akibat.
  answer: Pada taraf {alpha}, {response} berhubungan secara signifikan dengan {items}.
  no_answer:
    one: Pada taraf {alpha}, hubungan antara {response} dan {items} belum dapat ditunjukkan.
    many: Pada taraf {alpha}, belum dapat ditunjukkan bahwa {items} secara parsial berhubungan dengan {response}.
  sizes:
    one: Menurut model, besar hubungannya adalah sebagai berikut.
    many: Dengan menganggap variabel lain tetap, besar hubungannya adalah sebagai berikut.
  sizes_cut:
    one: Besar hubungannya antara lain sebagai berikut.
    many: Dengan menganggap variabel lain tetap, besar hubungannya antara lain sebagai berikut.
  named: Kesimpulan didasarkan pada model {model}.
  best: Kesimpulan didasarkan pada model {model}, yang menempati peringkat teratas menurut {criterion}.
  remedied: Hasil analisis diperoleh dengan menerapkan {items}.
  not_overall: Secara keseluruhan, model tidak signifikan pada taraf {alpha}.
  error:
    train: Jika dipakai untuk memprediksi {response}, model memiliki rata-rata galat mutlak {mae} pada data estimasinya.
    cross_validation: Jika dipakai untuk memprediksi {response}, model memiliki rata-rata galat mutlak {mae} dalam validasi silang.
    validation: Jika dipakai untuk memprediksi {response}, model memiliki rata-rata galat mutlak {mae} pada data validasi.
    test: Jika dipakai untuk memprediksi {response}, model memiliki rata-rata galat mutlak {mae} pada data uji.
  size_unproven: Jika diuji tersendiri, estimasi tersebut tidak signifikan.
  predicts: Data uji diprediksi dengan model terpilih, yaitu model {model}.

overturned:
  replaced: Model {model} melanggar asumsi {items}, sehingga digantikan oleh model {other} yang menanganinya dengan {remedy}.
  term: "{term} ({after}, sedangkan pada model {model} {before})"
  lost: Dengan {remedy} (model {other}), hubungan menjadi tidak signifikan untuk {items}.
  gained: Dengan {remedy} (model {other}), hubungan menjadi signifikan untuk {items}.
  reversed: Dengan {remedy} (model {other}), arah hubungan untuk {items} berlawanan dengan arahnya pada model {model}.
  overall_lost: Dengan {remedy} (model {other}), model secara keseluruhan menjadi tidak signifikan ({after}, sedangkan pada model {model} {before}).
  overall_gained: Dengan {remedy} (model {other}), model secara keseluruhan menjadi signifikan ({after}, sedangkan pada model {model} {before}).
  undecided: Karena hasilnya bergantung pada metode yang dipakai, kesimpulan tentang {items} belum dapat ditarik.

reproduction:
  about: Dengan data dan perangkat lunak yang sama, {command} akan menghasilkan kembali laporan ini dari spesifikasi di bawah.
  data: Data
  frame: <i>data frame</i> yang diberikan dari Python
  checksum: SHA-256
  seed: <i>Seed</i> acak
  software: Perangkat lunak
