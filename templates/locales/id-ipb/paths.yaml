paths:
  heads:
    bootstrap: Selang <i>bootstrap</i> {level}
    residual: Jalur sisaan (<i>e</i>)
    raw: Tidak terbakukan
    standardized: Terbakukan
  introduction: Analisis jalur menghubungkan {x} dengan {y}, dengan {z} sebagai peubah antara. Modelnya terdiri atas {count} substruktur yang merupakan satu kesatuan.
  shared_rows: Semua substruktur diduga dari {n} amatan yang sama, yaitu yang lengkap pada semua peubah.
  evidence: '<i>B</i>&nbsp;=&nbsp;{b}; selang <i>bootstrap</i> {level}: {lower} sampai {upper}'
  one_tailed:
    evidence: '<i>B</i>&nbsp;=&nbsp;{b}; selang <i>bootstrap</i> {level} satu arah: {limit}'
  diagram:
    opening: '{figure} menggabungkan semua substruktur, dengan koefisien jalur (koefisien terbakukan) pada setiap panah.'
    caption: Diagram jalur dengan koefisien terbakukan dan jalur sisaan (<i>e</i>); panah utuh bertanda * nyata pada taraf {alpha}, dan panah titik-titik tidak nyata
    caption_without_controls: Diagram jalur tanpa peubah kontrol, dengan koefisien terbakukan dan jalur sisaan (<i>e</i>); panah utuh bertanda * nyata pada taraf {alpha}, dan panah titik-titik tidak nyata
  all_clear: Semua jalurnya nyata.
  unclear: Jalur {items} tidak nyata.
  unclear_but_controls: Di luar jalur peubah kontrol, jalur {items} tidak nyata.
  equations: Dalam bentuk terbakukan, persamaan strukturalnya adalah sebagai berikut.
  residuals:
    caption: Koefisien determinasi dan jalur sisaan setiap substruktur
    about: Jalur sisaan, <i>e</i>&nbsp;=&nbsp;√(1&nbsp;−&nbsp;<i>R</i>²), mewakili semua faktor di luar suatu substruktur ({table}).
    total: Koefisien determinasi total, yaitu 1 dikurangi hasil kali kuadrat semua jalur sisaan, sebesar {r2}.
    caution: Nilai ini menggambarkan seluruh substruktur sekaligus, bukan bagian keragaman {y} yang dapat dijelaskan.
  indirect:
    multiplied: Sebagai contoh, pengaruh pada jalur {route} adalah {product}&nbsp;≈&nbsp;{b}, atau dengan koefisien terbakukan {standardized}&nbsp;≈&nbsp;{beta}.
    caption: Pengaruh tidak langsung beserta uji Sobel dan selang <i>bootstrap</i>
    about: Pengaruh tidak langsung adalah hasil kali koefisien tidak terbakukan di sepanjang jalurnya ({table}). Pengaruh itu dinyatakan nyata apabila selang <i>bootstrap</i> persentil {level}, yang dihitung dari {draws} sampel ulang, tidak memuat nol.
    grouped: Karena datanya besar, amatan dibagi secara acak ke dalam {groups} kelompok, lalu kelompok itulah yang diambil ulang.
    star: '* Selang <i>bootstrap</i> tidak memuat nol.'
    fewer: Pada sebagian sampel ulang ada jalur yang tidak dapat diduga, sehingga ada selang yang hanya didasarkan pada {count} sampel ulang.
    clear: Pengaruh tidak langsung pada jalur {items} nyata.
    unclear: Selang untuk jalur {items} memuat nol, sehingga belum cukup bukti adanya pengaruh tidak langsung pada jalur tersebut.
    differs: Uji Sobel memberikan keputusan yang berbeda untuk jalur {items}. Keputusan mengikuti <i>bootstrap</i> karena uji Sobel menganggap hasil kali koefisien menyebar normal, padahal umumnya tidak demikian.
  borderline: Batas selang untuk jalur {items} sangat dekat dengan nol, sehingga keputusannya dapat berubah pada sampel ulang yang lain.
  total:
    star: '* Nyata pada taraf {alpha}, menurut uji <i>t</i> untuk pengaruh langsung dan selang <i>bootstrap</i> untuk yang lain.'
    clear: Pengaruh total {x} terhadap {y} nyata ({evidence}).
    unclear: Pengaruh total {x} terhadap {y} tidak nyata ({evidence}).
  mediation:
    full_no_total: Pengaruh langsung {x} terhadap {y} tidak nyata, sehingga polanya sesuai dengan mediasi penuh oleh {z}, meskipun pengaruh totalnya juga tidak nyata.
    offsetting: Pengaruh {x} terhadap {y} positif melalui {up}, tetapi negatif melalui {down}. Jalur yang berlawanan arah itu saling meniadakan (mediasi tidak konsisten), dan pengaruh totalnya tidak nyata.
    opposing: Pengaruh {x} terhadap {y} positif melalui {up}, tetapi negatif melalui {down}. Meskipun jalurnya berlawanan arah (mediasi tidak konsisten), pengaruh totalnya nyata.
    partial: Di samping pengaruh tidak langsungnya, pengaruh langsung {x} terhadap {y} juga nyata, sehingga mediasi oleh {z} bersifat parsial.
    competitive: Pengaruh langsung {x} terhadap {y} nyata dan berlawanan arah dengan pengaruh tidak langsungnya, sehingga mediasi oleh {z} bersifat parsial dan kompetitif.
    full: Pengaruh langsung {x} terhadap {y} tidak nyata, sehingga polanya sesuai dengan mediasi penuh oleh {z}.
    one_tailed: Jenis mediasi antara {x} dan {y} belum dapat ditentukan karena salah satu pengaruhnya hanya nyata pada uji satu arah.
  summed:
    clear: Jumlah semua pengaruh tidak langsung {x} terhadap {y} nyata ({evidence}).
    unclear: Jumlah semua pengaruh tidak langsung {x} terhadap {y} tidak nyata ({evidence}).
  one_row:
    lost: Tanpa {rows}, pengaruh langsung {x} terhadap {y} menjadi tidak nyata.
    gained: Tanpa {rows}, pengaruh langsung {x} terhadap {y} menjadi nyata.
  checks:
    uneven: Pada {where} terjadi heteroskedastisitas, sehingga hasil uji <i>t</i> dan selang kepercayaannya dapat keliru.
    firm: Keputusan uji setiap pengaruh langsung tidak berubah ketika amatan yang paling berpengaruh dikeluarkan satu per satu.
  abstract:
    method: Metode yang digunakan adalah analisis jalur, dengan selang <i>bootstrap</i> untuk menguji pengaruh tidak langsung.
  direct:
    positive: Secara langsung, {x} berpengaruh positif dan nyata terhadap {y}.
    negative: Secara langsung, {x} berpengaruh negatif dan nyata terhadap {y}.
    unclear: Jalur dari {x} ke {y} tidak nyata.
  found:
    positive: Melalui {z}, {x} berpengaruh positif dan nyata terhadap {y} ({evidence}).
    negative: Melalui {z}, {x} berpengaruh negatif dan nyata terhadap {y} ({evidence}).
  more_pairs: Masih ada {count} pasangan peubah lain yang memiliki jalur tidak langsung.
  largest: Di antara peubah penjelas pada sampel ini, {x} memiliki pengaruh total terbakukan yang terbesar terhadap {y} ({beta}).
  share: '{percent} keragaman {y}'
  fragile: Satu amatan saja dapat mengubah temuan tentang jalur menuju {y}.
  dependent: <i>Bootstrap</i> menganggap amatan saling bebas, padahal hal itu diragukan pada data ini, sehingga selangnya mungkin terlalu sempit.
  aims:
    fit: Menilai seberapa besar keragaman yang dijelaskan oleh model jalur.
  discussion:
    carried: Hasil ini hanya menyangkut pengaruh langsung; terdapat pengaruh tidak langsung yang nyata.
    weak: Pada rangkaian ini, jalur {items} tidak nyata.
    borderline: Batas selangnya sangat dekat dengan nol, sehingga keputusan ini dapat berubah pada sampel ulang yang lain.
  worked:
    product: Untuk jalur {route}, kalikan koefisien tidak terbakukan {items} secara berurutan.
    sobel: Untuk galat baku Sobel, ganti koefisien satu per satu dengan galat bakunya, lalu jumlahkan kuadrat semua hasil kali itu. Setelah itu, bagi pengaruh tidak langsung dengan hasilnya.
    bootstrap: <i>Bootstrap</i> memerlukan komputer. Sebanyak {n} amatan diambil dengan pengembalian, semua persamaan diduga kembali, lalu koefisiennya dikalikan; langkah ini diulang berkali-kali. Selangnya mencakup {level} hasil kali yang berada di tengah.
