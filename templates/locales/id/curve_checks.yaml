tests:
  lack_of_fit:
    statistic: <i>F</i>({df1};&nbsp;{df2})&nbsp;=&nbsp;{statistic}; {p}
    critical: "{critical}; H<sub>0</sub> ditolak jika <i>F</i> lebih besar"
    curve:
      about: Uji <i>lack of fit</i> membandingkan kurva model dengan rata-rata ulangan pada setiap taraf.
      passed: Rata-rata tersebut tidak menyimpang secara signifikan dari kurva ({result}).
      failed: Rata-rata tersebut menyimpang secara signifikan dari kurva ({result}).
      size: Penyimpangan dari kurva mencakup {share} dari jumlah kuadrat residual.
thesis:
  assumptions:
    met_in_larger: Asumsi ini terpenuhi pada {model}, yang memuat suku tambahan.
