tests:
  lack_of_fit:
    curve:
      about: Uji <i>lack of fit</i> membandingkan kurva model dengan nilai tengah ulangan pada setiap taraf.
      passed: Nilai tengah tersebut tidak menyimpang secara nyata dari kurva ({result}).
      failed: Nilai tengah tersebut menyimpang secara nyata dari kurva ({result}).
      size: Penyimpangan dari kurva mencakup {share} dari jumlah kuadrat sisaan.
