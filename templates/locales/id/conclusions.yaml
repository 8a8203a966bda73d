abstract:
  counted: '{count} variabel independen'
  opening:
    report: Laporan ini menelaah hubungan {response} dengan {items} pada {rows}.
    part: Bagian ini menelaah hubungan {response} dengan {items} pada {rows}.
    alone: Analisis ini menggambarkan {response} pada {rows}.
  rows:
    plain: '{count} observasi'
    respondents: '{count} responden'
    training: '{count} observasi data latih'
  method: Metode yang digunakan adalah {method}.
  with:
    items: '{method} dengan {items}'
    powers: suku polinomial
    interaction: suku interaksi
    selection: seleksi variabel

aims:
  relation:
    alone: Mengetahui apakah {response} berhubungan dengan {items}, dan seberapa besar hubungannya.
    named: Mengetahui arah dan besar hubungan {response} dengan {items}, serta hubungan mana yang paling kuat.
    crossed: Mengetahui hubungan {response} dengan {items}, termasuk ada tidaknya interaksi.
    counted: Mengetahui mana di antara {count} variabel independen yang berhubungan dengan {response}, mana yang paling kuat, dan seberapa besar hubungannya.
    curve: Menggambarkan bentuk hubungan {response} dengan {items}.
  strongest: Mengetahui mana di antara variabel tersebut yang paling kuat hubungannya dengan {response}.
  fit:
    alone: Menilai seberapa baik model menjelaskan dan memprediksi {response}.
    selection: Menyeleksi variabel independen, lalu menilai seberapa baik model hasil seleksi menjelaskan dan memprediksi {response}.
    choice: Memilih model terbaik di antara model kandidat, lalu menilai seberapa baik model itu menjelaskan dan memprediksi {response}.
  assumptions: Memeriksa asumsi model dan menilai sejauh mana hasilnya dapat dipercaya.
  trust: Menilai sejauh mana hasil analisis dapat dipercaya.
  unanswered: Tanpa model yang konvergen, tujuan analisis belum dapat dijawab.
  best: Dari {count} model yang dibandingkan, model {model} adalah yang terbaik menurut {criterion}.
  predicted:
    all: Dari {count} kasus baru, prediksi {y} terendah {low} dan tertinggi {high}.
    some: Model telah diterapkan pada {count} kasus baru.
    outside: Prediksi bagi kasus yang berada di luar rentang data kurang dapat diandalkan.
    within: Pada {where}, {y} diprediksi sebesar {size}.
    beyond: Pada {where}, prediksinya {size}, tetapi kasus ini berada di luar rentang data sehingga kurang dapat diandalkan.
    between: '{size} (interval {level}: {low} sampai {high})'
    input: '{x} {value}'
    numbered: kasus baru ke-{number}
  controls: Variabel kontrol yang signifikan adalah {items}.
  in_model: '{items} diuji pada model {model}.'
  violated_in: Pada model {model}, asumsi {items} tidak terpenuhi.
  basis: Kesimpulan didasarkan pada model {model}, yaitu {method}.
  equation: Persamaan regresi yang diperoleh adalah
  hypothesis: 'Menguji {tag}: {statement}.'
  claimed: '{tag} menyatakan: {statement}.'
  answer:
    supported: '{finding} ({tag} didukung).'
    not_significant: '{finding} ({tag} tidak didukung).'
    opposite: '{finding}, berlawanan dengan arah yang dihipotesiskan ({tag} tidak didukung).'
  better: Model {model} lebih baik daripada model {other} menurut {criterion} ({own} berbanding {theirs}).
  barely_better: Model {model} hanya sedikit lebih baik daripada model {other} menurut {criterion} ({own} berbanding {theirs}).
  overall: Model signifikan secara simultan ({p}).
  nested:
    objective: Menguji apakah penambahan variabel memperbaiki model secara signifikan.
    first:
      significant: Dibandingkan dengan model tanpa variabel independen, penambahan {items} memperbaiki model secara signifikan ({p}).
      not_significant: Dibandingkan dengan model tanpa variabel independen, penambahan {items} tidak memperbaiki model secara signifikan ({p}).
    after:
      significant: Setelah {given} masuk ke model, penambahan {items} memperbaiki model secara signifikan ({p}).
      not_significant: Setelah {given} masuk ke model, penambahan {items} tidak memperbaiki model secara signifikan ({p}).
    to_model:
      significant: Penambahan {items} memperbaiki model {reduced} secara signifikan ({p}).
      not_significant: Penambahan {items} tidak memperbaiki model {reduced} secara signifikan ({p}).
    freed:
      significant: Model {full} lebih baik secara signifikan daripada model {reduced} ({p}).
      not_significant: Belum cukup bukti bahwa model {full} lebih baik daripada model {reduced} ({p}).
  search:
    objective: Mencari garis regresi secara numerik dan membandingkannya dengan solusi eksak.
    reached: Untuk {loss}, hasil {reached} praktis menyamai solusi eksak.
    short: Untuk {loss}, hasil {short} belum mencapai solusi eksak.
    squared: galat kuadrat
    absolute: galat mutlak
    random: pencarian acak
    grid: pencarian <i>grid</i>
    nelder_mead: metode Nelder–Mead
    both: Untuk {loss}, hasil {reached} praktis menyamai solusi eksak, sedangkan {short} belum mencapainya.
  beside:
    objective: Membandingkan hasil tersebut dengan hasil {method}.
    opening: Sebagai pembanding, digunakan pula {method}.
    agrees: Keputusan uji setiap variabel sama dengan keputusan pada model utama.
    errors: Rata-rata kesalahan absolutnya {own}, sedangkan pada model utama {theirs}.
    next: Pembanding berikutnya adalah {method}.
    differs: Keputusan ujinya berbeda dari model utama untuk {items}.
  remedy:
    mended: Asumsi {items}, yang semula dilanggar, terpenuhi setelah penanganan.
    still_violated: Asumsi {items} masih belum terpenuhi.

