influence:
  caption: Amatan yang tidak biasa pada {model}
  measures:
    studentized: Sisaan <i>studentized</i>
  leverage_caption: "<i>Leverage</i> pada {model}: (a)&nbsp;terhadap sisaan, dengan kontur jarak Cook jika masuk bidang gambar; (b)&nbsp;terhadap jarak Cook, dengan kontur sisaan terbakukan"
  kinds:
    outlying: pencilan
  usual: Tidak ada amatan yang melampaui batas pencilan, <i>leverage</i> tinggi, atau pengaruh yang lazim dipakai.
  passing: Dari {n} amatan, {count} melampaui sedikitnya satu batas yang lazim dipakai ({table}).
  most:
    plain: Amatan yang paling berpengaruh adalah {row}, dengan jarak Cook {cook}.
    outlying: Amatan yang paling berpengaruh adalah {row}, karena sisaannya besar; jarak Cook-nya {cook}.
    leverage: Amatan yang paling berpengaruh adalah {row}, karena nilai peubah penjelasnya tidak biasa; jarak Cook-nya {cook}.
    outlying_leverage: Amatan yang paling berpengaruh adalah {row}, karena sisaan dan <i>leverage</i>-nya sama-sama besar; jarak Cook-nya {cook}.
  cut_offs: "Nilai tebal melampaui batasnya: pencilan, {studentized}; <i>leverage</i> tinggi, {leverage}; berpengaruh, {cooks_distance} atau {dffits}, dengan <i>k</i> banyaknya koefisien."
  pair_caption: "Pengaruh amatan pada {model}: (a)&nbsp;jarak Cook; (b)&nbsp;sisaan terhadap <i>leverage</i> (lengkung putus-putus: kontur jarak Cook)"
  cut: Tabel memuat {shown} amatan. Seluruhnya, {studentized} melampaui batas sisaan, {leverage} batas <i>leverage</i>, {cooks_distance} batas jarak Cook, dan {dffits} batas DFFITS.
