fits:
  loess: regresi lokal (loess)

headings:
  loess_curve: Kurva Pemulusan
  loess_fit: Kebaikan Model
  loess_residuals: Residual

heads:
  equivalent_parameters: Parameter ekuivalen

loess:
  about: Loess tidak mengasumsikan bentuk hubungan tertentu. Di sekitar setiap titik, fungsi kuadratik diestimasi dengan metode kuadrat terkecil terboboti, dengan bobot lebih besar bagi observasi yang lebih dekat. Hasil regresi lokal tersebut kemudian dirangkai menjadi satu kurva mulus.
  span: Dengan <i>span</i> {span}, setiap regresi lokal memakai {near} observasi terdekat dari {n} observasi.
  figure:
    one: "{figure} menampilkan kurva tersebut bersama garis kuadrat terkecil."
    many: "{figure} menampilkan kurva tersebut bersama garis kuadrat terkecil untuk setiap variabel independen. Pada keduanya, variabel lain ditetapkan pada mediannya, sehingga titik data tidak harus berada di dekatnya."
  caption:
    one: Kurva {model} dan garis kuadrat terkecil
    many: Kurva {model} dan garis kuadrat terkecil untuk setiap variabel independen, dengan variabel lain pada mediannya
  key: Loess
  line_key: Kuadrat terkecil
  no_equation: Loess tidak memiliki koefisien untuk diinterpretasikan atau diuji, dan tidak memberikan prediksi di luar rentang data.
  singular: Di sekitar sebagian titik, nilai yang berbeda terlalu sedikit untuk mengestimasi regresi lokal dengan baik, sehingga kurva kurang dapat diandalkan.
  table: "{table} membandingkan kurva loess dengan regresi linear pada variabel independen yang sama. Banyaknya parameter ekuivalen menyatakan tingkat kelenturan kurva."
  r2_note: <i>R</i>² adalah satu dikurangi rasio jumlah kuadrat residual terhadap jumlah kuadrat total. Nilainya cenderung lebih tinggi pada model yang lebih lentur.
  approximate: Untuk data lebih dari {limit} baris, banyaknya parameter ekuivalen hanya didekati secara kasar dari <i>span</i>.
  explained: Kurva loess menjelaskan {percent} variasi {response}.
  unexplained: Kurva loess tidak lebih dekat dengan nilai {response} dibandingkan rata-ratanya.
  closer: Standar error residualnya ({curve}) lebih kecil daripada standar error residual regresi linear ({line}), yang mengindikasikan hubungan tidak linear.
  little_closer: Standar error residualnya ({curve}) hanya sedikit lebih kecil daripada standar error residual regresi linear ({line}), sehingga perbaikan yang diperoleh tidak besar.
  no_closer: Standar error residualnya ({curve}) tidak lebih kecil daripada standar error residual regresi linear ({line}), sehingga kelenturan kurva tidak memberikan perbaikan.
  no_intervals:
    singular: Prediksi tidak disertai interval karena sebagian regresi lokal tidak terestimasi dengan baik.
    too_many_rows: Prediksi tidak disertai interval karena untuk model ini interval hanya dihitung pada data hingga {limit} baris.
  residuals_caption: Residual kurva {model}
  beside_line:
    closer: Standar error residualnya lebih kecil daripada standar error residual regresi linear, yang mengindikasikan hubungan tidak linear.
    little_closer: Standar error residualnya hanya sedikit lebih kecil daripada standar error residual regresi linear, sehingga perbaikan yang diperoleh tidak besar.
    no_closer: Standar error residualnya tidak lebih kecil daripada standar error residual regresi linear, sehingga kelenturan kurva tidak memberikan perbaikan.

one_page:
  curve: Hubungan {response} dengan {items} digambarkan dengan kurva mulus, sehingga tidak dapat diringkas menjadi satu angka.

class:
  task:
    model:
      span: Gunakan <i>span</i> {value}.
