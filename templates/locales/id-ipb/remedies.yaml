remedies:
  from_residuals: yang diduga dari sisaan
  estimated:
    method: Model diduga dengan metode kuadrat terkecil terboboti (<i>weighted least squares</i>). Nilai mutlak sisaan model tanpa bobot diregresikan terhadap nilai dugaannya (<i>ŷ</i>), lalu setiap amatan diberi bobot 1/<i>ŝ</i>², dengan <i>ŝ</i> sebagai dugaan simpangannya.
    logarithm: Karena garis tersebut memberikan simpangan nol atau negatif pada {count} amatan, yang diregresikan adalah logaritma nilai mutlak sisaan, dengan hasil ln&nbsp;<i>ŝ</i>&nbsp;=&nbsp;{a}&nbsp;{sign}&nbsp;{b}<i>ŷ</i>.
    lopsided: Satu amatan memperoleh lebih dari separuh jumlah bobot, sehingga hasilnya sangat bergantung pada amatan itu.
  left_out:
    one: Satu amatan dikeluarkan, yaitu {rows}.
    many: Sebanyak {count} amatan dikeluarkan, yaitu {rows}.
  beside: "{table} membandingkan model ini dengan model awal, yang memuat peubah penjelas yang sama tanpa penanganan."
  dummies_left_out: Sebanyak {count} peubah boneka yang keputusan ujinya tidak berubah tidak ditampilkan.
  transformed: Pendugaan dilakukan untuk {response}, lalu nilai dugaannya dikembalikan ke skala {original}.
  weights: Model diduga dengan metode kuadrat terkecil terboboti, dengan bobot {weights} yang seharusnya berbanding terbalik dengan ragam galat setiap baris.
  sandwich: Uji hipotesis dan selang kepercayaan memakai galat baku {kind}, yang tetap berlaku meskipun ragam sisaan tidak homogen. Koefisien dan sisaan tidak berubah.
  newey_west: Uji hipotesis dan selang kepercayaan memakai galat baku Newey–West dengan <i>lag</i> maksimum {lag}, yang tetap berlaku meskipun ragam sisaan tidak homogen dan sisaan tidak saling bebas. Koefisien dan sisaan tidak berubah.
  rules:
    outliers: Kriterianya adalah sisaan <i>studentized</i> di luar ±2 pada model dengan semua baris.
  exclusion_caution: Mengeluarkan baris yang kurang cocok membuat model tampak lebih baik, sehingga pendugaan ulang ini hanya menunjukkan besarnya pengaruh baris tersebut dan tidak menggantikan model dengan semua baris.
  box_cox:
    about: Metode Box–Cox mencari pangkat λ bagi peubah respon yang memaksimumkan <i>likelihood</i> model. Kurva pada {figure} mencapai puncak pada λ&nbsp;=&nbsp;{power}, sehingga model diduga untuk {response}.
    caption: Profil <i>log-likelihood</i> λ untuk {model}; garis putus-putus menandai selang kepercayaan {level}
    interval: Selang kepercayaan {level} bagi λ adalah {lower} sampai {upper}.
  names:
    transformed: transformasi peubah respon
    standard_errors: galat baku {kind}
    transformed_predictor: transformasi peubah penjelas
  full_equation: Dengan seluruh {n} amatan dan tanpa penanganan, persamaannya adalah
  note: MAE dan RMSE dihitung pada skala asli peubah respon.
  allowed_for: Asumsi {items} tetap dilanggar, tetapi hal itu telah diperhitungkan oleh galat baku <i>robust</i> dalam pengujian koefisien.
  now_significant: Koefisien {items} kini menjadi nyata.
  no_longer_significant: Koefisien {items} tidak lagi nyata.
  same_decisions: Tidak ada keputusan uji koefisien yang berubah pada taraf nyata {alpha}.
  figure:
    caption: Sisaan {model} (a)&nbsp;sebelum dan (b)&nbsp;setelah penanganan
    before:
      widens: Pada {figure}, tebaran sisaan model awal melebar seiring naiknya nilai dugaan.
      narrows: Pada {figure}, tebaran sisaan model awal menyempit seiring naiknya nilai dugaan.
      constant_variance: Pada {figure}, lebar tebaran sisaan model awal tidak merata.
      linearity: Pada {figure}, sisaan model awal membentuk pola melengkung.
      independence: Pada {figure}, sisaan model awal berpola menurut urutan data.
      normality: Pada {figure}, sisaan model awal menyimpang dari garis normal.
