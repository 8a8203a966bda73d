headings:
  respondents: Karakteristik Responden
  instrument: Uji Instrumen Penelitian
  validity: Uji Validitas
  reliability: Uji Reliabilitas
  item_answers: Distribusi Jawaban Responden
  item_statistics: Statistik Butir–Total

heads:
  item: Butir
  item_wording: Pernyataan
  item_r: <i>r</i><sub>hitung</sub>
  item_critical_r: <i>r</i><sub>tabel</sub>
  item_verdict: Keterangan
  item_count: Jumlah butir
  item_counts: Frekuensi setiap skor
  item_counts_of_100: Frekuensi (= %)
  item_corrected_r: Korelasi butir–total terkoreksi
  cronbach_alpha: Alfa Cronbach
  alpha_if_deleted: Alfa jika butir dihapus

respondents:
  level: “{level}”
  blank: Tidak menjawab
  only: Menurut {variable}, seluruh responden yang menjawab ({count} orang) termasuk kelompok {items}.
  equal: Menurut {variable}, semua kelompok sama besar, masing-masing {count} orang ({percent}).
  majority: Menurut {variable}, sebagian besar responden termasuk kelompok {items}, yaitu {count} orang ({percent}).
  most:
    one: Dari segi {variable}, kelompok terbesar adalah {items}, yaitu {count} orang ({percent}).
    many: Dari segi {variable}, kelompok terbesar adalah {items}, masing-masing {count} orang ({percent}).
  missing: Sebanyak {count} responden tidak menjawab pertanyaan ini.
  characteristic: Karakteristik
  all_caption: Karakteristik responden (<i>n</i>&nbsp;=&nbsp;{count})
  shown: Karakteristik responden disajikan pada {table} dan {figure}.
  question: jawaban atas “{question}”
  even: Menurut {variable}, responden tersebar hampir merata, yaitu {fewest} sampai {most} orang per kelompok.
  figure_caption: Persentase responden menurut {items}
  axis: Responden menurut {variable} (%)
  alt: Diagram batang persentase responden menurut {variable}
  half: Dari segi {variable}, lebih dari separuh responden termasuk kelompok {items}, yaitu {count} orang ({percent}).
  two_sexes: Responden terbagi hampir merata, yaitu {most} {larger} dan {fewest} {smaller}.
  majority_sex: Sebagian besar responden adalah {level}, yaitu {count} orang ({percent}).
  half_sex: Lebih dari separuh responden adalah {level}, yaitu {count} orang ({percent}).
  majority_age: Mayoritas responden berusia {level} ({count} orang; {percent}).
  half_age: Responden berusia {level} mencakup lebih dari separuh sampel ({count} orang; {percent}).

validity:
  method: >-
    Validitas setiap butir diuji dengan korelasi Pearson antara skor butir dan skor total variabelnya. Suatu butir
    dinyatakan valid jika <i>r</i><sub>hitung</sub> bernilai positif dan lebih besar daripada <i>r</i><sub>tabel</sub> pada taraf
    signifikansi {alpha} (uji dua arah) dengan derajat kebebasan <i>n</i>&nbsp;−&nbsp;2.
  skipped: Butir-butir {variable} tidak dapat diuji karena responden yang menjawab seluruh butirnya kurang dari tiga orang.
  incomplete: Sebanyak {count} responden tidak menjawab lengkap butir {variable} sehingga tidak memiliki skornya.
  valid: Valid
  not_valid: Tidak valid
  all: Seluruh {count} butir dinyatakan valid karena <i>r</i><sub>hitung</sub> setiap butir lebih besar daripada <i>r</i><sub>tabel</sub>; nilai terkecilnya {lowest}.
  some: Dari {total} butir, {count} butir dinyatakan valid.
  none: Tidak ada butir yang dinyatakan valid.
  weak: Butir {items} tidak valid karena nilai <i>r</i><sub>hitung</sub> tidak melebihi <i>r</i><sub>tabel</sub>.
  negative: Butir {items} tidak valid karena berkorelasi negatif dengan skor total, seperti lazimnya pernyataan negatif yang skornya belum dibalik.
  constant: Butir {items} dijawab sama oleh semua responden, sehingga korelasinya tidak dapat dihitung dan butir tersebut tidak dapat dinyatakan valid.
  constant_total: Pada {items}, skor total pembanding sama untuk semua responden, sehingga korelasinya tidak dapat dihitung.
  still_scored: Butir yang tidak valid belum terbukti mengukur hal yang sama dengan butir lainnya, tetapi tetap dihitung dalam skor. Hal ini menjadi keterbatasan hasil yang memakai skor tersebut.
  corrected_method: Validitas setiap butir diuji dengan korelasi butir–total terkoreksi (<i>corrected item–total correlation</i>), yaitu korelasi antara skor butir dan jumlah skor butir lainnya. Suatu butir dinyatakan valid jika korelasi ini (<i>r</i><sub>hitung</sub>) bernilai positif dan lebih besar daripada <i>r</i><sub>tabel</sub> pada taraf signifikansi {alpha} (uji dua arah).
  all_caption: Hasil uji validitas
  shown: Hasilnya disajikan pada {table}.
  sample: Dengan {n} responden (df&nbsp;=&nbsp;{df}), diperoleh <i>r</i><sub>tabel</sub> sebesar {limit}.
  samples_differ: Nilai <i>r</i><sub>tabel</sub> setiap variabel mengikuti banyaknya responden yang menjawab lengkap.
  kinds:
    total: korelasinya dengan skor total yang memuat butir itu
    corrected: korelasinya dengan jumlah skor butir lainnya
  level: Setiap butir diuji pada taraf signifikansi {alpha} (uji dua arah).
  lone: Butir {item} tidak valid karena <i>r</i><sub>hitung</sub> ({r}) tidak melebihi <i>r</i><sub>tabel</sub> ({limit}).
  lone_scored: Butir ini tetap dihitung dalam skor {variable}; alfa Cronbach variabel itu {alpha} dengan butir tersebut dan {without} tanpanya.

