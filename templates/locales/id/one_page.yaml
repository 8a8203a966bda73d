one_page:
  headings:
    finding: Temuan Utama
    fit: Ketepatan Prediksi
    cautions: Keandalan Hasil
    basis: Dasar Analisis
  untested: Hubungan dengan {response} tidak diuji, sehingga angka berikut hanya berupa estimasi.
  inseparable: Dalam bentuknya ini, model tidak dapat menguji hubungan {response} dengan masing-masing variabel independen.
  figure:
    caption: '{measure} beserta interval kepercayaan {level}'
    about: Pada {figure}, titik di kanan {centre} berarti hubungan positif dan titik di kiri berarti negatif.
    per_unit: Setiap rasio berlaku per satu satuan atau terhadap kategori acuan.
    strength: Kekuatan hubungan (dalam standar deviasi)
    lines: Garis menunjukkan rentang nilai yang masuk akal.
    hollow: Jika garis melewati {centre}, titiknya kosong dan arahnya belum pasti.
  table:
    about: '{table} memuat hasil estimasinya.'
    caption: Hasil estimasi untuk {response}
    note: Kedua batas membentuk interval kepercayaan {level}.
    all_rows: Estimasi dari semua baris
  differs: Temuan didasarkan pada uji setiap variabel secara utuh, yang di sini tidak selalu sejalan dengan intervalnya.
  unchecked: Asumsi model ini tidak diuji.
  basis: Model diestimasi dari {n} observasi menggunakan {method}.
  basis_split: Model diestimasi dari {n} observasi data latih menggunakan {method}.
  filtered: Dari {read} baris yang dibaca, {kept} baris diikutkan dalam analisis.
  level: Pengujian dilakukan pada taraf signifikansi {alpha}.
  left_out:
    shown: Dari {total} koefisien, ditampilkan {shown} yang terkuat.
  more_hypotheses: Sebanyak {count} hipotesis lainnya dimuat dalam laporan lengkap.
  lead:
    up: '{y} cenderung lebih tinggi jika {up} lebih tinggi.'
    down: '{y} cenderung lebih rendah jika {down} lebih tinggi.'
    both: '{y} cenderung lebih tinggi jika {up} lebih tinggi, dan lebih rendah jika {down} lebih tinggi.'
  lead_held:
    up: '{y} cenderung lebih tinggi jika {up} lebih tinggi, dengan variabel lain tetap.'
    down: '{y} cenderung lebih rendah jika {down} lebih tinggi, dengan variabel lain tetap.'
    both: '{y} cenderung lebih tinggi jika {up} lebih tinggi, dan lebih rendah jika {down} lebih tinggi, dengan variabel lain tetap.'
  picture: Polanya tampak pada {figure}.
  sound: Pemeriksaan model tidak menemukan masalah.
  costs:
    signs: Pemeriksaan model menunjukkan {items}, sehingga temuan di atas hanya berupa perkiraan.
    overlap: Beberapa variabel bergerak bersama, sehingga peran masing-masing sulit dipisahkan.
  basis_respondents: Model diestimasi dari jawaban {n} responden menggunakan {method}.
  best: Model ini adalah yang terbaik dari {count} model yang dibandingkan.
  signs:
    linearity: pola lengkung yang terlewat
    normality: kesalahan prediksi yang tidak berpola normal
    constant_variance: kesalahan prediksi yang besarnya tidak merata
    independence: kesalahan prediksi yang berkaitan antarbaris
    zero_mean: prediksi yang condong ke satu arah
    no_outliers: nilai yang jauh dari prediksinya
    apart: nilai yang jauh dari prediksinya ({rows})
  better: Model ini lebih sesuai daripada model {other}, yang menjelaskan {share} variasi.
  scale: Skor responden berkisar dari {low} sampai {high}.
