influence:
  caption: Amatan yang tidak biasa pada {model}
  measures:
    studentized: Sisaan <i>studentized</i>
  usual: Tidak ada amatan yang melampaui batas pencilan, <i>leverage</i> tinggi, atau pengaruh yang lazim dipakai.
  passing: Sebanyak {count} dari {n} amatan melampaui sedikitnya satu batas yang lazim dipakai ({table}).
  most:
    plain: Amatan yang paling berpengaruh adalah {row}, dengan jarak Cook {cook}.
    outlying: Amatan yang paling berpengaruh adalah {row}, karena sisaannya besar; jarak Cook-nya {cook}.
    leverage: Amatan yang paling berpengaruh adalah {row}, karena nilai peubah penjelasnya tidak biasa; jarak Cook-nya {cook}.
    outlying_leverage: Amatan yang paling berpengaruh adalah {row}, karena sisaan dan <i>leverage</i>-nya sama-sama besar; jarak Cook-nya {cook}.
    end: Amatan yang paling berpengaruh adalah {row}, yang berada di ujung rentang peubah penjelas; jarak Cook-nya {cook}.
    outlying_end: Amatan yang paling berpengaruh adalah {row}, karena sisaannya besar dan letaknya di ujung rentang peubah penjelas; jarak Cook-nya {cook}.
  cut_offs: "Nilai tebal melampaui batasnya: sisaan besar, {studentized}; <i>leverage</i> tinggi, {leverage}; berpengaruh, {cooks_distance} atau {dffits}, dengan <i>k</i> banyaknya koefisien. Sisaan <i>studentized</i> dibakukan dengan model tanpa amatan itu."
  kinds: {outlying: sisaan besar}
  against_fitted: Nilai aktualnya {observed}, sedangkan nilai dugaannya {fitted}.
  cut: Tabel memuat {shown} dari {count} amatan yang melampaui batas, diurutkan menurut jarak Cook. Secara keseluruhan, batas sisaan dilampaui oleh {studentized} amatan, <i>leverage</i> oleh {leverage}, jarak Cook oleh {cooks_distance}, dan DFFITS oleh {dffits}.
  pair_caption: "Pengaruh amatan pada {model}: (a)&nbsp;jarak Cook dan batas 4/<i>n</i>; (b)&nbsp;sisaan terbakukan terhadap <i>leverage</i>"
  pair_contours_caption: "Pengaruh amatan pada {model}: (a)&nbsp;jarak Cook dan batas 4/<i>n</i>; (b)&nbsp;sisaan terbakukan terhadap <i>leverage</i>, dengan kontur jarak Cook"
  leverage_caption: "<i>Leverage</i> pada {model}: (a)&nbsp;terhadap sisaan; (b)&nbsp;terhadap jarak Cook, dengan kontur sisaan terbakukan"
  leverage_contours_caption: "<i>Leverage</i> pada {model}: (a)&nbsp;terhadap sisaan, dengan kontur jarak Cook; (b)&nbsp;terhadap jarak Cook, dengan kontur sisaan terbakukan"
