thesis:
  symbols:
    chi: <i>χ</i>²<sub>hitung</sub>
  heads:
    chi_table: <i>χ</i>²<sub>tabel</sub>
    chi: <i>Chi-square</i>
    block: <i>Block</i>
    minus_2ll: −2 <i>Log likelihood</i>
    cox_snell_r2: <i>Cox &amp; Snell R&nbsp;Square</i>
    nagelkerke_r2: <i>Nagelkerke R&nbsp;Square</i>
    mcfadden_r2: <i>McFadden R&nbsp;Square</i>
    df1: <i>df1</i>
    df2: <i>df2</i>
  blocks:
    title: Penilaian Keseluruhan Model (<i>Overall Model Fit</i>)
    caption: Nilai −2 <i>log likelihood</i> awal dan akhir pada {model}
    caption_alone: Nilai −2 <i>log likelihood</i> awal dan akhir
    before: <i>Block</i> 0, tanpa variabel independen
    after: <i>Block</i> 1, dengan variabel independen
    about: Semakin kecil nilai −2 <i>log likelihood</i> (−2LL), semakin sesuai suatu model dengan data. {table} membandingkan nilai tersebut sebelum dan sesudah variabel independen dimasukkan.
    significant: Nilai −2LL turun dari {before} menjadi {after}. Penurunan sebesar {fall} tersebut signifikan menurut uji <i>omnibus</i> ({p}), sehingga variabel independen memperbaiki kesesuaian model.
    not_significant: Nilai −2LL berubah dari {before} menjadi {after}. Penurunan sebesar {fall} tersebut tidak signifikan menurut uji <i>omnibus</i> ({p}), sehingga belum cukup bukti bahwa variabel independen memperbaiki kesesuaian model.
  fitting:
    caption: Nilai −2 <i>log likelihood</i> {model} (<i>Model Fitting Information</i>)
    caption_alone: Nilai −2 <i>log likelihood</i> (<i>Model Fitting Information</i>)
    before: <i>Intercept Only</i>
    after: <i>Final</i>
  pseudo_table:
    caption: Koefisien determinasi {model} (<i>Pseudo R-Square</i>)
    caption_alone: Koefisien determinasi (<i>Pseudo R-Square</i>)
  omnibus:
    title: Uji Simultan (<i>Omnibus Test</i>)
    caption: Hasil uji simultan {model} (<i>Omnibus Tests of Model Coefficients</i>)
    caption_alone: Hasil uji simultan (<i>Omnibus Tests of Model Coefficients</i>)
    purpose: 'Uji <i>omnibus</i> menguji H<sub>0</sub>: semua β<sub><i>j</i></sub>&nbsp;=&nbsp;0, yaitu bahwa variabel independen secara simultan tidak berpengaruh terhadap {y}.'
    from_zero: Karena model tidak memuat konstanta, uji <i>omnibus</i> membandingkannya dengan model yang semua koefisiennya nol, bukan dengan model yang hanya memuat konstanta.
    rejected_from_zero: Artinya, sedikitnya satu koefisien berbeda dari nol.
    kept_from_zero: Artinya, belum cukup bukti bahwa ada koefisien yang berbeda dari nol.
    single: Karena hanya ada satu variabel independen, uji <i>omnibus</i> sama dengan pengujian variabel tersebut.
    rule: H<sub>0</sub> ditolak apabila <i>χ</i>²<sub>hitung</sub>&nbsp;&gt;&nbsp;<i>χ</i>²<sub>tabel</sub> atau nilai signifikansi lebih kecil dari {alpha}.
    limit: Dengan α&nbsp;=&nbsp;{alpha} dan derajat kebebasan {df}, diperoleh <i>χ</i>²<sub>tabel</sub> sebesar {limit}.
  pseudo:
    title: Koefisien Determinasi (<i>Nagelkerke R Square</i>)
    about: Model yang diestimasi dengan metode <i>maximum likelihood</i> tidak memiliki <i>R</i>² biasa, sehingga {table} menyajikan pseudo-<i>R</i>². <i>Cox &amp; Snell R Square</i> tidak dapat mencapai 1, sedangkan <i>Nagelkerke R Square</i> menyesuaikannya agar berkisar dari 0 sampai 1.
    reading: Nilai <i>Nagelkerke R Square</i> sebesar {r2} lazim dibaca sebagai kemampuan variabel independen menjelaskan {y} sebesar {percent}, dengan {rest} sisanya di luar model, walaupun angka ini bukan proporsi variasi dalam arti sebenarnya.
    caution: Nilainya dihitung dari <i>likelihood</i>, bukan dari jumlah kuadrat, sehingga tidak dapat dibandingkan dengan <i>R</i>² regresi linear.
    brief: Menurut {table}, <i>Nagelkerke R Square</i> model ini adalah {r2}.
    from_zero: Karena model tidak memuat konstanta, nilai-nilai ini diukur terhadap model yang semua koefisiennya nol, sehingga tidak dapat dibandingkan dengan pseudo-<i>R</i>² biasa.
  terms:
    title: Uji Parsial
    caption: Hasil uji parsial {model}
    caption_alone: Hasil uji parsial
    likelihood_ratio: uji rasio <i>likelihood</i>
    purpose: Setiap variabel diuji dengan {test}, yang membandingkan model dengan dan tanpa variabel tersebut, dengan H<sub>0</sub> bahwa variabel itu tidak berpengaruh terhadap {y}. H<sub>0</sub> ditolak apabila nilai signifikansi lebih kecil dari {alpha}.
    one_tailed: '{items} diuji satu arah, sehingga nilai signifikansi dihitung satu sisi dan H<sub>0</sub> hanya ditolak pada arah yang dihipotesiskan.'
    by_wald: '{item} (uji Wald)'
    note: Angka pada tabel berasal dari {test}.
    wald_note: Angka pada tabel berasal dari {test}. Baris yang ditandai uji Wald memuat kuadrat dari koefisien dibagi standar errornya.
    beyond: Pada pengujian {items}, nilai signifikansi lebih kecil dari {alpha}, sehingga H<sub>0</sub> ditolak.
    within: Pada pengujian {items}, nilai signifikansi lebih besar dari {alpha}, sehingga H<sub>0</sub> gagal ditolak.
    backward: Pada pengujian {items}, tanda koefisien tidak sesuai dengan arah yang dihipotesiskan, sehingga H<sub>0</sub> gagal ditolak.

classified:
  observed: Aktual
  predicted: Prediksi
  right: Ketepatan
  overall: Keseluruhan
