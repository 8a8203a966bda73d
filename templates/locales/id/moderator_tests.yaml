moderator_tests:
  absolute_difference:
    name: uji nilai selisih mutlak
    title: Uji Nilai Selisih Mutlak
    about: Pada uji ini, variabel independen dan variabel moderasi dibakukan, lalu perkalian keduanya diganti dengan nilai mutlak selisih kedua skor baku itu.
    rule: Suatu variabel dinyatakan sebagai variabel moderasi jika koefisien selisih mutlak pada {table} signifikan pada taraf {alpha}.
    caption: Hasil uji nilai selisih mutlak {model}
    score: Z({variable})
    gap: "|Z({x}) − Z({z})|"
    note: Z adalah skor baku (<i>Z-score</i>). Variabel dependen adalah {y}, dengan <i>R</i>²&nbsp;=&nbsp;{r2}.
    moderates: Koefisien selisih mutlak {x} dan {z} signifikan (<i>{symbol}</i>&nbsp;=&nbsp;{b}; {p}), sehingga menurut uji ini {z} memoderasi pengaruh {x} terhadap {y}.
    not_significant: Koefisien selisih mutlak {x} dan {z} tidak signifikan (<i>{symbol}</i>&nbsp;=&nbsp;{b}; {p}), sehingga menurut uji ini belum cukup bukti bahwa {z} memoderasi pengaruh {x} terhadap {y}.
    limits: Uji ini menunjukkan apakah {y} berbeda ketika salah satu skor tinggi dan skor lainnya rendah. Perubahan besar pengaruh tidak diukur, sehingga tanda koefisiennya tidak dapat dibaca sebagai memperkuat atau memperlemah, dan hubungan yang melengkung pada salah satu variabel juga dapat membuatnya signifikan.
  residual:
    name: uji residual
    title: Uji Residual
    about: Pada uji ini, variabel moderasi diregresikan terhadap variabel independen. Nilai mutlak residualnya, |<i>e</i>|, dipandang sebagai ketidakcocokan (<i>lack of fit</i>) keduanya, lalu diregresikan terhadap {y}.
    rule: Suatu variabel dinyatakan sebagai variabel moderasi jika koefisien {y} pada {table} bernilai negatif dan signifikan pada taraf {alpha}.
    caption: Hasil uji residual {model}
    step: Regresi
    first: "{z} terhadap {x}"
    second: "|<i>e</i>| ({x} dan {z}) terhadap {y}"
    moderates: Untuk {x} dan {z}, koefisien {y} bernilai negatif dan signifikan (<i>{symbol}</i>&nbsp;=&nbsp;{b}; {p}), sehingga menurut uji ini {z} memoderasi pengaruh {x} terhadap {y}.
    positive: Untuk {x} dan {z}, koefisien {y} bernilai positif (<i>{symbol}</i>&nbsp;=&nbsp;{b}; {p}), sehingga {z} tidak memenuhi kriteria variabel moderasi menurut uji ini.
    not_significant: Untuk {x} dan {z}, koefisien {y} bernilai negatif tetapi tidak signifikan (<i>{symbol}</i>&nbsp;=&nbsp;{b}; {p}), sehingga menurut uji ini belum cukup bukti bahwa {z} merupakan variabel moderasi.
    limits: Uji ini hanya menunjukkan apakah ketidakcocokan kedua variabel disertai {y} yang lebih rendah. Perubahan besar pengaruh tidak diukur dan variabel lain tidak diperhitungkan, sehingga uji ini dapat melewatkan moderasi yang ada atau menyatakan moderasi yang sebenarnya tidak ada.
  constant: Konstanta
  plain: Uji ini memakai metode kuadrat terkecil biasa, tanpa bobot atau standar error <i>robust</i> dari model.
  untested: Untuk {x} dan {z}, uji ini tidak dapat dihitung dari data yang ada.
  dissent:
    finds: Berbeda dari uji interaksi, {items} menyatakan bahwa {z} memoderasi pengaruh {x} terhadap {y}, sehingga keputusan itu bergantung pada uji yang dipakai.
    denies: Moderasi {z} atas pengaruh {x} terhadap {y} tampak pada uji interaksi, tetapi tidak pada {items}.
  pair: "{x} dengan {z}"
  agrees: Hasilnya sejalan dengan hasil uji interaksi, yang menjadi dasar kesimpulan.
  differs: Untuk {items}, hasilnya berbeda dari hasil uji interaksi. Kesimpulan mengikuti uji interaksi karena uji itu menguji perubahan besar pengaruh secara langsung.

theory:
  model:
    absolute_difference: Uji nilai selisih mutlak mengganti perkalian itu dengan nilai mutlak selisih skor baku <i>x</i> dan <i>z</i> ({ghozali}).
    residual: Uji residual meregresikan <i>z</i> terhadap <i>x</i>, lalu nilai mutlak residualnya terhadap <i>y</i>; koefisien yang negatif dan signifikan dibaca sebagai moderasi ({ghozali}).

bibliography:
  edition:
    "9": edisi ke-9

form:
  labels:
    moderator_test: Uji moderasi tambahan
  moderator_test: {none: Tidak ada, absolute_difference: Nilai selisih mutlak, residual: Uji residual, both: Keduanya}

r_code:
  difference_test: 'Uji nilai selisih mutlak: skor baku, dan nilai mutlak selisihnya pada kolom setiap perkalian'
  residual_test: 'Uji residual ({term}): moderator terhadap variabel independen, lalu nilai mutlak residualnya terhadap variabel dependen'
