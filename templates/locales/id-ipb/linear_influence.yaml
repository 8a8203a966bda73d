influence:
  top: Amatan yang paling berpengaruh adalah baris {row}, dengan jarak Cook {cook} (<i>leverage</i> {leverage}; sisaan <i>studentized</i> {studentized}; DFFITS {dffits}).
  top_unscaled: Amatan yang paling berpengaruh adalah baris {row}, dengan jarak Cook {cook} (<i>leverage</i> {leverage}); tanpa amatan ini, tidak ada keragaman sisaan yang tersisa.
  caption: Amatan yang tidak biasa pada {model}
  note: Nomor baris mengikuti urutan dalam berkas data; <i>k</i> adalah banyaknya koefisien yang diduga.
  measures:
    studentized: Sisaan <i>studentized</i>
  leverage_caption: "<i>Leverage</i> pada {model}: (a)&nbsp;terhadap sisaan, dengan kontur jarak Cook jika masuk bidang gambar; (b)&nbsp;terhadap jarak Cook, dengan kontur sisaan terbakukan"
  kinds:
    outlying: pencilan
  flagged:
    all: Sebanyak {count} amatan melampaui sedikitnya satu batas; nilai setiap ukurannya disajikan pada {table}.
    some: Sebanyak {count} amatan melampaui sedikitnya satu batas; {table} menyajikan {shown} di antaranya, yaitu yang paling ekstrem menurut tiap ukuran.
    caption: Ukuran diagnostik amatan yang melampaui batas pada {model}
    note: Nilai yang dicetak tebal melampaui batasnya. Pencilan ditentukan dari sisaan <i>studentized</i>, sedangkan amatan berpengaruh dari jarak Cook atau DFFITS. Batas-batas ini merupakan pedoman praktis, bukan uji formal.
