findings:
  opening: Dalam laporan ini, {response} dimodelkan menggunakan {method} berdasarkan {n} amatan.
  opening_split: Dalam laporan ini, {response} dimodelkan menggunakan {method} berdasarkan {n} amatan data latih.
  each: Setiap peubah diuji secara parsial pada taraf nyata {alpha}.
  positive: Peubah yang berhubungan positif secara nyata dengan {response} adalah {items}.
  negative: Peubah yang berhubungan negatif secara nyata dengan {response} adalah {items}.
  related: Hubungan yang nyata dengan {response} ditemukan pada {items}.
  unproven_partial: Setelah peubah lain diperhitungkan, belum cukup bukti bahwa {response} berhubungan dengan {items}.
  answer: Pada taraf {alpha}, {response} berhubungan nyata dengan {items}.
  no_answer:
    one: Pada taraf nyata {alpha}, hubungan antara {response} dan {items} belum dapat ditunjukkan.
    many: Pada taraf nyata {alpha}, belum dapat ditunjukkan bahwa {items} secara parsial berhubungan dengan {response}.
  sizes:
    many: Dengan menganggap peubah lain tetap, besar hubungannya adalah sebagai berikut.
  sizes_cut:
    many: Dengan menganggap peubah lain tetap, besar hubungannya antara lain sebagai berikut.
  not_overall: Secara keseluruhan, model tidak nyata pada taraf {alpha}.
  error:
    train: Jika dipakai untuk menduga {response}, model memiliki rataan galat mutlak {mae} pada data latihnya.
    cross_validation: Jika dipakai untuk menduga {response}, model memiliki rataan galat mutlak {mae} dalam validasi silang.
    validation: Jika dipakai untuk menduga {response}, model memiliki rataan galat mutlak {mae} pada data validasi.
    test: Jika dipakai untuk menduga {response}, model memiliki rataan galat mutlak {mae} pada data uji.
  size_unproven: Jika diuji tersendiri, dugaan tersebut tidak berbeda nyata dari nol.
  predicts: Data uji diduga dengan model terpilih, yaitu model {model}.

overturned:
  lost: Dengan {remedy} (model {other}), hubungan menjadi tidak nyata untuk {items}.
  gained: Dengan {remedy} (model {other}), hubungan menjadi nyata untuk {items}.
  overall_lost: Dengan {remedy} (model {other}), model secara keseluruhan menjadi tidak nyata ({after}, sedangkan pada model {model} {before}).
  overall_gained: Dengan {remedy} (model {other}), model secara keseluruhan menjadi nyata ({after}, sedangkan pada model {model} {before}).
