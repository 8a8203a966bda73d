headings:
  goodness: Kebaikan Model dan Sidik Ragam
  influence: Pencilan dan Amatan Berpengaruh

heads:
  coefficient_of_variation: Koefisien keragaman
  sum_sq: JK
  mean_sq: KT

coefficients:
  table: "{table} menyajikan setiap koefisien beserta uji <i>t</i> pada taraf nyata {alpha}, dengan H<sub>0</sub> bahwa koefisien tersebut sama dengan nol."
  note: Batas bawah dan batas atas membentuk selang kepercayaan {level}. Beta adalah koefisien terbakukan.
  robust: Galat baku dihitung dengan metode {kind}.

fit:
  weighted_scale: Ukuran ini dihitung dari sisaan terboboti, bukan dalam satuan aslinya.
  explained: Model menjelaskan {percent} keragaman {response} (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_weighted: Model menjelaskan {percent} keragaman terboboti {response} (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_differenced: Model menjelaskan {percent} keragaman {response} setelah pembedaan (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_from_zero: Karena model tidak memuat intersep, <i>R</i>² sebesar {r2} mengukur {response} dari nol, bukan dari nilai tengahnya, sehingga tidak dapat dibandingkan dengan <i>R</i>² biasa.
  f_significant:
    one: Model regresi nyata pada taraf {alpha} ({test}).
    many: Secara simultan, peubah penjelas berpengaruh nyata pada taraf {alpha} ({test}).
  f_not_significant:
    one: Model regresi tidak nyata pada taraf {alpha} ({test}).
    many: Pada taraf nyata {alpha}, belum cukup bukti bahwa peubah penjelas berpengaruh secara simultan ({test}).
  f_significant_from_zero: Pada taraf {alpha}, model secara nyata lebih baik daripada dugaan yang selalu nol ({test}).
  f_not_significant_from_zero: Pada taraf nyata {alpha}, belum cukup bukti bahwa model lebih baik daripada dugaan yang selalu nol ({test}).
  anova_interactions: Pada tabel terakhir, peubah yang menjadi bagian suatu interaksi diuji tanpa interaksi tersebut, sehingga hasilnya dapat berbeda dari uji <i>t</i>.
  sequential_caption: Sidik ragam sekuensial (tipe I) {model}
  partial_caption: Sidik ragam parsial (tipe II) {model}
  robust_note: Pengujian memakai galat baku {kind}, sehingga nilai <i>F</i> adalah statistik Wald dan bukan rasio kuadrat tengah.
  holds_up: <i>R</i>² prediksi tidak jauh di bawah <i>R</i>² terkoreksi, sehingga tidak tampak tanda bahwa model terlalu mengikuti data contoh.
  falls_short: <i>R</i>² prediksi jauh di bawah <i>R</i>² terkoreksi, sehingga dugaan untuk amatan baru akan jauh kurang tepat.
  anova_significant:
    one: Pada {table}, <i>F</i> hitung ({f}) melebihi <i>F</i> tabel ({critical}), sehingga model regresi nyata pada taraf {alpha}.
    many: Pada {table}, <i>F</i> hitung ({f}) melebihi <i>F</i> tabel ({critical}), sehingga peubah penjelas secara simultan berpengaruh nyata pada taraf {alpha}.
  anova_not_significant:
    one: Pada {table}, <i>F</i> hitung ({f}) tidak melebihi <i>F</i> tabel ({critical}), sehingga model regresi tidak nyata pada taraf {alpha}.
    many: Pada {table}, <i>F</i> hitung ({f}) tidak melebihi <i>F</i> tabel ({critical}), sehingga pada taraf {alpha} belum cukup bukti bahwa peubah penjelas berpengaruh secara simultan.
  anova: "{table} menguraikan jumlah kuadrat menjadi bagian regresi dan bagian sisaan."
  anova_caption: Sidik ragam {model}

r_code:
  anova_one: Tabel sidik ragam
  anova: 'Tabel sidik ragam: sekuensial, lalu parsial'
  standard_errors: Uji dengan galat baku kekar, sebagai pengganti uji pada summary()
  lone_rows: Koefisien yang bergantung pada baris dengan leverage 1 tidak memiliki galat baku kekar
  excluded: Peubah yang tidak masuk model
  helpers:
    cochrane_orcutt: Mengulang pendugaan pada setiap baris dikurangi rho kali baris sebelumnya sampai rho konvergen
    wald_f: Uji F serentak dengan matriks ragam-peragam yang diberikan
    unusual_rows: Amatan yang melewati batas lazim, mulai dari yang paling berpengaruh
  tolerance: Peubah penjelas nyaris kolinear; toleransi diperketat agar tidak ada yang terbuang, tetapi uji asumsi di R dapat kehilangan ketelitian
  coverage: Selang prediksi untuk data yang dipakai

class:
  mistakes:
    f_over_sum: Pembagi yang dipakai adalah jumlah kuadrat sisaan. Pembagi statistik <i>F</i> seharusnya kuadrat tengah sisaan.
    other_anova: Ini berasal dari tabel sidik ragam yang lain. Uji sekuensial memperhitungkan suku di atasnya, sedangkan uji parsial memperhitungkan semua suku lain.
    mixed_residuals: Dua model tercampur. Sisaan dan simpangan bakunya harus berasal dari model yang sama, sedangkan di sini salah satunya berasal dari {source}.
    plain_ks: Ini adalah hasil uji Kolmogorov–Smirnov biasa. Karena simpangan baku diduga dari sisaan yang sama, diperlukan koreksi Lilliefors.
