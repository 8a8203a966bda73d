fits:
  ordinal: regresi logistik ordinal
  multinomial: regresi logistik multinomial

heads:
  accuracy: Ketepatan

categorical:
  ordinal:
    title: Analisis Regresi Logistik Ordinal
    opening: "Model yang dipakai adalah regresi logistik ordinal, dengan <i>Y</i> menyatakan {y}. Urutan {count} kategorinya dari rendah ke tinggi adalah {items}."
    equations: Dari {n} observasi diperoleh satu persamaan untuk setiap ambang (<i>threshold</i>), yang menyatakan log <i>odds</i> untuk berada pada kategori tersebut atau di bawahnya.
    direction: Koefisien dikurangkan pada persamaan tersebut, sehingga koefisien positif pada tabel, dengan rasio <i>odds</i> di atas 1, berarti kecenderungan ke kategori yang lebih tinggi. Yang dibandingkan adalah <i>odds</i>, bukan peluang.
    odds: <i>odds</i> untuk kategori {y} yang lebih tinggi
    scale: log <i>odds</i> untuk kategori {y} yang lebih tinggi
    group: Parameter
    note: Rasio <i>odds</i> dinyatakan untuk kategori yang lebih tinggi.
  multinomial:
    title: Analisis Regresi Logistik Multinomial
    opening: "Model yang dipakai adalah regresi logistik multinomial, dengan <i>Y</i> menyatakan {y}. Terdapat {count} kategori yang diperlakukan tanpa urutan, yaitu {items}, dengan {reference} sebagai kategori acuan."
    equations: Dari {n} observasi diperoleh satu persamaan untuk setiap kategori selain acuan, yang menyatakan log <i>odds</i> kategori tersebut terhadap kategori acuan.
    direction: Rasio <i>odds</i> di atas 1 berarti suatu kategori menjadi lebih mungkin dibandingkan dengan kategori acuan, walaupun peluangnya sendiri belum tentu naik.
    odds: <i>odds</i> {level} terhadap {reference}
    scale: log <i>odds</i> {level} terhadap {reference}
    group: Kategori
    note: Setiap kategori dibandingkan dengan {reference}.
  ratio: rasio <i>odds</i>
  interaction: Interaksi tampak pada {odds}.
  shares_only: Tanpa variabel independen, peluang setiap kategori {y} sama dengan proporsinya dalam data.
  empty: Kategori {items} tidak memiliki observasi, sehingga tidak disertakan.
  rare: Kategori {items} memiliki kurang dari {least} observasi, sehingga estimasi yang menyangkut kategori itu kurang teliti dan nilai <i>p</i>-nya hanya berupa hampiran. Kategori yang jarang sebaiknya digabungkan dengan kategori yang serupa.
  references: Kategori acuan variabel independen adalah {items}.
  limits: Kedua batas membentuk interval kepercayaan Wald {level} untuk rasio <i>odds</i>.
  held: Setiap rasio <i>odds</i> berikut berlaku apabila variabel lain tetap.
  unread: Rasio <i>odds</i> untuk {items}, yang juga signifikan, dapat dibaca pada tabel.
  unproven: Menurut uji rasio <i>likelihood</i>, {items} tidak signifikan, sehingga rasio <i>odds</i>-nya tidak ditafsirkan.
  explained: Pseudo-<i>R</i>² Nagelkerke bernilai {r2} pada skala 0 sampai 1; angka ini mengukur kenaikan <i>likelihood</i>, bukan proporsi variasi yang dijelaskan.
  fit_note: −2LL adalah −2 <i>log likelihood</i>. Model nol tidak memuat variabel independen. Ketiga pseudo-<i>R</i>² dinamai menurut penggagasnya.
  headings:
    figure: Peluang Setiap Kategori
    tests: Uji Simultan dan Uji Parsial
    goodness: Uji Kesesuaian Model
    parallel: Uji Garis Sejajar
  heads:
    thresholds: Ambang
    locations: Lokasi
    z: <i>z</i>
    chi: <i>χ</i>²
    ratio: Rasio <i>odds</i>
    test: Uji
    "null": −2LL model nol
    fitted: −2LL
    cox_snell: Cox dan Snell
    nagelkerke: Nagelkerke
    mcfadden: McFadden
  separation:
    complete: "Terjadi pemisahan sempurna (<i>complete separation</i>): kategori setiap observasi dapat diprediksi tanpa kesalahan, sehingga tidak ada estimasi yang berhingga."
    partial: "Terjadi pemisahan (<i>separation</i>): ada kategori yang tidak pernah muncul pada nilai variabel independen tertentu, sehingga {items} tidak memiliki estimasi yang berhingga."
    tests: Estimasi lainnya tetap berlaku dan setiap variabel masih dapat diuji dengan uji rasio <i>likelihood</i>, meskipun nilai <i>p</i> variabel pemisah hanya berupa hampiran.
    advice: Pastikan tidak ada variabel independen yang diturunkan dari variabel dependen; setelah itu gabungkan kategori yang jarang, keluarkan variabel pemisah, atau tambah data.
    predictions: Karena terjadi pemisahan, peluang 0% atau 100% hanya berarti bahwa data tidak memuat kasus yang sebaliknya.
  sizes:
    range: Ketika {x} naik dari {start} ke {end}, peluang {y} berkategori {up} naik dari {up_before} menjadi {up_after}, sedangkan peluang {down} turun dari {down_before} menjadi {down_after}.
    levels: Peluang {y} berkategori {up} adalah {up_after} pada {x} {end} dan {up_before} pada {start}, sedangkan peluang {down} berturut-turut {down_after} dan {down_before}.
    range_brief: Ketika {x} naik dari {start} ke {end}, peluang {y} berkategori {up} naik dari {up_before} menjadi {up_after}.
    levels_brief: Peluang {y} berkategori {up} adalah {up_after} pada {x} {end} dan {up_before} pada {start}.
  figure:
    caption: Peluang setiap kategori {y} menurut {model}
    axis: Peluang
    about: "{figure} memperlihatkan perubahan peluang setiap kategori {y} menurut {items}."
    averaged: Setiap peluang adalah rata-rata dari seluruh observasi, dengan variabel lain tetap pada nilainya masing-masing.
    crossed: Model memuat interaksi dengan {items}, sehingga pola umum ini belum tentu berlaku pada setiap observasi.
    commonest: Hanya {count} kategori terbanyak yang digambarkan.
  terms:
    caption: Uji rasio <i>likelihood</i> setiap variabel pada {model}
    about: Pada {table}, setiap variabel diuji dengan membandingkan model dengan dan tanpa variabel tersebut. Kesimpulan didasarkan pada uji ini.
    clear: Pada taraf {alpha}, yang signifikan adalah {items}.
    none: Pada taraf {alpha}, tidak ada variabel yang signifikan.
    only_term: Menurut uji Wald tidak ada koefisien {items} yang signifikan, tetapi kesimpulan mengikuti uji rasio <i>likelihood</i>, yang hasilnya signifikan.
    only_wald: Menurut uji Wald koefisien {items} signifikan, tetapi kesimpulan mengikuti uji rasio <i>likelihood</i> atas variabelnya secara keseluruhan, yang hasilnya tidak signifikan.
  goodness:
    caption: Hasil uji kesesuaian {model} (<i>Goodness-of-Fit</i>)
    pearson: Pearson
    deviance: Devians
    about: "{table} membandingkan frekuensi teramati dan frekuensi harapan setiap kategori pada {count} kombinasi nilai variabel independen, dengan H<sub>0</sub> bahwa model sesuai dengan data."
    passed: Pada taraf {alpha}, H<sub>0</sub> gagal ditolak oleh kedua uji, sehingga tidak ada bukti bahwa model tidak sesuai dengan data.
    failed: Pada taraf {alpha}, H<sub>0</sub> ditolak oleh sedikitnya satu uji. Artinya, ada pola yang belum tertangkap model, misalnya interaksi atau hubungan yang melengkung, sehingga hasilnya perlu ditafsirkan dengan hati-hati.
    sparse: Namun, {share} frekuensi harapan bernilai kurang dari {least}, sehingga kedua statistik tidak mengikuti distribusi khi-kuadrat dan tidak dapat dipakai untuk menilai kesesuaian model.
    brief: Uji kesesuaian menunjukkan bahwa ada pola dalam data yang belum tertangkap model.
  parallel:
    name: Garis sejajar
    caption: Hasil uji garis sejajar {model} (<i>Test of Parallel Lines</i>)
    all: Seluruh model
    about: Model ordinal mengasumsikan bahwa setiap koefisien sama pada semua ambang (garis sejajar atau <i>proportional odds</i>). Pada {table}, asumsi ini diuji sebagai H<sub>0</sub> pada taraf {alpha}.
    score: Model dengan koefisien bebas tidak memiliki estimasi yang sah pada data ini, sehingga uji rasio <i>likelihood</i> diganti dengan uji skor. Jika ada kategori yang jarang, uji skor cenderung terlalu mudah menolak H<sub>0</sub>.
    likelihood_ratio_note: "Seluruh model diuji dengan uji rasio <i>likelihood</i>: −2 <i>log likelihood</i> bernilai {parallel} dengan garis sejajar dan {general} dengan koefisien bebas."
    score_note: Seluruh model diuji dengan uji skor.
    by_term: Koefisien setiap variabel diuji dengan uji skor.
    passed: H<sub>0</sub> gagal ditolak ({test}), sehingga tidak ada bukti pelanggaran asumsi dan satu rasio <i>odds</i> dapat dipakai untuk semua ambang.
    failed: H<sub>0</sub> ditolak ({test}), sehingga asumsi garis sejajar tidak terpenuhi.
    differing: Koefisien yang berbeda antarambang adalah koefisien {items}.
    consequence: Akibatnya, satu rasio <i>odds</i> hanya meringkas rasio yang berbeda antarambang, peluang yang dihitung dapat meleset, dan variabel yang arahnya berlawanan pada dua ambang dapat tampak tidak berpengaruh.
    agrees: Model multinomial, yang tidak memerlukan asumsi ini, memberikan keputusan yang sama untuk setiap variabel.
    gained: Pada model multinomial, yang tidak memerlukan asumsi ini, {items} ternyata signifikan, sehingga hasil model ordinal untuk variabel tersebut tidak dapat diandalkan.
    lost: Pada model multinomial, yang tidak memerlukan asumsi ini tetapi kuasa ujinya lebih rendah, {items} tidak lagi signifikan.
    advice: Besarnya pengaruh sebaiknya dilaporkan dari regresi logistik multinomial.
    see: Besarnya pengaruh sebaiknya dibaca dari {model}, yang merupakan model multinomial.
    untested: Karena terjadi pemisahan, asumsi garis sejajar tidak dapat diuji.
    brief_passed: Tidak ada bukti pelanggaran asumsi garis sejajar ({p}).
    brief_failed: Asumsi garis sejajar tidak terpenuhi ({p}), sehingga setiap rasio <i>odds</i> hanya meringkas rasio yang mungkin berbeda antarambang.
  thesis:
    parallel: Uji Garis Sejajar (<i>Test of Parallel Lines</i>)
    goodness: Uji Kesesuaian Model (<i>Goodness of Fit</i>)
    caption: Estimasi parameter {model} (<i>Parameter Estimates</i>)
    table: "{table} menyajikan estimasi parameter beserta uji Wald dan rasio <i>odds</i>-nya, yaitu Exp(B)."
    df: Setiap statistik Wald memiliki satu derajat kebebasan.
    heads: {b: B, error: <i>Std. Error</i>, wald: Wald, sig: Sig., exp: Exp(B), lower: <i>Lower</i>, upper: <i>Upper</i>}

