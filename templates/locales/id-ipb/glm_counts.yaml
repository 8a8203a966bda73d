glm:
  offset:
    only: Tanpa peubah penjelas yang dapat dipakai, prediksi {response} hanya berbeda menurut <i>offset</i>.
  theta:
    link: Model yang dipakai adalah regresi binomial negatif dengan fungsi penghubung log; <i>μ</i> menyatakan nilai tengah {y}.
    about: Pada model binomial negatif, ragam data cacah adalah <i>μ</i>&nbsp;+&nbsp;<i>μ</i>²/<i>θ</i>, sedangkan pada model Poisson ragamnya <i>μ</i>. Semakin kecil <i>θ</i>, semakin besar overdispersinya.
    estimate: Pada data ini diperoleh <i>θ</i>&nbsp;=&nbsp;{theta} dengan galat baku {error}.
    test: '{table} membandingkan kedua model dengan peubah yang sama; dua kali selisih log-<i>likelihood</i> keduanya dipakai untuk menguji model Poisson pada taraf {alpha}. Karena model Poisson terletak pada batas nilai <i>θ</i>, nilai <i>p</i> uji ini adalah setengah nilai <i>p</i> dari <i>χ</i>²(1).'
    needed: Terjadi overdispersi, dan model binomial negatif secara nyata lebih baik daripada model Poisson (<i>χ</i>²&nbsp;=&nbsp;{statistic}; {p}).
    null_note: Kedua devians dihitung pada <i>θ</i> model yang diduga.
    selection: Setiap calon dinilai pada <i>θ</i> model saat itu, dan <i>θ</i> diduga ulang setelah setiap langkah, sehingga devians antarlangkah tidak dapat dibandingkan.
  penalized:
    about: Model diduga dengan <i>likelihood</i> berpenalti Firth, yang mengurangi bias pada sampel kecil dan membuat setiap koefisien berhingga.
    table: '{table} menyajikan setiap koefisien beserta uji rasio <i>likelihood</i> berpenalti pada taraf nyata {alpha}, dengan H<sub>0</sub> bahwa koefisien tersebut sama dengan nol.'
    note: Nilai <i>z</i> adalah akar bertanda dari <i>χ</i>² rasio <i>likelihood</i> berpenalti, bukan koefisien dibagi galat bakunya. Batas bawah dan batas atas membentuk selang kepercayaan profil {level} untuk {name}.
    finite: Regresi logistik biasa tidak menghasilkan koefisien yang berhingga untuk {items}. Dugaan Firth berhingga, tetapi besarnya banyak ditentukan oleh penalti, sehingga tanda dan selangnya lebih bermakna daripada nilainya.
  separation:
    plain_advice: Pastikan tidak ada peubah penjelas yang diturunkan dari peubah respon; setelah itu gabungkan kategori yang jarang, keluarkan peubah pemisah, atau tambah data.
  remedied:
    firth: Model {model} memakai <i>likelihood</i> berpenalti, sehingga menghasilkan dugaan yang berhingga.
selection:
  by_ratio_tests: Setiap peubah dinilai dengan uji rasio <i>likelihood</i>.
  about:
    p_value_deviance: Pada model linear tergeneralisasi, seleksi menurut nilai <i>p</i> menduga ulang model untuk setiap perubahan yang mungkin dan membandingkan perubahan deviansnya dengan sebaran χ². Peubah dengan nilai <i>p</i> terkecil dimasukkan lebih dahulu, sedangkan peubah dengan nilai <i>p</i> terbesar dikeluarkan lebih dahulu.
nested:
  about:
    negative_binomial: Uji rasio <i>likelihood</i> pada {table} menguji H<sub>0</sub> bahwa model tereduksi, yaitu bentuk khusus dari model penuh, sudah memadai. Setiap model memiliki <i>θ</i> sendiri, sehingga devians di sini adalah −2 kali log-<i>likelihood</i>, dan penurunannya dibandingkan dengan sebaran χ².
groups:
  profile: Selang dan nilai <i>p</i> di sini berasal dari <i>likelihood</i> berpenalti untuk tiap koefisien.
theory:
  fits:
    negative_binomial: 'Regresi binomial negatif memodelkan data cacah dengan fungsi penghubung ln&nbsp;<i>μ</i>, sehingga exp(<i>β</i>) adalah rasio laju. Ragamnya boleh melebihi <i>μ</i> ({venables}):'
    negative_binomial_where: Parameter <i>θ</i> diduga bersama koefisien. Semakin besar <i>θ</i>, model semakin mendekati model Poisson, dan keduanya dibandingkan dengan uji rasio <i>likelihood</i> ({cameron_trivedi}).
    firth: 'Regresi logistik Firth menduga logaritma rasio <i>odds</i> dengan memaksimumkan log-<i>likelihood</i> <i>ℓ</i> yang ditambah penalti ({firth}):'
    firth_where: Di sini <i>I</i> adalah matriks informasi. Hasil dugaannya tetap berhingga meskipun suatu peubah memisahkan kedua kategori, sedangkan uji dan selangnya diperoleh dari <i>likelihood</i> berpenalti ({heinze}).
  criteria:
    p_value_deviance: Pada kriteria nilai <i>p</i>, peubah dalam model linear tergeneralisasi masuk atau keluar jika hasil uji rasio <i>likelihood</i>-nya melewati batas yang ditetapkan.
tutorial:
  estimates:
    penalized: Koefisien model ini diduga dengan memaksimumkan fungsi kemungkinan yang diberi penalti Firth. Tidak ada rumus langsungnya, sehingga komputer memperbaiki nilai awal berulang kali sampai tidak berubah lagi. Langkah selanjutnya dapat dihitung secara manual.
  t:
    penalized: Koefisien tidak diuji dengan membaginya dengan galat baku. Komputer menduga ulang model dengan koefisien itu ditetapkan nol, dan kenaikan devians berpenaltinya adalah statistik <i>χ</i>² dengan db&nbsp;=&nbsp;1. Selang kepercayaan memuat nilai-nilai yang tidak ditolak oleh uji semacam itu, sehingga tidak harus simetris.
  ratios:
    negative_binomial: Koefisien berada pada skala logaritma nilai tengah cacahan, sehingga fungsi eksponensial mengubahnya menjadi rasio laju. Untuk {terms} diperoleh
r_code:
  penalized: Uji rasio likelihood berpenalti dan selang profil seperti pada paket logistf, serta rasio odds
  helpers:
    firth_limit: Satu batas selang profil, dengan langkah Venzon dan Moolgavkar
    firth_fit: Metode untuk glm() yang menghasilkan dugaan Firth
class:
  task:
    model:
      negative_binomial: Untuk menguji suatu suku secara utuh, tetapkan <i>θ</i> pada hasil dugaannya, seperti pada <code>drop1()</code>.
      firth: Gunakan galat baku, uji rasio <i>likelihood</i> berpenalti, dan selang profil dari <code>logistf::logistf()</code>.
