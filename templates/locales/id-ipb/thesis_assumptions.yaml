thesis:
  assumptions:
    opening: Sebelum hipotesis diuji, asumsi Gauss-Markov diperiksa pada taraf nyata {level}. Suatu asumsi dianggap terpenuhi apabila tidak ditemukan bukti pelanggarannya.
  normality:
    about: Uji normalitas memeriksa apakah sisaan menyebar normal.
    rule: Menurut uji Kolmogorov–Smirnov dengan koreksi Lilliefors ({table}), syarat itu dipenuhi apabila nilai <i>p</i>-nya lebih besar dari {alpha}.
    passed: Nilai <i>p</i> dengan koreksi Lilliefors adalah {p}, lebih besar dari {alpha}.
    failed: Nilai <i>p</i> dengan koreksi Lilliefors adalah {p}, lebih kecil dari {alpha}.
    uncorrected: Tanpa koreksi, nilai <i>p</i> adalah {p}.
    why_lilliefors: Nilai yang telah dikoreksi dipakai sebagai dasar keputusan karena simpangan baku diduga dari sisaan itu sendiri.
    figure_caption: 'Sisaan terbakukan {model}: (a)&nbsp;histogram; (b)&nbsp;<i>Normal P–P Plot</i>'
    tiny: Nilai <i>p</i> dengan koreksi Lilliefors {p}.
  no_collinearity:
    about: Uji multikolinearitas memeriksa apakah antarpeubah penjelas berkorelasi kuat.
    plain:
      failed: Peubah {items} memiliki <i>tolerance</i> {least} atau kurang dan VIF {limit} atau lebih.
      highest: VIF tertinggi adalah {value}, yaitu pada {term}, sehingga semua peubah memenuhi kedua batas itu.
  constant_variance:
    title: Uji Kehomogenan Ragam
    about: Uji kehomogenan ragam memeriksa apakah ragam sisaan berbeda antaramatan.
    rule: Pada uji Glejser ({table}), gejala itu ditandai oleh peubah dengan nilai <i>p</i> lebih kecil dari {alpha}.
    note: 'Peubah respon: nilai mutlak sisaan.'
    failed: Nilai <i>p</i> {items} lebih kecil dari {alpha}.
    figure_caption: <i>Scatterplot</i> sisaan <i>studentized</i> terhadap nilai dugaan terbakukan {model}
    passed:
      one: Nilai <i>p</i> peubah penjelas lebih besar dari {alpha}.
      many: Semua peubah penjelas memiliki nilai <i>p</i> lebih besar dari {alpha}.
  independence:
    about: Uji autokorelasi memeriksa apakah sisaan suatu amatan berkorelasi dengan sisaan amatan sebelumnya.
    rule: Menurut uji Durbin–Watson, sisaan saling bebas apabila <i>d</i><sub>U</sub>&nbsp;&lt;&nbsp;DW&nbsp;&lt;&nbsp;4&nbsp;−&nbsp;<i>d</i><sub>U</sub>. Nilai DW beserta batas-batasnya untuk <i>n</i>&nbsp;=&nbsp;{n}, <i>k</i>&nbsp;=&nbsp;{k}, dan α&nbsp;=&nbsp;{alpha} disajikan pada {table}.
  runs:
    rule: Menurut uji <i>runs</i> ({table}), urutan sisaan dianggap acak apabila nilai <i>Asymp. Sig. (2-tailed)</i> lebih besar dari {alpha}.
    passed: Nilai <i>p</i> uji <i>runs</i> adalah {p}, lebih besar dari {alpha}, sehingga urutan sisaan dapat dianggap acak.
    failed: Nilai <i>p</i> uji <i>runs</i> adalah {p}, lebih kecil dari {alpha}, sehingga urutan sisaan tidak acak.
    tiny: Nilai <i>p</i> uji <i>runs</i> {p}, sehingga urutan sisaan tidak acak.
  linearity:
    rule: Penyimpangan dari garis lurus ditandai oleh nilai <i>p</i> <i>deviation from linearity</i> ({table}) yang lebih kecil dari {alpha}.
    passed: Nilai <i>p</i> <i>deviation from linearity</i> lebih besar dari {alpha}, sehingga menurut uji ini hubungan peubah tersebut dengan {y} tidak menyimpang dari garis lurus.
    failed: Nilai <i>p</i> untuk {items} lebih kecil dari {alpha}, sehingga hubungannya dengan {y} menyimpang dari garis lurus.
    untested: Peubah {items} tidak diuji karena uji ini memerlukan peubah numerik dengan sedikitnya tiga nilai berbeda dan ulangan yang memadai.
    pairs:
      rule: "{table} memeriksa peubah penjelas satu per satu, sedangkan kesimpulan untuk model secara keseluruhan diambil dari uji RESET."
      passed: Semua nilai <i>p</i> <i>deviation from linearity</i> lebih besar dari {alpha}, sehingga tidak tampak hubungan dengan {y} yang menyimpang dari garis lurus.
      failed: Tanpa memperhitungkan peubah lain, hubungan {items} dengan {y} menyimpang dari garis lurus (nilai <i>p</i> lebih kecil dari {alpha}).
      table: "{table} memeriksa peubah penjelas satu per satu."
    reset:
      passed: Uji RESET Ramsey, yang mencari lengkungan yang terlewat oleh model secara keseluruhan, tidak nyata ({result}).
      failed: Uji RESET Ramsey, yang mencari lengkungan yang terlewat oleh model secara keseluruhan, memberikan hasil yang nyata ({result}).
      but_passed: Namun, pada model secara keseluruhan, uji RESET Ramsey tidak menemukan lengkungan yang nyata ({result}).
      but_failed: Namun, uji RESET Ramsey, yang lebih peka terhadap pola lengkung, menemukan lengkungan yang nyata pada model ({result}).
    unrepeated: Uji <i>deviation from linearity</i> tidak dipakai karena memerlukan peubah numerik dengan sedikitnya tiga nilai berbeda dan ulangan yang memadai.
  no_outliers:
    title: Uji Pencilan
    about: Uji pencilan bertujuan untuk mengetahui apakah ada amatan yang sisaannya terlalu besar untuk dianggap kebetulan.
