validity:
  method: Validitas setiap butir diuji dengan korelasi Pearson antara skor butir dan skor total peubahnya. Suatu butir dinyatakan valid jika <i>r</i><sub>hitung</sub> bernilai positif dan lebih besar daripada <i>r</i><sub>tabel</sub> pada taraf nyata {alpha} (uji dua arah) dengan derajat bebas <i>n</i>&nbsp;−&nbsp;2.
  table: Hasil uji validitas {variable} disajikan pada {table}. Dengan {n} responden (db&nbsp;=&nbsp;{df}), diperoleh <i>r</i><sub>tabel</sub> sebesar {limit}.

reliability:
  method: Reliabilitas diukur dengan koefisien alfa Cronbach, yang menunjukkan konsistensi jawaban antarbutir dalam satu peubah. Instrumen dinyatakan reliabel jika koefisien alfanya sekurang-kurangnya {limit}.

headings:
  item_answers: Sebaran Jawaban Responden

item_answers:
  caption: Sebaran jawaban responden mengenai {variable}
  equal: Semua butir memiliki nilai tengah skor yang sama, yaitu {mean}.
  highest: Nilai tengah skor tertinggi terdapat pada butir {items}, yaitu {mean}.
  lowest: Nilai tengah skor terendah terdapat pada butir {items}, yaitu {mean}.

theory:
  questionnaire:
    validity: 'Suatu butir dinyatakan valid jika korelasi Pearson antara butir itu dan skor total (<i>r</i> hitung) melebihi <i>r</i> tabel, yang diperoleh dari sebaran <i>t</i> dengan derajat bebas <i>n</i>&nbsp;−&nbsp;2 untuk <i>n</i> responden:'
    reliability_where: Dalam rumus ini, <i>s</i><sub><i>j</i></sub>² adalah ragam butir ke-<i>j</i> dan <i>s</i><sub><i>T</i></sub>² ragam jumlah skor seluruh butir.
