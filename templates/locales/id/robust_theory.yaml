findings:
  robust: Koefisien diperoleh dengan {method}, yang membatasi pengaruh outlier.
  down_weighted: Sebanyak {count} dari {n} observasi menyimpang dari pola umum sehingga berbobot rendah.

theory:
  headings:
    robust: Regresi <i>Robust</i>
  fits:
    huber: 'Bobot Huber, dengan <i>c</i>&nbsp;=&nbsp;{huber_constant}, mengecil pada residual yang besar tetapi tidak pernah nol:'
    bisquare: Bobot <i>bisquare</i> ({venables}) bernilai nol jika |<i>u</i>| melebihi <i>c</i>&nbsp;=&nbsp;{bisquare_constant}, dan di dalam batas itu bernilai
    mm: Estimasi-MM ({yohai}) diawali dengan estimasi-S, yaitu model dengan skala <i>robust</i> terkecil, yang juga tahan terhadap outlier pada variabel independen. Dengan skala itu dibuat tetap, iterasi dilanjutkan memakai bobot <i>bisquare</i> (<i>c</i>&nbsp;=&nbsp;{bisquare_constant}) agar hasilnya lebih efisien.
    lts: 'Metode kuadrat terkecil terpangkas ({rousseeuw}) hanya meminimumkan jumlah <i>h</i> kuadrat residual terkecil, dengan <i>h</i> sama dengan (<i>n</i>&nbsp;+&nbsp;<i>k</i>&nbsp;+&nbsp;1)/2 yang dibulatkan ke bawah:'
    lad: Metode simpangan mutlak terkecil meminimumkan Σ|<i>e</i>|, sehingga yang dimodelkan adalah median variabel dependen, bukan rata-rata ({koenker_bassett}).
  robust:
    about: Metode <i>robust</i> membatasi pengaruh outlier terhadap koefisien dengan mengurangi peran residual <i>e</i> yang besar.
    m: Estimasi-M mengulang metode kuadrat terkecil terboboti ({huber}). Pada setiap iterasi, bobot <i>w</i> dihitung dari <i>u</i>&nbsp;=&nbsp;<i>e</i>/<i>s</i>, dengan skala <i>s</i>&nbsp;=&nbsp;median|<i>e</i>|/{mad}.
    tests: Koefisien <i>robust</i> diuji melalui rasionya terhadap standar error, yang mendekati distribusi <i>t</i> dengan derajat kebebasan <i>n</i>&nbsp;−&nbsp;<i>k</i>.
