paths:
  equation_name: substruktur {number}
  headings:
    title: Analisis Jalur
    structure: Diagram Jalur
    indirect: Pengaruh Tidak Langsung
    total: Pengaruh Total dan Jenis Mediasi
    by_hand: Perhitungan Manual
  heads:
    route: Jalur
    pair: Pengaruh
    effect: Pengaruh tidak langsung
    sobel: Uji Sobel
    z: <i>z</i>
    bootstrap: Interval <i>bootstrap</i> {level}
    r2: <i>R</i>²
    residual: Jalur residual (<i>e</i>)
    direct: Langsung
    indirect: Tidak langsung
    raw: Tidak terstandar
    standardized: Terstandar
  introduction: Analisis jalur menghubungkan {x} dengan {y}, dengan {z} sebagai variabel intervening. Modelnya terdiri atas {count} substruktur yang merupakan satu kesatuan.
  shared_rows: Semua substruktur diestimasi dari {n} observasi yang sama, yaitu yang lengkap pada semua variabel.
  then: ' kemudian '
  evidence: '<i>B</i>&nbsp;=&nbsp;{b}; interval <i>bootstrap</i> {level}: {lower} sampai {upper}'
  interval: '[{lower}; {upper}]'
  one_tailed:
    positive: ≥&nbsp;{limit}
    negative: ≤&nbsp;{limit}
    evidence: '<i>B</i>&nbsp;=&nbsp;{b}; interval <i>bootstrap</i> {level} satu arah: {limit}'
  diagram:
    opening: '{figure} menggabungkan semua substruktur, dengan koefisien jalur (koefisien terstandar) pada setiap panah.'
    caption: Diagram jalur dengan koefisien terstandar dan jalur residual (<i>e</i>); panah utuh bertanda * signifikan pada taraf {alpha}, dan panah titik-titik tidak signifikan
    caption_without_controls: Diagram jalur tanpa variabel kontrol, dengan koefisien terstandar dan jalur residual (<i>e</i>); panah utuh bertanda * signifikan pada taraf {alpha}, dan panah titik-titik tidak signifikan
    control: '{variable}, kontrol'
    alt: 'Diagram jalur dengan panah berikut: {items}.'
  all_clear: Semua jalurnya signifikan.
  unclear: Jalur {items} tidak signifikan.
  unclear_but_controls: Di luar jalur variabel kontrol, jalur {items} tidak signifikan.
  equations: Dalam bentuk terstandar, persamaan strukturalnya adalah sebagai berikut.
  residuals:
    caption: Koefisien determinasi dan jalur residual setiap substruktur
    about: Jalur residual, <i>e</i>&nbsp;=&nbsp;√(1&nbsp;−&nbsp;<i>R</i>²), mewakili semua faktor di luar suatu substruktur ({table}).
    total: Koefisien determinasi total, yaitu 1 dikurangi hasil kali kuadrat semua jalur residual, sebesar {r2}.
    caution: Nilai ini menggambarkan seluruh substruktur sekaligus, bukan bagian variasi {y} yang dapat dijelaskan.
  indirect:
    multiplied: Sebagai contoh, pengaruh pada jalur {route} adalah {product}&nbsp;≈&nbsp;{b}, atau dengan koefisien terstandar {standardized}&nbsp;≈&nbsp;{beta}.
    caption: Pengaruh tidak langsung beserta uji Sobel dan interval <i>bootstrap</i>
    about: Pengaruh tidak langsung adalah hasil kali koefisien tidak terstandar di sepanjang jalurnya ({table}). Pengaruh itu dinyatakan signifikan apabila interval <i>bootstrap</i> persentil {level}, yang dihitung dari {draws} sampel ulang, tidak memuat nol.
    grouped: Karena datanya besar, observasi dibagi secara acak ke dalam {groups} kelompok, lalu kelompok itulah yang diambil ulang.
    star: '* Interval <i>bootstrap</i> tidak memuat nol.'
    fewer: Pada sebagian sampel ulang ada jalur yang tidak dapat diestimasi, sehingga ada interval yang hanya didasarkan pada {count} sampel ulang.
    clear: Pengaruh tidak langsung pada jalur {items} signifikan.
    unclear: Interval untuk jalur {items} memuat nol, sehingga belum cukup bukti adanya pengaruh tidak langsung pada jalur tersebut.
    one_tailed: '{items} diuji satu arah, sehingga diputuskan dengan batas satu arah pada tabel hipotesis.'
    agrees: Uji Sobel memberikan keputusan yang sama.
    differs: Uji Sobel memberikan keputusan yang berbeda untuk jalur {items}. Keputusan mengikuti <i>bootstrap</i> karena uji Sobel menganggap hasil kali koefisien berdistribusi normal, padahal umumnya tidak demikian.
  borderline: Batas interval untuk jalur {items} sangat dekat dengan nol, sehingga keputusannya dapat berubah pada sampel ulang yang lain.
  total:
    star: '* Signifikan pada taraf {alpha}, menurut uji <i>t</i> untuk pengaruh langsung dan interval <i>bootstrap</i> untuk yang lain.'
    caption: Pengaruh langsung, tidak langsung, dan total
    about: Pengaruh total adalah jumlah pengaruh langsung dan semua pengaruh tidak langsung ({table}).
    no_path: Tanda pisah berarti model tidak memuat jalur langsung.
    clear: Pengaruh total {x} terhadap {y} signifikan ({evidence}).
    unclear: Pengaruh total {x} terhadap {y} tidak signifikan ({evidence}).
  mediation:
    full_no_total: Pengaruh langsung {x} terhadap {y} tidak signifikan, sehingga polanya sesuai dengan mediasi penuh oleh {z}, meskipun pengaruh totalnya juga tidak signifikan.
    offsetting: Pengaruh {x} terhadap {y} positif melalui {up}, tetapi negatif melalui {down}. Jalur yang berlawanan arah itu saling meniadakan (mediasi tidak konsisten), dan pengaruh totalnya tidak signifikan.
    opposing: Pengaruh {x} terhadap {y} positif melalui {up}, tetapi negatif melalui {down}. Meskipun jalurnya berlawanan arah (mediasi tidak konsisten), pengaruh totalnya signifikan.
    none: Belum cukup bukti bahwa {z} memediasi pengaruh {x} terhadap {y}.
    partial: Di samping pengaruh tidak langsungnya, pengaruh langsung {x} terhadap {y} juga signifikan, sehingga mediasi oleh {z} bersifat parsial.
    competitive: Pengaruh langsung {x} terhadap {y} signifikan dan berlawanan arah dengan pengaruh tidak langsungnya, sehingga mediasi oleh {z} bersifat parsial dan kompetitif.
    full: Pengaruh langsung {x} terhadap {y} tidak signifikan, sehingga polanya sesuai dengan mediasi penuh oleh {z}.
    assumed: Model tidak memuat jalur langsung dari {x} ke {y}, sehingga tidak dapat ditentukan apakah mediasi oleh {z} bersifat penuh atau parsial.
    undecided: Pengaruh langsung {x} terhadap {y} belum dapat diputuskan, sehingga mediasi oleh {z} belum dapat disebut penuh ataupun parsial.
    one_tailed: Jenis mediasi antara {x} dan {y} belum dapat ditentukan karena salah satu pengaruhnya hanya signifikan pada uji satu arah.
    not_proof: Hal ini tidak membuktikan bahwa pengaruh langsungnya tidak ada; pengaruh itu mungkin tampak pada sampel yang lebih besar.
  summed:
    clear: Jumlah semua pengaruh tidak langsung {x} terhadap {y} signifikan ({evidence}).
    unclear: Jumlah semua pengaruh tidak langsung {x} terhadap {y} tidak signifikan ({evidence}).
  one_row:
    lost: Tanpa {rows}, pengaruh langsung {x} terhadap {y} menjadi tidak signifikan.
    gained: Tanpa {rows}, pengaruh langsung {x} terhadap {y} menjadi signifikan.
    reversed: Tanpa {rows}, pengaruh langsung {x} terhadap {y} berbalik arah.
    route: Temuan tentang pengaruh {x} terhadap {y} melalui {z} ikut menjadi kurang kuat.
  where:
    all: semua substruktur
    numbered: substruktur {items}
    named: persamaan {items}
  checks:
    uneven: Pada {where} terjadi heteroskedastisitas, sehingga hasil uji <i>t</i> dan interval kepercayaannya dapat keliru.
    violated: Pada {where}, asumsi {items} tidak terpenuhi.
    met: Pada {where}, pengujian tidak menemukan pelanggaran asumsi {items}.
    unchecked: Pada {where}, asumsi model tidak diuji.
    firm: Keputusan uji setiap pengaruh langsung tidak berubah ketika observasi yang paling berpengaruh dikeluarkan satu per satu.
  size:
    unit:
      higher: Pada jalur ini, kenaikan {x} sebesar {step} disertai kenaikan {y} sekitar {change}.
      lower: Pada jalur ini, kenaikan {x} sebesar {step} disertai penurunan {y} sekitar {change}.
    level:
      higher: Pada jalur ini, perbedaan {x} disertai {y} yang lebih tinggi sekitar {change}.
      lower: Pada jalur ini, perbedaan {x} disertai {y} yang lebih rendah sekitar {change}.
  abstract:
    question: Laporan ini menelaah hubungan {y} dengan {x}, baik secara langsung maupun melalui {z}, pada {rows}.
    method: Metode yang digunakan adalah analisis jalur, dengan interval <i>bootstrap</i> untuk menguji pengaruh tidak langsung.
  direct:
    positive: Secara langsung, {x} berpengaruh positif dan signifikan terhadap {y}.
    negative: Secara langsung, {x} berpengaruh negatif dan signifikan terhadap {y}.
    unclear: Jalur dari {x} ke {y} tidak signifikan.
    undecided: Jalur dari {x} ke {y} belum dapat diputuskan.
  found:
    positive: Melalui {z}, {x} berpengaruh positif dan signifikan terhadap {y} ({evidence}).
    negative: Melalui {z}, {x} berpengaruh negatif dan signifikan terhadap {y} ({evidence}).
  more_pairs: Masih ada {count} pasangan variabel lain yang memiliki jalur tidak langsung.
  largest: Di antara variabel independen pada sampel ini, {x} memiliki pengaruh total terstandar yang terbesar terhadap {y} ({beta}).
  share: '{percent} variasi {y}'
  explained: Model menjelaskan {items}.
  total_r2: Koefisien determinasi totalnya sebesar {r2}.
  fragile: Satu observasi saja dapat mengubah temuan tentang jalur menuju {y}.
  dependent: <i>Bootstrap</i> menganggap observasi saling bebas, padahal hal itu diragukan pada data ini, sehingga intervalnya mungkin terlalu sempit.
  assumed_order: Arah setiap jalur merupakan asumsi yang tidak diuji, dan penyebab bersama yang tidak diukur dapat membuat pengaruh tidak langsung berbias.
  aims:
    direct: Mengetahui pengaruh langsung pada setiap jalur menuju {z} serta {y}.
    indirect: Mengetahui apakah {z} memediasi pengaruh {x} terhadap {y}, secara penuh atau parsial.
    fit: Menilai seberapa besar variasi yang dijelaskan oleh model jalur.
  discussion:
    weak_link: Namun, temuan ini belum kuat karena hasil uji jalur dari {x} ke {y} tidak bertahan tanpa {rows}.
    direct: Hasil ini hanya menyangkut pengaruh langsung, di luar pengaruh yang melalui {z}.
    carried: Hasil ini hanya menyangkut pengaruh langsung; terdapat pengaruh tidak langsung yang signifikan.
    link: dari {x} ke {y}
    weak: Pada rangkaian ini, jalur {items} tidak signifikan.
    open: Hasil ini tidak membuktikan bahwa mediasi tidak terjadi.
    borderline: Batas intervalnya sangat dekat dengan nol, sehingga keputusan ini dapat berubah pada sampel ulang yang lain.
  worked:
    direct_only: Dalam analisis jalur, angka ini hanya pengaruh langsung, belum termasuk pengaruh tidak langsung.
    product: Untuk jalur {route}, kalikan koefisien tidak terstandar {items} secara berurutan.
    sobel: Untuk standar error Sobel, ganti koefisien satu per satu dengan standar errornya, lalu jumlahkan kuadrat semua hasil kali itu. Setelah itu, bagi pengaruh tidak langsung dengan hasilnya.
    bootstrap: <i>Bootstrap</i> memerlukan komputer. Sebanyak {n} observasi diambil dengan pengembalian, semua persamaan diestimasi kembali, lalu koefisiennya dikalikan; langkah ini diulang berkali-kali. Intervalnya mencakup {level} hasil kali yang berada di tengah.
    total: Untuk pengaruh total <i>c</i> dari {x} terhadap {y}, jumlahkan pengaruh pada semua jalur di antara keduanya.
    total_r2: Koefisien determinasi total dihitung dari <i>R</i>² setiap substruktur.

