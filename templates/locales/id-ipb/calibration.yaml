tests:
  hosmer_lemeshow:
    about: Uji Hosmer–Lemeshow membagi amatan menjadi paling banyak sepuluh kelompok menurut dugaan peluangnya, lalu membandingkan frekuensi teramati dengan frekuensi harapan pada setiap kelompok.
    statistic: <i>χ</i>²&nbsp;=&nbsp;{statistic}; db&nbsp;=&nbsp;{df}; {p}
    size: Pada kelompok yang paling tidak sesuai, selisih dugaan peluang dengan proporsi teramati adalah {gap} poin persentase.
    few_groups: Karena banyak dugaan peluang yang sama, kelompok yang terbentuk kurang dari enam, sehingga uji ini sulit menemukan ketidaksesuaian model.

skipped:
  few_groups: Model ini tidak diperiksa dengan {test}, karena dugaan peluangnya membentuk kurang dari tiga kelompok.
  no_finite_fit: Model ini tidak diperiksa dengan {test}, karena sebagian koefisiennya tidak memiliki dugaan yang berhingga.

assumptions:
  calibration:
    about: Dugaan peluang seharusnya sesuai dengan proporsi kejadian yang teramati.
    met: Belum cukup bukti bahwa dugaan peluang menyimpang dari proporsi yang teramati, sehingga model dianggap sesuai dengan data.
    violated: Dugaan peluang menyimpang secara nyata dari proporsi yang teramati, sehingga model belum sesuai dengan data.
    consequence: Karena dugaan peluang tidak sesuai dengan data, mungkin ada peubah, pola lengkung, atau interaksi yang terlewat, sehingga koefisien model perlu ditafsirkan dengan hati-hati.

theory:
  tests:
    hosmer_lemeshow: Uji Hosmer–Lemeshow membagi dugaan peluang menurut desilnya menjadi <i>g</i> kelompok, lalu membandingkan Σ(<i>O</i>&nbsp;−&nbsp;<i>E</i>)²/<i>E</i>, dari frekuensi teramati dan frekuensi harapan kedua kategori, dengan <i>χ</i>² pada derajat bebas <i>g</i>&nbsp;−&nbsp;2 ({hosmer}).

thesis:
  calibration:
    rule: H<sub>0</sub> menyatakan bahwa model sesuai dengan data, sehingga model dinyatakan layak apabila nilai <i>p</i> lebih besar dari {alpha} ({table}).
    note: Sebanyak {count} kelompok dibentuk menurut desil dugaan peluang; peluang yang sama berada dalam satu kelompok.
