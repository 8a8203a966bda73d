selection:
  lone: Model dinyatakan dengan formula {formula}.
  candidates: "{table} memuat {count} model yang dipertimbangkan."
  candidates_caption: Model kandidat
  dot: Tanda titik dalam formula berarti semua kolom lainnya.
  least_squares: Koefisien diestimasi dengan metode kuadrat terkecil, dan pengujian dilakukan pada taraf signifikansi {alpha}.
  names:
    none: tanpa seleksi
    backward: eliminasi mundur, menurut {criterion}
    forward: seleksi maju, menurut {criterion}
    both_full: dua arah dari model penuh, menurut {criterion}
    both_empty: dua arah dari model terkecil, menurut {criterion}
  about:
    aic: Pada setiap langkah seleksi menurut AIC, dipilih perubahan yang paling menurunkan AIC. Di sini AIC dihitung sebagai <i>n</i>&nbsp;ln(JKG/<i>n</i>)&nbsp;+&nbsp;2<i>k</i>, dengan JKG adalah jumlah kuadrat galat dan <i>k</i> adalah banyaknya koefisien. Nilai ini berselisih suatu konstanta dari AIC yang dilaporkan untuk model akhir, tetapi menghasilkan urutan model yang sama.
    bic: Pada setiap langkah seleksi menurut BIC, dipilih perubahan yang paling menurunkan BIC. Di sini BIC dihitung sebagai <i>n</i>&nbsp;ln(JKG/<i>n</i>)&nbsp;+&nbsp;<i>k</i>&nbsp;ln(<i>n</i>), dengan JKG adalah jumlah kuadrat galat dan <i>k</i> adalah banyaknya koefisien. Nilai ini berselisih suatu konstanta dari BIC yang dilaporkan untuk model akhir, tetapi menghasilkan urutan model yang sama.
  starts:
    backward: Pembentukan {model} dimulai dengan semua variabel kandidat, lalu variabel dikeluarkan satu per satu.
    forward: Pembentukan {model} dimulai dari model terkecil, lalu variabel dimasukkan satu per satu.
    both_full: Pembentukan {model} dimulai dengan semua variabel kandidat; pada setiap langkah, satu variabel dapat dikeluarkan atau dimasukkan kembali.
    both_empty: Pembentukan {model} dimulai dari model terkecil; pada setiap langkah, satu variabel dapat dimasukkan atau dikeluarkan.
  kept: Variabel {items} selalu dipertahankan.
  no_steps: Tidak ada perubahan yang dilakukan.
  course: Dalam {count} langkah ({table}), nilai {criterion} berubah dari {start} menjadi {end}.
  course_undefined: Seleksi berlangsung dalam {count} langkah ({table}).
  stops:
    no_improvement: Seleksi berhenti karena tidak ada perubahan yang dapat menurunkan {criterion}.
    no_candidates: Seleksi berhenti karena tidak ada lagi variabel yang dapat dicoba.
    perfect_fit: Seleksi berhenti karena model sudah cocok sempurna, sehingga {criterion} tidak terdefinisi.
  result:
    one: Model akhir hanya memuat {items}.
    many: Model akhir memuat {items}.
  nothing_left: Model akhir hanya memuat konstanta.
  actions: {start: Awal, add: Masukkan, drop: Keluarkan}
  steps_caption: Langkah seleksi {model}

traces:
  about: Pada {items}, setiap kolom bernomor mewakili satu langkah. Angka tegak adalah nilai kriteria jika variabel itu dikeluarkan, dan angka miring adalah nilainya jika variabel itu dimasukkan. Pilihan yang diambil dicetak tebal.
  too_long: Rincian seleksi {items} terlalu panjang untuk dicetak dan dapat dilihat dalam <code>results.json</code>.
  caption: Nilai {criterion} setiap kandidat dalam seleksi {model}
  unchanged: Tanpa perubahan