hypotheses:
  heads:
    interval: Interval <i>bootstrap</i>
  notes:
    indirect: '{items} diputuskan dengan interval <i>bootstrap</i> {level}.'
  statements:
    direct:
      any: '{x} berpengaruh langsung terhadap {y}'
      positive: '{x} secara langsung berpengaruh positif terhadap {y}'
      negative: '{x} secara langsung berpengaruh negatif terhadap {y}'
    indirect:
      any: '{x} berpengaruh terhadap {y} melalui {z}'
      positive: '{x} berpengaruh positif terhadap {y} melalui {z}'
      negative: '{x} berpengaruh negatif terhadap {y} melalui {z}'
  findings:
    direct:
      positive: Secara langsung, {x} berpengaruh positif dan signifikan terhadap {y}.
      negative: Secara langsung, {x} berpengaruh negatif dan signifikan terhadap {y}.
      significant: Secara langsung, {x} berpengaruh signifikan terhadap {y}.
      not_significant: Secara langsung, {x} tidak berpengaruh signifikan terhadap {y}.
    indirect:
      positive: Melalui {z}, {x} berpengaruh positif dan signifikan terhadap {y}.
      negative: Melalui {z}, {x} berpengaruh negatif dan signifikan terhadap {y}.
      not_significant: Belum cukup bukti bahwa {x} berpengaruh terhadap {y} melalui {z}.

