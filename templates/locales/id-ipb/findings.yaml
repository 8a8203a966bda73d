findings:
  not_overall: Secara keseluruhan, model tidak nyata pada taraf {alpha}.
  error:
    train: Pada data yang dianalisis, rataan kesalahan dugaan {response} sebesar {mae}.
    cross_validation: Dalam validasi silang, rataan kesalahan dugaan {response} sebesar {mae}.
    validation: Pada data validasi, rataan kesalahan dugaan {response} sebesar {mae}.
    test: Pada data uji, rataan kesalahan dugaan {response} sebesar {mae}.
  predicts: Data uji diduga dengan model terpilih, yaitu model {model}.

overturned:
  lost: Dengan {remedy} (model {other}), hubungan menjadi tidak nyata untuk {items}.
  gained: Dengan {remedy} (model {other}), hubungan menjadi nyata untuk {items}.
  overall_lost: Dengan {remedy} (model {other}), model secara keseluruhan menjadi tidak nyata ({after}, sedangkan pada model {model} {before}).
  overall_gained: Dengan {remedy} (model {other}), model secara keseluruhan menjadi nyata ({after}, sedangkan pada model {model} {before}).
