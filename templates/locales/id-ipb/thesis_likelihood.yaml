thesis:
  blocks:
    before: <i>Block</i> 0, tanpa peubah penjelas
    after: <i>Block</i> 1, dengan peubah penjelas
    about: Semakin kecil nilai −2 <i>log likelihood</i> (−2LL), semakin sesuai suatu model dengan data. {table} membandingkan nilai tersebut sebelum dan sesudah peubah penjelas dimasukkan.
    significant: Nilai −2LL turun dari {before} menjadi {after}. Penurunan sebesar {fall} tersebut nyata menurut uji <i>omnibus</i> ({p}), sehingga peubah penjelas memperbaiki kesesuaian model.
    not_significant: Nilai −2LL berubah dari {before} menjadi {after}. Penurunan sebesar {fall} tersebut tidak nyata menurut uji <i>omnibus</i> ({p}), sehingga belum cukup bukti bahwa peubah penjelas memperbaiki kesesuaian model.
  omnibus:
    purpose: 'Uji <i>omnibus</i> menguji H<sub>0</sub>: semua β<sub><i>j</i></sub>&nbsp;=&nbsp;0, yaitu bahwa peubah penjelas secara simultan tidak berpengaruh terhadap {y}.'
    from_zero: Karena model tidak memuat intersep, uji <i>omnibus</i> membandingkannya dengan model yang semua koefisiennya nol, bukan dengan model yang hanya memuat intersep.
    single: Karena hanya ada satu peubah penjelas, uji <i>omnibus</i> sama dengan pengujian peubah tersebut.
    rule: H<sub>0</sub> ditolak apabila <i>χ</i>²<sub>hitung</sub>&nbsp;&gt;&nbsp;<i>χ</i>²<sub>tabel</sub> atau nilai <i>p</i> lebih kecil dari {alpha}.
    limit: Dengan α&nbsp;=&nbsp;{alpha} dan derajat bebas {df}, diperoleh <i>χ</i>²<sub>tabel</sub> sebesar {limit}.
  pseudo:
    about: Model yang diduga dengan metode <i>maximum likelihood</i> tidak memiliki <i>R</i>² biasa, sehingga {table} menyajikan pseudo-<i>R</i>². <i>Cox &amp; Snell R Square</i> tidak dapat mencapai 1, sedangkan <i>Nagelkerke R Square</i> menyesuaikannya agar berkisar dari 0 sampai 1.
    reading: Nilai <i>Nagelkerke R Square</i> sebesar {r2} lazim dibaca sebagai kemampuan peubah penjelas menjelaskan {y} sebesar {percent}, dengan {rest} sisanya di luar model, walaupun angka ini bukan proporsi keragaman dalam arti sebenarnya.
    from_zero: Karena model tidak memuat intersep, nilai-nilai ini diukur terhadap model yang semua koefisiennya nol, sehingga tidak dapat dibandingkan dengan pseudo-<i>R</i>² biasa.
  terms:
    purpose: Setiap peubah diuji dengan {test}, yang membandingkan model dengan dan tanpa peubah tersebut, dengan H<sub>0</sub> bahwa peubah itu tidak berpengaruh terhadap {y}. H<sub>0</sub> ditolak apabila nilai <i>p</i> lebih kecil dari {alpha}.
    one_tailed: '{items} diuji satu arah, sehingga nilai <i>p</i> dihitung satu sisi dan H<sub>0</sub> hanya ditolak pada arah yang dihipotesiskan.'
    wald_note: Angka pada tabel berasal dari {test}. Baris yang ditandai uji Wald memuat kuadrat dari koefisien dibagi galat bakunya.
    beyond: Pada pengujian {items}, nilai <i>p</i> lebih kecil dari {alpha}, sehingga H<sub>0</sub> ditolak.
    within: Pada pengujian {items}, nilai <i>p</i> lebih besar dari {alpha}, sehingga keputusannya adalah tak tolak H<sub>0</sub>.
    backward: Pada pengujian {items}, tanda koefisien tidak sesuai dengan arah yang dihipotesiskan, sehingga keputusannya adalah tak tolak H<sub>0</sub>.

classified:
  predicted: Dugaan
