abstract:
  opening: Laporan ini menelaah hubungan {response} dengan {items} menggunakan {method} pada {n} observasi.
  opening_split: Laporan ini menelaah hubungan {response} dengan {items} menggunakan {method} pada {n} observasi data latih.
  counted: '{count} variabel independen'
  some: Sebanyak {count} dari {total} variabel di dalamnya signifikan, terutama {items}.
  all: Semua variabel di dalamnya signifikan, terutama {items}.
  named: Variabel yang signifikan adalah {items}.
  dominant: Hasil ini sangat bergantung pada {rows}.
  best: Kandidat terbaik menurut {criterion} adalah model {model}.
  main: Analisis utama memakai model {model}.
  lone: Hubungan {response} dengan {items} signifikan.

aims:
  relation:
    alone: Mengetahui apakah {response} berhubungan dengan {items}, dan seberapa besar hubungannya.
    named: Mengetahui arah dan besar hubungan {response} dengan {items}, serta hubungan mana yang paling kuat.
    crossed: Mengetahui hubungan {response} dengan {items}, termasuk ada tidaknya interaksi.
    counted: Mengetahui mana di antara {count} variabel independen yang berhubungan dengan {response}, mana yang paling kuat, dan seberapa besar hubungannya.
    curve: Menggambarkan bentuk hubungan {response} dengan {items}.
  hypothesis:
    positive: Menguji apakah {x} berhubungan positif dengan {response} ({name}).
    negative: Menguji apakah {x} berhubungan negatif dengan {response} ({name}).
    either: Menguji apakah {x} berhubungan dengan {response} ({name}).
    together: Menguji apakah variabel independen secara simultan berhubungan dengan {response} ({name}).
    crossed: Menguji {x} terhadap {response} ({name}).
  strongest: Mengetahui mana di antara variabel tersebut yang paling kuat hubungannya dengan {response}.
  fit:
    alone: Menilai seberapa baik model menjelaskan dan memprediksi {response}.
    selection: Menyeleksi variabel independen, lalu menilai seberapa baik model hasil seleksi menjelaskan dan memprediksi {response}.
    choice: Memilih model terbaik di antara model kandidat, lalu menilai seberapa baik model itu menjelaskan dan memprediksi {response}.
  assumptions: Memeriksa asumsi model dan menilai sejauh mana hasilnya dapat dipercaya.
  trust: Menilai sejauh mana hasil analisis dapat dipercaya.
  answers: Rinciannya adalah sebagai berikut.
  unanswered: Karena itu, tujuan analisis belum dapat dijawab.
  best: Di antara semua kandidat, model {model} menempati peringkat teratas menurut {criterion}.
  sound:
    scales: Pada skor yang dipakai model, tidak ditemukan butir yang tidak valid maupun skala yang tidak reliabel.
  predicted:
    all:
      one: Untuk kasus baru, {y} diprediksi sebesar {low}.
      many: Untuk {count} kasus baru, prediksi {y} berkisar dari {low} sampai {high}.
    some: Model telah diterapkan pada {count} kasus baru.
    outside:
      one: Kasus itu berada di luar rentang data, sehingga prediksinya kurang dapat diandalkan.
      many: Prediksi bagi kasus yang berada di luar rentang data kurang dapat diandalkan.
  answer:
    supported:
      positive: '{name} didukung: {x} berhubungan positif dengan {response}.'
      negative: '{name} didukung: {x} berhubungan negatif dengan {response}.'
      either: '{name} didukung: {x} berhubungan dengan {response}.'
    opposite:
      positive: '{name} tidak didukung: hubungan {x} dengan {response} signifikan, tetapi arahnya justru positif.'
      negative: '{name} tidak didukung: hubungan {x} dengan {response} signifikan, tetapi arahnya justru negatif.'
    not_significant: '{name} tidak didukung: belum cukup bukti bahwa {x} berhubungan dengan {response} seperti yang dihipotesiskan.'
    left_out: '{name} tidak didukung: {x} tidak terpilih dalam seleksi variabel.'
    overturned: '{name} belum dapat diputuskan karena hasilnya bergantung pada metode yang dipakai.'
    untested: '{name} tidak dapat diuji dengan model ini.'
    together:
      supported: '{name} didukung: variabel independen secara simultan berhubungan dengan {response}.'
      not_significant: '{name} tidak didukung: belum cukup bukti bahwa variabel independen secara simultan berhubungan dengan {response}.'
    part: Uji ini hanya mencakup satu dari beberapa suku yang memuat variabel tersebut.
    crossed: '{name} didukung: {x} signifikan.'
    crossed_opposite: '{name} tidak didukung: {x} signifikan, tetapi arahnya berlawanan.'
  controls: Variabel kontrol yang signifikan adalah {items}.
  in_model: '{items} diuji pada model {model}.'
  violated_in: Pada model {model}, asumsi {items} tidak terpenuhi.

