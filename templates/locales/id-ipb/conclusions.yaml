abstract:
  counted: '{count} peubah penjelas'
  rows:
    plain: '{count} amatan'
    training: '{count} amatan data latih'
  with:
    selection: seleksi peubah

aims:
  relation:
    counted: Mengetahui mana di antara {count} peubah penjelas yang berhubungan dengan {response}, mana yang paling kuat, dan seberapa besar hubungannya.
  strongest: Mengetahui mana di antara peubah tersebut yang paling kuat hubungannya dengan {response}.
  fit:
    alone: Menilai seberapa baik model menjelaskan dan menduga {response}.
    selection: Menyeleksi peubah penjelas, lalu menilai seberapa baik model hasil seleksi menjelaskan dan menduga {response}.
    choice: Memilih model terbaik di antara model kandidat, lalu menilai seberapa baik model itu menjelaskan dan menduga {response}.
  predicted:
    all: Dari {count} kasus baru, dugaan {y} terendah {low} dan tertinggi {high}.
    outside: Dugaan bagi kasus yang berada di luar rentang data kurang dapat diandalkan.
    within: Pada {where}, {y} diduga sebesar {size}.
    beyond: Pada {where}, dugaannya {size}, tetapi kasus ini berada di luar rentang data sehingga kurang dapat diandalkan.
    between: '{size} (selang {level}: {low} sampai {high})'
  controls: Peubah kontrol yang nyata adalah {items}.
  overall: Model nyata secara simultan ({p}).
  nested:
    objective: Menguji apakah penambahan peubah memperbaiki model secara nyata.
    first:
      significant: Dibandingkan dengan model tanpa peubah penjelas, penambahan {items} memperbaiki model secara nyata ({p}).
      not_significant: Dibandingkan dengan model tanpa peubah penjelas, penambahan {items} tidak memperbaiki model secara nyata ({p}).
    after:
      significant: Setelah {given} masuk ke model, penambahan {items} memperbaiki model secara nyata ({p}).
      not_significant: Setelah {given} masuk ke model, penambahan {items} tidak memperbaiki model secara nyata ({p}).
    to_model:
      significant: Penambahan {items} memperbaiki model {reduced} secara nyata ({p}).
      not_significant: Penambahan {items} tidak memperbaiki model {reduced} secara nyata ({p}).
    freed:
      significant: Model {full} lebih baik secara nyata daripada model {reduced} ({p}).
  beside:
    agrees: Keputusan uji setiap peubah sama dengan keputusan pada model utama.
    errors: Rataan kesalahan mutlaknya {own}, sedangkan pada model utama {theirs}.

matters:
  alone:
    up: Data menunjukkan bahwa {response} berhubungan positif secara nyata dengan {items}.
    down: Data menunjukkan bahwa {response} berhubungan negatif secara nyata dengan {items}.
    either: Data menunjukkan bahwa {response} berhubungan nyata dengan {items}.
  only: Dari {count} peubah dalam model, hanya {items} yang berhubungan nyata dengan {response}.
  related: Hubungan yang nyata dengan {response} ditemukan pada {items}.
  dominant: Di antara peubah yang nyata, {items} jelas paling kuat hubungannya dengan {response}.
  all_alike: Hubungan yang nyata dengan {response} ditemukan pada {items}, dengan kekuatan yang tidak jauh berbeda.
  among: Perbandingan ini tidak mencakup peubah kontrol.
  unranked: Secara parsial, belum ada peubah dalam hipotesis yang hubungannya dapat ditunjukkan, sehingga peubah tersebut tidak diurutkan.
  untested: Menurut dugaan, yang tidak diuji, {response} paling kuat berhubungan dengan {items}.
  also: Hubungan yang nyata juga ditemukan pada {items}.
  only_together: Secara simultan {items} berhubungan dengan {response}, tetapi tidak satu pun nyata secara parsial.
  open: Analisis ini belum dapat memastikan hubungan satu peubah pun dengan {response}.
  inseparable: Suku-suku yang memuat {items} saling tumpang tindih dan tidak nyata sendiri-sendiri, sehingga hubungannya belum dapat disimpulkan.
  left_out: Sebanyak {count} peubah lainnya tidak terpilih dalam seleksi.
  none_selected: Tidak ada peubah yang terpilih dalam seleksi, sehingga hubungan dengan {response} belum dapat ditunjukkan.
  directions:
    up: '{y} berhubungan positif secara nyata dengan {up}.'
    down: '{y} berhubungan negatif secara nyata dengan {down}.'
    both: '{y} berhubungan positif secara nyata dengan {up}, serta berhubungan negatif secara nyata dengan {down}.'
  by_beta: Koefisien terbakukan (Beta) terbesar dimiliki {first}, disusul {items} dengan selisih yang kecil.
  crossed: Uji menunjukkan hasil yang nyata untuk {items}.

trust:
  small: Dengan hanya {n} amatan, presisi hasilnya terbatas dan hubungan yang lemah mungkin tidak terdeteksi.
  selected: Karena peubah diseleksi dari data yang sama, temuan ini perlu dikonfirmasi pada data baru.
  small_and_selected: Peubah diseleksi dan diuji pada data yang sama, yang hanya berisi {n} amatan, sehingga temuan ini perlu dikonfirmasi pada data baru.
  overfitted: Kemampuan model menduga amatan baru jauh lebih rendah daripada kemampuannya menjelaskan data ini.
