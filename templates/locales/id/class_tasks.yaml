class:
  starter:
    more: Tambahkan juga pemilihan model, validasi silang, dan kasus yang diprediksi jika ada di lembar soal.
  task:
    legend: Keterangan kolom disajikan pada {table}.
    attached: Gunakan berkas {file} yang terlampir di atas. Jawaban Anda harus berasal dari berkas tersebut.
    seed_in_r: Di R, jalankan {code}.
    split_in_r: "Di R, dengan {data} sebagai data yang sudah disiapkan: {code}. Setiap bagian mengambil baris menurut urutan tersebut sampai proporsi kumulatifnya tercapai; setengah baris dibulatkan ke atas. Bangun model hanya dengan data latih."
    folds_in_r: "Di R, dengan {data} sebagai data untuk membangun model, nomor lipatan setiap baris adalah {code}."
    in_r: Di R, gunakan {code}.
    best_among: Model terpilih adalah yang terbaik menurut {criterion} di antara {items}; jika sama, pilih yang tercantum lebih dahulu.
    measured:
      validation: Hitung ukuran itu pada data validasi.
      cross_validation: Hitung ukuran itu dari gabungan prediksi semua lipatan dalam validasi silang.
    shared_rows: Untuk membandingkannya, bangun ulang model-model itu pada baris yang dipakai oleh semuanya.
    rescaled: Bandingkan pada skala asal; untuk <i>likelihood</i>, sertakan Jacobian transformasinya.
    rounding: Jangan membulatkan hasil antara.
    in_order: Tuliskan secara urut dari yang terkecil, dipisahkan titik koma.
    typical: Nilai khas adalah rata-rata untuk kolom angka dan kategori acuan untuk faktor.
    power_counts: Pangkat Box–Cox dihitung sebagai satu parameter tambahan.
    recentred: Ukur setiap <i>R</i>² dari rata-rata, juga pada model tanpa konstanta.
    unweighted: Hitung ukuran itu tanpa bobot.
    conventions:
      lag: <code>lag()</code> mengambil nilai dari baris sebelumnya, seperti <code>dplyr::lag</code>.
      skip_missing: <code>mean()</code> dan <code>sd()</code> melewati nilai yang kosong.
      no_score: Responden yang melewatkan satu butir tidak memiliki skor pada skala itu.
      dates: Tanggal masuk ke model sebagai jumlah hari sejak 1 Januari 1970.
      training_only: Setiap pemusatan, pembakuan, pangkat, dan seleksi dihitung dari baris yang dipakai membangun model, dan diulang pada setiap lipatan.
    definitions: Sebagian besaran memiliki lebih dari satu definisi. Gunakan definisi berikut.
    definition: "Untuk {items}: {rule}"
    defined:
      interval: tingkat kepercayaannya {level}, dengan nilai kritis <i>t</i>.
      wald_interval: gunakan batas Wald {level}, yaitu <code>confint.default(m, level)</code>, bukan <i>profile likelihood</i>.
      standardized: kalikan koefisien dengan <code>sd(x)</code> kolomnya, lalu bagi dengan <code>sd(y)</code>.
      likelihood: gunakan <code>logLik()</code>, <code>AIC()</code>, atau <code>BIC()</code> dari model yang dibangun, bukan angka yang dicetak <code>step()</code>.
      step: gunakan angka yang dicetak <code>step()</code>, dengan <code>k = log(n)</code> untuk BIC.
      sequential: uji setiap suku setelah suku-suku sebelumnya, seperti <code>anova(m)</code>.
      partial: uji setiap suku setelah semua suku lain (tipe II), seperti <code>car::Anova(m)</code>.
      likelihood_ratio: uji penurunan devians dengan χ², atau dengan <i>F</i> pada model gamma dan quasi-Poisson.
      pseudo_r2: nilainya adalah 1 − devians / devians nol.
      dispersion: gunakan χ² Pearson dan <code>df.residual(m)</code>.
      cut_off: kejadian diprediksi terjadi jika peluangnya di atas 0,5.
      press: PRESS adalah <code>sum((resid(m) / (1 - hatvalues(m)))^2)</code>, dan <i>R</i>² prediksi adalah 1 − PRESS / jumlah kuadrat total.
      errors: pembaginya adalah banyaknya baris, dan hitunglah pada skala asal tanpa bobot.
      own_scale: jawablah pada skala transformasi.
      undone: kembalikan ke skala asal tanpa koreksi bias.
      link: berikan peluang atau nilai harapannya. Batas kepercayaannya dihitung pada skala <i>link</i>, lalu dikembalikan ke skala asal.
      unusual: gunakan <code>rstudent</code>, <code>hatvalues</code>, <code>cooks.distance</code>, dan <code>dffits</code>, dengan batas ±2, 2<i>p</i>/<i>n</i>, 4/<i>n</i>, dan ±2√(<i>p</i>/<i>n</i>) untuk <i>p</i> koefisien.
      rows: nomori baris mulai dari 1 menurut urutan di berkas Anda, sebelum diurutkan atau disaring.
      plain_vif: ambil VIF dari <code>lm()</code> dengan suku yang sama.
      nested: gunakan <code>anova(reduced, full)</code> pada baris yang dipakai kedua model, dengan uji klasik.
      nested_wald: gunakan uji <i>F</i> Wald dengan matriks <i>robust</i> model penuh, seperti <code>lmtest::waldtest</code>, pada baris yang dipakai kedua model.
      nested_deviance: uji penurunan devians pada baris yang dipakai kedua model dengan χ², atau dengan <i>F</i> jika model penuhnya gamma atau Poisson yang mengalami overdispersi.
      quartiles: gunakan <code>quantile()</code> di R, yang berbeda dari hasil SPSS.
      correlations: gunakan <i>r</i> Pearson pada baris yang sudah disiapkan dan memiliki kedua nilai.
      validity: korelasikan butir dengan skor total yang memuat butir itu, lalu bandingkan dengan <i>r</i> tabel dua sisi.
      reliability: skala dinyatakan reliabel jika alfa Cronbach sekurang-kurangnya {limit}.
    model:
      sandwich: Matriksnya adalah {code}; gunakan pada setiap uji <i>t</i> dan <i>F</i> model tersebut.
      box_cox_formula: Hasil transformasinya adalah (<i>y</i><sup>λ</sup> − 1)/λ, atau ln <i>y</i> jika λ = 0. Nilai λ terbaik memiliki <i>profile likelihood</i> tertinggi dari −2 sampai 2, seperti pada <code>MASS::boxcox(m, lambda = seq(-2, 2, 0.001))</code>.
      box_cox_first: Cari λ dengan semua suku, sebelum seleksi.
      rows_first: Nomori baris mulai dari 1 menurut urutan di berkas Anda, dan keluarkan sebelum membangun model.
      once: Lakukan satu kali saja.
    tests:
      all_valid: Asumsi terpenuhi hanya jika semua ujinya lolos. Uji Kolmogorov–Smirnov dan <code>chisq.out.test</code> tidak diperhitungkan, dan uji <i>lack of fit</i> hanya diperhitungkan pada model dengan satu suku.
      transformed: Untuk model yang diberi bobot atau dikoreksi, uji regresi pada data yang sudah dibobot atau ditransformasi.
      opening: "Uji berikut dapat berbeda antarprogram, jadi gunakan versi yang tercantum. Di sini {model} adalah modelnya, {residuals} adalah <code>resid(m)</code>, dan {predictors} adalah prediktornya. Asumsi terpenuhi jika nilai <i>p</i> tidak kurang dari α."
      call: "{test}: {code}."
      each_term: Setiap prediktor harus lolos uji.
      spss_runs: "Tuliskan angka dari R, tetapi putuskan seperti SPSS: di bawah 50 baris, geser dahulu jumlah runs sebesar 0,5 ke arah nilai harapannya."
      all_rows: "Bangun dahulu model yang sama pada semua baris. Jika <i>p</i> atau 1 − <i>p</i> Durbin–Watson-nya kurang dari {level}, lakukan uji ini pada model tersebut."
      durbin_watson: Asumsi tidak terpenuhi jika <i>p</i> atau 1 − <i>p</i> kurang dari α.
      vif: Asumsi tidak terpenuhi jika ada VIF yang mencapai {limit}. Untuk faktor, gunakan <code>GVIF^(1/df)</code>; suku interaksi dan pangkat tidak disertakan.
