findings:
  unproven: Belum cukup bukti bahwa {response} berhubungan dengan {items}.
  conclusion: Berdasarkan hasil analisis, diperoleh kesimpulan sebagai berikut.
  test_it: Pada data baru, selisihnya cenderung lebih besar.
  not_causal: Hasil ini menggambarkan hubungan dalam rentang data yang diamati. Analisis regresi saja tidak membuktikan hubungan sebab-akibat.
  named: Kesimpulan didasarkan pada model {model}.
  remedied: Hasil analisis diperoleh dengan menerapkan {items}.
  not_overall: Secara keseluruhan, model tidak signifikan pada taraf {alpha}.
  error:
    train: Pada data yang dianalisis, prediksi {response} rata-rata meleset {mae}.
    cross_validation: Dalam validasi silang, prediksi {response} rata-rata meleset {mae}.
    validation: Pada data validasi, prediksi {response} rata-rata meleset {mae}.
    test: Pada data uji, prediksi {response} rata-rata meleset {mae}.
  predicts: Data uji diprediksi dengan model terpilih, yaitu model {model}.

overturned:
  replaced: Model {model} melanggar asumsi {items}, sehingga digantikan oleh model {other} yang menanganinya dengan {remedy}.
  term: '{term} ({after}, sedangkan pada model {model} {before})'
  lost: Dengan {remedy} (model {other}), hubungan menjadi tidak signifikan untuk {items}.
  gained: Dengan {remedy} (model {other}), hubungan menjadi signifikan untuk {items}.
  reversed: Dengan {remedy} (model {other}), arah hubungan untuk {items} berlawanan dengan arahnya pada model {model}.
  overall_lost: Dengan {remedy} (model {other}), model secara keseluruhan menjadi tidak signifikan ({after}, sedangkan pada model {model} {before}).
  overall_gained: Dengan {remedy} (model {other}), model secara keseluruhan menjadi signifikan ({after}, sedangkan pada model {model} {before}).
  undecided: Karena hasilnya bergantung pada metode yang dipakai, kesimpulan tentang {items} belum dapat ditarik.

reproduction:
  about: Dengan data dan perangkat lunak yang sama, {command} akan menghasilkan kembali laporan ini dari spesifikasi di bawah.
