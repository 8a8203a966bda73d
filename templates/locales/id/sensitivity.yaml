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
  fragile: Karena itu, keputusan uji tersebut belum kuat.
  hypotheses: Keputusan atas {items} belum kuat karena dapat berubah oleh satu observasi.
  not_firm: Karena itu, kesimpulan tentang {items} belum kuat.
  borderline: "Secara keseluruhan, {items}."
  one_of: keputusan atas {term} berubah jika salah satu dari {count} observasi dikeluarkan
  stays: Pengaruh {items} tetap signifikan pada setiap estimasi ulang.
  firm:
    one: Tanpa observasi yang paling berpengaruh ({rows}), keputusan uji setiap variabel tidak berubah.
    many: Keputusan uji setiap variabel tidak berubah ketika observasi yang paling berpengaruh ({rows}) dikeluarkan satu per satu.
  only_sizes: Besar koefisien sangat dipengaruhi oleh {row}, tetapi keputusan uji setiap variabel tidak berubah tanpa observasi itu.
  dominant: Hasil estimasi sangat bergantung pada {row}.
  shifted: Besar koefisien bergantung pada {row}. Tanpa observasi itu, koefisien {items}.
  outliers: Residual {rows} terpisah jauh dari yang lain (outlier), tetapi datanya tetap disertakan dalam analisis.
  shift: "{term} berubah dari {before} menjadi {after}"
  distances:
    one: Jarak Cook mengukur pengaruh satu observasi terhadap model, dengan batas lazim 4/<i>n</i>&nbsp;=&nbsp;{limit}. Model diestimasi ulang tanpa observasi yang paling memengaruhi hasil, yaitu {items}.
    many: Jarak Cook mengukur pengaruh satu observasi terhadap model, dengan batas lazim 4/<i>n</i>&nbsp;=&nbsp;{limit}. Model diestimasi ulang dengan mengeluarkan satu per satu observasi yang paling memengaruhi hasil, yaitu {items}.
