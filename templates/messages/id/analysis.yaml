# methods/loess/fitting/__init__.py
'it finds curves and interactions by itself, so join the plain predictors with `+`':
  'loess mencari lengkungan dan interaksi sendiri, jadi cukup gabungkan variabel independennya dengan `+`'
'loess cannot take the term `{label}`': 'loess tidak bisa memakai suku `{label}`'

# analysis/fitting.py
'the model has no coefficient left to estimate': 'model tidak punya koefisien lagi untuk diestimasi'
'keep the intercept, or add a predictor': 'pertahankan konstanta, atau tambahkan variabel independen'
'the model has {count} coefficients and only {n} complete rows':
  'model punya {count} koefisien, padahal baris lengkapnya hanya {n}'
'use fewer terms, or let `select: forward` pick among them':
  'kurangi sukunya, atau biarkan `select: forward` yang memilih'
'the response `{response}` has {count:,} different values, and a logistic or probit model needs two':
  'variabel dependen `{response}` punya {count:,} nilai berbeda, padahal model logistik atau probit perlu dua'
'recode it, or write a condition such as `I(y > 5) ~ x`': 'kodekan ulang, atau tulis syarat seperti `I(y > 5) ~ x`'
' or ': ' atau '
'it is not clear which value of `{response}` the model predicts':
  'belum jelas nilai `{response}` yang mana yang diprediksi model'
'add {options}': 'tambahkan {options}'
'`{response}` is never `{event}`': '`{response}` tidak pernah bernilai `{event}`'
'Box-Cox needs a positive response, and `{response}` is not {in_rows}':
  'Box-Cox perlu variabel dependen yang positif, padahal `{response}` tidak positif {in_rows}'
'rows are numbered from 1 as in the file, and must be complete and left in by `filter` and `split`':
  'baris dinomori mulai 1 seperti di berkas, dan harus lengkap serta lolos `filter` dan `split`'
'the model does not use row {items}': 'model tidak memakai baris {items}'
'remove it from `data.drop`': 'hapus dari `data.drop`'
'the column `{name}` is dropped': 'kolom `{name}` sudah dibuang'
'`keep` lists `{label}`, which is not a term': '`keep` memuat `{label}`, yang bukan suku model'

# analysis/held_out.py
'{folds} folds need at least as many rows, and there are {count}':
  '{folds} lipatan perlu baris paling sedikit sebanyak itu, padahal hanya ada {count}'
'use fewer folds': 'kurangi lipatannya'
'without fold {fold}, the model `{name}` cannot be fitted: {cause}':
  'tanpa lipatan {fold}, model `{name}` tidak bisa diestimasi: {cause}'
'use more folds': 'perbanyak lipatannya'

# analysis/nested.py
'no model `{name}`': 'tidak ada model `{name}`'

# results/paths.py
'the results': 'hasil analisis'
'no item `{part}` in {place}': 'tidak ada butir `{part}` di {place}'
'it has {count} items, counted from 0': 'isinya {count} butir, dihitung mulai 0'
'no `{part}` in {place}': 'tidak ada `{part}` di {place}'
'{place} is a single value': '{place} hanya berisi satu nilai'
'remove `.{items}`': 'hapus `.{items}`'
'`{path}` holds several values': '`{path}` berisi beberapa nilai'
'name one, such as `{path}.{inner}`': 'sebutkan salah satu, misalnya `{path}.{inner}`'

# analysis/run.py
'the fit of `{chosen}` did not converge': 'estimasi model `{chosen}` tidak konvergen'
'choose another model, or remove `choose`': 'pilih model lain, atau hapus `choose`'
'the model `{chosen}` also needs {names}': 'model `{chosen}` juga perlu {names}'
'add a value for each': 'isi nilainya masing-masing'

# analysis/search.py
'a search needs a line with an intercept and one numeric predictor, and the model is `{formula}`':
  'pencarian perlu garis dengan konstanta dan satu variabel independen numerik, padahal modelnya `{formula}`'
'use a formula such as `y ~ x`, or remove `search`': 'pakai formula seperti `y ~ x`, atau hapus `search`'
'`{name}` does not vary, so there is no slope to search for':
  'nilai `{name}` sama semua, jadi tidak ada kemiringan yang bisa dicari'