hypotheses:
  heads:
    interval: Selang <i>bootstrap</i>
  notes:
    indirect: '{items} diputuskan dengan selang <i>bootstrap</i> {level}.'
  findings:
    direct:
      positive: Secara langsung, {x} berpengaruh positif dan nyata terhadap {y}.
      negative: Secara langsung, {x} berpengaruh negatif dan nyata terhadap {y}.
      significant: Secara langsung, {x} berpengaruh nyata terhadap {y}.
      not_significant: Secara langsung, {x} tidak berpengaruh nyata terhadap {y}.
    indirect:
      positive: Melalui {z}, {x} berpengaruh positif dan nyata terhadap {y}.
      negative: Melalui {z}, {x} berpengaruh negatif dan nyata terhadap {y}.
thesis:
  t:
    others:
      link:
        significant: Jalur dari {items} ke {y}, yang merupakan bagian dari hipotesis mediasi, nyata.
        not: Jalur dari {items} ke {y}, yang merupakan bagian dari hipotesis mediasi, tidak nyata.
  contributions:
    again: Sumbangan setiap peubah terhadap {y} disajikan pada {table}.
steps:
  path_analysis: Pengaruh tidak langsung dihitung sebagai hasil kali koefisien pada setiap jalur, lalu diuji dengan selang <i>bootstrap</i> yang didampingi uji Sobel.