matters:
  alone:
    up: Data menunjukkan bahwa {response} berhubungan positif dan signifikan dengan {items}.
    down: Data menunjukkan bahwa {response} berhubungan negatif dan signifikan dengan {items}.
    either: Data menunjukkan bahwa {response} berhubungan signifikan dengan {items}.
  only: Dari {count} variabel dalam model, hanya {items} yang berhubungan signifikan dengan {response}.
  related: Hubungan yang signifikan dengan {response} ditemukan pada {items}.
  dominant: Di antara variabel yang signifikan, {items} jelas paling kuat hubungannya dengan {response}.
  ahead: Hubungan terkuat dengan {response} tampak pada {items}, meskipun selisihnya dari {rivals} tidak signifikan.
  alike: Hubungan terkuat dengan {response} tampak pada {items}, yang kekuatannya tidak jauh berbeda.
  all_alike: Hubungan {response} dengan {items} signifikan, dan kekuatannya tidak jauh berbeda.
  among: Perbandingan ini tidak mencakup variabel kontrol.
  unranked: Belum ada yang hubungannya dapat ditunjukkan, sehingga variabel tersebut tidak diurutkan.
  untested: Menurut estimasi, yang tidak diuji, {response} paling kuat berhubungan dengan {items}.
  way:
    up: '{x} (positif)'
    down: '{x} (negatif)'
  also: Hubungan yang signifikan juga ditemukan pada {items}.
  unproven: Untuk {items}, buktinya belum cukup; ini tidak berarti hubungannya tidak ada.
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

sizes:
  probability: peluang {y}
  line:
    held:
      up: Jika variabel lain tetap, kenaikan {x} sebesar {step} disertai kenaikan {y} sekitar {change}.
      down: Jika variabel lain tetap, kenaikan {x} sebesar {step} disertai penurunan {y} sekitar {change}.
    first:
      up: Kenaikan {x} sebesar {step} disertai kenaikan {y} sekitar {change}.
      down: Kenaikan {x} sebesar {step} disertai penurunan {y} sekitar {change}.
    second:
      up: Apabila {x} lebih tinggi {step}, prediksi {y} naik sekitar {change}.
      down: Apabila {x} lebih tinggi {step}, prediksi {y} turun sekitar {change}.
    third:
      up: Untuk {x}, tambahan {step} menaikkan prediksi {y} sekitar {change}.
      down: Untuk {x}, tambahan {step} menurunkan prediksi {y} sekitar {change}.
    brief:
      up: Setiap tambahan {step} pada {x} diikuti kenaikan {y} sekitar {change}.
      down: Setiap tambahan {step} pada {x} diikuti penurunan {y} sekitar {change}.
  range:
    held:
      up: Dengan variabel lain pada rata-ratanya, prediksi {y} naik dari {before} menjadi {after} ketika {x} bertambah dari {start} ke {end}.
      down: Dengan variabel lain pada rata-ratanya, prediksi {y} turun dari {before} menjadi {after} ketika {x} bertambah dari {start} ke {end}.
    first:
      up: Ketika {x} bertambah dari {start} ke {end}, prediksi {y} naik dari {before} menjadi {after}.
      down: Ketika {x} bertambah dari {start} ke {end}, prediksi {y} turun dari {before} menjadi {after}.
    second:
      up: Pada {x} sebesar {end}, prediksi {y} sekitar {change} lebih tinggi daripada pada {start}.
      down: Pada {x} sebesar {end}, prediksi {y} sekitar {change} lebih rendah daripada pada {start}.
    third:
      up: Untuk {x}, perubahan dari {start} ke {end} menaikkan prediksi {y} sekitar {change}.
      down: Untuk {x}, perubahan dari {start} ke {end} menurunkan prediksi {y} sekitar {change}.
    brief:
      up: Prediksi {y} sekitar {change} lebih tinggi saat {x} bernilai {end} daripada saat bernilai {start}.
      down: Prediksi {y} sekitar {change} lebih rendah saat {x} bernilai {end} daripada saat bernilai {start}.
  levels:
    two: Saat {x} bernilai “{end}”, prediksi {y} adalah {after}, dibandingkan dengan {before} saat bernilai “{start}”.
    several: Menurut {x}, prediksi {y} tertinggi pada “{end}” ({after}) dan terendah pada “{start}” ({before}).
  peak: 'Hubungan dengan {x} melengkung: prediksi {y} naik hingga sekitar {after} pada {x} sebesar {end}, lalu turun.'
  trough: 'Hubungan dengan {x} melengkung: prediksi {y} turun hingga sekitar {after} pada {x} sebesar {end}, lalu naik.'
  wave: 'Prediksi {y} naik-turun mengikuti {x}: terendah pada {start} ({before}) dan tertinggi pada {end} ({after}).'
  moderated:
    opening: Hubungan {x} dengan {y} bergantung pada {z}.
    line: Untuk kenaikan {x} sebesar {step}, prediksi {y} {first}, dan {second}.
    range: Ketika {x} bertambah dari {start} ke {end}, prediksi {y} {first}, dan {second}.
    levels: Dari “{start}” ke “{end}”, prediksi {y} {first}, dan {second}.
    up: naik {change} saat {z} bernilai {where}
    down: turun {change} saat {z} bernilai {where}

trust:
  dominant: Hasil ini sangat bergantung pada {rows} (jarak Cook 1 atau lebih), sehingga datanya perlu diperiksa.
  influential: Observasi yang paling berpengaruh adalah {rows}, tetapi tidak sampai mendominasi hasil.
  small: Dengan hanya {n} observasi, estimasinya masih kasar dan hubungan yang lemah dapat luput.
  selected: Karena variabel diseleksi dari data yang sama, temuan ini perlu dikonfirmasi pada data baru.
  small_and_selected: Variabel diseleksi dan diuji pada data yang sama, yang hanya berisi {n} observasi, sehingga temuan ini perlu dikonfirmasi pada data baru.
  not_causal: Regresi menunjukkan hubungan dalam rentang data yang diamati, dan tidak dengan sendirinya membuktikan sebab-akibat.
  caution: Hasil tersebut perlu ditafsirkan dengan hati-hati.
