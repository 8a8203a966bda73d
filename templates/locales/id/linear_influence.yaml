influence:
  opening: "{table} memuat baris yang melampaui batas yang lazim dipakai. Beberapa baris seperti ini wajar ada dalam data; baris tersebut perlu diperiksa, tetapi tidak serta-merta dibuang."
  top: Observasi yang paling berpengaruh adalah baris {row}, dengan jarak Cook {cook} (<i>leverage</i> {leverage}; residual <i>studentized</i> {studentized}; DFFITS {dffits}).
  top_unscaled: Observasi yang paling berpengaruh adalah baris {row}, dengan jarak Cook {cook} (<i>leverage</i> {leverage}); tanpa observasi ini, tidak ada variasi residual yang tersisa.
  full_leverage: Sebanyak {count} baris memiliki <i>leverage</i> 1, artinya baris itu sendirian menentukan suatu koefisien, sehingga ukuran lainnya tidak terdefinisi.
  caption: Observasi yang tidak biasa pada {model}
  note: Nomor baris mengikuti urutan dalam berkas data; <i>k</i> adalah banyaknya koefisien yang diestimasi.
  measures: {studentized: Residual <i>studentized</i>, leverage: <i>Leverage</i>, cooks_distance: Jarak Cook, dffits: DFFITS}
  limits:
    studentized: "|<i>t</i>|&nbsp;&gt;&nbsp;2"
    leverage: <i>h</i>&nbsp;&gt;&nbsp;2<i>k</i>/<i>n</i>&nbsp;=&nbsp;{limit}
    cooks_distance: <i>D</i>&nbsp;&gt;&nbsp;4/<i>n</i>&nbsp;=&nbsp;{limit}
    dffits: "|DFFITS|&nbsp;&gt;&nbsp;2√(<i>k</i>/<i>n</i>)&nbsp;=&nbsp;{limit}"
  cook_caption: Jarak Cook setiap baris pada {model}
  leverage_caption: "<i>Leverage</i> pada {model}: (a)&nbsp;terhadap residual, dengan kontur jarak Cook jika masuk bidang gambar; (b)&nbsp;terhadap jarak Cook, dengan kontur residual terstandar"
  kinds: {outlying: outlier, leverage: <i>leverage</i> tinggi, influential: berpengaruh}
  flagged:
    all: Sebanyak {count} observasi melampaui sedikitnya satu batas; nilai setiap ukurannya disajikan pada {table}.
    some: Sebanyak {count} observasi melampaui sedikitnya satu batas; {table} menyajikan {shown} di antaranya, yaitu yang paling ekstrem menurut tiap ukuran.
    caption: Ukuran diagnostik observasi yang melampaui batas pada {model}
    note: Nilai yang dicetak tebal melampaui batasnya. Outlier ditentukan dari residual <i>studentized</i>, sedangkan observasi berpengaruh dari jarak Cook atau DFFITS. Batas-batas ini merupakan pedoman praktis, bukan uji formal.
  figures: Letaknya di antara baris lain diperlihatkan pada {items}.
