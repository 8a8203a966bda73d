findings:
  robust: Koefisien diperoleh dengan {method}, yang membatasi pengaruh pencilan.
  down_weighted: Sebanyak {count} dari {n} amatan menyimpang dari pola umum sehingga berbobot rendah.

theory:
  fits:
    huber: 'Bobot Huber, dengan <i>c</i>&nbsp;=&nbsp;{huber_constant}, mengecil pada sisaan yang besar tetapi tidak pernah nol:'
    mm: Penduga-MM ({yohai}) diawali dengan penduga-S, yaitu model dengan skala <i>robust</i> terkecil, yang juga tahan terhadap pencilan pada peubah penjelas. Dengan skala itu dibuat tetap, iterasi dilanjutkan memakai bobot <i>bisquare</i> (<i>c</i>&nbsp;=&nbsp;{bisquare_constant}) agar hasilnya lebih efisien.
    lts: 'Metode kuadrat terkecil terpangkas ({rousseeuw}) hanya meminimumkan jumlah <i>h</i> kuadrat sisaan terkecil, dengan <i>h</i> sama dengan (<i>n</i>&nbsp;+&nbsp;<i>k</i>&nbsp;+&nbsp;1)/2 yang dibulatkan ke bawah:'
    lad: Metode simpangan mutlak terkecil meminimumkan Σ|<i>e</i>|, sehingga yang dimodelkan adalah median peubah respon, bukan nilai tengah ({koenker_bassett}).
  robust:
    about: Metode <i>robust</i> membatasi pengaruh pencilan terhadap koefisien dengan mengurangi peran sisaan <i>e</i> yang besar.
    m: Penduga-M mengulang metode kuadrat terkecil terboboti ({huber}). Pada setiap iterasi, bobot <i>w</i> dihitung dari <i>u</i>&nbsp;=&nbsp;<i>e</i>/<i>s</i>, dengan skala <i>s</i>&nbsp;=&nbsp;median|<i>e</i>|/{mad}.
    tests: Koefisien <i>robust</i> diuji melalui rasionya terhadap galat baku, yang mendekati sebaran <i>t</i> dengan derajat bebas <i>n</i>&nbsp;−&nbsp;<i>k</i>.
