"hypotheses": hipotesis
"the simultaneous test has no direction": uji simultan tidak memiliki arah
"remove `direction` and `one_tailed`, or name one term": hapus `direction` dan `one_tailed`, atau sebutkan satu suku
"a one-tailed test needs a direction": uji satu arah memerlukan arah pengaruh
"add `direction: positive` or `direction: negative`": "tambahkan `direction: positive` atau `direction: negative`"
"`{text}` is not one term": "`{text}` bukan satu suku"
"give each term a hypothesis of its own, and write an interaction as `x:z`": buat satu hipotesis untuk setiap suku, dan tulis interaksi sebagai `x:z`
"`{term}` stands in several terms of the model `{model}`": "`{term}` terdapat dalam beberapa suku model `{model}`"
"`{term}` is not a term of the model `{model}`": "`{term}` bukan suku dalam model `{model}`"
"write `model: {model}`": "tulis `model: {model}`"
"`{term}` compares several categories, so it has no one direction": "`{term}` membandingkan beberapa kategori, sehingga tidak memiliki satu arah"
"remove `direction`, or derive a column that compares two": hapus `direction`, atau buat kolom yang membandingkan dua kategori
"`{term}` is a curve or a part of one, so it has no one direction": "`{term}` berupa kurva atau bagian dari kurva, sehingga tidak memiliki satu arah"
"remove `direction`, or state it for the square in `x + I(x^2)`": hapus `direction`, atau nyatakan arahnya untuk suku kuadrat dalam `x + I(x^2)`
"a hypothesis has no name": ada hipotesis yang tidak bernama
"give it one, such as H1": beri nama, misalnya H1
