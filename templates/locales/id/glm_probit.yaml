fits:
  probit: regresi probit

groups:
  scale:
    probit: Koefisien dinyatakan pada skala indeks probit, bukan sebagai perubahan peluang.

glm:
  probit:
    link: Model yang dipakai adalah regresi probit, dengan <i>π</i> menyatakan peluang {y} dan Φ fungsi distribusi kumulatif normal baku.
    quantity: peluang {y}
    mean: peluang {y}
    scale: indeks probit {y}
    ratios: Koefisien menyatakan perubahan indeks probit Φ<sup>−1</sup>(<i>π</i>). Tandanya menunjukkan arah pengaruh terhadap peluang, tetapi nilainya bukan besar pengaruh tersebut.
    r2: <i>R</i>² McFadden
    explained: Model menurunkan devians sebesar {percent} (pseudo-<i>R</i>² McFadden&nbsp;=&nbsp;{r2}); angka ini bukan proporsi variasi yang dijelaskan.
    ratio: koefisien probit
    head: Koefisien probit
  marginal:
    points: '{change} poin persentase'
    slope_up: Secara rata-rata, kenaikan {x} sebesar {step} diikuti kenaikan {y} sekitar {change}.
    slope_down: Secara rata-rata, kenaikan {x} sebesar {step} diikuti penurunan {y} sekitar {change}.
    level_up: Secara rata-rata, {y} pada {level} lebih tinggi {change} daripada pada {reference}.
    level_down: Secara rata-rata, {y} pada {level} lebih rendah {change} daripada pada {reference}.
    about: Besar pengaruh diukur dengan rata-rata efek marginal ({table}), yaitu perubahan peluang untuk kenaikan satu satuan, atau untuk suatu kategori dibandingkan dengan acuannya, yang dirata-ratakan atas semua observasi.
    caption: Rata-rata efek marginal pada {model}
    head: Efek marginal
    note: Jika dikalikan 100, efeknya dinyatakan dalam poin persentase. Standar error dan batas interval {level} dihitung dengan metode delta.
    left_out: Variabel yang muncul dalam beberapa suku, atau yang tidak dapat dipisahkan dari variabel lain, tidak memiliki efek marginal tunggal.
  heads:
    nagelkerke: <i>R</i>² Nagelkerke

theory:
  fits:
    probit: 'Pada regresi probit, <i>μ</i> adalah peluang kejadian <i>π</i> dan fungsi penghubungnya adalah kebalikan fungsi distribusi kumulatif normal baku Φ ({mccullagh}):'
    probit_where: Koefisien ditafsirkan melalui rata-rata efek marginalnya, yaitu <i>β</i> dikalikan rata-rata kepadatan normal pada prediktor linear semua observasi atau, untuk suatu kategori, rata-rata selisih peluangnya dari kategori acuan ({wooldridge}).

tutorial:
  headings:
    marginal: Dari Koefisien ke Efek Marginal
  marginal:
    about: Peluang mengikuti kurva berbentuk S, sehingga kenaikan yang sama paling banyak mengubahnya di sekitar setengah. Kemiringan pada suatu observasi adalah koefisien dikalikan kepadatan normal <i>φ</i> pada <i>η</i>-nya, dan rata-rata kepadatan itu atas semua observasi adalah {density}. Jadi, rata-rata efek marginal {terms} adalah
  prediction:
    probit: Nilai ini adalah indeks probit. Peluangnya adalah luas di bawah kurva normal baku di sebelah kiri nilai itu, yang dapat dibaca dari tabel Φ.
  exercises:
    of_row:
      probit:
        ask: Untuk {row} diketahui {given}. Hitung peluangnya menurut model.
        answer: Hitung indeks probit dari persamaan, lalu cari peluangnya pada tabel distribusi normal baku.
    index:
      ask: Dua kasus hanya berbeda pada {x}, yang lebih tinggi {step} pada kasus kedua. Berapa selisih indeks probit keduanya, dan apakah selisih itu menentukan selisih peluangnya?
      answer: Selisih indeksnya sama dengan koefisien dikalikan selisih kedua kasus.
      so: Jadi, kedua indeks berjarak {size}. Selisih peluangnya masih bergantung pada letak kasus pertama pada kurva.

r_code:
  wald: Uji Wald, untuk setiap koefisien dan setiap suku yang memiliki beberapa koefisien
  limits: Interval kepercayaan
  marginal: Rata-rata efek marginal terhadap peluang
  helpers:
    hosmer_lemeshow: Uji Hosmer-Lemeshow, dengan kelompok menurut desil peluang prediksi
    likelihood_r2: -2 log likelihood tanpa dan dengan variabel independen, serta pseudo R-kuadrat Cox dan Snell dan Nagelkerke
    wald_test: Uji Wald atas semua koefisien dari satu suku
    marginal_effects: Rata-rata efek marginal model probit, dengan standar error menurut metode delta

one_page:
  figure:
    coefficient_per_unit: Setiap nilai berlaku untuk satu satuan atau terhadap kategori acuan, dan bukan perubahan peluang.
