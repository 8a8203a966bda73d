thesis:
  heads:
    weighted_residual: Sisaan terboboti
  axes:
    residual: Sisaan terbakukan
    predicted: Nilai dugaan terbakukan (ZPRED)
    studentized: Sisaan studentized (SRESID)
  notes:
    dependent: 'Peubah respon: {y}.'
  tests:
    rejected: Nilai {statistic} sebesar {value} lebih besar dari {table_value} ({limit}) dan nilai <i>p</i> ({p}) lebih kecil dari {alpha}, sehingga H<sub>0</sub> ditolak.
    rejected_clearly: Nilai {statistic} sebesar {value} lebih besar dari {table_value} ({limit}) dengan nilai <i>p</i> {p}, sehingga H<sub>0</sub> ditolak.
    kept: Nilai {statistic} sebesar {value} lebih kecil dari {table_value} ({limit}) dan nilai <i>p</i> ({p}) lebih besar dari {alpha}, sehingga keputusannya adalah tak tolak H<sub>0</sub>.
  regression:
    mean_title: Model Tanpa Peubah Penjelas
    table: Analisis regresi dilakukan terhadap {n} amatan dengan {y} sebagai peubah respon. Hasil pendugaan koefisiennya disajikan pada {table}.
    dummies: '{variable}, berupa peubah boneka yang bernilai 1 untuk kategori yang tertulis dan 0 untuk lainnya, dengan {level} sebagai kategori acuan'
    groups: '{variable}, berupa peubah boneka yang bernilai 1 untuk kategori yang tertulis dan 0 untuk lainnya'
    adds: Model ini menambahkan {items} pada model sebelumnya. Hasil pendugaan koefisiennya disajikan pada {table}.
    constant_alone: Intersep sebesar {b} tidak ditafsirkan tersendiri karena keadaan ketika semua peubah penjelas bernilai nol berada di luar rentang data.
    constant_of_one: Intersep sebesar {b} tidak ditafsirkan tersendiri karena {x} sebesar nol berada di luar rentang data.
