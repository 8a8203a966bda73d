moderator_tests:
  absolute_difference:
    about: Pada uji ini, peubah penjelas dan peubah moderasi dibakukan, lalu perkalian keduanya diganti dengan nilai mutlak selisih kedua skor baku itu.
    rule: Suatu peubah dinyatakan sebagai peubah moderasi jika koefisien selisih mutlak pada {table} nyata pada taraf {alpha}.
    note: Z adalah skor baku (<i>Z-score</i>). Peubah respon adalah {y}, dengan <i>R</i>²&nbsp;=&nbsp;{r2}.
    moderates: Koefisien selisih mutlak {x} dan {z} nyata (<i>{symbol}</i>&nbsp;=&nbsp;{b}; {p}), sehingga menurut uji ini {z} memoderasi pengaruh {x} terhadap {y}.
    not_significant: Koefisien selisih mutlak {x} dan {z} tidak nyata (<i>{symbol}</i>&nbsp;=&nbsp;{b}; {p}), sehingga menurut uji ini belum cukup bukti bahwa {z} memoderasi pengaruh {x} terhadap {y}.
    limits: Uji ini menunjukkan apakah {y} berbeda ketika salah satu skor tinggi dan skor lainnya rendah. Perubahan besar pengaruh tidak diukur, sehingga tanda koefisiennya tidak dapat dibaca sebagai memperkuat atau memperlemah, dan hubungan yang melengkung pada salah satu peubah juga dapat membuatnya nyata.
  residual:
    name: uji sisaan
    title: Uji Sisaan
    about: Pada uji ini, peubah moderasi diregresikan terhadap peubah penjelas. Nilai mutlak sisaannya, |<i>e</i>|, dipandang sebagai ketidakcocokan (<i>lack of fit</i>) keduanya, lalu diregresikan terhadap {y}.
    rule: Suatu peubah dinyatakan sebagai peubah moderasi jika koefisien {y} pada {table} bernilai negatif dan nyata pada taraf {alpha}.
    caption: Hasil uji sisaan {model}
    moderates: Untuk {x} dan {z}, koefisien {y} bernilai negatif dan nyata (<i>{symbol}</i>&nbsp;=&nbsp;{b}; {p}), sehingga menurut uji ini {z} memoderasi pengaruh {x} terhadap {y}.
    positive: Untuk {x} dan {z}, koefisien {y} bernilai positif (<i>{symbol}</i>&nbsp;=&nbsp;{b}; {p}), sehingga {z} tidak memenuhi kriteria peubah moderasi menurut uji ini.
    not_significant: Untuk {x} dan {z}, koefisien {y} bernilai negatif tetapi tidak nyata (<i>{symbol}</i>&nbsp;=&nbsp;{b}; {p}), sehingga menurut uji ini belum cukup bukti bahwa {z} merupakan peubah moderasi.
    limits: Uji ini hanya menunjukkan apakah ketidakcocokan kedua peubah disertai {y} yang lebih rendah. Perubahan besar pengaruh tidak diukur dan peubah lain tidak diperhitungkan, sehingga uji ini dapat melewatkan moderasi yang ada atau menyatakan moderasi yang sebenarnya tidak ada.
  constant: Intersep
  plain: Uji ini memakai metode kuadrat terkecil biasa, tanpa bobot atau galat baku <i>robust</i> dari model.
theory:
  model:
    residual: Uji sisaan meregresikan <i>z</i> terhadap <i>x</i>, lalu nilai mutlak sisaannya terhadap <i>y</i>; koefisien yang negatif dan nyata dibaca sebagai moderasi ({ghozali}).
form:
  moderator_test:
    residual: Uji sisaan
r_code:
  residual_test: 'Uji sisaan ({term}): moderator terhadap peubah penjelas, lalu nilai mutlak sisaannya terhadap peubah respon'