discussion:
  titles:
    direct: Pengaruh Langsung {x} terhadap {y}
    indirect: Pengaruh {x} terhadap {y} melalui {z}

thesis:
  t:
    others:
      link:
        significant: Jalur dari {items} ke {y}, yang merupakan bagian dari hipotesis mediasi, signifikan.
        not: Jalur dari {items} ke {y}, yang merupakan bagian dari hipotesis mediasi, tidak signifikan.
  constant_variance:
    again: Hasil uji Glejser disajikan pada {table}.
  runs:
    again: Hasil uji <i>runs</i> disajikan pada {table}.
  contributions:
    again: Sumbangan setiap variabel terhadap {y} disajikan pada {table}.

steps:
  path_analysis: Pengaruh tidak langsung dihitung sebagai hasil kali koefisien pada setiap jalur, lalu diuji dengan interval <i>bootstrap</i> yang didampingi uji Sobel.

theory:
  paths:
    model: 'Analisis jalur menggabungkan beberapa regresi menjadi satu sistem ({wright}). Dalam bentuk paling sederhana, <i>x</i> memengaruhi <i>y</i> secara langsung dan melalui variabel intervening <i>z</i> ({baron}):'
    model_where: Pengaruh langsungnya adalah <i>c</i>′, pengaruh tidak langsungnya <i>ab</i>, dan pengaruh totalnya jumlah keduanya. Jika variabel intervening lebih dari satu, setiap jalur memiliki hasil kali koefisiennya sendiri.
    sobel: 'Uji Sobel membandingkan pengaruh tidak langsung dengan standar errornya, berdasarkan distribusi normal ({sobel}):'
    bootstrap: Hasil kali koefisien jarang berdistribusi normal, sehingga keputusan didasarkan pada interval <i>bootstrap</i> persentil, yang diperoleh dengan mengestimasi kembali semua persamaan pada banyak sampel ulang ({preacher}).
    kinds: Mediasi disebut parsial jika pengaruh langsung dan tidak langsung sama-sama signifikan, kompetitif jika tanda keduanya berlawanan, tidak konsisten jika ada dua pengaruh tidak langsung yang berlawanan tanda, dan penuh jika hanya pengaruh tidak langsung yang signifikan. Mediasi tidak mensyaratkan pengaruh total yang signifikan ({zhao}).
    residual: 'Setiap persamaan, sebanyak <i>q</i>, memiliki jalur residual, yang bersama-sama menentukan koefisien determinasi total ({pedhazur}):'

