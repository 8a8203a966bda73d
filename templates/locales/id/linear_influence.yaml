influence:
  full_leverage: Sebanyak {count} baris memiliki <i>leverage</i> 1, artinya baris itu sendirian menentukan suatu koefisien, sehingga ukuran lainnya tidak terdefinisi.
  caption: Observasi yang tidak biasa pada {model}
  measures: {studentized: Residual <i>studentized</i>, leverage: <i>Leverage</i>, cooks_distance: Jarak Cook, dffits: DFFITS}
  limits:
    studentized: "|<i>t</i>|&nbsp;&gt;&nbsp;2"
    leverage: <i>h</i>&nbsp;&gt;&nbsp;2<i>k</i>/&#8288;<i>n</i>&nbsp;=&nbsp;{limit}
    cooks_distance: <i>D</i>&nbsp;&gt;&nbsp;4/&#8288;<i>n</i>&nbsp;=&nbsp;{limit}
    dffits: "|DFFITS|&nbsp;&gt;&nbsp;2√(<i>k</i>/&#8288;<i>n</i>)&nbsp;=&nbsp;{limit}"
  cook_caption: Jarak Cook setiap baris pada {model}
  leverage_caption: "<i>Leverage</i> pada {model}: (a)&nbsp;terhadap residual, dengan kontur jarak Cook jika masuk bidang gambar; (b)&nbsp;terhadap jarak Cook, dengan kontur residual terstandar"
  kinds: {outlying: outlier, leverage: <i>leverage</i> tinggi, influential: berpengaruh}
  usual: Tidak ada observasi yang melampaui batas outlier, <i>leverage</i> tinggi, atau pengaruh yang lazim dipakai.
  passing: Dari {n} observasi, {count} melampaui sedikitnya satu batas yang lazim dipakai ({table}).
  most:
    plain: Observasi yang paling berpengaruh adalah {row}, dengan jarak Cook {cook}.
    outlying: Observasi yang paling berpengaruh adalah {row}, karena residualnya besar; jarak Cook-nya {cook}.
    leverage: Observasi yang paling berpengaruh adalah {row}, karena nilai variabel independennya tidak biasa; jarak Cook-nya {cook}.
    outlying_leverage: Observasi yang paling berpengaruh adalah {row}, karena residual dan <i>leverage</i>-nya sama-sama besar; jarak Cook-nya {cook}.
  towering: Pada {figure}, jarak Cook {rows} tampak menonjol di atas yang lain.
  level: Pada {figure}, tidak ada jarak Cook yang terpisah jauh dari yang lain.
  cut: Tabel memuat {shown} observasi. Seluruhnya, {studentized} melampaui batas residual, {leverage} batas <i>leverage</i>, {cooks_distance} batas jarak Cook, dan {dffits} batas DFFITS.
  cut_offs: "Nilai tebal melampaui batasnya: outlier, {studentized}; <i>leverage</i> tinggi, {leverage}; berpengaruh, {cooks_distance} atau {dffits}, dengan <i>k</i> banyaknya koefisien."
  pair_caption: "Pengaruh observasi pada {model}: (a)&nbsp;jarak Cook; (b)&nbsp;residual terhadap <i>leverage</i> (lengkung putus-putus: kontur jarak Cook)"
