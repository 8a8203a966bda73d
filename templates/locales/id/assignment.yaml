headings:
  objectives: Tujuan
  theory: Landasan Teori
  steps: Tahapan Analisis
  references: Daftar Pustaka

bibliography:
  two: '{first} &amp; {last}'
  several: '{first} dkk.'
  edition:
    '2': edisi ke-2
    '3': edisi ke-3
    '4': edisi ke-4
    '5': edisi ke-5

objectives:
  opening: Analisis ini dilakukan dengan tujuan sebagai berikut.
  constant: Mengestimasi nilai pusat {response}.
  model: Memodelkan hubungan {response} dengan {items} menggunakan {method}.
  model_many: Memodelkan hubungan {response} dengan {count} variabel independen menggunakan {method}.
  search: Mencari garis regresi secara numerik dan membandingkannya dengan solusi eksak.
  selection: Menyeleksi variabel independen yang layak dimasukkan ke dalam model.
  choice: Membandingkan {count} model kandidat dan memilih salah satunya.
  tests: Menguji signifikansi koefisien regresi dan menginterpretasikannya.
  assumptions: Memeriksa pemenuhan asumsi model.
  remedies: Menerapkan penanganan pada model dan menilai hasilnya.
  accuracy: Mengukur ketepatan prediksi model.
  predictions: Memprediksi {response} untuk kasus baru.

method:
  opening: Analisis dilakukan dengan perangkat lunak regreport {regreport} pada Python {python}, dengan taraf signifikansi {alpha}. Tahapannya adalah sebagai berikut.
  data: Membaca dan menyiapkan data sehingga diperoleh {n} observasi.
  split: Membagi observasi secara acak menjadi {items}.
  split_in_order: Membagi observasi menurut urutan waktu, mulai dari yang paling awal, menjadi {items}.
  parts:
    train: data latih ({share})
    validation: data validasi ({share})
    test: data uji ({share})
  describe: Mendeskripsikan variabel dengan statistik deskriptif.
  fit:
    one: Mengestimasi model menggunakan {method}.
    many: Mengestimasi {count} model kandidat dengan {method}.
  selection: Menyeleksi variabel independen dengan {items}, berdasarkan {criteria}.
  selections:
    backward: eliminasi mundur
    forward: seleksi maju
    both: seleksi <i>stepwise</i>
    best_subset: metode <i>best subset</i>
    all_subsets: metode semua kemungkinan regresi
  remedies: Menerapkan {items}, lalu membandingkan hasilnya dengan model awal.
  kinds:
    transformed: transformasi variabel dependen
    box_cox: transformasi Box–Cox
    weights: metode kuadrat terkecil terboboti
    cochrane_orcutt: koreksi Cochrane–Orcutt
    standard_errors: standar error <i>robust</i>
    exclude: estimasi ulang tanpa observasi tertentu
  cross_validation: Melakukan validasi silang {folds} lipatan pada setiap model.
  nested: Menguji setiap model tereduksi terhadap model lebih lengkap yang memuatnya.
  choice: Membandingkan model dan memilih salah satunya berdasarkan {criterion}.
  named: Membandingkan model, dengan model {model} sebagai model utama.
  tests: Menguji dan menginterpretasikan koefisien regresi.
  assumptions: Memeriksa asumsi dengan {items}.
  influence: Mengidentifikasi outlier dan observasi berpengaruh.
  search: Mencari garis regresi secara numerik dan membandingkannya dengan solusi eksak.
  accuracy: Menghitung galat prediksi.
  test_rows: Menghitung galat prediksi, diakhiri dengan galat model terpilih pada data uji.
  predictions: Menghitung prediksi untuk kasus baru.
  conclusion: Menarik kesimpulan.
