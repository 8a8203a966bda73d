objectives:
  constant: Menduga nilai pusat {response}.

method:
  kinds:
    transformed: transformasi peubah respon
    standard_errors: galat baku <i>robust</i>
    exclude: pendugaan ulang tanpa amatan tertentu

steps:
  fit:
    one: Setelah data dideskripsikan, model diduga menggunakan {method}.
    many: Setelah data dideskripsikan, {count} model diduga menggunakan {method}.
  selection: Peubah penjelas diseleksi dengan {items} berdasarkan {criteria}.
  cross_validation: Ketepatan dugaan dinilai dengan validasi silang {folds} lipatan.
  tests: Koefisien diuji pada taraf nyata {alpha}.
  strength: Kekuatan hubungan dibandingkan menurut seberapa jauh dugaan berubah sepanjang sebaran tiap peubah.
  influence: Terakhir, pencilan dan amatan berpengaruh diidentifikasi.
  down_weighted: Terakhir, amatan yang terletak jauh dari model <i>robust</i> diidentifikasi.
