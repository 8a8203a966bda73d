remedies:
  transformed: Pendugaan dilakukan untuk {response}, lalu nilai dugaan dan galatnya dikembalikan ke skala {original}.
  weights: Model diduga dengan metode kuadrat terkecil terboboti, dengan bobot {weights} yang seharusnya berbanding terbalik dengan ragam galat setiap baris. Pemeriksaan asumsi memakai sisaan terboboti.
  sandwich: Uji hipotesis dan selang kepercayaan memakai galat baku {kind}, yang tetap sahih meskipun ragam sisaan tidak homogen. Koefisien dan sisaan tidak berubah.
  newey_west: Uji hipotesis dan selang kepercayaan memakai galat baku Newey–West dengan <i>lag</i> maksimum {lag}, yang tetap sahih meskipun ragam sisaan tidak homogen dan sisaan tidak saling bebas. Koefisien dan sisaan tidak berubah.
  rules:
    outliers: Kriterianya adalah sisaan <i>studentized</i> di luar ±2 pada model dengan semua baris.
  exclusion_caution: Mengeluarkan baris yang kurang cocok membuat model tampak lebih baik, sehingga pendugaan ulang ini hanya menunjukkan besarnya pengaruh baris tersebut dan tidak menggantikan model dengan semua baris.
  box_cox:
    about: Metode Box–Cox mencari pangkat λ bagi peubah respon yang memaksimumkan <i>likelihood</i> model. Nilai terbaik diperoleh pada λ&nbsp;=&nbsp;{power}, sehingga model diduga untuk {response}.
    caption: Profil <i>log-likelihood</i> λ untuk {model}; garis putus-putus menandai selang kepercayaan {level}
    interval: Selang kepercayaan {level} bagi λ adalah {lower} sampai {upper}.
  names:
    transformed: transformasi peubah respon
    standard_errors: galat baku {kind}
    transformed_predictor: transformasi peubah penjelas
  full_equation: Dengan seluruh {n} amatan dan tanpa penanganan, persamaannya adalah
  summary: "{table} menyandingkan model ini dengan model awal, {formula}, yang diduga dari semua baris tanpa penanganan."
  note: Galat dihitung pada skala asli peubah respon.
  allowed_for: Asumsi {items} tetap dilanggar, tetapi hal itu telah diperhitungkan oleh galat baku <i>robust</i> dalam pengujian koefisien.
  now_significant: Koefisien {items} kini menjadi nyata.
  no_longer_significant: Koefisien {items} tidak lagi nyata.
  same_decisions: Tidak ada keputusan uji koefisien yang berubah pada taraf nyata {alpha}.
