sensitivity:
  without: Tanpa {rows}, {changes}.
  and: "{first}, dan {last}"
  gained: pengaruh {items} menjadi signifikan
  lost: pengaruh {items} menjadi tidak signifikan
  reversed: pengaruh {items} berbalik arah
  overall_gained: uji simultan menjadi signifikan
  overall_lost: uji simultan menjadi tidak signifikan
  supported: "{items} menjadi didukung"
  unsupported: "{items} tidak lagi didukung"
  fragile: Karena dapat berubah oleh satu observasi, kesimpulan tersebut belum kokoh.
  fragile_but: Kesimpulan tersebut belum kokoh, sedangkan pengaruh {items} tetap signifikan.
  firm:
    one: Tanpa observasi yang paling berpengaruh ({rows}), keputusan uji setiap variabel tidak berubah.
    many: Keputusan uji setiap variabel tidak berubah ketika observasi yang paling berpengaruh ({rows}) dikeluarkan satu per satu.
  only_sizes: Besar koefisien sangat dipengaruhi oleh {row}, tetapi keputusan uji setiap variabel tidak berubah tanpa observasi itu.
  dominant: Hasil estimasi sangat bergantung pada {row}.
  distances:
    one: Jarak Cook mengukur pengaruh satu observasi terhadap model. Nilainya melampaui batas 4/<i>n</i>&nbsp;=&nbsp;{limit} pada {items}, sehingga model diestimasi ulang tanpa observasi itu.
    many: Jarak Cook mengukur pengaruh satu observasi terhadap model. Nilai terbesar terdapat pada {items}, di atas batas 4/<i>n</i>&nbsp;=&nbsp;{limit}, sehingga model diestimasi ulang dengan mengeluarkannya satu per satu.
