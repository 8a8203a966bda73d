glm:
  probit:
    link: Model yang dipakai adalah regresi probit, dengan <i>π</i> menyatakan peluang {y} dan Φ fungsi sebaran kumulatif normal baku.
    explained: Model menurunkan devians sebesar {percent} (pseudo-<i>R</i>² McFadden&nbsp;=&nbsp;{r2}); angka ini bukan proporsi keragaman yang dijelaskan.
  marginal:
    slope_up: Secara rataan, kenaikan {x} sebesar {step} diikuti kenaikan {y} sekitar {change}.
    slope_down: Secara rataan, kenaikan {x} sebesar {step} diikuti penurunan {y} sekitar {change}.
    level_up: Secara rataan, {y} pada {level} lebih tinggi {change} daripada pada {reference}.
    level_down: Secara rataan, {y} pada {level} lebih rendah {change} daripada pada {reference}.
    about: Besar pengaruh diukur dengan rataan efek marginal ({table}), yaitu rataan, atas semua amatan, dari perubahan peluang untuk kenaikan satu satuan atau untuk suatu kategori dibandingkan dengan acuannya.
    caption: Rataan efek marginal pada {model}
    note: Jika dikalikan 100, efeknya dinyatakan dalam poin persentase. Galat baku dan batas selang {level} dihitung dengan metode delta.
    left_out: Peubah yang muncul dalam beberapa suku, atau yang tidak dapat dipisahkan dari peubah lain, tidak memiliki efek marginal tunggal.

theory:
  fits:
    probit: 'Pada regresi probit, <i>μ</i> adalah peluang kejadian <i>π</i> dan fungsi penghubungnya adalah kebalikan fungsi sebaran kumulatif normal baku Φ ({mccullagh}):'
    probit_where: Koefisien ditafsirkan melalui rataan efek marginalnya, yaitu <i>β</i> dikalikan rataan kepadatan normal pada prediktor linear semua amatan atau, untuk suatu kategori, rataan selisih peluangnya dari kategori acuan ({wooldridge}).

tutorial:
  marginal:
    about: Peluang mengikuti kurva berbentuk S, sehingga kenaikan yang sama paling banyak mengubahnya di sekitar setengah. Kemiringan pada suatu amatan adalah koefisien dikalikan kepadatan normal <i>φ</i> pada <i>η</i>-nya, dan rataan kepadatan itu atas semua amatan adalah {density}. Jadi, rataan efek marginal {terms} adalah
  exercises:
    of_row:
      probit:
        answer: Hitung indeks probit dari persamaan, lalu cari peluangnya pada tabel sebaran normal baku.

r_code:
  limits: Selang kepercayaan
  marginal: Rataan efek marginal terhadap peluang
  helpers:
    hosmer_lemeshow: Uji Hosmer-Lemeshow, dengan kelompok menurut desil dugaan peluang
    likelihood_r2: -2 log likelihood tanpa dan dengan peubah penjelas, serta pseudo R-kuadrat Cox dan Snell dan Nagelkerke
    marginal_effects: Rataan efek marginal model probit, dengan galat baku menurut metode delta
