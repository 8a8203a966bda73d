

patterns:
  no_pattern: Pada {figure}, sisaan menyebar di sekitar nol tanpa lengkungan atau perubahan lebar sebaran yang jelas.
  apart: Sisaan {rows} terpisah jauh dari yang lain.
  linearity:
    rejected: Pada {figure}, lengkungan dikenali dari bagian yang sisaannya kebanyakan berada di satu sisi garis nol.
    none: Pada {figure}, sisaan menyebar di sekitar nol tanpa pola melengkung yang jelas.
    up: Pada {figure}, sisaan melengkung seperti huruf U dengan dasar di sekitar {at} pada sumbu mendatar; dugaan model terlalu tinggi di bagian itu dan terlalu rendah di ujung-ujungnya.
    down: Pada {figure}, sisaan melengkung seperti huruf U terbalik dengan puncak di sekitar {at} pada sumbu mendatar; dugaan model terlalu rendah di bagian itu dan terlalu tinggi di ujung-ujungnya.
    wave: Pada {figure}, sisaan membentuk gelombang, sehingga dugaan model bergantian terlalu tinggi dan terlalu rendah.
    faint:
      up: Pada {figure}, sisaan cenderung melengkung seperti huruf U, tetapi polanya tidak tegas.
      down: Pada {figure}, sisaan cenderung melengkung seperti huruf U terbalik, tetapi polanya tidak tegas.
      wave: Pada {figure}, sisaan cenderung bergelombang, tetapi polanya tidak tegas.
    but_apart: Pada {figure}, sisaan tidak membentuk lengkungan yang jelas, tetapi {rows} terletak jauh dari nol.
  constant_variance:
    rejected: Pada {figure}, sebaran yang tidak merata dikenali dari bagian yang sisaannya lebih besar daripada di bagian lain.
    none: Sebaran sisaan pada {figure} tidak tampak terus melebar atau menyempit dari kiri ke kanan.
    widens: Sebaran sisaan pada {figure} melebar seiring naiknya nilai dugaan; besar sisaan di sisi kanan sekitar {ratio} kali lipat dari yang di sisi kiri.
    narrows: Sebaran sisaan pada {figure} menyempit seiring naiknya nilai dugaan; besar sisaan di sisi kiri sekitar {ratio} kali lipat dari yang di sisi kanan.
    middle: Sebaran sisaan pada {figure} paling lebar di bagian tengah, sekitar {ratio} kali lebarnya di kedua ujung.
    ends: Sebaran sisaan pada {figure} paling lebar di kedua ujung, sekitar {ratio} kali lebarnya di bagian tengah.
    faint:
      widens: Pada {figure}, sisaan cenderung lebih besar di sisi kanan, tetapi polanya tidak tegas.
      narrows: Pada {figure}, sisaan cenderung lebih besar di sisi kiri, tetapi polanya tidak tegas.
      middle: Pada {figure}, sisaan cenderung lebih besar di bagian tengah daripada di kedua ujung.
      ends: Pada {figure}, sisaan cenderung lebih besar di kedua ujung daripada di bagian tengah.
    but_apart: Kecuali pada {rows}, sebaran sisaan pada {figure} tidak tampak melebar atau menyempit.
    faint_but_apart:
      widens: Pada {figure}, sisaan {rows} jauh lebih besar daripada yang lain; sebaran sisaan lainnya sedikit lebih lebar di sisi kanan.
      narrows: Pada {figure}, sisaan {rows} jauh lebih besar daripada yang lain; sebaran sisaan lainnya sedikit lebih lebar di sisi kiri.
      middle: Pada {figure}, sisaan {rows} jauh lebih besar daripada yang lain; sisaan lainnya cenderung paling besar di bagian tengah.
      ends: Pada {figure}, sisaan {rows} jauh lebih besar daripada yang lain; sisaan lainnya cenderung paling besar di kedua ujung.
  normality:
    none: Titik-titik pada {figure} berada di sekitar garis diagonal dan histogram tidak tampak menjulur ke satu sisi.
    right: "{figure} memperlihatkan bahwa sisaan menjulur ke kanan (kemenjuluran {skewness}); ekor kanan histogram memanjang dan titik-titik melengkung menjauhi garis diagonal."
    left: "{figure} memperlihatkan bahwa sisaan menjulur ke kiri (kemenjuluran {skewness}); ekor kiri histogram memanjang dan titik-titik melengkung menjauhi garis diagonal."
    heavy: "{figure} memperlihatkan bahwa sisaan berekor tebal; sebagian besar mengumpul di dekat nol, sedangkan nilai ekstremnya lebih jauh daripada yang wajar pada sebaran normal."
    light: "{figure} memperlihatkan bahwa sisaan berekor pendek; histogramnya tidak memuncak di tengah seperti kurva normal dan nilai ekstremnya lebih sedikit."
    apart: Pada {figure}, penyimpangan terbesar dari sebaran normal berasal dari {rows}, yang sisaannya terpisah jauh dari yang lain.
    rejected: Pada {figure}, penyimpangan dari sebaran normal ditunjukkan oleh jarak titik-titik dari garis diagonal; bentuknya tidak mengikuti satu pola yang tegas.
    faint:
      right: Pada {figure}, sisaan agak menjulur ke kanan (kemenjuluran {skewness}).
      left: Pada {figure}, sisaan agak menjulur ke kiri (kemenjuluran {skewness}).
      heavy: Pada {figure}, ekor sisaan agak lebih panjang daripada ekor sebaran normal, tetapi polanya tidak tegas.
      light: Pada {figure}, ekor sisaan agak lebih pendek daripada ekor sebaran normal, tetapi polanya tidak tegas.
  independence:
    rejected: Pada {figure}, autokorelasi dikenali dari sisaan berurutan yang searah atau naik-turun bergantian.
    none: Pada {figure}, sisaan tidak membentuk gelombang atau tren yang jelas.
    rises: "{figure} memperlihatkan bahwa sisaan bergerak naik dari amatan awal ke amatan akhir."
    falls: "{figure} memperlihatkan bahwa sisaan bergerak turun dari amatan awal ke amatan akhir."
    waves: "{figure} memperlihatkan bahwa sisaan bergelombang; sampai {run} sisaan berturut-turut bertanda sama, dan korelasi antara sisaan yang berurutan sebesar {correlation}."
    alternates: "{figure} memperlihatkan bahwa sisaan naik-turun bergantian, dengan korelasi antara sisaan yang berurutan sebesar {correlation}."
    faint:
      waves: Pada {figure}, sisaan yang berurutan cenderung searah (korelasi {correlation}), tetapi polanya tidak tegas.
      alternates: Pada {figure}, sisaan cenderung naik-turun bergantian (korelasi {correlation}), tetapi polanya tidak tegas.
  differs:
    spread_in_predictor: Ketidakhomogenan ragam paling jelas terlihat terhadap {items}.
    few_rows: Dengan hanya {n} amatan, pola seperti itu dapat luput dari uji, sehingga pola pada gambar tetap perlu diwaspadai.
    slight: Dengan {n} amatan, penyimpangan kecil pun dapat terdeteksi oleh uji.
    missed: Namun, uji itu dapat melewatkan lengkungan pada satu peubah saja, seperti yang tampak pada {items}.
    from_curve: Karena data tersusun menurut nilai dugaannya, gejala ini merupakan akibat dari lengkungan yang belum ditangkap model.
  by_predictor:
    linearity:
      none: Pada {figure}, sisaan tidak tampak melengkung terhadap peubah penjelas mana pun yang digambarkan.
      up: Pada {figure}, sisaan melengkung seperti huruf U terhadap {items}.
      down: Pada {figure}, sisaan melengkung seperti huruf U terbalik terhadap {items}.
      wave: Pada {figure}, sisaan bergelombang terhadap {items}.
    constant_variance:
      none: Pada {figure}, besar sisaan tidak tampak berubah menurut peubah penjelas mana pun yang digambarkan.
      widens: Pada {figure}, sisaan membesar seiring naiknya {items}.
      narrows: Pada {figure}, sisaan mengecil seiring naiknya {items}.
      middle: Pada {figure}, sisaan paling besar pada nilai menengah {items}.
      ends: Pada {figure}, sisaan paling besar pada nilai rendah dan nilai tinggi {items}.
  box:
    none: Diagram kotak garis dan poligon frekuensi pada {figure} tidak tampak menjulur ke satu sisi.
    right: Pada {figure}, diagram kotak garis memanjang ke atas dan poligon frekuensi menjulur ke kanan.
    left: Pada {figure}, diagram kotak garis memanjang ke bawah dan poligon frekuensi menjulur ke kiri.
    heavy: Pada {figure}, kotaknya sempit dibandingkan rentang sisaan dan poligon frekuensinya runcing.
  one_row:
    linearity: Lengkungan itu hanya berasal dari {rows}; tanpa amatan tersebut, asumsi ini terpenuhi ({p}).
    constant_variance: Gejala itu hanya berasal dari {rows}; tanpa amatan tersebut, asumsi ini terpenuhi ({p}).
  axes:
    weighted: Sisaan terboboti
    differenced: Nilai dugaan (hasil transformasi)

exploration:
  residual_distribution:
    caption: "Sisaan {model}: (a)&nbsp;diagram kotak garis; (b)&nbsp;poligon frekuensi"
  residuals_by_predictor:
    caption: Plot sisaan {model} menurut peubah penjelas, beserta garis tren
  scale_by_predictor:
    caption: Plot skala–lokasi {model} menurut peubah penjelas

alt:
  vif: Diagram batang VIF {count} peubah terhadap batas {limit}. Nilai terbesar adalah {value}, pada {term}.