categories:
  heading: Ketepatan Klasifikasi
  coefficient: "{term} untuk “{level}”"
  probability: Peluang
  likeliest: Paling mungkin
  captions:
    alone: Hasil klasifikasi {model}
    train: Hasil klasifikasi {model} pada data latih
    cross_validation: Hasil klasifikasi {model} pada validasi silang
    validation: Hasil klasifikasi {model} pada data validasi
    test: Hasil klasifikasi {model} pada data uji
  tables:
    train: Pada {table}, setiap observasi diklasifikasikan ke kategori yang peluangnya terbesar.
    cross_validation: Pada {table}, data dibagi menjadi {folds} lipatan, dan setiap lipatan diklasifikasikan oleh model yang dibentuk tanpa lipatan itu.
    validation: "{table} mengklasifikasikan data validasi, yang tidak dipakai untuk membentuk model."
    test: "{table} mengklasifikasikan data uji, yang tidak dipakai untuk membentuk ataupun memilih model."
  rows:
    alone: observasi
    train: data latih
    cross_validation: observasi dalam validasi silang
    validation: data validasi
    test: data uji
  better: Model mengklasifikasikan {accuracy} {rows} dengan tepat, sedangkan tebakan yang selalu memilih kategori terbanyak mencapai {majority}.
  no_better: Model mengklasifikasikan {accuracy} {rows} dengan tepat, tidak lebih baik daripada tebakan yang selalu memilih kategori terbanyak ({majority}).
  never: Kategori {items} tidak pernah memiliki peluang terbesar, sehingga tidak ada observasi yang diklasifikasikan ke dalamnya.
  in_sample: Angka ini dihitung pada data yang dipakai untuk membentuk model, sehingga ketepatan pada data baru dapat lebih rendah.
  which_better: Model makin baik jika ketepatannya makin tinggi dan ukuran lainnya makin rendah.
  held_out_reading: Untuk kategori, ukurannya adalah ketepatan klasifikasi. Ketepatan yang jauh lebih rendah pada data yang disisihkan menandakan model yang terlalu mengikuti data latihnya.
  new: "{table} menyajikan peluang setiap kategori {response} untuk {count} kasus baru."
  case: Untuk {where}, kategori {y} yang paling mungkin adalah {level}, dengan peluang {chance}.
  predicted: Peluang setiap kategori {y} disajikan dalam tabel untuk {count} kasus baru.

