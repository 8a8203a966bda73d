categorical:
  ordinal:
    equations: Dari {n} amatan diperoleh satu persamaan untuk setiap ambang (<i>threshold</i>), yang menyatakan log <i>odds</i> untuk berada pada kategori tersebut atau di bawahnya.
  multinomial:
    equations: Dari {n} amatan diperoleh satu persamaan untuk setiap kategori selain acuan, yang menyatakan log <i>odds</i> kategori tersebut terhadap kategori acuan.
  shares_only: Tanpa peubah penjelas, peluang setiap kategori {y} sama dengan proporsinya dalam data.
  empty: Kategori {items} tidak memiliki amatan, sehingga tidak disertakan.
  rare: Kategori {items} memiliki kurang dari {least} amatan, sehingga dugaan yang menyangkut kategori itu kurang teliti dan nilai <i>p</i>-nya hanya berupa hampiran. Kategori yang jarang sebaiknya digabungkan dengan kategori yang serupa.
  references: Kategori acuan peubah penjelas adalah {items}.
  limits: Kedua batas membentuk selang kepercayaan Wald {level} untuk rasio <i>odds</i>.
  held: Setiap rasio <i>odds</i> berikut berlaku apabila peubah lain tetap.
  unread: Rasio <i>odds</i> untuk {items}, yang juga nyata, dapat dibaca pada tabel.
  unproven: Menurut uji rasio <i>likelihood</i>, {items} tidak nyata, sehingga rasio <i>odds</i>-nya tidak ditafsirkan.
  explained: Pseudo-<i>R</i>² Nagelkerke bernilai {r2} pada skala 0 sampai 1; angka ini mengukur kenaikan <i>likelihood</i>, bukan proporsi keragaman yang dijelaskan.
  fit_note: −2LL adalah −2 <i>log likelihood</i>. Model nol tidak memuat peubah penjelas. Ketiga pseudo-<i>R</i>² dinamai menurut penggagasnya.
  separation:
    complete: 'Terjadi pemisahan sempurna (<i>complete separation</i>): kategori setiap amatan dapat diprediksi tanpa kesalahan, sehingga tidak ada dugaan yang berhingga.'
    partial: 'Terjadi pemisahan (<i>separation</i>): ada kategori yang tidak pernah muncul pada nilai peubah penjelas tertentu, sehingga {items} tidak memiliki dugaan yang berhingga.'
    tests: Dugaan lainnya tetap berlaku dan setiap peubah masih dapat diuji dengan uji rasio <i>likelihood</i>, meskipun nilai <i>p</i> peubah pemisah hanya berupa hampiran.
    advice: Pastikan tidak ada peubah penjelas yang diturunkan dari peubah respons; setelah itu gabungkan kategori yang jarang, keluarkan peubah pemisah, atau tambah data.
  figure:
    averaged: Setiap peluang adalah rataan dari seluruh amatan, dengan peubah lain tetap pada nilainya masing-masing.
    crossed: Model memuat interaksi dengan {items}, sehingga pola umum ini belum tentu berlaku pada setiap amatan.
  terms:
    caption: Uji rasio <i>likelihood</i> setiap peubah pada {model}
    about: Pada {table}, setiap peubah diuji dengan membandingkan model dengan dan tanpa peubah tersebut. Kesimpulan didasarkan pada uji ini.
    clear: Pada taraf {alpha}, yang nyata adalah {items}.
    none: Pada taraf {alpha}, tidak ada peubah yang nyata.
    only_term: Menurut uji Wald tidak ada koefisien {items} yang nyata, tetapi kesimpulan mengikuti uji rasio <i>likelihood</i>, yang hasilnya nyata.
    only_wald: Menurut uji Wald koefisien {items} nyata, tetapi kesimpulan mengikuti uji rasio <i>likelihood</i> atas peubahnya secara keseluruhan, yang hasilnya tidak nyata.
  goodness:
    about: '{table} membandingkan frekuensi teramati dan frekuensi harapan setiap kategori pada {count} kombinasi nilai peubah penjelas, dengan H<sub>0</sub> bahwa model sesuai dengan data.'
    passed: Pada taraf {alpha}, H<sub>0</sub> tidak ditolak oleh kedua uji, sehingga tidak ada bukti bahwa model tidak sesuai dengan data.
    sparse: Namun, {share} frekuensi harapan bernilai kurang dari {least}, sehingga kedua statistik tidak mengikuti sebaran khi-kuadrat dan tidak dapat dipakai untuk menilai kesesuaian model.
  parallel:
    score: Model dengan koefisien bebas tidak memiliki dugaan yang sah pada data ini, sehingga uji rasio <i>likelihood</i> diganti dengan uji skor. Jika ada kategori yang jarang, uji skor cenderung terlalu mudah menolak H<sub>0</sub>.
    by_term: Koefisien setiap peubah diuji dengan uji skor.
    passed: H<sub>0</sub> tidak ditolak ({test}), sehingga tidak ada bukti pelanggaran asumsi dan satu rasio <i>odds</i> dapat dipakai untuk semua ambang.
    consequence: Akibatnya, satu rasio <i>odds</i> hanya meringkas rasio yang berbeda antarambang, peluang yang dihitung dapat meleset, dan peubah yang arahnya berlawanan pada dua ambang dapat tampak tidak berpengaruh.
    agrees: Model multinomial, yang tidak memerlukan asumsi ini, memberikan keputusan yang sama untuk setiap peubah.
    gained: Pada model multinomial, yang tidak memerlukan asumsi ini, {items} ternyata nyata, sehingga hasil model ordinal untuk peubah tersebut tidak dapat diandalkan.
    lost: Pada model multinomial, yang tidak memerlukan asumsi ini tetapi kuasa ujinya lebih rendah, {items} tidak lagi nyata.
  thesis:
    caption: Dugaan parameter {model} (<i>Parameter Estimates</i>)
    table: '{table} menyajikan dugaan parameter beserta uji Wald dan rasio <i>odds</i>-nya, yaitu Exp(B).'
    df: Setiap statistik Wald memiliki satu derajat bebas.
