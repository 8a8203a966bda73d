patterns:
  too_few: Titik pada {figure} terlalu sedikit untuk memperlihatkan pola.
  no_pattern: Pada {figure}, residual menyebar di sekitar nol tanpa lengkungan atau perubahan lebar sebaran yang jelas.
  apart: Residual {rows} terpisah jauh dari yang lain.
  over: lebih dari {limit}
  order_unknown: Autokorelasi itu hanya bermakna jika data memiliki urutan, misalnya waktu.
  linearity:
    rejected: Pada {figure}, lengkungan dikenali dari bagian yang residualnya kebanyakan berada di satu sisi garis nol.
    none: Pada {figure}, residual menyebar di sekitar nol tanpa pola melengkung yang jelas.
    up: Pada {figure}, residual melengkung seperti huruf U dengan dasar di sekitar {at} pada sumbu mendatar; prediksi model terlalu tinggi di bagian itu dan terlalu rendah di ujung-ujungnya.
    down: Pada {figure}, residual melengkung seperti huruf U terbalik dengan puncak di sekitar {at} pada sumbu mendatar; prediksi model terlalu rendah di bagian itu dan terlalu tinggi di ujung-ujungnya.
    wave: Pada {figure}, residual membentuk gelombang, sehingga prediksi model bergantian terlalu tinggi dan terlalu rendah.
    faint:
      up: Pada {figure}, residual cenderung melengkung seperti huruf U, tetapi polanya tidak tegas.
      down: Pada {figure}, residual cenderung melengkung seperti huruf U terbalik, tetapi polanya tidak tegas.
      wave: Pada {figure}, residual cenderung bergelombang, tetapi polanya tidak tegas.
    but_apart: Pada {figure}, residual tidak membentuk lengkungan yang jelas, tetapi {rows} terletak jauh dari nol.
  constant_variance:
    rejected: Pada {figure}, sebaran yang tidak merata dikenali dari bagian yang residualnya lebih besar daripada di bagian lain.
    none: Sebaran residual pada {figure} tidak tampak terus melebar atau menyempit dari kiri ke kanan.
    widens: Sebaran residual pada {figure} melebar seiring naiknya nilai prediksi; besar residual di sisi kanan rata-rata {ratio} kali lipat dari yang di sisi kiri.
    narrows: Sebaran residual pada {figure} menyempit seiring naiknya nilai prediksi; besar residual di sisi kiri rata-rata {ratio} kali lipat dari yang di sisi kanan.
    middle: Sebaran residual pada {figure} paling lebar di bagian tengah, sekitar {ratio} kali lebarnya di kedua ujung.
    ends: Sebaran residual pada {figure} paling lebar di kedua ujung, sekitar {ratio} kali lebarnya di bagian tengah.
    faint:
      widens: Pada {figure}, residual cenderung lebih besar di sisi kanan, tetapi polanya tidak tegas.
      narrows: Pada {figure}, residual cenderung lebih besar di sisi kiri, tetapi polanya tidak tegas.
      middle: Pada {figure}, residual cenderung lebih besar di bagian tengah daripada di kedua ujung.
      ends: Pada {figure}, residual cenderung lebih besar di kedua ujung daripada di bagian tengah.
    but_apart: Kecuali pada {rows}, sebaran residual pada {figure} tidak tampak melebar atau menyempit.
    faint_but_apart:
      widens: Pada {figure}, residual {rows} jauh lebih besar daripada yang lain; sebaran residual lainnya sedikit lebih lebar di sisi kanan.
      narrows: Pada {figure}, residual {rows} jauh lebih besar daripada yang lain; sebaran residual lainnya sedikit lebih lebar di sisi kiri.
      middle: Pada {figure}, residual {rows} jauh lebih besar daripada yang lain; residual lainnya cenderung paling besar di bagian tengah.
      ends: Pada {figure}, residual {rows} jauh lebih besar daripada yang lain; residual lainnya cenderung paling besar di kedua ujung.
  normality:
    none: Titik-titik pada {figure} berada di sekitar garis diagonal dan histogram tidak tampak menceng ke satu sisi.
    right: "{figure} memperlihatkan bahwa residual menceng ke kanan (kemencengan {skewness}); ekor kanan histogram memanjang dan titik-titik melengkung menjauhi garis diagonal."
    left: "{figure} memperlihatkan bahwa residual menceng ke kiri (kemencengan {skewness}); ekor kiri histogram memanjang dan titik-titik melengkung menjauhi garis diagonal."
    heavy: "{figure} memperlihatkan bahwa residual berekor tebal; sebagian besar mengumpul di dekat nol, sedangkan nilai ekstremnya lebih jauh daripada yang wajar pada distribusi normal."
    light: "{figure} memperlihatkan bahwa residual berekor pendek; histogramnya tidak memuncak di tengah seperti kurva normal dan nilai ekstremnya lebih sedikit."
    apart: Pada {figure}, penyimpangan terbesar dari distribusi normal berasal dari {rows}, yang residualnya terpisah jauh dari yang lain.
    rejected: Pada {figure}, penyimpangan dari distribusi normal ditunjukkan oleh jarak titik-titik dari garis diagonal; bentuknya tidak mengikuti satu pola yang tegas.
    faint:
      right: Pada {figure}, residual agak menceng ke kanan (kemencengan {skewness}).
      left: Pada {figure}, residual agak menceng ke kiri (kemencengan {skewness}).
      heavy: Pada {figure}, ekor residual agak lebih panjang daripada ekor distribusi normal, tetapi polanya tidak tegas.
      light: Pada {figure}, ekor residual agak lebih pendek daripada ekor distribusi normal, tetapi polanya tidak tegas.
    coarse: Titik-titik pada {figure} berada di sekitar garis diagonal; jumlahnya terlalu sedikit untuk menilai bentuk histogram.
  independence:
    rejected: Pada {figure}, autokorelasi dikenali dari residual berurutan yang searah atau naik-turun bergantian.
    none: Pada {figure}, residual tidak membentuk gelombang atau tren yang jelas.
    rises: "{figure} memperlihatkan bahwa residual bergerak naik dari observasi awal ke observasi akhir."
    falls: "{figure} memperlihatkan bahwa residual bergerak turun dari observasi awal ke observasi akhir."
    waves: "{figure} memperlihatkan bahwa residual bergelombang; sampai {run} residual berturut-turut bertanda sama, dan korelasi antara residual yang berurutan sebesar {correlation}."
    alternates: "{figure} memperlihatkan bahwa residual naik-turun bergantian, dengan korelasi antara residual yang berurutan sebesar {correlation}."
    faint:
      waves: Pada {figure}, residual yang berurutan cenderung searah (korelasi {correlation}), tetapi polanya tidak tegas.
      alternates: Pada {figure}, residual cenderung naik-turun bergantian (korelasi {correlation}), tetapi polanya tidak tegas.
  differs:
    few_rows: Dengan hanya {n} observasi, pola seperti itu dapat luput dari uji, sehingga pola pada gambar tetap perlu diwaspadai.
    not_sought: Setiap uji hanya peka terhadap bentuk penyimpangan tertentu, sehingga pola pada gambar tetap perlu diwaspadai.
    slight: Dengan {n} observasi, penyimpangan kecil pun dapat terdeteksi oleh uji.
    spread_in_predictor: Ketidaksamaan varians paling jelas terlihat terhadap {items}.
    predictor: Polanya paling jelas terlihat terhadap {items}.
    missed: Namun, uji itu dapat melewatkan lengkungan pada satu variabel saja, seperti yang tampak pada {items}.
    from_curve: Karena data tersusun menurut nilai prediksinya, gejala ini merupakan akibat dari lengkungan yang belum ditangkap model.
  by_predictor:
    linearity:
      none: Pada {figure}, residual tidak tampak melengkung terhadap variabel independen mana pun yang digambarkan.
      up: Pada {figure}, residual melengkung seperti huruf U terhadap {items}.
      down: Pada {figure}, residual melengkung seperti huruf U terbalik terhadap {items}.
      wave: Pada {figure}, residual bergelombang terhadap {items}.
    constant_variance:
      none: Pada {figure}, besar residual tidak tampak berubah menurut variabel independen mana pun yang digambarkan.
      widens: Pada {figure}, residual membesar seiring naiknya {items}.
      narrows: Pada {figure}, residual mengecil seiring naiknya {items}.
      middle: Pada {figure}, residual paling besar pada nilai menengah {items}.
      ends: Pada {figure}, residual paling besar pada nilai rendah dan nilai tinggi {items}.
  box:
    none: Diagram kotak dan poligon frekuensi pada {figure} tidak tampak menceng ke satu sisi.
    right: Pada {figure}, diagram kotak memanjang ke atas dan poligon frekuensi menceng ke kanan.
    left: Pada {figure}, diagram kotak memanjang ke bawah dan poligon frekuensi menceng ke kiri.
    heavy: Pada {figure}, kotaknya sempit dibandingkan rentang residual dan poligon frekuensinya runcing.
    light: Pada {figure}, garis di kedua sisi kotak relatif pendek dan poligon frekuensi tidak memuncak di tengah.
    apart: Pada {figure}, titik yang jauh dari kotak adalah {rows}.
  one_row:
    linearity: Lengkungan itu hanya berasal dari {rows}; tanpa observasi tersebut, asumsi ini terpenuhi ({p}).
    constant_variance: Gejala itu hanya berasal dari {rows}; tanpa observasi tersebut, asumsi ini terpenuhi ({p}).
    normality: Ketidaknormalan ini hilang jika {rows} tidak disertakan ({p}).
  axes:
    weighted: Residual terboboti
    differenced: Nilai prediksi (hasil transformasi)

exploration:
  residual_distribution:
    caption: "Residual {model}: (a)&nbsp;diagram kotak; (b)&nbsp;poligon frekuensi"
  residuals_by_predictor:
    caption: Plot residual {model} menurut variabel independen, beserta garis tren
  scale_by_predictor:
    caption: Plot skala–lokasi {model} menurut variabel independen

alt:
  vif: Diagram batang VIF {count} variabel terhadap batas {limit}. Nilai terbesar adalah {value}, pada {term}.
