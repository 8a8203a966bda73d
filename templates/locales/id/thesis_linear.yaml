thesis:
  selection:
    start: Model awal
    add: '{term} masuk'
    drop: '{term} keluar'
    caption: <i>Model Summary</i> pada setiap langkah seleksi {model}
    excluded: '{table} menunjukkan hasil yang akan diperoleh setiap variabel yang tidak terpilih seandainya variabel itu saja ditambahkan ke dalam {model}.'
    excluded_caption: Variabel yang tidak masuk dalam {model} (<i>Excluded Variables</i>)
    classical: Pengujian pada tabel ini tidak memakai standar error <i>robust</i>.
    would_enter: Nilai signifikansi {items} lebih kecil dari {alpha}, meskipun tidak terpilih menurut aturan seleksi yang digunakan.
    none_would_enter: Tidak ada nilai signifikansi yang lebih kecil dari {alpha}, sehingga tidak satu pun dari variabel tersebut memberikan tambahan yang signifikan.
  regression:
    caption: Hasil estimasi {model} (<i>Coefficients</i>)
    caption_alone: Hasil estimasi koefisien regresi (<i>Coefficients</i>)
  t:
    title: Uji Parsial (Uji <i>t</i>)
    rule: H<sub>0</sub> ditolak apabila nilai mutlak <i>t</i><sub>hitung</sub>&nbsp;&gt;&nbsp;<i>t</i><sub>tabel</sub> atau nilai signifikansi lebih kecil dari {alpha}.
    limit: Untuk uji dua arah dengan α&nbsp;=&nbsp;{alpha} dan derajat kebebasan {n}&nbsp;−&nbsp;{used}&nbsp;=&nbsp;{df}, diperoleh <i>t</i><sub>tabel</sub> sebesar {limit}.
    by_f: Variabel yang memiliki beberapa koefisien diuji sekaligus dengan uji <i>F</i> parsial.
    table: Hasil pengujian disajikan pada {table}.
    caption: Hasil uji <i>t</i> {model}
    significant: Signifikan
    not: Tidak signifikan
    untested: Tidak dapat diuji
    caption_alone: Hasil uji <i>t</i>
    one_tailed: '{items} diuji satu arah dengan derajat kebebasan {df}, sehingga <i>t</i><sub>tabel</sub> sebesar {limit}, nilai signifikansi dihitung satu sisi, dan H<sub>0</sub> hanya ditolak pada arah yang dihipotesiskan.'
    control: Kontrol
    either:
      value: <i>t</i> atau <i>F</i>
      limit: Nilai tabel
    opposite: Signifikan, berlawanan arah
    others:
      whole:
        significant: Di luar hipotesis, pengaruh yang signifikan ditemukan pada {items}.
        not: Pengaruh {items} tidak signifikan.
      part:
        significant: Koefisien {items} signifikan, tetapi tidak ditafsirkan sendiri-sendiri karena variabel yang sama muncul dalam lebih dari satu suku.
        not: Koefisien {items} tidak signifikan, tetapi hal ini bukan uji atas seluruh pengaruh variabelnya.
      control:
        significant: Sebagai variabel kontrol, {items} berpengaruh signifikan.
        not: Variabel kontrol {items} tidak berpengaruh signifikan.
    purpose:
      one: Uji <i>t</i> menguji H<sub>0</sub>:&nbsp;β&nbsp;=&nbsp;0, yaitu bahwa variabel independen tidak berpengaruh terhadap {y}.
      many: Uji <i>t</i> menguji H<sub>0</sub>:&nbsp;β<sub><i>j</i></sub>&nbsp;=&nbsp;0, yaitu bahwa suatu variabel independen secara parsial tidak berpengaruh terhadap {y}.
    of: Yang diuji pada model ini adalah {x}.
    moderator: Moderator
    all_terms: '{x}, semua suku'
    elsewhere: '{items} tetap diputuskan dari {models}, karena pada model ini koefisien variabelnya tidak dapat ditafsirkan tersendiri.'
    by_rule:
      beyond: Pada pengujian {items}, nilai {statistic} lebih besar dari {limit} dan nilai signifikansinya lebih kecil dari {alpha}, sehingga H<sub>0</sub> ditolak.
      within: Pada pengujian {items}, nilai {statistic} lebih kecil dari {limit} dan nilai signifikansinya lebih besar dari {alpha}, sehingga H<sub>0</sub> gagal ditolak.
      backward: Pada pengujian {items}, tanda <i>t</i><sub>hitung</sub> tidak sesuai dengan arah yang dihipotesiskan, sehingga H<sub>0</sub> gagal ditolak.
  f:
    title: Uji Simultan (Uji <i>F</i>)
    rule: H<sub>0</sub> ditolak apabila <i>F</i><sub>hitung</sub>&nbsp;&gt;&nbsp;<i>F</i><sub>tabel</sub> atau nilai signifikansi lebih kecil dari {alpha}.
    limit: Dengan α&nbsp;=&nbsp;{alpha}, derajat kebebasan pembilang {df1}, dan derajat kebebasan penyebut {df2}, diperoleh <i>F</i><sub>tabel</sub> sebesar {limit}.
    table: Hasil pengujian disajikan pada {table}.
    caption: Hasil uji <i>F</i> {model} (ANOVA)
    undefined: Nilai <i>F</i> tidak terdefinisi untuk model ini, sehingga tidak ada keputusan yang dapat diambil.
    caption_alone: Hasil uji <i>F</i> (ANOVA)
    rejected: Artinya, variabel independen secara simultan berpengaruh signifikan terhadap {y}.
    kept: Artinya, variabel independen secara simultan tidak berpengaruh signifikan terhadap {y}.
    purpose: 'Uji <i>F</i> menguji H<sub>0</sub>: semua β<sub><i>j</i></sub>&nbsp;=&nbsp;0, yaitu bahwa variabel independen secara simultan tidak berpengaruh terhadap {y}.'
  f_single:
    title: Uji Kelayakan Model (Uji <i>F</i>)
    same: Karena hanya ada satu variabel independen, uji <i>F</i> atas kelayakan model setara dengan pengujian variabel tersebut.
    rejected: Artinya, model layak digunakan untuk menjelaskan {y}.
    kept: Artinya, belum cukup bukti bahwa model layak digunakan untuk menjelaskan {y}.
  f_from_zero:
    title: Uji Kelayakan Model (Uji <i>F</i>)
    rejected: Artinya, model lebih baik daripada prediksi {y} yang selalu nol.
    kept: Artinya, belum cukup bukti bahwa model lebih baik daripada prediksi {y} yang selalu nol.
    purpose: Karena model tidak memuat konstanta, uji <i>F</i> menguji H<sub>0</sub> bahwa semua koefisien sama dengan nol, yaitu bahwa prediksi {y} selalu nol.
  determination:
    title: Koefisien Determinasi (<i>R</i>²)
    caption: Koefisien determinasi {model} (<i>Model Summary</i>)
    explained: Nilai <i>R Square</i> sebesar {r2} menunjukkan bahwa {percent} variasi {y} dapat dijelaskan oleh model, sedangkan {rest} sisanya tidak dijelaskan oleh model ini.
    adjusted: Setelah banyaknya variabel independen diperhitungkan, diperoleh <i>Adjusted R Square</i> sebesar {adj_r2}.
    adjusted_negative: Nilai <i>Adjusted R Square</i> negatif ({adj_r2}), yang berarti variasi yang dijelaskan model tidak melebihi yang dapat diharapkan secara kebetulan.
    caption_alone: Koefisien determinasi (<i>Model Summary</i>)
    table: Koefisien determinasi disajikan pada {table}.
    overfitted: Adapun <i>R</i>² prediksi, yang dihitung dengan memprediksi setiap observasi dari observasi lainnya, hanya {r2}.
    brief: Menurut {table}, model ini menjelaskan {percent} variasi {y}.
    with_f: Koefisien Determinasi (<i>R</i>²) dan Uji <i>F</i>
  contributions:
    title: Sumbangan Efektif dan Sumbangan Relatif
    about: Sumbangan efektif (SE) adalah bagian <i>R</i>² yang berasal dari suatu variabel independen, yaitu hasil kali koefisien <i>Beta</i> dengan korelasi variabel itu terhadap variabel dependen. Sumbangan relatif (SR) adalah SE dibagi <i>R</i>². Hasil perhitungannya disajikan pada {table}.
    caption: Sumbangan efektif dan sumbangan relatif pada {model}
    rows: Korelasi dihitung hanya dari data yang dipakai model (<i>n</i>&nbsp;=&nbsp;{n}).
    summed: Sumbangan variabel yang memiliki beberapa koefisien adalah jumlah sumbangan semua koefisiennya.
    largest: Sumbangan terbesar diberikan oleh {x}, dengan sumbangan efektif {effective} dan sumbangan relatif {relative}.
    negative: Sumbangan {items} bernilai negatif karena arah koefisien regresinya berlawanan dengan arah korelasinya, yang terjadi akibat korelasi antarvariabel independen (efek supresi).
    unproven: Karena uji <i>F</i> tidak signifikan, <i>R</i>² sebesar ini dapat muncul secara kebetulan, sehingga sumbangannya tidak diperbandingkan.
    not_shares: Nilai negatif tidak berarti bahwa variabel tersebut menurunkan <i>R</i>², tetapi menandakan bahwa sumbangan pada model ini tidak dapat dibaca sebagai bagian yang berdiri sendiri.
    caption_alone: Sumbangan efektif dan sumbangan relatif
  heads:
    model: Model
    standardized: <i>Standardized Coefficients</i>
    beta: <i>Beta</i>
    beta_in: <i>Beta In</i>
    f: <i>F</i>
    sig_change: <i>Sig. F Change</i>
    partial: <i>Partial Correlation</i>
    sum_sq: <i>Sum of Squares</i>
    mean_sq: <i>Mean Square</i>
    r: <i>R</i>
    r2: <i>R Square</i>
    adj_r2: <i>Adjusted R&nbsp;Square</i>
    r2_change: <i>R&nbsp;Square Change</i>
    sigma: <i>Std. Error of the Estimate</i>
    correlation: Korelasi (<i>r</i>)
    effective: Sumbangan efektif
    relative: Sumbangan relatif
  rows:
    regression: <i>Regression</i>
    residual: <i>Residual</i>
    total: <i>Total</i>
  notes:
    predictors: 'Prediktor: konstanta, {items}.'
    from_zero: 'Prediktor: {items}, tanpa konstanta; jumlah kuadrat diukur dari nol.'