theory:
  headings:
    categorical: Regresi Logistik dengan Lebih dari Dua Kategori
  fits:
    ordinal: "Regresi logistik ordinal memodelkan variabel dependen <i>Y</i> yang kategorinya berurutan, melalui <i>odds</i> untuk berada pada kategori <i>j</i> atau di bawahnya ({fox}):"
    ordinal_where: Setiap batas antarkategori memiliki ambang <i>θ</i> sendiri, sedangkan koefisien <i>m</i> variabel independen berlaku bersama. Dengan demikian, exp(<i>β</i>) adalah rasio <i>odds</i> untuk kategori yang lebih tinggi pada kenaikan variabel independen sebesar satu satuan.
    multinomial: "Regresi logistik multinomial memodelkan variabel dependen <i>Y</i> yang kategorinya tidak harus berurutan, dengan membandingkan setiap kategori <i>j</i> dengan kategori pertama ({fox}):"
    multinomial_where: Setiap kategori memiliki koefisien sendiri untuk <i>m</i> variabel independen, dan exp(<i>β</i>) adalah rasio <i>odds</i> kategori itu terhadap kategori acuan pada kenaikan variabel independen sebesar satu satuan.
  categorical:
    parallel: Uji garis sejajar membandingkan model ini dengan model yang memiliki koefisien sendiri pada setiap ambang.
    tests: Parameter diestimasi dengan metode <i>maximum likelihood</i>. Statistik uji rasio <i>likelihood</i>, untuk satu variabel ataupun semuanya secara simultan, adalah penurunan −2 <i>log likelihood</i> yang dihasilkannya, dan dibandingkan dengan distribusi khi-kuadrat. Uji Wald membagi satu koefisien dengan standar errornya ({hosmer}).
    goodness: Statistik Pearson dan devians menguji kesesuaian model dengan membandingkan frekuensi teramati dan frekuensi harapan.
    pseudo: Pseudo-<i>R</i>² Cox dan Snell, Nagelkerke, serta McFadden membandingkan <i>likelihood</i> model dengan <i>likelihood</i> model tanpa variabel independen.
  accuracy:
    categories: Tabel klasifikasi menyandingkan kategori setiap observasi dengan kategori yang peluangnya terbesar. Ketepatannya dinilai terhadap tebakan yang selalu memilih kategori terbanyak.

