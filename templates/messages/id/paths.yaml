"`{name}` is listed twice": "`{name}` tercantum dua kali"
"the equations of a path analysis are one system, so none is chosen": persamaan dalam analisis jalur merupakan satu kesatuan, sehingga tidak ada yang dipilih
"a path analysis multiplies slopes of ordinary least squares, not of `fit: {fit}`": "analisis jalur mengalikan koefisien kuadrat terkecil biasa, bukan koefisien `fit: {fit}`"
"remove `fit`, or take the model out of `path_analysis`": hapus `fit`, atau keluarkan model ini dari `path_analysis`
"the paths come from theory, and tests of paths that `select` picked would not hold": jalur ditentukan oleh teori, dan uji atas jalur yang dipilih oleh `select` tidak sahih
"the equations of a path analysis count every row alike, so they take no `weights`": persamaan dalam analisis jalur memperlakukan semua baris sama, sehingga tidak menerima `weights`
"a variable has one form in all equations, and `transform` would change it in one": bentuk suatu variabel harus sama di semua persamaan, sedangkan `transform` mengubahnya di satu persamaan saja
"the equations of a path analysis share their rows; leave rows out with `data.filter`": persamaan dalam analisis jalur memakai baris yang sama; keluarkan baris dengan `data.filter`
"remove `{key}`": hapus `{key}`
"the bootstrap of a path analysis takes the rows as independent, and `{kind}` errors do not": bootstrap pada analisis jalur menganggap baris saling bebas, sedangkan standar error `{kind}` tidak
"use `hc3`, or remove `standard_errors`": gunakan `hc3`, atau hapus `standard_errors`
"`{first}` and `{name}` both explain `{y}`": "`{first}` dan `{name}` sama-sama menjelaskan `{y}`"
"a variable has one equation; keep the one with all of its paths": setiap variabel hanya memiliki satu persamaan; pertahankan yang memuat semua jalurnya
"the paths run in a cycle: `{cycle}`": "jalurnya membentuk siklus: `{cycle}`"
"remove one of these paths": hapus salah satu jalur tersebut
"no equation's response is a predictor in another, so there is no indirect effect": tidak ada variabel dependen yang menjadi variabel independen di persamaan lain, sehingga tidak ada pengaruh tidak langsung
"list an equation for the mediator and one that uses it, such as `z ~ x` and `y ~ x + z`": cantumkan persamaan untuk variabel intervening dan persamaan yang memakainya, misalnya `z ~ x` dan `y ~ x + z`
"the equations have {count} variables and dummies; the limit is {most}": persamaan-persamaan ini memuat {count} variabel dan dummy; batasnya {most}
"use fewer predictors, or merge the levels of a factor": kurangi variabel independen, atau gabungkan kategori suatu faktor
"the equations have more than {most} indirect routes": persamaan-persamaan ini memiliki lebih dari {most} jalur tidak langsung
"use fewer mediators, or fewer paths between them": kurangi variabel intervening, atau jalur di antaranya
"an equation of a path analysis needs an intercept and a predictor": persamaan dalam analisis jalur memerlukan konstanta dan variabel independen
"write it as `y ~ x + z`": tulis sebagai `y ~ x + z`
"with the interaction `{term}` a path has no one slope to multiply": dengan interaksi `{term}`, suatu jalur tidak memiliki satu koefisien yang dapat dikalikan
"test moderation in a model outside `path_analysis`": uji moderasi pada model di luar `path_analysis`
"with the curve `{term}` a path has no one slope to multiply": dengan kurva `{term}`, suatu jalur tidak memiliki satu koefisien yang dapat dikalikan
"use one form of the variable, such as `x` or `log(x)`": gunakan satu bentuk variabel, misalnya `x` atau `log(x)`
"`{term}` is made up of the other predictors, so its path cannot be estimated": "`{term}` merupakan kombinasi variabel independen lain, sehingga jalurnya tidak dapat diestimasi"
"the equation fits exactly, so its paths cannot be tested": persamaan ini cocok sempurna dengan data, sehingga jalurnya tidak dapat diuji
"use more rows, or other predictors": gunakan lebih banyak baris, atau variabel independen lain
"`{a}` and `{b}` are two forms of one variable, so their slopes cannot be combined": "`{a}` dan `{b}` adalah dua bentuk dari satu variabel, sehingga koefisiennya tidak dapat digabungkan"
"write the variable in one form, the same in every equation": tulis variabel itu dalam satu bentuk yang sama di semua persamaan
"add `{x}` to the model `{model}`": tambahkan `{x}` ke model `{model}`
"check the order of the route": periksa urutan jalurnya
"there is no path from `{x}` to `{y}`": tidak ada jalur dari `{x}` ke `{y}`
"`{term}` compares several categories, which are tested together": "`{term}` membandingkan beberapa kategori, yang diuji bersama-sama"
"write it as a `term`, with its `model`": tulis sebagai `term`, beserta `model`-nya
"`{name}` is not a variable of the path analysis": "`{name}` bukan variabel dalam analisis jalur"
"`{name}` has a route for each of its categories": "`{name}` memiliki satu jalur untuk setiap kategorinya"
"a hypothesis needs either a `term` or a `route`": hipotesis memerlukan salah satu dari `term` dan `route`
"write `term: x`, or `route: x -> z -> y`": "tulis `term: x`, atau `route: x -> z -> y`"
"this is not a route": ini bukan jalur
"write it as `route: x -> z -> y`": "tulis sebagai `route: x -> z -> y`"
"a route names its own equations": jalur sudah menentukan persamaannya sendiri
"remove `model`": hapus `model`
"a `route` needs a path analysis": "`route` memerlukan analisis jalur"
"list its equations, as in `path_analysis: [sub1, sub2]`": "cantumkan persamaannya, misalnya `path_analysis: [sub1, sub2]`"
