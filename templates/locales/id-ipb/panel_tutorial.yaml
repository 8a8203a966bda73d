panel_fit:
  lesson:
    demeaning:
      about: Setiap {inside} memiliki ciri khas yang tidak diukur oleh peubah penjelas. Jika ciri itu sama pada semua amatannya, ciri tersebut hilang ketika setiap nilai dikurangi nilai tengahnya. Langkah ini disebut transformasi <i>within</i> (<i>demeaning</i>).
      mean: Misalkan <i>y</i> adalah {y}. Nilai tengah {count} amatan pada {member} adalah
      both: Karena model juga memuat efek {time}, nilai tengah setiap {time} ikut dihilangkan.
    chow: Jumlah kuadrat sisaan turun dari {sse}<sub>0</sub>&nbsp;=&nbsp;{a} pada CEM menjadi {sse}<sub>1</sub>&nbsp;=&nbsp;{b} pada FEM. Penurunan itu memerlukan db<sub>1</sub>&nbsp;=&nbsp;{df1} parameter tambahan dan menyisakan derajat bebas db<sub>2</sub>&nbsp;=&nbsp;{df2}. Statistik <i>F</i> membandingkan penurunan per parameter dengan ragam yang tersisa.
    theta: 'Model efek acak hanya mengurangkan sebagian nilai tengah, yaitu sebesar <i>θ</i>, yang dihitung dari ragam galat (<i>s<sub>e</sub></i>²) dan ragam efek (<i>s<sub>u</sub></i>²). Nilai 0 menghasilkan model <i>common effect</i>, dan nilai 1 menghasilkan model efek tetap. Untuk {inside} dengan <i>T</i>&nbsp;=&nbsp;{count} amatan:'
    slope: Dengan satu peubah penjelas, koefisien regresinya adalah rasio dua jumlah atas semua baris. Tanda tilde menyatakan nilai hasil transformasi <i>within</i>.
    intercept: Intersep diperoleh kembali dari nilai tengah. Untuk {member}, kalikan nilai tengah setiap peubah penjelas dengan koefisiennya, lalu kurangkan jumlahnya (<i>S</i>) dari nilai tengah <i>y</i>.
    errors: Galat baku berasal dari metode kuadrat terkecil pada data sebagaimana ditransformasikan oleh model.
    prediction:
      fixed_effects: Pada jumlah <i>S</i> itu, tambahkan intersep <i>a</i> dari {side} yang bersangkutan, atau intersep umum jika intersepnya tidak tersedia.
  exercises:
    demean:
      ask: Nilai tengah {y} pada {member} adalah {mean}, dan nilai terakhirnya {value}. Hitunglah nilai hasil transformasi <i>within</i>. Apa arti tandanya?
      answer: Kurangkan nilai tengahnya. Hasil positif berada di atas nilai tengah {member} dan hasil negatif di bawahnya; keduanya tidak menunjukkan kedudukannya terhadap {inside} lain.
    constant:
      ask: Seorang teman menambahkan peubah yang tidak pernah berubah di dalam {inside} yang sama ke dalam model efek tetap. Mengapa peubah itu tidak memperoleh koefisien?
      answer: Setiap nilainya sama dengan nilai tengah {inside} yang bersangkutan, sehingga transformasi <i>within</i> membuat semua nilainya nol. Pengaruhnya menjadi bagian dari intersep.
    clustered:
      ask: Mengapa galat baku klaster tidak mengubah koefisien, tetapi dapat mengubah temuan?
      answer: Yang berubah hanyalah ukuran ketidakpastian koefisien. Amatan yang saling berkorelasi dari satu {unit} memuat lebih sedikit informasi daripada amatan yang saling bebas, sehingga galat baku sering membesar dan nilai <i>t</i> mengecil.
    hausman:
      ask: Misalkan uji Hausman tidak menolak H<sub>0</sub>. Apakah hal itu membuktikan bahwa efek {side} tidak berkorelasi dengan peubah penjelas?
