findings:
  explained: Model dapat menjelaskan {percent} keragaman {response}.

theory:
  fits:
    ols: Metode kuadrat terkecil meminimumkan jumlah kuadrat sisaan <i>e</i>, yaitu selisih <i>y</i> dengan nilai dugaannya, <i>ŷ</i>. Dengan matriks rancangan <i>X</i>, dugaan koefisien <i>b</i> dan ragam galat <i>s</i>² adalah
    cochrane_orcutt_where: Nilai <i>ρ</i> diduga dari kemiringan sisaan terhadap sisaan sebelumnya, dan kedua langkah itu diulang hingga konvergen. Amatan pertama tidak terpakai.
  inference:
    t: Setiap koefisien diuji dengan <i>t</i>&nbsp;=&nbsp;<i>b</i>/SE(<i>b</i>), yaitu rasionya terhadap galat baku, dengan derajat bebas <i>n</i>&nbsp;−&nbsp;<i>k</i>.
    f: 'Koefisien determinasi <i>R</i>² adalah proporsi keragaman di sekitar nilai tengah <i>ȳ</i> yang dijelaskan model, sedangkan <i>F</i> menguji semua kemiringan secara simultan:'
    from_zero: Pada model tanpa intersep, keragaman diukur dari nol, dan <i>k</i>&nbsp;−&nbsp;1 serta <i>n</i>&nbsp;−&nbsp;1 diganti dengan <i>k</i> serta <i>n</i>.
  influence:
    linear: '<i>Leverage</i> <i>h</i> adalah unsur diagonal <i>X</i>(<i>X</i>′<i>X</i>)<sup>−1</sup><i>X</i>′, dan sisaan <i>studentized</i> <i>t</i> adalah <i>e</i> dibagi galat bakunya, dengan <i>s</i> dihitung tanpa amatan itu. Pengaruh satu amatan diukur dengan jarak Cook <i>D</i> ({cook}) dan DFFITS ({belsley}):'