matters:
  alone:
    up: Data menunjukkan bahwa {response} berhubungan positif dan signifikan dengan {items}.
    down: Data menunjukkan bahwa {response} berhubungan negatif dan signifikan dengan {items}.
    either: Data menunjukkan bahwa {response} berhubungan signifikan dengan {items}.
  only: Dari {count} variabel dalam model, hanya {items} yang berhubungan signifikan dengan {response}.
  related: Hubungan yang signifikan dengan {response} ditemukan pada {items}.
  dominant: Di antara variabel yang signifikan, {items} jelas paling kuat hubungannya dengan {response}.
  ahead: Hubungan terkuat dengan {response} tampak pada {items}, meskipun hubungannya dengan {rivals} mungkin sama kuat.
  alike: Hubungan terkuat dengan {response} tampak pada {items}, yang kekuatannya tidak jauh berbeda.
  all_alike: Hubungan yang signifikan dengan {response} ditemukan pada {items}, dengan kekuatan yang tidak jauh berbeda.
  among: Perbandingan ini tidak mencakup variabel kontrol.
  unranked: Secara parsial, belum ada variabel dalam hipotesis yang hubungannya dapat ditunjukkan, sehingga variabel tersebut tidak diurutkan.
  untested: Menurut estimasi, yang tidak diuji, {response} paling kuat berhubungan dengan {items}.
  way:
    up: '{x} (positif)'
    down: '{x} (negatif)'
  also: Hubungan yang signifikan juga ditemukan pada {items}.
  unproven: Belum cukup bukti adanya hubungan dengan {items}; ini tidak berarti hubungannya tidak ada.
  not_proof: Hasil ini tidak membuktikan bahwa hubungannya tidak ada.
  none: Belum cukup bukti bahwa {response} berhubungan dengan satu pun di antara {items}.
  only_together: Secara simultan {items} berhubungan dengan {response}, tetapi tidak satu pun signifikan secara parsial.
  open: Analisis ini belum dapat memastikan hubungan satu variabel pun dengan {response}.
  inseparable: Suku-suku yang memuat {items} saling tumpang tindih dan tidak signifikan sendiri-sendiri, sehingga hubungannya belum dapat disimpulkan.
  not_selected: Adapun {items} tidak terpilih dalam seleksi.
  left_out: Sebanyak {count} variabel lainnya tidak terpilih dalam seleksi.
  none_selected: Tidak ada variabel yang terpilih dalam seleksi, sehingga hubungan dengan {response} belum dapat ditunjukkan.
  untestable: Hubungan dengan {items} tidak dapat diuji dalam model ini.
  combination: gabungan {items}
  directions:
    up: '{y} berhubungan positif dan signifikan dengan {up}.'
    down: '{y} berhubungan negatif dan signifikan dengan {down}.'
    both: '{y} berhubungan positif dan signifikan dengan {up}, serta berhubungan negatif dan signifikan dengan {down}.'
  strongest:
    clear: Hubungan yang paling kuat adalah dengan {items}.
    apparent: Hubungan terkuat tampak pada {items}.
  by_beta: Koefisien terstandar (Beta) terbesar dimiliki {first}, disusul {items} dengan selisih yang kecil.
  crossed: Uji menunjukkan hasil yang signifikan untuk {items}.
  outside: Model ini tidak memuat {items}.
  chance: peluang {y}

trust:
  small: Dengan hanya {n} observasi, presisi hasilnya terbatas dan hubungan yang lemah mungkin tidak terdeteksi.
  selected: Karena variabel diseleksi dari data yang sama, temuan ini perlu dikonfirmasi pada data baru.
  small_and_selected: Variabel diseleksi dan diuji pada data yang sama, yang hanya berisi {n} observasi, sehingga temuan ini perlu dikonfirmasi pada data baru.
  not_causal: Regresi menunjukkan hubungan dalam rentang data yang diamati, dan tidak dengan sendirinya membuktikan sebab-akibat.
  caution: Hasil tersebut perlu ditafsirkan dengan hati-hati.
  overfitted: Kemampuan model memprediksi observasi baru jauh lebih rendah daripada kemampuannya menjelaskan data ini.
