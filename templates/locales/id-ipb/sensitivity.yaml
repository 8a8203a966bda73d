sensitivity:
  gained: pengaruh {items} menjadi nyata
  lost: pengaruh {items} menjadi tidak nyata
  overall_gained: uji simultan menjadi nyata
  overall_lost: uji simultan menjadi tidak nyata
  hypotheses: Keputusan atas {items} belum kuat karena dapat berubah oleh satu amatan.
  one_of: keputusan atas {term} berubah jika salah satu dari {count} amatan dikeluarkan
  stays: Pengaruh {items} tetap nyata pada setiap pendugaan ulang.
  firm:
    one: Tanpa amatan yang paling berpengaruh ({rows}), keputusan uji setiap peubah tidak berubah.
    many: Keputusan uji setiap peubah tidak berubah ketika amatan yang paling berpengaruh ({rows}) dikeluarkan satu per satu.
  only_sizes: Besar koefisien sangat dipengaruhi oleh {row}, tetapi keputusan uji setiap peubah tidak berubah tanpa amatan itu.
  dominant: Hasil pendugaan sangat bergantung pada {row}.
  shifted: Besar koefisien bergantung pada {row}. Tanpa amatan itu, koefisien {items}.
  outliers: Sisaan {rows} terpisah jauh dari yang lain (pencilan), tetapi datanya tetap disertakan dalam analisis.
  distances:
    one: Jarak Cook mengukur pengaruh satu amatan terhadap model, dengan batas lazim 4/<i>n</i>&nbsp;=&nbsp;{limit}. Model diduga ulang tanpa amatan yang paling memengaruhi hasil, yaitu {items}.
    many: Jarak Cook mengukur pengaruh satu amatan terhadap model, dengan batas lazim 4/<i>n</i>&nbsp;=&nbsp;{limit}. Model diduga ulang dengan mengeluarkan satu per satu amatan yang paling memengaruhi hasil, yaitu {items}.