tutorial:
  exercises:
    sobel:
      ask: Misalkan sampel yang empat kali lebih besar menghasilkan koefisien yang sama, dengan standar error setengahnya. Berapa nilai <i>z</i> Sobel untuk jalur {route}?
      answer: Pengaruh tidak langsungnya tetap dan standar errornya menjadi setengah, sehingga <i>z</i> menjadi dua kali lipat.

rubric:
  ask:
    indirect: Berapa pengaruh tidak langsung (tidak terstandar) pada jalur {term}?
    sobel: Berapa nilai z Sobel untuk pengaruh tidak langsung pada jalur {term}?
    total_effect: Berapa pengaruh total (tidak terstandar) {term}?
    total_r2: Berapa koefisien determinasi total pada analisis jalur?

class:
  task:
    defined:
      path_effects: gunakan baris yang lengkap pada semua persamaan; pengaruh tidak langsung adalah hasil kali koefisien di sepanjang jalurnya, dan pengaruh total adalah jumlah dari semua jalur
      sobel: standar error Sobel adalah yang berorde pertama, yaitu √(<i>b</i>²<i>s</i><sub>a</sub>²&nbsp;+&nbsp;<i>a</i>²<i>s</i><sub>b</sub>²) untuk dua jalur, dengan uji normal dua arah
      bootstrap: gunakan interval persentil {level} dari 5.000 sampel ulang <i>bootstrap</i>
      total_r2: koefisien determinasi total adalah 1 dikurangi hasil kali 1&nbsp;−&nbsp;<i>R</i>² semua persamaan

form:
  labels:
    path_analysis: Persamaan dalam analisis jalur
  help:
    path_analysis: Centang model setiap variabel intervening dan model variabel dependennya.

r_code:
  system_rows: Baris yang lengkap pada semua persamaan
  sections:
    path_analysis: Analisis jalur
  helpers:
    path_effects: Pengaruh langsung, tidak langsung, dan total, beserta uji Sobel dan batas bootstrap persentil (dua arah, lalu satu arah)