'remove `search`': 'hapus `search`'
'the range of the {key} runs from {low:g} to {high:g}': 'rentang `{key}` dimulai dari {low:g} dan berakhir di {high:g}'
'write [lowest, highest]': 'tulis [terendah, tertinggi]'
'narrow it, or remove it': 'persempit, atau hapus saja'
'the range of the {key} is too wide to compute with': 'rentang `{key}` terlalu lebar untuk dihitung'

# analysis/selection.py
'the starting model has at least {size} coefficients for {rows} rows, so it cannot be judged':
  'model awal punya paling sedikit {size} koefisien untuk {rows} baris, jadi tidak bisa dinilai'
'list fewer terms, or use `select: forward`': 'kurangi sukunya, atau pakai `select: forward`'

# analysis/subsets.py
'use `select: both`, which searches stepwise': 'pakai `select: both`, yang mencari secara bertahap'
'the formula has no terms to choose among': 'formula tidak punya suku untuk dipilih'
'add predictors, or remove `select`': 'tambahkan variabel independen, atau hapus `select`'
'subsets are searched among at most {most} terms, not {count:,}':
  'subset hanya bisa dicari dari paling banyak {most} suku, bukan {count:,}'
'the full model has at least {rank} coefficients for {n} rows, so its subsets cannot be judged':
  'model penuh punya paling sedikit {rank} koefisien untuk {n} baris, jadi subsetnya tidak bisa dinilai'
'too many subsets fit about equally well for an exact search':
  'terlalu banyak subset yang hampir sama baiknya untuk dicari secara eksak'
'list fewer terms, or {stepwise}': 'kurangi sukunya, atau {stepwise}'
'PRESS is undefined for every subset, as one row alone decides a coefficient':
  'PRESS tidak terdefinisi untuk semua subset, karena ada koefisien yang ditentukan oleh satu baris saja'
'use `by: aic`': 'pakai `by: aic`'
'the columns of `{label}` would differ from one subset to another':
  'kolom-kolom `{label}` akan berbeda dari satu subset ke subset lain'
'add the term `{label}` to the formula': 'tambahkan suku `{label}` ke formula'
'best subsets are found among at most {most} slopes, not {width:,}':
  'subset terbaik hanya bisa dicari dari paling banyak {most} koefisien selain konstanta, bukan {width:,}'
'use `select: best_subset`, which finds the best of each size without fitting them all':
  'pakai `select: best_subset`, yang mencari subset terbaik tiap ukuran tanpa mengestimasi semuanya'
'the terms make more than {most:,} subsets, which are too many to list':
  'suku-suku ini membentuk lebih dari {most:,} subset, terlalu banyak untuk didaftar'
'{count:,} subsets of these terms on {rows:,} rows would take too long to fit':
  'mengestimasi {count:,} subset dari suku-suku ini pada {rows:,} baris akan terlalu lama'

# methods/linear/fitting/autoregressive.py
'there are too few residuals to estimate their autocorrelation':
  'residualnya terlalu sedikit untuk mengestimasi autokorelasi'
'use more rows, or `fit: ols`': 'tambah barisnya, atau pakai `fit: ols`'

# methods/loess/fitting/fit.py
'loess finds too few different values of the predictors near some rows':
  'di sekitar beberapa baris, nilai variabel independen yang berbeda terlalu sedikit untuk loess'
'raise `span`': 'naikkan `span`'
'loess takes 1 to {most} numeric predictors, and the formula makes {predictors} columns':
  'loess menerima 1 sampai {most} variabel independen numerik, padahal formula ini menghasilkan {predictors} kolom'
'list numeric columns joined by `+`, with no factor or interaction':
  'tulis kolom-kolom numerik yang digabung dengan `+`, tanpa faktor atau interaksi'
'loess takes at most {most:,} rows, and the model has {rows:,}':
  'loess menerima paling banyak {most:,} baris, padahal model ini punya {rows:,}'
'fit a polynomial with `poly(x, 3)`, or keep fewer rows with `data.filter`':
  'pakai polinomial dengan `poly(x, 3)`, atau kurangi barisnya dengan `data.filter`'
'this loess model needs at least {needed} complete rows and has {rows}':
  'model loess ini perlu paling sedikit {needed} baris lengkap, padahal hanya ada {rows}'
'use `fit: ols`': 'pakai `fit: ols`'
'a span of {span:g} is too small for loess on {rows:,} rows':
  '`span` sebesar {span:g} terlalu kecil untuk loess pada {rows:,} baris'
