findings:
  not_overall: Secara keseluruhan, model tidak nyata pada taraf {alpha}.
  error:
    train: Pada data yang dianalisis, dugaan {response} rata-rata meleset {mae}.
    cross_validation: Dalam validasi silang, dugaan {response} rata-rata meleset {mae}.
    validation: Pada data validasi, dugaan {response} rata-rata meleset {mae}.
    test: Pada data uji, dugaan {response} rata-rata meleset {mae}.
  predicts: Data uji diduga dengan model terpilih, yaitu model {model}.

overturned:
  lost: Dengan {remedy} (model {other}), hubungan menjadi tidak nyata untuk {items}.
  gained: Dengan {remedy} (model {other}), hubungan menjadi nyata untuk {items}.
  overall_lost: Dengan {remedy} (model {other}), model secara keseluruhan menjadi tidak nyata ({after}, sedangkan pada model {model} {before}).
  overall_gained: Dengan {remedy} (model {other}), model secara keseluruhan menjadi nyata ({after}, sedangkan pada model {model} {before}).
