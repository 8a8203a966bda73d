sensitivity:
  gained: pengaruh {items} menjadi nyata
  lost: pengaruh {items} menjadi tidak nyata
  overall_gained: uji simultan menjadi nyata
  overall_lost: uji simultan menjadi tidak nyata
  fragile: Karena dapat berubah oleh satu amatan, kesimpulan tersebut belum kokoh.
  fragile_but: Kesimpulan tersebut belum kokoh, sedangkan pengaruh {items} tetap nyata.
  firm:
    one: Tanpa amatan yang paling berpengaruh ({rows}), keputusan uji setiap peubah tidak berubah.
    many: Keputusan uji setiap peubah tidak berubah ketika amatan yang paling berpengaruh ({rows}) dikeluarkan satu per satu.
  only_sizes: Besar koefisien sangat dipengaruhi oleh {row}, tetapi keputusan uji setiap peubah tidak berubah tanpa amatan itu.
  dominant: Hasil pendugaan sangat bergantung pada {row}.
  distances:
    one: Jarak Cook mengukur pengaruh satu amatan terhadap model. Nilainya melampaui batas 4/<i>n</i>&nbsp;=&nbsp;{limit} pada {items}, sehingga model diduga ulang tanpa amatan itu.
    many: Jarak Cook mengukur pengaruh satu amatan terhadap model. Nilai terbesar terdapat pada {items}, di atas batas 4/<i>n</i>&nbsp;=&nbsp;{limit}, sehingga model diduga ulang dengan mengeluarkannya satu per satu.
