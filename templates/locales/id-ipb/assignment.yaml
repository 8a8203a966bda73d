objectives:
  constant: Menduga nilai pusat {response}.

method:
  kinds:
    transformed: transformasi peubah respon
    standard_errors: galat baku <i>robust</i>
    exclude: pendugaan ulang tanpa amatan tertentu

steps:
  fit: Model diduga dengan {method}.
  selection: Peubah penjelas diseleksi dengan {items} berdasarkan {criteria}.
  cross_validation: Ketepatan dugaan dinilai dengan validasi silang {folds} lipatan.
  tests: Koefisien diuji pada taraf nyata {alpha}.
  strength: Kekuatan hubungan dibandingkan menurut seberapa jauh dugaan berubah sepanjang sebaran tiap peubah.
  standardized: Kekuatan hubungan dibandingkan menurut koefisien terbakukan (Beta).
  influence: Pencilan dan amatan berpengaruh diidentifikasi.
  down_weighted: Amatan yang terletak jauh dari model <i>robust</i> diidentifikasi.
  hypotheses: Hipotesis diuji pada taraf nyata {alpha}.
  predict: Model dipakai untuk menduga respon pada kasus baru.
