tests:
  hosmer_lemeshow:
    name: uji Hosmer–Lemeshow
    about: Uji Hosmer–Lemeshow membagi observasi menjadi paling banyak sepuluh kelompok menurut peluang prediksinya, lalu membandingkan frekuensi teramati dengan frekuensi harapan pada setiap kelompok.
    h0: 'Model sesuai dengan data: frekuensi teramati tidak berbeda dari frekuensi harapan.'
    h1: Model tidak sesuai dengan data.
    statistic: <i>χ</i>²&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: '{critical}; H<sub>0</sub> ditolak jika <i>χ</i>² lebih besar'
    size: Pada kelompok yang paling tidak sesuai, selisih peluang prediksi dengan proporsi teramati adalah {gap} poin persentase.
    few_groups: Karena banyak peluang prediksi yang sama, kelompok yang terbentuk kurang dari enam, sehingga uji ini sulit menemukan ketidaksesuaian model.
    few_expected: Karena banyak frekuensi harapan yang kecil, hasil uji ini hanya berupa hampiran.

skipped:
  few_groups: Model ini tidak diperiksa dengan {test}, karena peluang prediksinya membentuk kurang dari tiga kelompok.
  no_finite_fit: Model ini tidak diperiksa dengan {test}, karena sebagian koefisiennya tidak memiliki estimasi yang berhingga.
  for_another_fit: Model ini tidak diperiksa dengan {test}, karena uji itu dibuat untuk jenis model lain.

assumptions:
  calibration:
    title: Kesesuaian Model
    short: Kesesuaian model
    name: kesesuaian model
    about: Peluang prediksi seharusnya sesuai dengan proporsi kejadian yang teramati.
    met: Belum cukup bukti bahwa peluang prediksi menyimpang dari proporsi yang teramati, sehingga model dianggap sesuai dengan data.
    violated: Peluang prediksi menyimpang secara signifikan dari proporsi yang teramati, sehingga model belum sesuai dengan data.
    consequence: Karena peluang prediksi tidak sesuai dengan data, mungkin ada variabel, pola lengkung, atau interaksi yang terlewat, sehingga koefisien model perlu ditafsirkan dengan hati-hati.

one_page:
  signs:
    calibration: peluang yang tidak sesuai dengan kenyataan

theory:
  assumptions:
    calibration: <b>Kesesuaian model.</b> Peluang yang diberikan model seharusnya sesuai dengan proporsi kejadian yang teramati.
  tests:
    hosmer_lemeshow: Uji Hosmer–Lemeshow membagi peluang prediksi menurut desilnya menjadi <i>g</i> kelompok, lalu membandingkan Σ(<i>O</i>&nbsp;−&nbsp;<i>E</i>)²/<i>E</i>, dari frekuensi teramati dan frekuensi harapan kedua kategori, dengan <i>χ</i>² pada derajat kebebasan <i>g</i>&nbsp;−&nbsp;2 ({hosmer}).

thesis:
  calibration:
    title: Uji Kelayakan Model (<i>Hosmer and Lemeshow Test</i>)
    rule: H<sub>0</sub> menyatakan bahwa model sesuai dengan data, sehingga model dinyatakan layak apabila nilai signifikansi lebih besar dari {alpha} ({table}).
    caption: Hasil uji Hosmer–Lemeshow {model}
    caption_alone: Hasil uji Hosmer–Lemeshow
    note: Sebanyak {count} kelompok dibentuk menurut desil peluang prediksi; peluang yang sama berada dalam satu kelompok.
