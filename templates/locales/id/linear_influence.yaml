influence:
  full_leverage: Sebanyak {count} baris memiliki <i>leverage</i> 1, artinya baris itu sendirian menentukan suatu koefisien, sehingga ukuran lainnya tidak terdefinisi.
  caption: Observasi yang tidak biasa pada {model}
  measures: {studentized: Residual <i>studentized</i>, leverage: <i>Leverage</i>, cooks_distance: Jarak Cook, dffits: DFFITS}
  limits:
    studentized: "|<i>t</i>|&nbsp;&gt;&nbsp;2"
    leverage: <i>h</i>&nbsp;&gt;&nbsp;2<i>k</i>/&#8288;<i>n</i>&nbsp;=&nbsp;{limit}
    cooks_distance: <i>D<sub>i</sub></i>&nbsp;&gt;&nbsp;4/&#8288;<i>n</i>&nbsp;=&nbsp;{limit}
    dffits: "|&#8288;DFFITS&#8288;|&nbsp;&gt;&nbsp;2√(<i>k</i>/&#8288;<i>n</i>)&nbsp;=&nbsp;{limit}"
  usual: Tidak ada observasi yang melampaui batas outlier, <i>leverage</i> tinggi, atau pengaruh yang lazim dipakai.
  passing: Sebanyak {count} dari {n} observasi melampaui sedikitnya satu batas yang lazim dipakai ({table}).
  most:
    plain: Observasi yang paling berpengaruh adalah {row}, dengan jarak Cook {cook}.
    outlying: Observasi yang paling berpengaruh adalah {row}, karena residualnya besar; jarak Cook-nya {cook}.
    leverage: Observasi yang paling berpengaruh adalah {row}, karena nilai variabel independennya tidak biasa; jarak Cook-nya {cook}.
    outlying_leverage: Observasi yang paling berpengaruh adalah {row}, karena residual dan <i>leverage</i>-nya sama-sama besar; jarak Cook-nya {cook}.
    end: Observasi yang paling berpengaruh adalah {row}, yang berada di ujung rentang variabel independen; jarak Cook-nya {cook}.
    outlying_end: Observasi yang paling berpengaruh adalah {row}, karena residualnya besar dan letaknya di ujung rentang variabel independen; jarak Cook-nya {cook}.
    within: Jarak Cook terbesar, yaitu {cook} pada {row}, masih di bawah batasnya.
  towering: Pada {figure}, jarak Cook {rows} tampak menonjol di atas yang lain.
  level: Pada {figure}, tidak ada jarak Cook yang terpisah jauh dari yang lain.
  cut_offs: "Nilai tebal melampaui batasnya: residual besar, {studentized}; <i>leverage</i> tinggi, {leverage}; berpengaruh, {cooks_distance} atau {dffits}, dengan <i>k</i> banyaknya koefisien. Residual <i>studentized</i> dibakukan dengan model tanpa observasi itu."
  kinds: {outlying: residual besar, leverage: <i>leverage</i> tinggi, influential: berpengaruh}
  only_leverage: <i>Leverage</i> tertinggi dimiliki {row} ({leverage}), tetapi jarak Cook-nya ({cook}) masih di bawah batas.
  against_fitted: Nilai aktualnya {observed}, sedangkan nilai prediksinya {fitted}.
  cut: Tabel memuat {shown} dari {count} observasi yang melampaui batas, diurutkan menurut jarak Cook. Secara keseluruhan, batas residual dilampaui oleh {studentized} observasi, <i>leverage</i> oleh {leverage}, jarak Cook oleh {cooks_distance}, dan DFFITS oleh {dffits}.
  cook_caption: Jarak Cook pada {model}, dengan batas 4/<i>n</i>
  pair_caption: "Pengaruh observasi pada {model}: (a)&nbsp;jarak Cook dan batas 4/<i>n</i>; (b)&nbsp;residual terstandar terhadap <i>leverage</i>"
  pair_contours_caption: "Pengaruh observasi pada {model}: (a)&nbsp;jarak Cook dan batas 4/<i>n</i>; (b)&nbsp;residual terstandar terhadap <i>leverage</i>, dengan kontur jarak Cook"
  leverage_caption: "<i>Leverage</i> pada {model}: (a)&nbsp;terhadap residual; (b)&nbsp;terhadap jarak Cook, dengan kontur residual terstandar"
  leverage_contours_caption: "<i>Leverage</i> pada {model}: (a)&nbsp;terhadap residual, dengan kontur jarak Cook; (b)&nbsp;terhadap jarak Cook, dengan kontur residual terstandar"
