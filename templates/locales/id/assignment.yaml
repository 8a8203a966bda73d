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
  predictions: Memprediksi {response} untuk kasus baru.

method:
  selections:
    backward: eliminasi mundur
    forward: seleksi maju
    both: seleksi <i>stepwise</i>
    best_subset: metode <i>best subset</i>
    all_subsets: metode semua kemungkinan regresi
  kinds:
    transformed: transformasi variabel dependen
    box_cox: transformasi Box–Cox
    weights: metode kuadrat terkecil terboboti
    cochrane_orcutt: koreksi Cochrane–Orcutt
    standard_errors: standar error <i>robust</i>
    exclude: estimasi ulang tanpa observasi tertentu

steps:
  scales: Butir dan skala kuesioner terlebih dahulu diuji validitas dan reliabilitasnya.
  fit: Model diestimasi dengan {method}.
  selection: Variabel independen diseleksi dengan {items} berdasarkan {criteria}.
  remedies: Hasil dengan {items} dibandingkan dengan hasil model awal.
  cross_validation: Ketepatan prediksi dinilai dengan validasi silang {folds} lipatan.
  nested: Setiap model tereduksi diuji terhadap model lebih lengkap yang memuatnya.
  choice: Model terbaik dipilih menurut {criterion}.
  search: Garis regresi juga dicari secara numerik dan dibandingkan dengan solusi eksak.
  tests: Koefisien diuji pada taraf signifikansi {alpha}.
  strength: Kekuatan hubungan dibandingkan menurut seberapa jauh prediksi berubah sepanjang sebaran tiap variabel.
  moderation: Efek moderasi diuji melalui suku interaksi.
  assumptions: Asumsi diperiksa dengan {items}.
  influence: Outlier dan observasi berpengaruh diidentifikasi.
  down_weighted: Observasi yang terletak jauh dari model <i>robust</i> diidentifikasi.
  standardized: Kekuatan hubungan dibandingkan menurut koefisien terstandar (Beta).
  describe: Data dideskripsikan dan dieksplorasi.
  hypotheses: Hipotesis diuji pada taraf signifikansi {alpha}.
  many_tests: Asumsi {items} diperiksa dengan {count} uji.
  predict: Model dipakai untuk memprediksi kasus baru.