groups:
  scale:
    ordinal: Koefisien dinyatakan pada skala log odds untuk kategori yang lebih tinggi.
    multinomial: Koefisien dinyatakan pada skala log odds suatu kategori terhadap kategori acuan.

tutorial:
  headings:
    categories: Dari Persamaan ke Peluang
  categories:
    row: Sebagai contoh, pada {row} diketahui {given}.
    ordinal: Beri nomor kategorinya, yaitu {items}. Jumlahkan hasil kali setiap koefisien dengan variabelnya untuk memperoleh <i>η</i>. Bersama setiap ambang <i>θ</i>, nilai ini menghasilkan peluang untuk berada pada kategori tersebut atau di bawahnya.
    differences: Hasil pertama sudah merupakan peluang kategori 1. Peluang kategori lain adalah selisih dua peluang kumulatif yang berurutan, dengan peluang kumulatif terakhir bernilai 1.
    multinomial: Beri nomor kategorinya, yaitu {items}. Hitung setiap persamaan untuk memperoleh <i>η</i>, yaitu log <i>odds</i> kategori tersebut terhadap kategori 1.
    shares: Karena jumlah semua peluang adalah 1, peluang kategori acuan dapat dihitung. Peluang kategori lain adalah <i>odds</i>-nya dikalikan peluang itu.
  exercises:
    categories:
      row:
        ask: Untuk {row} diketahui {given}. Hitunglah peluang setiap kategori.
        answer: Langkahnya sama dengan contoh perhitungan.
      ratio:
        ask: Koefisien {term} adalah {b}. Berapakah rasio <i>odds</i>-nya?
        answer: Hitung <i>e</i> pangkat koefisien tersebut.
      pseudo:
        ask: Hitunglah pseudo-<i>R</i>² McFadden dari kedua nilai −2 <i>log likelihood</i>.
        answer: Nilainya adalah proporsi penurunan dari nilai model nol.
      ordinal_idea:
        ask: Apa yang terjadi pada koefisien jika kategori diurutkan dari tinggi ke rendah?
        answer: Setiap koefisien berganti tanda dan setiap rasio <i>odds</i> menjadi kebalikannya. Hasil uji dan peluangnya tidak berubah.
      multinomial_idea:
        ask: Apa yang berubah jika kategori lain dijadikan acuan?
        answer: Koefisien dan uji Wald-nya berubah, karena pasangan kategori yang dibandingkan berbeda. Uji rasio <i>likelihood</i> dan peluangnya tidak berubah.
      codes:
        ask: Mengapa kategori tidak diberi nomor 1, 2, 3 saja, lalu dianalisis dengan regresi linear?
        answer: Nomor itu hanya kode. Regresi linear akan menganggap jarak antarkategori sama besar, dan menghasilkan prediksi yang bukan kategori mana pun.

