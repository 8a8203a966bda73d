panel_fit:
  lesson:
    demeaning:
      title: Transformasi <i>Within</i>
      about: Setiap {inside} memiliki ciri khas yang tidak diukur oleh variabel independen. Jika ciri itu sama pada semua observasinya, ciri tersebut hilang ketika setiap nilai dikurangi rata-ratanya. Langkah ini disebut transformasi <i>within</i> (<i>demeaning</i>).
      mean: Misalkan <i>y</i> adalah {y}. Rata-rata {count} observasi pada {member} adalah
      first: Nilai pertamanya kemudian menjadi
      table: '{table} melakukan hal yang sama untuk baris lainnya dan untuk {x}, yang dilambangkan dengan <i>x</i>.'
      both: Karena model juga memuat efek {time}, rata-rata setiap {time} ikut dihilangkan.
      then: Metode kuadrat terkecil pada seluruh data hasil transformasi ini menghasilkan koefisien model efek tetap.
      caption: Transformasi <i>within</i> pada {member}
      heads: {y: <i>y</i>, less_y: <i>y</i>&nbsp;−&nbsp;<i>ȳ</i>, x: <i>x</i>, less_x: <i>x</i>&nbsp;−&nbsp;<i>x̄</i>}
    chow: Jumlah kuadrat residual turun dari {sse}<sub>0</sub>&nbsp;=&nbsp;{a} pada CEM menjadi {sse}<sub>1</sub>&nbsp;=&nbsp;{b} pada FEM. Penurunan itu memerlukan df<sub>1</sub>&nbsp;=&nbsp;{df1} parameter tambahan dan menyisakan derajat kebebasan df<sub>2</sub>&nbsp;=&nbsp;{df2}. Statistik <i>F</i> membandingkan penurunan per parameter dengan varians yang tersisa.
    equation: Persamaan Model
    theta: 'Model efek acak hanya mengurangkan sebagian rata-rata, yaitu sebesar <i>θ</i>, yang dihitung dari varians galat (<i>s<sub>e</sub></i>²) dan varians efek (<i>s<sub>u</sub></i>²). Nilai 0 menghasilkan model <i>common effect</i>, dan nilai 1 menghasilkan model efek tetap. Untuk {inside} dengan <i>T</i>&nbsp;=&nbsp;{count} observasi:'
    slope: Dengan satu variabel independen, koefisien regresinya adalah rasio dua jumlah atas semua baris. Tanda tilde menyatakan nilai hasil transformasi <i>within</i>.
    intercept: Intersep diperoleh kembali dari rata-rata. Untuk {member}, kalikan rata-rata setiap variabel independen dengan koefisiennya, lalu kurangkan jumlahnya (<i>S</i>) dari rata-rata <i>y</i>.
    errors: Standar error berasal dari metode kuadrat terkecil pada data sebagaimana ditransformasikan oleh model.
    prediction:
      fixed_effects: Pada jumlah <i>S</i> itu, tambahkan intersep <i>a</i> dari {side} yang bersangkutan, atau konstanta jika intersepnya tidak tersedia.
      random_effects: Pada jumlah <i>S</i> itu, tambahkan prediksi efek <i>a</i> dari {side} yang bersangkutan, yang bernilai nol jika tidak tersedia.
  exercises:
    demean:
      ask: Rata-rata {y} pada {member} adalah {mean}, dan nilai terakhirnya {value}. Hitunglah nilai hasil transformasi <i>within</i>. Apa arti tandanya?
      answer: Kurangkan rata-ratanya. Hasil positif berada di atas rata-rata {member} dan hasil negatif di bawahnya; keduanya tidak menunjukkan kedudukannya terhadap {inside} lain.
    chow:
      ask: CEM memiliki <i>R</i><sub>0</sub>²&nbsp;=&nbsp;{before}, sedangkan FEM beserta intersepnya memiliki <i>R</i><sub>1</sub>²&nbsp;=&nbsp;{after}. Nyatakan statistik <i>F</i> uji Chow dalam kedua nilai itu, lalu hitunglah.
      answer: Bagilah setiap jumlah kuadrat pada <i>F</i> dengan jumlah kuadrat total. Selain karena pembulatan, hasilnya sama seperti sebelumnya.
    constant:
      ask: Seorang teman menambahkan variabel yang tidak pernah berubah di dalam {inside} yang sama ke dalam model efek tetap. Mengapa variabel itu tidak memperoleh koefisien?
      answer: Setiap nilainya sama dengan rata-rata {inside} yang bersangkutan, sehingga transformasi <i>within</i> membuat semua nilainya nol. Pengaruhnya menjadi bagian dari intersep.
    clustered:
      ask: Mengapa standar error klaster tidak mengubah koefisien, tetapi dapat mengubah temuan?
      answer: Yang berubah hanyalah ukuran ketidakpastian koefisien. Observasi yang saling berkorelasi dari satu {unit} memuat lebih sedikit informasi daripada observasi yang saling bebas, sehingga standar error sering membesar dan nilai <i>t</i> mengecil.
    hausman:
      ask: Misalkan uji Hausman gagal menolak H<sub>0</sub>. Apakah hal itu membuktikan bahwa efek {side} tidak berkorelasi dengan variabel independen?
      answer: Tidak. Hasil itu hanya menunjukkan bahwa koefisien kedua model terlalu dekat untuk dapat dibedakan. Pada panel yang kecil, uji ini dapat melewatkan korelasi yang sebenarnya ada.