reliability:
  method: Reliabilitas diukur dengan koefisien alfa Cronbach, yang menunjukkan konsistensi jawaban antarbutir dalam satu variabel. Instrumen dinyatakan reliabel jika koefisien alfanya sekurang-kurangnya {limit}.
  caption: Hasil uji reliabilitas
  table: Hasilnya disajikan pada {table}.
  verdicts: {reliable: Reliabel, not_reliable: Tidak reliabel, undefined: Tidak terdefinisi}
  reliable: Koefisien alfa {items} memenuhi batas tersebut, sehingga instrumennya dinyatakan reliabel.
  not_reliable: Koefisien alfa {items} berada di bawah batas, sehingga instrumennya tidak reliabel dan hasil yang memakai skornya perlu ditafsirkan dengan hati-hati.
  undefined: Koefisien alfa {items} tidak dapat dihitung karena perhitungannya memerlukan skor total dan sedikitnya dua butir yang bervariasi.
  negative: Koefisien alfa yang negatif pada {items} menunjukkan bahwa butir-butirnya cenderung berlawanan arah.
  constant: Butir {items} tidak bervariasi sehingga tidak diikutkan dalam perhitungan alfa.
  items_caption: Statistik butir–total
  items: >-
    {table} menyajikan korelasi setiap butir dengan jumlah skor butir lainnya (korelasi butir–total terkoreksi), serta
    koefisien alfa yang diperoleh jika butir itu dihapus.
  weak: Pada {variable}, butir {items} lolos uji validitas, tetapi korelasi terkoreksinya tidak melebihi <i>r</i><sub>tabel</sub>, sehingga kaitannya dengan butir lain tergolong lemah.
  opposed: Pada {variable}, butir {items} lolos uji validitas, tetapi berkorelasi negatif dengan jumlah skor butir lainnya, sehingga arah penskorannya mungkin terbalik.
  mended: Jika butir {item} dihapus, koefisien alfa {variable} menjadi {alpha} dan memenuhi batas.
  all: Seluruh instrumen dinyatakan reliabel karena koefisien alfa terendah, yaitu {alpha} pada {variable}, masih memenuhi batas tersebut.

item_answers:
  caption: Distribusi jawaban responden mengenai {variable}
  table: Jawaban {n} responden mengenai {variable} dirangkum pada {table}.
  reversed: Skor butir {items} ditampilkan setelah dibalik, sehingga skor yang tinggi berarti jawaban asli yang rendah.
  equal: Semua butir memiliki rata-rata skor yang sama, yaitu {mean}.
  highest: Rata-rata skor tertinggi terdapat pada butir {items}, yaitu {mean}.
  lowest: Adapun yang terendah terdapat pada butir {items}, yaitu {mean}.
  quoted: "{item} (“{statement}”)"
  quoted_reversed: "{item} (“{statement}”, dengan skor dibalik)"
  leaning: Pada {variable} ({table}), sebanyak {above} jawaban berskor di atas titik tengah skala ({middle}) dan {below} di bawahnya.
  invalid: Namun, butir {items} tidak valid.
  lowest_of_all: Skor terendah ({mean}) terdapat pada butir {items}.
  lowest_valid: Di antara butir yang valid, skor terendah ({mean}) terdapat pada {items}.

