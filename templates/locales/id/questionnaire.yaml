headings:
  respondents: Karakteristik Responden
  instrument: Uji Instrumen Penelitian
  validity: Uji Validitas
  reliability: Uji Reliabilitas
  item_answers: Distribusi Jawaban Responden

heads:
  item: Butir
  item_wording: Pernyataan
  item_r: <i>r</i><sub>hitung</sub>
  item_critical_r: <i>r</i><sub>tabel</sub>
  item_verdict: Keterangan
  item_count: Jumlah butir
  item_counts: Frekuensi dan persentase setiap skor
  item_corrected_r: Korelasi butir–total terkoreksi
  cronbach_alpha: Alfa Cronbach
  alpha_if_deleted: Alfa jika butir dihapus

respondents:
  opening: Data penelitian ini mencakup {count} responden. Karakteristiknya diuraikan menurut {items}.
  caption: Karakteristik responden berdasarkan {variable}
  table: "{table} menyajikan komposisi responden berdasarkan {variable}."
  level: “{level}”
  blank: Tidak menjawab
  only: Seluruh responden yang menjawab, yaitu {count} orang, termasuk kelompok {items}.
  equal: Semua kelompok sama besar, masing-masing {count} orang ({percent}).
  majority: Sebagian besar responden termasuk kelompok {items}, yaitu {count} orang ({percent}).
  most:
    one: Kelompok terbesar adalah {items}, yaitu {count} orang ({percent}).
    many: Kelompok terbesar adalah {items}, masing-masing {count} orang ({percent}).
  fewest:
    one: Kelompok terkecil adalah {items}, yaitu {count} orang ({percent}).
    many: Kelompok terkecil adalah {items}, masing-masing {count} orang ({percent}).
  missing: Sebanyak {count} responden tidak menjawab.

validity:
  method: >-
    Validitas setiap butir diuji dengan korelasi Pearson antara skor butir dan skor total variabelnya. Suatu butir
    dinyatakan valid jika <i>r</i><sub>hitung</sub> bernilai positif dan lebih besar daripada <i>r</i><sub>tabel</sub> pada taraf
    signifikansi {alpha} (uji dua arah) dengan derajat kebebasan <i>n</i>&nbsp;−&nbsp;2.
  skipped: Butir-butir {variable} tidak dapat diuji karena responden yang menjawab seluruh butirnya kurang dari tiga orang.
  caption: Hasil uji validitas {variable}
  table: Hasil uji validitas {variable} disajikan pada {table}. Dengan {n} responden (df&nbsp;=&nbsp;{df}), diperoleh <i>r</i><sub>tabel</sub> sebesar {limit}.
  incomplete: Sebanyak {count} responden lainnya tidak menjawab seluruh butir sehingga tidak memiliki skor.
  valid: Valid
  not_valid: Tidak valid
  all: Seluruh butir ({count} butir) dinyatakan valid karena <i>r</i><sub>hitung</sub> terkecil, yaitu {lowest}, masih lebih besar daripada <i>r</i><sub>tabel</sub>.
  some: Dari {total} butir, {count} butir dinyatakan valid.
  none: Tidak ada butir yang dinyatakan valid.
  weak: Butir {items} tidak valid karena nilai <i>r</i><sub>hitung</sub> tidak melebihi <i>r</i><sub>tabel</sub>.
  negative: Butir {items} tidak valid karena berkorelasi negatif dengan skor total; arah penskorannya perlu diperiksa (<code>reverse</code>).
  constant: Butir {items} dijawab sama oleh semua responden, sehingga korelasinya tidak dapat dihitung dan butir tersebut tidak dapat dinyatakan valid.
  constant_total: Skor total semua responden sama, sehingga korelasi butir dengan skor total tidak dapat dihitung.
  still_scored: Butir yang tidak valid masih ikut dihitung dalam skor pada laporan ini; sebaiknya butir tersebut diperbaiki atau dikeluarkan, lalu analisis diulang.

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
  opposed: Pada {variable}, butir {items} lolos uji validitas, tetapi berkorelasi negatif dengan jumlah skor butir lainnya; arah penskoran setiap butir perlu diperiksa.
  mended: Jika butir {item} dihapus, koefisien alfa {variable} menjadi {alpha} dan memenuhi batas.

item_answers:
  caption: Distribusi jawaban responden mengenai {variable}
  table: "{table} merangkum jawaban {n} responden atas butir-butir {variable}."
  reversed: Skor butir {items} ditampilkan setelah dibalik.
  equal: Semua butir memiliki rata-rata skor yang sama, yaitu {mean}.
  highest: Rata-rata skor tertinggi terdapat pada butir {items}, yaitu {mean}.
  lowest: Rata-rata skor terendah terdapat pada butir {items}, yaitu {mean}.

instrument_doubts:
  unreliable: Instrumen {items} tidak reliabel, sehingga hasil yang memakai skornya perlu ditafsirkan dengan hati-hati.
  invalid: Skor {items} masih memuat butir yang tidak valid.

objectives:
  scales: Menguji validitas dan reliabilitas kuesioner.

method:
  scales: Menguji validitas setiap butir kuesioner dan reliabilitas setiap skala.

theory:
  headings:
    questionnaire: Validitas dan Reliabilitas
  questionnaire:
    validity: 'Suatu butir dinyatakan valid jika korelasi Pearson antara butir itu dan skor total (<i>r</i> hitung) melebihi <i>r</i> tabel, yang diperoleh dari distribusi <i>t</i> dengan derajat kebebasan <i>n</i>&nbsp;−&nbsp;2 untuk <i>n</i> responden:'
    reliability: 'Alpha Cronbach mengukur konsistensi internal <i>q</i> butir dalam satu skala ({cronbach}):'
    reliability_where: Dalam rumus ini, <i>s</i><sub><i>j</i></sub>² adalah varians butir ke-<i>j</i> dan <i>s</i><sub><i>T</i></sub>² varians jumlah skor seluruh butir.

r_code:
  sections:
    questionnaire: Uji validitas dan reliabilitas
  helpers:
    cronbach_alpha: Koefisien Cronbach's alpha
    item_analysis: Validitas setiap butir (r hitung dan r tabel) serta reliabilitas skala