categories:
  tables:
    train: Pada {table}, setiap amatan diklasifikasikan ke kategori yang peluangnya terbesar.
  rows:
    alone: amatan
    cross_validation: amatan dalam validasi silang
  never: Kategori {items} tidak pernah memiliki peluang terbesar, sehingga tidak ada amatan yang diklasifikasikan ke dalamnya.
theory:
  fits:
    ordinal: 'Regresi logistik ordinal memodelkan peubah respons <i>Y</i> yang kategorinya berurutan, melalui <i>odds</i> untuk berada pada kategori <i>j</i> atau di bawahnya ({fox}):'
    ordinal_where: Setiap batas antarkategori memiliki ambang <i>θ</i> sendiri, sedangkan koefisien <i>m</i> peubah penjelas berlaku bersama. Dengan demikian, exp(<i>β</i>) adalah rasio <i>odds</i> untuk kategori yang lebih tinggi pada kenaikan peubah penjelas sebesar satu satuan.
    multinomial: 'Regresi logistik multinomial memodelkan peubah respons <i>Y</i> yang kategorinya tidak harus berurutan, dengan membandingkan setiap kategori <i>j</i> dengan kategori pertama ({fox}):'
    multinomial_where: Setiap kategori memiliki koefisien sendiri untuk <i>m</i> peubah penjelas, dan exp(<i>β</i>) adalah rasio <i>odds</i> kategori itu terhadap kategori acuan pada kenaikan peubah penjelas sebesar satu satuan.
  categorical:
    tests: Parameter diduga dengan metode <i>maximum likelihood</i>. Statistik uji rasio <i>likelihood</i>, untuk satu peubah ataupun semuanya secara simultan, adalah penurunan −2 <i>log likelihood</i> yang dihasilkannya, dan dibandingkan dengan sebaran khi-kuadrat. Uji Wald membagi satu koefisien dengan galat bakunya ({hosmer}).
    pseudo: Pseudo-<i>R</i>² Cox dan Snell, Nagelkerke, serta McFadden membandingkan <i>likelihood</i> model dengan <i>likelihood</i> model tanpa peubah penjelas.
  accuracy:
    categories: Tabel klasifikasi menyandingkan kategori setiap amatan dengan kategori yang peluangnya terbesar. Ketepatannya dinilai terhadap tebakan yang selalu memilih kategori terbanyak.
tutorial:
  categories:
    ordinal: Beri nomor kategorinya, yaitu {items}. Jumlahkan hasil kali setiap koefisien dengan peubahnya untuk memperoleh <i>η</i>. Bersama setiap ambang <i>θ</i>, nilai ini menghasilkan peluang untuk berada pada kategori tersebut atau di bawahnya.
rubric:
  ask:
    omnibus: Berapakah statistik uji rasio likelihood {model} terhadap model tanpa peubah penjelas?
r_code:
  categories:
    terms: Uji rasio likelihood untuk setiap peubah.
    unordered: Peubah yang sama pada model multinomial, yang tidak mengasumsikan garis sejajar.
    redundant: multinom() membagi pengaruh di antara peubah yang saling menyusun, sehingga yang terakhir dikeluarkan.
    parallel: Uji garis sejajar, untuk seluruh model dan untuk setiap peubah.
  helpers:
    exact_errors: Galat baku koefisien. Hasil summary() kurang teliti jika nilai suatu peubah penjelas besar.
    wald_table: Setiap koefisien beserta uji Wald, selang kepercayaan, dan rasio odds.
    likelihood_summary: Perbandingan model dengan model tanpa peubah penjelas.
    goodness_of_fit: Frekuensi teramati dan frekuensi harapan pada setiap kombinasi nilai peubah penjelas.
    mean_probabilities: Rataan peluang setiap kategori, seandainya semua baris bernilai sama pada satu kolom.
