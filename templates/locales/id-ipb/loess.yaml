headings:
  loess_residuals: Sisaan

loess:
  about: Loess tidak mengasumsikan bentuk hubungan tertentu. Di sekitar setiap titik, fungsi kuadratik diduga dengan metode kuadrat terkecil terboboti, dengan bobot lebih besar bagi amatan yang lebih dekat. Hasil regresi lokal tersebut kemudian dirangkai menjadi satu kurva mulus.
  span: Dengan <i>span</i> {span}, setiap regresi lokal memakai {near} amatan terdekat dari {n} amatan.
  figure:
    many: "{figure} menampilkan kurva tersebut bersama garis kuadrat terkecil untuk setiap peubah penjelas. Pada keduanya, peubah lain ditetapkan pada mediannya, sehingga titik data tidak harus berada di dekatnya."
  caption:
    many: Kurva {model} dan garis kuadrat terkecil untuk setiap peubah penjelas, dengan peubah lain pada mediannya
  no_equation: Loess tidak memiliki koefisien untuk diinterpretasikan atau diuji, dan tidak memberikan nilai dugaan di luar rentang data.
  singular: Di sekitar sebagian titik, nilai yang berbeda terlalu sedikit untuk menduga regresi lokal dengan baik, sehingga kurva kurang dapat diandalkan.
  table: "{table} membandingkan kurva loess dengan regresi linear pada peubah penjelas yang sama. Banyaknya parameter ekuivalen menyatakan tingkat kelenturan kurva."
  r2_note: <i>R</i>² adalah satu dikurangi rasio jumlah kuadrat sisaan terhadap jumlah kuadrat total. Nilainya cenderung lebih tinggi pada model yang lebih lentur.
  explained: Kurva loess menjelaskan {percent} keragaman {response}.
  unexplained: Kurva loess tidak lebih dekat dengan nilai {response} dibandingkan nilai tengahnya.
  closer: Galat baku sisaannya ({curve}) lebih kecil daripada galat baku sisaan regresi linear ({line}), yang mengindikasikan hubungan tidak linear.
  little_closer: Galat baku sisaannya ({curve}) hanya sedikit lebih kecil daripada galat baku sisaan regresi linear ({line}), sehingga perbaikan yang diperoleh tidak besar.
  no_closer: Galat baku sisaannya ({curve}) tidak lebih kecil daripada galat baku sisaan regresi linear ({line}), sehingga kelenturan kurva tidak memberikan perbaikan.
  no_intervals:
    singular: Nilai dugaan tidak disertai selang karena sebagian regresi lokal tidak dapat diduga dengan baik.
    too_many_rows: Nilai dugaan tidak disertai selang karena untuk model ini selang hanya dihitung pada data hingga {limit} baris.
  residuals_caption: Sisaan kurva {model}
  beside_line:
    closer: Galat baku sisaannya lebih kecil daripada galat baku sisaan regresi linear, yang mengindikasikan hubungan tidak linear.
    little_closer: Galat baku sisaannya hanya sedikit lebih kecil daripada galat baku sisaan regresi linear, sehingga perbaikan yang diperoleh tidak besar.
    no_closer: Galat baku sisaannya tidak lebih kecil daripada galat baku sisaan regresi linear, sehingga kelenturan kurva tidak memberikan perbaikan.
