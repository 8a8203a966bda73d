objectives:
  constant: Menduga nilai pusat {response}.
  model_many: Memodelkan hubungan {response} dengan {count} peubah penjelas menggunakan {method}.
  selection: Menyeleksi peubah penjelas yang layak dimasukkan ke dalam model.
  tests: Menguji nyata tidaknya koefisien regresi dan menginterpretasikannya.

method:
  opening: Analisis dilakukan dengan perangkat lunak regreport {regreport} pada Python {python}, dengan taraf nyata {alpha}. Tahapannya adalah sebagai berikut.
  data: Membaca dan menyiapkan data sehingga diperoleh {n} amatan.
  split: Membagi amatan secara acak menjadi {items}.
  split_in_order: Membagi amatan menurut urutan waktu, mulai dari yang paling awal, menjadi {items}.
  describe: Mendeskripsikan peubah dengan statistik deskriptif.
  fit:
    one: Menduga model menggunakan {method}.
    many: Menduga {count} model kandidat dengan {method}.
  selection: Menyeleksi peubah penjelas dengan {items}, berdasarkan {criteria}.
  kinds:
    transformed: transformasi peubah respon
    standard_errors: galat baku <i>robust</i>
    exclude: pendugaan ulang tanpa amatan tertentu
  influence: Mengidentifikasi pencilan dan amatan berpengaruh.