'raise `span` to {least:g} or more': 'naikkan `span` menjadi {least:g} atau lebih'
'loess needs numeric predictors with at least 3 different values each':
  'loess perlu variabel independen numerik yang masing-masing punya paling sedikit 3 nilai berbeda'
'leave out factors and yes-or-no columns, or use `fit: ols`':
  'keluarkan faktor dan kolom ya/tidak, atau pakai `fit: ols`'
'{tied:,} rows have the same predictor values, and they fill a loess neighbourhood of {neighbours:,}':
  '{tied:,} baris punya nilai variabel independen yang sama, sehingga memenuhi lingkungan loess yang berisi {neighbours:,} baris'
'a predictor has the same value in nearly all rows, so loess cannot scale it':
  'ada variabel independen yang nilainya sama di hampir semua baris, jadi loess tidak bisa menskalakannya'
'leave it out of the formula': 'keluarkan dari formula'

# methods/robust/fitting/lts.py
'`fit: lts` needs more than twice as many rows as coefficients: {n} is too few for {p}':
  '`fit: lts` perlu baris lebih dari dua kali jumlah koefisien: {n} baris tidak cukup untuk {p} koefisien'
'use fewer terms, or `fit: huber`': 'kurangi sukunya, atau pakai `fit: huber`'

# methods/robust/fitting/sample.py
'`fit: {fit}` takes at most {most} coefficients, and the model has {p:,}':
  '`fit: {fit}` menerima paling banyak {most} koefisien, padahal model ini punya {p:,}'

# methods/glm/fitting/responses.py
'a logistic or probit model needs a response of 0 or 1, and it is neither {in_rows}':
  'model logistik atau probit perlu variabel dependen bernilai 0 atau 1, padahal ada nilai lain {in_rows}'
'write a condition such as `I(y > 5) ~ x`': 'tulis syarat seperti `I(y > 5) ~ x`'
'the event happens in all of the {count:,} rows that the model uses':
  'kejadiannya muncul di semua {count:,} baris yang dipakai model'
'the event happens in none of the {count:,} rows that the model uses':
  'kejadiannya tidak muncul sama sekali di {count:,} baris yang dipakai model'
'a logistic or probit model needs both outcomes: check `filter`, `split` and missing values':
  'model logistik atau probit perlu kedua hasil: periksa `filter`, `split`, dan nilai yang kosong'
'correct those values, or use `fit: ols`': 'perbaiki nilainya, atau pakai `fit: ols`'
'negative': 'negatif'
'not a whole number': 'bukan bilangan bulat'
'for a positive measurement, use `fit: gamma`': 'untuk hasil pengukuran yang positif, pakai `fit: gamma`'
'use `fit: gamma`': 'pakai `fit: gamma`'
'too large to be a count': 'terlalu besar untuk data cacah'
'this fit needs counts, and the response is {fault} {where}':
  'metode ini perlu data cacah, padahal variabel dependennya {fault} {where}'
'the count is zero in every row that the model uses': 'cacahnya nol di semua baris yang dipakai model'
'check `filter` and the response': 'periksa `filter` dan variabel dependennya'
'a gamma model needs a response above zero, and it is not {in_rows}':
  'model gamma perlu variabel dependen di atas nol, padahal nilainya nol atau negatif {in_rows}'
'for counts use `fit: poisson`; otherwise correct or `filter` those rows':
  'untuk data cacah pakai `fit: poisson`; jika bukan, perbaiki baris itu atau keluarkan dengan `filter`'
'the response is too large or too near zero for a gamma model {in_rows}':
  'variabel dependen terlalu besar atau terlalu dekat ke nol untuk model gamma {in_rows}'
'correct those values, or change the unit': 'perbaiki nilainya, atau ubah satuannya'
the model fits exactly, so it has no residuals to estimate weights from: model cocok sempurna, sehingga tidak ada residual untuk mengestimasi bobot
remove `weights`: hapus `weights`
'`moderator_test` needs an interaction of two numeric variables':
  '`moderator_test` memerlukan interaksi dua variabel numerik'
'write the moderator as in `y ~ x * z`, with a column of numbers for each':
  'tulis moderatornya seperti `y ~ x * z`, masing-masing berupa kolom angka'
