validity:
  method: Validitas setiap butir diuji dengan korelasi Pearson antara skor butir dan skor total peubahnya. Suatu butir dinyatakan valid jika <i>r</i><sub>hitung</sub> bernilai positif dan lebih besar daripada <i>r</i><sub>tabel</sub> pada taraf nyata {alpha} (uji dua arah) dengan derajat bebas <i>n</i>&nbsp;−&nbsp;2.
  corrected_method: Validitas setiap butir diuji dengan korelasi butir–total terkoreksi (<i>corrected item–total correlation</i>), yaitu korelasi antara skor butir dan jumlah skor butir lainnya. Suatu butir dinyatakan valid jika korelasi ini (<i>r</i><sub>hitung</sub>) bernilai positif dan lebih besar daripada <i>r</i><sub>tabel</sub> pada taraf nyata {alpha} (uji dua arah).
  sample: Dengan {n} responden (db&nbsp;=&nbsp;{df}), diperoleh <i>r</i><sub>tabel</sub> sebesar {limit}.
  samples_differ: Nilai <i>r</i><sub>tabel</sub> setiap peubah mengikuti banyaknya responden yang menjawab lengkap.
  level: Setiap butir diuji pada taraf nyata {alpha} (uji dua arah).
  lone_scored: Butir ini tetap dihitung dalam skor {variable}; alfa Cronbach peubah itu {alpha} dengan butir tersebut dan {without} tanpanya.

reliability:
  method: Reliabilitas diukur dengan koefisien alfa Cronbach, yang menunjukkan konsistensi jawaban antarbutir dalam satu peubah. Instrumen dinyatakan reliabel jika koefisien alfanya sekurang-kurangnya {limit}.

headings:
  item_answers: Sebaran Jawaban Responden

item_answers:
  caption: Sebaran jawaban responden mengenai {variable}
  equal: Semua butir memiliki nilai tengah skor yang sama, yaitu {mean}.
  highest: Nilai tengah skor tertinggi terdapat pada butir {items}, yaitu {mean}.

theory:
  questionnaire:
    validity: 'Suatu butir dinyatakan valid jika korelasi Pearson antara butir itu dan skor total (<i>r</i><sub>hitung</sub>) melebihi <i>r</i><sub>tabel</sub> (<i>r</i>*), yang diperoleh dari sebaran <i>t</i> dengan derajat bebas <i>n</i>&nbsp;−&nbsp;2 untuk <i>n</i> responden:'
    reliability_where: Dalam rumus ini, <i>s</i><sub><i>j</i></sub>² adalah ragam butir ke-<i>j</i> dan <i>s</i><sub><i>T</i></sub>² ragam jumlah skor seluruh butir.
    corrected: "Suatu butir dinyatakan valid jika korelasi Pearson antara butir itu dan jumlah skor butir lainnya (<i>r</i><sub>hitung</sub>) melebihi <i>r</i><sub>tabel</sub> (<i>r</i>*), yang diperoleh dari sebaran <i>t</i> dengan derajat bebas <i>n</i>&nbsp;−&nbsp;2 untuk <i>n</i> responden:"

categories:
  mean: Nilai tengah skor butir
  caption: Kategori skor setiap peubah
  method: Nilai tengah skor, baik setiap butir maupun setiap responden, dikelompokkan ke dalam tiga kategori dengan panjang selang yang sama.
  rule: Dengan skor {low} sampai {high}, panjang selangnya ({high}&nbsp;−&nbsp;{low})/3&nbsp;=&nbsp;{width}, sehingga kategorinya rendah (sampai dengan {first}), sedang (di atas {first} sampai dengan {second}), dan tinggi (di atas {second}).
  observed_rule: Jawaban yang teramati berkisar dari {low} sampai {high}, sehingga panjang selangnya {width} dan kategorinya rendah (sampai dengan {first}), sedang (di atas {first} sampai dengan {second}), dan tinggi (di atas {second}).
  of_means: Nilai tengah skor {items} tergolong {category}.
  all_alike: Nilai tengah skor semua peubah tergolong {category}.
  of_scale: Jawaban responden mengenai {variable} tergolong {category}, dengan nilai tengah skor butir {mean}.
instrument_answer:
  all_reliable:
    many: Seluruh {total} butir kuesioner valid, dan instrumen setiap peubah reliabel (alfa Cronbach {low} sampai {high}).
  some_reliable:
    many: Sebanyak {count} dari {total} butir kuesioner valid, dan instrumen setiap peubah reliabel (alfa Cronbach {low} sampai {high}).
