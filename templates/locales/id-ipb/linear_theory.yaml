findings:
  explained: Model dapat menjelaskan {percent} keragaman {response}.

theory:
  fits:
    ols: Metode kuadrat terkecil meminimumkan jumlah kuadrat sisaan <i>e</i>, yaitu selisih <i>y</i> dengan nilai dugaannya, <i>ŷ</i>. Dengan matriks rancangan <i>X</i>, dugaan koefisien <i>b</i> dan ragam galat <i>s</i>² adalah
    cochrane_orcutt_where: Nilai <i>ρ</i> diduga dari regresi sisaan terhadap sisaan sebelumnya, dan kedua langkah itu diulang hingga konvergen. Amatan pertama tidak terpakai.
    line: Metode kuadrat terkecil meminimumkan jumlah kuadrat sisaan <i>e</i>, yaitu selisih <i>y</i> dengan nilai dugaannya, <i>ŷ</i>. Ragam galat diduga dengan <i>s</i>²&nbsp;=&nbsp;Σ<i>e</i>²/(<i>n</i>&nbsp;−&nbsp;2), dan koefisiennya dengan
  inference:
    t: Setiap koefisien diuji dengan <i>t</i>&nbsp;=&nbsp;<i>b</i>/SE(<i>b</i>), yaitu rasionya terhadap galat baku, dengan derajat bebas <i>n</i>&nbsp;−&nbsp;<i>k</i>. Koefisien dinyatakan nyata jika nilai <i>p</i> lebih kecil dari taraf nyata <i>α</i>.
    f: 'Koefisien determinasi <i>R</i>² adalah proporsi keragaman di sekitar nilai tengah <i>ȳ</i> yang dijelaskan model, sedangkan <i>F</i> menguji semua koefisien regresi secara simultan:'
    from_zero: Pada model tanpa intersep, keragaman diukur dari nol, dan <i>k</i>&nbsp;−&nbsp;1 serta <i>n</i>&nbsp;−&nbsp;1 diganti dengan <i>k</i> serta <i>n</i>.
    f_line: 'Koefisien determinasi <i>R</i>² adalah proporsi keragaman di sekitar rataan <i>ȳ</i> yang dijelaskan garis regresi, sedangkan <i>F</i> menguji keberartian model:'
    f_where: Pada <i>R</i>² prediksi, Σ<i>e</i>² diganti dengan PRESS, yaitu jumlah kuadrat kesalahan saat setiap amatan diduga dari amatan lainnya.
    f_line_where: Pada <i>R</i>² prediksi, Σ<i>e</i>² diganti dengan PRESS, yaitu jumlah kuadrat kesalahan saat setiap amatan diduga dari amatan lainnya.
  influence:
    rows: Suatu amatan dianggap tidak biasa jika sisaan <i>studentized</i> atau <i>leverage</i>-nya besar. Pengaruhnya terhadap model diukur dengan jarak Cook ({cook}) dan DFFITS ({belsley}).