instrument_doubts:
  unreliable: Instrumen {items} tidak reliabel, sehingga hasil yang memakai skornya perlu ditafsirkan dengan hati-hati.
  invalid: Skor {items} masih memuat butir yang tidak valid.
  invalid_items: Butir {items} tidak valid dan masih termasuk dalam skor {variable}.

objectives:
  scales: Menguji validitas dan reliabilitas kuesioner.


theory:
  headings:
    questionnaire: Validitas dan Reliabilitas
  questionnaire:
    validity: 'Suatu butir dinyatakan valid jika korelasi Pearson antara butir itu dan skor total (<i>r</i><sub>hitung</sub>) melebihi <i>r</i><sub>tabel</sub> (<i>r</i>*), yang diperoleh dari distribusi <i>t</i> dengan derajat kebebasan <i>n</i>&nbsp;−&nbsp;2 untuk <i>n</i> responden:'
    reliability: 'Alfa Cronbach mengukur konsistensi internal <i>q</i> butir dalam satu skala ({cronbach}):'
    reliability_where: Dalam rumus ini, <i>s</i><sub><i>j</i></sub>² adalah varians butir ke-<i>j</i> dan <i>s</i><sub><i>T</i></sub>² varians jumlah skor seluruh butir.
    corrected: "Suatu butir dinyatakan valid jika korelasi Pearson antara butir itu dan jumlah skor butir lainnya (<i>r</i><sub>hitung</sub>) melebihi <i>r</i><sub>tabel</sub> (<i>r</i>*), yang diperoleh dari distribusi <i>t</i> dengan derajat kebebasan <i>n</i>&nbsp;−&nbsp;2 untuk <i>n</i> responden:"

r_code:
  sections:
    questionnaire: Uji validitas dan reliabilitas
  helpers:
    cronbach_alpha: Koefisien Cronbach's alpha
    item_analysis: Validitas setiap butir (r hitung dan r tabel) serta reliabilitas skala
    score_categories: Rata-rata skor, serta banyaknya responden berkategori rendah, sedang, dan tinggi

class:
  task:
    defined:
      valid_item: butir dinyatakan valid jika {correlation} melebihi <i>r</i> tabel dua sisi.

categories:
  names:
    low: rendah
    medium: sedang
    high: tinggi
  head: Kategori
  mean: Rata-rata skor butir
  counted: Responden pada setiap kategori
  caption: Kategori skor setiap variabel
  method: Rata-rata skor, baik setiap butir maupun setiap responden, dikelompokkan ke dalam tiga kategori dengan panjang interval yang sama.
  rule: Dengan skor {low} sampai {high}, panjang intervalnya ({high}&nbsp;−&nbsp;{low})/3&nbsp;=&nbsp;{width}, sehingga kategorinya rendah (sampai dengan {first}), sedang (di atas {first} sampai dengan {second}), dan tinggi (di atas {second}).
  observed_rule: Jawaban yang teramati berkisar dari {low} sampai {high}, sehingga panjang intervalnya {width} dan kategorinya rendah (sampai dengan {first}), sedang (di atas {first} sampai dengan {second}), dan tinggi (di atas {second}).
  rule_for: Batas kategori untuk {items} adalah sebagai berikut. {rule}
  table: Hasilnya disajikan pada {table}.
  of_means: Rata-rata skor {items} tergolong {category}.
  all_alike: Rata-rata skor semua variabel tergolong {category}.
  largest: Namun, pada {items}, kelompok responden terbesar berkategori {category}.
  of_scale: Jawaban responden mengenai {variable} tergolong {category}, dengan rata-rata skor butir {mean}.
  of_items: Butir {items} tergolong {category}.
  of_all_items: Semua butirnya tergolong {category}.
instrument_answer:
  all: Seluruh {total} butir kuesioner valid.
  some: Sebanyak {count} dari {total} butir kuesioner valid.
  all_reliable:
    one: Seluruh {total} butir kuesioner valid, dan instrumennya reliabel (alfa Cronbach {low}).
    many: Seluruh {total} butir kuesioner valid, dan instrumen setiap variabel reliabel (alfa Cronbach {low} sampai {high}).
  some_reliable:
    one: Sebanyak {count} dari {total} butir kuesioner valid, dan instrumennya reliabel (alfa Cronbach {low}).
    many: Sebanyak {count} dari {total} butir kuesioner valid, dan instrumen setiap variabel reliabel (alfa Cronbach {low} sampai {high}).
