thesis:
  selection:
    excluded: '{table} menunjukkan hasil yang akan diperoleh setiap peubah yang tidak terpilih seandainya peubah itu saja ditambahkan ke dalam {model}.'
    excluded_caption: Peubah yang tidak masuk dalam {model} (<i>Excluded Variables</i>)
    classical: Pengujian pada tabel ini tidak memakai galat baku <i>robust</i>.
    would_enter: Nilai <i>p</i> {items} lebih kecil dari {alpha}, meskipun tidak terpilih menurut aturan seleksi yang digunakan.
    none_would_enter: Tidak ada nilai <i>p</i> yang lebih kecil dari {alpha}, sehingga tidak satu pun dari peubah tersebut memberikan tambahan yang nyata.
  regression:
    caption: Hasil pendugaan {model} (<i>Coefficients</i>)
    caption_alone: Hasil pendugaan koefisien regresi (<i>Coefficients</i>)
  t:
    rule: H<sub>0</sub> ditolak apabila nilai mutlak <i>t</i><sub>hitung</sub>&nbsp;&gt;&nbsp;<i>t</i><sub>tabel</sub> atau nilai <i>p</i> lebih kecil dari {alpha}.
    limit: Untuk uji dua arah dengan α&nbsp;=&nbsp;{alpha} dan derajat bebas {n}&nbsp;−&nbsp;{used}&nbsp;=&nbsp;{df}, diperoleh <i>t</i><sub>tabel</sub> sebesar {limit}.
    by_f: Peubah yang memiliki beberapa koefisien diuji sekaligus dengan uji <i>F</i> parsial.
    significant: Nyata
    not: Tidak nyata
    one_tailed: '{items} diuji satu arah dengan derajat bebas {df}, sehingga <i>t</i><sub>tabel</sub> sebesar {limit}, nilai <i>p</i> dihitung satu sisi, dan H<sub>0</sub> hanya ditolak pada arah yang dihipotesiskan.'
    others:
      whole:
        significant: Di luar hipotesis, pengaruh yang nyata ditemukan pada {items}.
        not: Pengaruh {items} tidak nyata.
      part:
        significant: Koefisien {items} nyata, tetapi tidak ditafsirkan sendiri-sendiri karena peubah yang sama muncul dalam lebih dari satu suku.
        not: Koefisien {items} tidak nyata, tetapi hal ini bukan uji atas seluruh pengaruh peubahnya.
      control:
        significant: Sebagai peubah kontrol, {items} berpengaruh nyata.
        not: Peubah kontrol {items} tidak berpengaruh nyata.
    purpose:
      one: Uji <i>t</i> menguji H<sub>0</sub>:&nbsp;β&nbsp;=&nbsp;0, yaitu bahwa peubah penjelas tidak berpengaruh terhadap {y}.
      many: Uji <i>t</i> menguji H<sub>0</sub>:&nbsp;β<sub><i>j</i></sub>&nbsp;=&nbsp;0, yaitu bahwa suatu peubah penjelas secara parsial tidak berpengaruh terhadap {y}.
    elsewhere: '{items} tetap diputuskan dari {models}, karena pada model ini koefisien peubahnya tidak dapat ditafsirkan tersendiri.'
    by_rule:
      beyond: Pada pengujian {items}, nilai {statistic} lebih besar dari {limit} dan nilai <i>p</i> lebih kecil dari {alpha}, sehingga H<sub>0</sub> ditolak.
      within: Pada pengujian {items}, nilai {statistic} lebih kecil dari {limit} dan nilai <i>p</i> lebih besar dari {alpha}, sehingga keputusannya adalah tak tolak H<sub>0</sub>.
      backward: Pada pengujian {items}, tanda <i>t</i><sub>hitung</sub> tidak sesuai dengan arah yang dihipotesiskan, sehingga keputusannya adalah tak tolak H<sub>0</sub>.
    opposite: Nyata, berlawanan arah
  f:
    rule: H<sub>0</sub> ditolak apabila <i>F</i><sub>hitung</sub>&nbsp;&gt;&nbsp;<i>F</i><sub>tabel</sub> atau nilai <i>p</i> lebih kecil dari {alpha}.
    limit: Dengan α&nbsp;=&nbsp;{alpha}, derajat bebas pembilang {df1}, dan derajat bebas penyebut {df2}, diperoleh <i>F</i><sub>tabel</sub> sebesar {limit}.
    caption: Hasil uji <i>F</i> {model} (sidik ragam)
    caption_alone: Hasil uji <i>F</i> (sidik ragam)
    rejected: Artinya, peubah penjelas secara simultan berpengaruh nyata terhadap {y}.
    kept: Artinya, peubah penjelas secara simultan tidak berpengaruh nyata terhadap {y}.
    purpose: 'Uji <i>F</i> menguji H<sub>0</sub>: semua β<sub><i>j</i></sub>&nbsp;=&nbsp;0, yaitu bahwa peubah penjelas secara simultan tidak berpengaruh terhadap {y}.'
  determination:
    explained: Nilai <i>R Square</i> sebesar {r2} menunjukkan bahwa {percent} keragaman {y} dapat dijelaskan oleh model, sedangkan {rest} sisanya tidak dijelaskan oleh model ini.
    adjusted: Setelah banyaknya peubah penjelas diperhitungkan, diperoleh <i>Adjusted R Square</i> sebesar {adj_r2}.
    overfitted: Adapun <i>R</i>² prediksi, yang dihitung dengan menduga setiap amatan dari amatan lainnya, hanya {r2}.
    brief: Menurut {table}, model ini menjelaskan {percent} keragaman {y}.
  contributions:
    about: Sumbangan efektif (SE) adalah bagian <i>R</i>² yang berasal dari suatu peubah penjelas, yaitu hasil kali koefisien <i>Beta</i> dengan korelasi peubah itu terhadap peubah respon. Sumbangan relatif (SR) adalah SE dibagi <i>R</i>². Hasil perhitungannya disajikan pada {table}.
    summed: Sumbangan peubah yang memiliki beberapa koefisien adalah jumlah sumbangan semua koefisiennya.
    negative: Sumbangan {items} bernilai negatif karena arah koefisien regresinya berlawanan dengan arah korelasinya, yang terjadi akibat korelasi antarpeubah penjelas (efek supresi).
    unproven: Karena uji <i>F</i> tidak nyata, <i>R</i>² sebesar ini dapat muncul secara kebetulan, sehingga sumbangannya tidak diperbandingkan.
    not_shares: Nilai negatif tidak berarti bahwa peubah tersebut menurunkan <i>R</i>², tetapi menandakan bahwa sumbangan pada model ini tidak dapat dibaca sebagai bagian yang berdiri sendiri.
  notes:
    predictors: 'Peubah penjelas: intersep, {items}.'
    from_zero: 'Peubah penjelas: {items}, tanpa intersep; jumlah kuadrat diukur dari nol.'
  f_single:
    same: Karena hanya ada satu peubah penjelas, uji <i>F</i> atas kelayakan model setara dengan pengujian peubah tersebut.
  f_from_zero:
    purpose: Karena model tidak memuat intersep, uji <i>F</i> menguji H<sub>0</sub> bahwa semua koefisien sama dengan nol, yaitu bahwa prediksi {y} selalu nol.