rubric:
  ask:
    odds_ratio: Berapakah rasio odds {term} pada {model}?
    omnibus: Berapakah statistik uji rasio likelihood {model} terhadap model tanpa variabel independen?
    nagelkerke: Berapakah pseudo-R² Nagelkerke {model}?

class:
  mistakes:
    lower_categories: Ini adalah angka untuk kategori yang lebih rendah. Periksa urutan kategori, dan pastikan koefisien positif berarti kecenderungan ke kategori yang lebih tinggi.
  task:
    model:
      ordinal: Urutan kategori dari rendah ke tinggi adalah {items}. Koefisien positif berarti kecenderungan ke kategori yang lebih tinggi.
      multinomial: Kategorinya adalah {items}, dengan kategori pertama sebagai acuan.

r_code:
  classified: Kategori aktual dan kategori yang peluangnya terbesar.
  categories:
    estimates: Koefisien beserta uji Wald dan rasio odds, lalu uji simultan dan pseudo R-kuadrat.
    terms: Uji rasio likelihood untuk setiap variabel.
    goodness: Uji kesesuaian Pearson dan devians. Keduanya hanya sah jika frekuensi harapan di bawah 5 sedikit.
    unordered: Variabel yang sama pada model multinomial, yang tidak mengasumsikan garis sejajar.
    redundant: multinom() membagi pengaruh di antara variabel yang saling menyusun, sehingga yang terakhir dikeluarkan.
    refitting: Agar seleksi membentuk ulang model ini dengan cara yang sama seperti model lain.
    aliased: Kolom yang tersusun dari kolom lain diberi koefisien nol, karena predict() memerlukannya.
    parallel: Uji garis sejajar, untuk seluruh model dan untuk setiap variabel.
  helpers:
    classified: Tabel klasifikasi, beserta ketepatannya dan proporsi kategori terbanyak.
    with_zeros: Semua koefisien, dengan nol untuk kolom yang dikeluarkan oleh polr().
    exact_errors: Standar error koefisien. Hasil summary() kurang teliti jika nilai suatu variabel independen besar.
    wald_table: Setiap koefisien beserta uji Wald, interval kepercayaan, dan rasio odds.
    likelihood_summary: Perbandingan model dengan model tanpa variabel independen.
    goodness_of_fit: Frekuensi teramati dan frekuensi harapan pada setiap kombinasi nilai variabel independen.
    parallel_lines: Uji skor untuk kesamaan koefisien pada semua ambang. Dengan free = TRUE, baris pertama adalah uji rasio likelihood.
    mean_probabilities: Rata-rata peluang setiap kategori, seandainya semua baris bernilai sama pada satu kolom.
