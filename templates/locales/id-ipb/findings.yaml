findings:
  opening: Dalam laporan ini, {response} dimodelkan menggunakan {method} berdasarkan {n} amatan.
  opening_split: Dalam laporan ini, {response} dimodelkan menggunakan {method} berdasarkan {n} amatan data latih.
  not_overall: Secara keseluruhan, model tidak nyata pada taraf {alpha}.
  error:
    train: Pada data latih, dugaan {response} secara rataan meleset {mae}.
    cross_validation: Dalam validasi silang, dugaan {response} secara rataan meleset {mae}.
    validation: Pada data validasi, dugaan {response} secara rataan meleset {mae}.
    test: Pada data uji, dugaan {response} secara rataan meleset {mae}.
  predicts: Data uji diduga dengan model terpilih, yaitu model {model}.

overturned:
  lost: Dengan {remedy} (model {other}), hubungan menjadi tidak nyata untuk {items}.
  gained: Dengan {remedy} (model {other}), hubungan menjadi nyata untuk {items}.
  overall_lost: Dengan {remedy} (model {other}), model secara keseluruhan menjadi tidak nyata ({after}, sedangkan pada model {model} {before}).
  overall_gained: Dengan {remedy} (model {other}), model secara keseluruhan menjadi nyata ({after}, sedangkan pada model {model} {before}).