theory:
  paths:
    model: 'Analisis jalur menggabungkan beberapa regresi menjadi satu sistem ({wright}). Dalam bentuk paling sederhana, <i>x</i> memengaruhi <i>y</i> secara langsung dan melalui peubah antara <i>z</i> ({baron}):'
    model_where: Pengaruh langsungnya adalah <i>c</i>′, pengaruh tidak langsungnya <i>ab</i>, dan pengaruh totalnya jumlah keduanya. Jika peubah antara lebih dari satu, setiap jalur memiliki hasil kali koefisiennya sendiri.
    sobel: 'Uji Sobel membandingkan pengaruh tidak langsung dengan galat bakunya, berdasarkan sebaran normal ({sobel}):'
    bootstrap: Hasil kali koefisien jarang menyebar normal, sehingga keputusan didasarkan pada selang <i>bootstrap</i> persentil, yang diperoleh dengan menduga kembali semua persamaan pada banyak sampel ulang ({preacher}).
    kinds: Mediasi disebut parsial jika pengaruh langsung dan tidak langsung sama-sama nyata, kompetitif jika tanda keduanya berlawanan, tidak konsisten jika ada dua pengaruh tidak langsung yang berlawanan tanda, dan penuh jika hanya pengaruh tidak langsung yang nyata. Mediasi tidak mensyaratkan pengaruh total yang nyata ({zhao}).
    residual: 'Setiap persamaan, sebanyak <i>q</i>, memiliki jalur sisaan, yang bersama-sama menentukan koefisien determinasi total ({pedhazur}):'
tutorial:
  exercises:
    sobel:
      ask: Misalkan sampel yang empat kali lebih besar menghasilkan koefisien yang sama, dengan galat baku setengahnya. Berapa nilai <i>z</i> Sobel untuk jalur {route}?
      answer: Pengaruh tidak langsungnya tetap dan galat bakunya menjadi setengah, sehingga <i>z</i> menjadi dua kali lipat.
rubric:
  ask:
    indirect: Berapa pengaruh tidak langsung (tidak terbakukan) pada jalur {term}?
    total_effect: Berapa pengaruh total (tidak terbakukan) {term}?
class:
  task:
    defined:
      sobel: galat baku Sobel adalah yang berorde pertama, yaitu √(<i>b</i>²<i>s</i><sub>a</sub>²&nbsp;+&nbsp;<i>a</i>²<i>s</i><sub>b</sub>²) untuk dua jalur, dengan uji normal dua arah
      bootstrap: gunakan selang persentil {level} dari 5.000 sampel ulang <i>bootstrap</i>
form:
  help:
    path_analysis: Centang model setiap peubah antara dan model peubah responnya.
