thesis:
  assumptions:
    opening: Sebelum hipotesis diuji, dilakukan uji asumsi klasik pada taraf signifikansi {level}. Suatu asumsi dianggap terpenuhi apabila tidak ditemukan bukti pelanggarannya.
    table: Hasil {tests} disajikan pada {table}.
    caption: Hasil {tests} {model}
    again: Asumsi {model} diuji dengan cara yang sama, dan hasilnya dirangkum pada {table}.
    in_brief: Hasil uji asumsi {model} pada taraf {level} dirangkum dalam {table}.
    again_caption: Ringkasan uji asumsi {model}
    met: Dengan demikian, asumsi {name} dianggap terpenuhi.
    violated: Dengan demikian, asumsi {name} tidak terpenuhi.
    weak: Dengan demikian, asumsi {name} tidak terpenuhi, meskipun bukti pelanggarannya lemah.
  normality:
    title: Uji Normalitas
    about: Uji normalitas memeriksa apakah residual berdistribusi normal.
    rule: Menurut uji Kolmogorov–Smirnov dengan koreksi Lilliefors ({table}), syarat itu dipenuhi apabila nilai signifikansinya lebih besar dari {alpha}.
    table: Hasil uji Kolmogorov–Smirnov satu sampel disajikan pada {table}.
    caption: Hasil uji normalitas {model} (<i>One-Sample Kolmogorov–Smirnov Test</i>)
    passed: Nilai signifikansi dengan koreksi Lilliefors adalah {p}, lebih besar dari {alpha}.
    failed: Nilai signifikansi dengan koreksi Lilliefors adalah {p}, lebih kecil dari {alpha}.
    uncorrected: Tanpa koreksi, nilai signifikansinya adalah {p}.
    why_lilliefors: Nilai yang telah dikoreksi dipakai sebagai dasar keputusan karena standar deviasi diestimasi dari residual itu sendiri.
    figure_caption: "Residual terstandar {model}: (a)&nbsp;histogram; (b)&nbsp;<i>Normal P–P Plot</i>"
    tiny: Nilai signifikansi dengan koreksi Lilliefors {p}.
  no_collinearity:
    title: Uji Multikolinearitas
    about: Uji multikolinearitas memeriksa apakah antarvariabel independen berkorelasi kuat.
    rule: Model bebas dari multikolinearitas apabila <i>tolerance</i> lebih besar dari {least} dan <i>variance inflation factor</i> (VIF) lebih kecil dari {limit} ({table}).
    caption: Hasil uji multikolinearitas {model}
    passed_cell: Tidak ada gejala
    failed_cell: Ada gejala
    plain:
      failed: Variabel {items} memiliki <i>tolerance</i> {least} atau kurang dan VIF {limit} atau lebih.
      highest: VIF tertinggi adalah {value}, yaitu pada {term}, sehingga semua variabel memenuhi kedua batas itu.
    judged:
      passed: Semua VIF terkoreksi berada di bawah {limit}. Nilai tertingginya adalah {value}, yaitu pada {term}.
      failed: VIF terkoreksi {items} mencapai {limit} atau lebih.
  constant_variance:
    title: Uji Heteroskedastisitas
    about: Uji heteroskedastisitas memeriksa apakah varians residual berbeda antarobservasi.
    rule: Pada uji Glejser ({table}), gejala itu ditandai oleh variabel dengan nilai signifikansi lebih kecil dari {alpha}.
    caption: Hasil uji Glejser {model}
    note: "Variabel dependen: nilai mutlak residual."
    passed_cell: Tidak ada gejala
    failed_cell: Ada gejala
    passed:
      one: Nilai signifikansi variabel independen lebih besar dari {alpha}.
      many: Semua variabel independen memiliki nilai signifikansi lebih besar dari {alpha}.
    failed: Nilai signifikansi {items} lebih kecil dari {alpha}.
    figure_caption: <i>Scatterplot</i> residual <i>studentized</i> terhadap nilai prediksi terstandar {model}
  independence:
    title: Uji Autokorelasi
    about: Uji autokorelasi memeriksa apakah residual suatu observasi berkorelasi dengan residual observasi sebelumnya.
    rule: Menurut uji Durbin–Watson, tidak terjadi autokorelasi apabila <i>d</i><sub>U</sub>&nbsp;&lt;&nbsp;DW&nbsp;&lt;&nbsp;4&nbsp;−&nbsp;<i>d</i><sub>U</sub>. Nilai DW beserta batas-batasnya untuk <i>n</i>&nbsp;=&nbsp;{n}, <i>k</i>&nbsp;=&nbsp;{k}, dan α&nbsp;=&nbsp;{alpha} disajikan pada {table}.
    caption: Hasil uji Durbin–Watson {model}
    zones:
      positive: Nilai DW sebesar {statistic} lebih kecil dari <i>d</i><sub>L</sub> ({dl}), yaitu di daerah autokorelasi positif.
      inconclusive_positive: Nilai DW sebesar {statistic} terletak di antara <i>d</i><sub>L</sub> ({dl}) dan <i>d</i><sub>U</sub> ({du}).
      none: Nilai DW sebesar {statistic} terletak di antara <i>d</i><sub>U</sub> ({du}) dan 4&nbsp;−&nbsp;<i>d</i><sub>U</sub> ({mirrored_du}), yaitu di daerah tanpa bukti autokorelasi.
      inconclusive_negative: Nilai DW sebesar {statistic} terletak di antara 4&nbsp;−&nbsp;<i>d</i><sub>U</sub> ({mirrored_du}) dan 4&nbsp;−&nbsp;<i>d</i><sub>L</sub> ({mirrored_dl}).
      negative: Nilai DW sebesar {statistic} lebih besar dari 4&nbsp;−&nbsp;<i>d</i><sub>L</sub> ({mirrored_dl}), yaitu di daerah autokorelasi negatif.
      inconclusive: Nilai DW sebesar {statistic} terletak di antara <i>d</i><sub>L</sub> ({dl}) dan 4&nbsp;−&nbsp;<i>d</i><sub>L</sub> ({mirrored_dl}).
    figure: Letak nilai DW di antara kelima daerah keputusan diperlihatkan pada {figure}.
    figure_caption: Daerah keputusan uji Durbin–Watson {model}
    cross_section: Uji autokorelasi tidak dilakukan karena data tidak berurutan menurut waktu.
    tail:
      positive: Uji satu arah untuk autokorelasi positif menghasilkan {p}.
      negative: Uji satu arah untuk autokorelasi negatif menghasilkan {p}.
  runs:
    rule: Menurut uji <i>runs</i> ({table}), urutan residual dianggap acak apabila nilai <i>Asymp. Sig. (2-tailed)</i> lebih besar dari {alpha}.
    caption: Hasil uji <i>runs</i> {model} (<i>Runs Test</i>)
    passed: Nilai signifikansi uji <i>runs</i> adalah {p}, lebih besar dari {alpha}, sehingga urutan residual dapat dianggap acak.
    failed: Nilai signifikansi uji <i>runs</i> adalah {p}, lebih kecil dari {alpha}, sehingga urutan residual tidak acak.
    tiny: Nilai signifikansi uji <i>runs</i> {p}, sehingga urutan residual tidak acak.
  linearity:
    title: Uji Linearitas
    about: Uji linearitas memeriksa apakah bentuk hubungan dalam model sudah sesuai dengan data.
    rule: Penyimpangan dari garis lurus ditandai oleh nilai signifikansi <i>deviation from linearity</i> ({table}) yang lebih kecil dari {alpha}.
    caption: Hasil uji linearitas {model}
    passed_cell: Tidak menyimpang
    failed_cell: Menyimpang
    passed: Nilai signifikansi <i>deviation from linearity</i> lebih besar dari {alpha}, sehingga menurut uji ini hubungan variabel tersebut dengan {y} tidak menyimpang dari garis lurus.
    failed: Nilai signifikansi untuk {items} lebih kecil dari {alpha}, sehingga hubungannya dengan {y} menyimpang dari garis lurus.
    untested: Variabel {items} tidak diuji karena uji ini memerlukan variabel numerik dengan sedikitnya tiga nilai berbeda dan ulangan yang memadai.
    pairs:
      rule: "{table} memeriksa variabel independen satu per satu, sedangkan kesimpulan untuk model secara keseluruhan diambil dari uji RESET."
      passed: Semua nilai signifikansi <i>deviation from linearity</i> lebih besar dari {alpha}, sehingga tidak tampak hubungan dengan {y} yang menyimpang dari garis lurus.
      failed: Tanpa memperhitungkan variabel lain, hubungan {items} dengan {y} menyimpang dari garis lurus (nilai signifikansi lebih kecil dari {alpha}).
      table: "{table} memeriksa variabel independen satu per satu."
    reset:
      passed: Uji RESET Ramsey, yang mencari lengkungan yang terlewat oleh model secara keseluruhan, tidak signifikan ({result}).
      failed: Uji RESET Ramsey, yang mencari lengkungan yang terlewat oleh model secara keseluruhan, memberikan hasil yang signifikan ({result}).
      but_passed: Namun, pada model secara keseluruhan, uji RESET Ramsey tidak menemukan lengkungan yang signifikan ({result}).
      but_failed: Namun, uji RESET Ramsey, yang lebih peka terhadap pola lengkung, menemukan lengkungan yang signifikan pada model ({result}).
    unrepeated: Uji <i>deviation from linearity</i> tidak dipakai karena memerlukan variabel numerik dengan sedikitnya tiga nilai berbeda dan ulangan yang memadai.
    curve_met: Dengan demikian, bentuk lengkung dalam model dianggap sudah sesuai.
  no_outliers:
    title: Uji Outlier
    about: Uji outlier bertujuan untuk mengetahui apakah ada observasi yang residualnya terlalu besar untuk dianggap kebetulan.
