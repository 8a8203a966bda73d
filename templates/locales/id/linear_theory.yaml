findings:
  explained: Model dapat menjelaskan {percent} variasi {response}.

theory:
  headings:
    inference: Uji Hipotesis dan Kebaikan Model
  fits:
    ols: Metode kuadrat terkecil meminimumkan jumlah kuadrat residual <i>e</i>, yaitu selisih <i>y</i> dengan nilai prediksinya, <i>ŷ</i>. Dengan matriks rancangan <i>X</i>, estimasi koefisien <i>b</i> dan varians galat <i>s</i>² adalah
    cochrane_orcutt: Jika setiap galat berkorelasi sebesar <i>ρ</i> dengan galat sebelumnya, metode Cochrane–Orcutt ({cochrane}) menerapkan metode kuadrat terkecil pada data hasil pembedaan
    cochrane_orcutt_where: Nilai <i>ρ</i> diestimasi dari regresi residual terhadap residual sebelumnya, dan kedua langkah itu diulang hingga konvergen. Observasi pertama tidak terpakai.
    line: Metode kuadrat terkecil meminimumkan jumlah kuadrat residual <i>e</i>, yaitu selisih <i>y</i> dengan nilai prediksinya, <i>ŷ</i>. Varians galat diestimasi dengan <i>s</i>²&nbsp;=&nbsp;Σ<i>e</i>²/(<i>n</i>&nbsp;−&nbsp;2), dan koefisiennya dengan
  inference:
    t: Setiap koefisien diuji dengan <i>t</i>&nbsp;=&nbsp;<i>b</i>/SE(<i>b</i>), yaitu rasionya terhadap standar error, dengan derajat kebebasan <i>n</i>&nbsp;−&nbsp;<i>k</i>. Koefisien dinyatakan signifikan jika nilai <i>p</i> lebih kecil dari taraf signifikansi <i>α</i>.
    f: 'Koefisien determinasi <i>R</i>² adalah proporsi variasi di sekitar rata-rata <i>ȳ</i> yang dijelaskan model, sedangkan <i>F</i> menguji semua koefisien regresi secara simultan:'
    from_zero: Pada model tanpa konstanta, variasi diukur dari nol, dan <i>k</i>&nbsp;−&nbsp;1 serta <i>n</i>&nbsp;−&nbsp;1 diganti dengan <i>k</i> serta <i>n</i>.
    nested: Suatu model diuji terhadap model lebih besar yang memuatnya dengan uji <i>F</i> parsial, yaitu penurunan Σ<i>e</i>² per koefisien tambahan dibagi <i>s</i>² model yang lebih besar.
    f_line: 'Koefisien determinasi <i>R</i>² adalah proporsi variasi di sekitar rata-rata <i>ȳ</i> yang dijelaskan garis regresi, sedangkan <i>F</i> menguji keberartian model:'
    f_where: Pada <i>R</i>² prediksi, Σ<i>e</i>² diganti dengan PRESS, yaitu jumlah kuadrat kesalahan saat setiap observasi diprediksi dari observasi lainnya.
    f_line_where: Pada <i>R</i>² prediksi, Σ<i>e</i>² diganti dengan PRESS, yaitu jumlah kuadrat kesalahan saat setiap observasi diprediksi dari observasi lainnya.
  influence:
    rows: Suatu observasi dianggap tidak biasa jika residual <i>studentized</i> atau <i>leverage</i>-nya besar. Pengaruhnya terhadap model diukur dengan jarak Cook ({cook}) dan DFFITS ({belsley}).
