fits:
  ols: regresi linear
  cochrane_orcutt: regresi linear dengan koreksi Cochrane–Orcutt

headings:
  goodness: Kebaikan Model dan Analisis Varians
  influence: Outlier dan Observasi Berpengaruh
  sequential_anova: Uji <i>F</i> Sekuensial dan Parsial

heads:
  coefficient_of_variation: Koefisien variasi
  row_kind: Jenis
  standardized: Beta
  sum_sq: Jumlah kuadrat
  mean_sq: Rata-rata kuadrat
  rows: Baris, dari yang paling ekstrem
  regression: Regresi

coefficients:
  critical: H<sub>0</sub> ditolak jika |<i>t</i> hitung| melebihi <i>t</i> tabel ({t}).
  table: "{table} menyajikan setiap koefisien beserta uji <i>t</i> pada taraf signifikansi {alpha}, dengan H<sub>0</sub> bahwa koefisien tersebut sama dengan nol."
  note: Batas bawah dan batas atas membentuk interval kepercayaan {level}. Beta adalah koefisien terstandar.
  robust: Standar error dihitung dengan metode {kind}.

fit:
  weighted_scale: Ukuran ini dihitung dari residual terboboti, bukan dalam satuan aslinya.
  differenced_scale: Ukuran ini dihitung dari data setelah pembedaan.
  explained: Model menjelaskan {percent} variasi {response} (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_weighted: Model menjelaskan {percent} variasi terboboti {response} (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_differenced: Model menjelaskan {percent} variasi {response} setelah pembedaan (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_from_zero: Karena model tidak memuat konstanta, <i>R</i>² sebesar {r2} mengukur {response} dari nol, bukan dari rata-ratanya, sehingga tidak dapat dibandingkan dengan <i>R</i>² biasa.
  f_significant:
    one: Model regresi signifikan pada taraf {alpha} ({test}).
    many: Secara simultan, variabel independen berpengaruh signifikan pada taraf {alpha} ({test}).
  f_not_significant:
    one: Model regresi tidak signifikan pada taraf {alpha} ({test}).
    many: Pada taraf {alpha}, belum cukup bukti bahwa variabel independen berpengaruh secara simultan ({test}).
  f_significant_from_zero: Pada taraf {alpha}, model secara signifikan lebih baik daripada prediksi yang selalu nol ({test}).
  f_not_significant_from_zero: Pada taraf {alpha}, belum cukup bukti bahwa model lebih baik daripada prediksi yang selalu nol ({test}).
  anova_interactions: Pada tabel terakhir, variabel yang menjadi bagian suatu interaksi diuji tanpa interaksi tersebut, sehingga hasilnya dapat berbeda dari uji <i>t</i>.
  sequential_caption: ANOVA sekuensial (tipe I) {model}
  partial_caption: ANOVA parsial (tipe II) {model}
  robust_note: Pengujian memakai standar error {kind}, sehingga nilai <i>F</i> adalah statistik Wald dan bukan rasio rata-rata kuadrat.
  holds_up: <i>R</i>² prediksi tidak jauh di bawah <i>R</i>² terkoreksi, sehingga tidak tampak tanda bahwa model terlalu mengikuti data sampel.
  falls_short: <i>R</i>² prediksi jauh di bawah <i>R</i>² terkoreksi, sehingga prediksi untuk observasi baru akan jauh kurang tepat.
  anova_significant:
    one: Pada {table}, <i>F</i> hitung ({f}) melebihi <i>F</i> tabel ({critical}), sehingga model regresi signifikan pada taraf {alpha}.
    many: Pada {table}, <i>F</i> hitung ({f}) melebihi <i>F</i> tabel ({critical}), sehingga variabel independen secara simultan berpengaruh signifikan pada taraf {alpha}.
  anova_not_significant:
    one: Pada {table}, <i>F</i> hitung ({f}) tidak melebihi <i>F</i> tabel ({critical}), sehingga model regresi tidak signifikan pada taraf {alpha}.
    many: Pada {table}, <i>F</i> hitung ({f}) tidak melebihi <i>F</i> tabel ({critical}), sehingga pada taraf {alpha} belum cukup bukti bahwa variabel independen berpengaruh secara simultan.
  anova: "{table} menguraikan jumlah kuadrat menjadi bagian regresi dan bagian residual."
  anova_caption: Analisis varians (ANOVA) {model}
  rest: Sisanya, {percent}, tidak dijelaskan oleh model ini.

r_code:
  anova_one: Tabel ANOVA
  anova: 'Tabel ANOVA: sekuensial, lalu parsial'
  standard_errors: Uji dengan standar error robust, sebagai pengganti uji pada summary()
  lone_rows: Koefisien yang bergantung pada baris dengan leverage 1 tidak memiliki standar error robust
  table_values: Nilai t tabel dan F tabel
  contributions: Koefisien terstandar (Beta), sumbangan efektif, dan sumbangan relatif
  excluded: Variabel yang tidak masuk model
  helpers:
    cochrane_orcutt: Mengulang estimasi pada setiap baris dikurangi rho kali baris sebelumnya sampai rho konvergen
    contributions: Beta setiap kolom, korelasinya (r) dengan y, dan Beta kali r
    term_contributions: Sumbangan yang sama, dijumlahkan untuk setiap suku
    excluded_variables: Hasil setiap suku seandainya hanya suku itu yang ditambahkan ke model
    wald_f: Uji F serentak dengan matriks kovarians yang diberikan
    unusual_rows: Observasi yang melewati batas lazim, mulai dari yang paling berpengaruh
  tolerance: Variabel independen nyaris kolinear; toleransi diperketat agar tidak ada yang terbuang, tetapi uji asumsi di R dapat kehilangan ketelitian
  coverage: Interval prediksi untuk data yang dipakai

axes:
  cook: Jarak Cook
  leverage: Nilai leverage
  odds: Leverage / (1 − leverage)

class:
  task:
    model:
      differenced: ρ adalah kemiringan regresi <code>e[t]</code> pada <code>e[t-1]</code> melalui titik nol. Uji dan <i>R</i>² berasal dari regresi hasil transformasi; bagi <i>b</i><sub>0</sub>-nya dengan 1 − ρ.
      cochrane_orcutt: Buang baris pertama, lalu ulangi sampai ρ tidak berubah lagi.
  mistakes:
    step_criterion: Ini adalah angka yang dicetak <code>step()</code>, yang berselisih tetap dengan hasil <code>AIC()</code> atau <code>BIC()</code>.
    full_criterion: Ini adalah hasil <code>AIC()</code> atau <code>BIC()</code>, sedangkan yang ditanyakan angka yang dicetak <code>step()</code>.
    f_over_sum: Pembagi yang dipakai adalah jumlah kuadrat residual. Pembagi statistik <i>F</i> seharusnya rata-rata kuadrat residual.
    other_anova: Ini berasal dari tabel ANOVA yang lain. Uji sekuensial memperhitungkan suku di atasnya, sedangkan uji parsial memperhitungkan semua suku lain.
    error_of_bound: Ini adalah RMSE dari batas bawah atau batas atas prediksi. Galat diukur dari prediksinya sendiri.
    one_sided_distance: Hanya satu sisi dari setiap anak tangga fungsi kumulatif yang diperiksa. <i>D</i> adalah selisih terbesar dari kedua sisi.
    mixed_residuals: Dua model tercampur. Residual dan standar deviasinya harus berasal dari model yang sama, sedangkan di sini salah satunya berasal dari {source}.
    plain_ks: Ini adalah hasil uji Kolmogorov–Smirnov biasa. Karena standar deviasi dihitung dari residual yang sama, diperlukan koreksi Lilliefors.
    effect_for_coefficient: Ini adalah besar perubahan dalam skala asal. Model ini memakai logaritma, dan koefisiennya berada dalam skala logaritma.

rubric:
  ask:
    f: Berapa statistik F untuk uji simultan {model}?
