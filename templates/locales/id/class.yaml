rubric:
  the_model: model regresi
  chosen_model: model terpilih
  model: model {name}
  ask:
    terms: Variabel apa saja yang terpilih dalam {model}?
    intercept: Berapa konstanta {model}?
    slope: Berapa koefisien {term} pada {model}?
    se: Berapa standar error koefisien {term} pada {model}?
    statistic: Berapa statistik uji untuk koefisien {term} pada {model}?
    p: Berapa nilai p untuk koefisien {term} pada {model}?
    significant: Apakah koefisien {term} pada {model} signifikan?
    r2: Berapa R² {model}?
    adj_r2: Berapa R² terkoreksi {model}?
    sigma: Berapa standar error residual {model}?
    deviance: Berapa devians residual {model}?
    aic: Berapa AIC {model} menurut fungsi `AIC()` di R?
    rmse: Berapa RMSE {model} pada baris yang dipakai untuk membangunnya?
    chosen: Model mana yang terpilih?
    test_statistic: Berapa nilai statistik {test} untuk {model}?
    test_p: Berapa nilai p dari {test} untuk {model}?
    test_met: Berdasarkan {test}, apakah {model} memenuhi asumsi?
    prediction: Berapa prediksi {model} untuk kasus pertama, dalam skala asal?

class:
  title: Tugas analisis regresi
  nothing: tidak ada
  points: "{points} poin"
  kinds:
    sheet: Lembar soal
    marking: Lembar penilaian, khusus asisten
    solution: Pembahasan soal
    feedback: Nilai dan umpan balik
    report: Laporan kelas, khusus asisten
  heads:
    id: NIM
    name: Nama
    code: Kode
    question: Soal
    form: Bentuk jawaban
    points: Poin
    answer: Jawaban
    key: Kunci
    total: Total
    grade: Huruf mutu
    percent: Nilai (%)
    students: Mahasiswa
    from: Mulai (%)
    marked: Dinilai
    difficulty: Indeks kesukaran
    discrimination: Daya pembeda
    mistake: Kesalahan
    source: Sumber
    note: Keterangan
    matches: Cocok dengan kunci
    own_key: Kunci sendiri
    their_key: Kunci pembanding
  how:
    number: Bilangan, sampai tiga angka penting, atau tiga desimal asalkan hasilnya bukan 0,000.
    p_value: Bilangan, sampai tiga angka penting atau tiga desimal.
    count: Bilangan bulat.
    decimals: Bilangan, sampai {count} desimal.
    within: Bilangan, dengan toleransi {amount}.
    verdict: Ya atau tidak.
    word: Satu kata.
    one_of: "Pilih salah satu: {options}."
    names: Daftar yang dipisahkan titik koma, dengan urutan bebas.
    manual: Uraian.
  sheet:
    questions: Soal
    total: Seluruh soal bernilai {points}.
    precision: Kecuali ditentukan lain pada soal, bulatkan bilangan dengan benar sampai sekurang-kurangnya tiga angka penting atau tiga desimal. Hanya nilai <i>p</i> yang boleh dibulatkan menjadi 0,000. Tanda desimal boleh berupa koma atau titik.
    hand_in: Tuliskan jawaban di {workbook}, kecuali asisten meminta cara pengumpulan lain.
  starter:
    names: Tambahkan persiapan data dan ganti setiap formula sesuai lembar soal. Jangan ubah nama model maupun nama berkas ini.
    run: "Untuk melihat hasilnya: regreport run BERKAS"
  task:
    data: Data
    analysis: Analisis
    own_data: Gunakan berkas {file} di folder Anda. Data ini disiapkan khusus untuk Anda, jadi jangan memakai jawaban teman.
    same_data: Gunakan berkas {file} di folder Anda.
    withheld: Kolom {items} tidak Anda perlukan, dan nilainya mungkin telah diganti dengan nol.
    seed: Untuk langkah yang acak, gunakan <i>seed</i> {seed}.
    prepare: Siapkan data dengan urutan berikut.
    fit: Bangun model berikut.
    complete_rows: Setiap model memakai baris yang lengkap untuk formulanya. Jika tidak disebutkan lain, kategori acuan adalah kategori pertama menurut abjad atau urutan angka.
    named: Model terpilih adalah {name}.
    choose: Model terpilih adalah yang terbaik menurut {criterion}; jika sama, pilih yang tercantum lebih dahulu.
    level: Gunakan taraf signifikansi {alpha}.
    folds: Lakukan validasi silang dengan {folds} lipatan.
    prediction: Lakukan prediksi beserta interval prediksi {level}.
    confidence: Lakukan prediksi beserta interval kepercayaan {level} bagi rata-ratanya.
    cases: Kasus yang diprediksi adalah sebagai berikut.
    cases_file: Kasus yang diprediksi terdapat di {file}.
    grid: Kasus yang diprediksi adalah kombinasi nilai {items}, dengan kolom lain pada nilai khasnya.
    steps:
      rename: "Ubah nama kolom: {items}."
      recode: "Pada {column}, ubah kode: {items}."
      factor: Perlakukan {column} sebagai data kategorik.
      reference: Kategori acuannya adalah {level}.
      sort: Urutkan baris menurut {items}; tanda minus berarti menurun.
      sum: Hitung {column} sebagai jumlah {items}.
      mean: Hitung {column} sebagai rata-rata {items}.
      reverse: Sebelumnya, balik skor {items} pada skala {low} sampai {high}.
      derive: Hitung {column} sebagai {expression}.
      filter: Ambil baris yang memenuhi {expression}.
      drop: Buang kolom {items}.
      split: "Bagi baris secara acak seperti <code>data.split</code> pada regreport: {train} data latih, {validation} data validasi, dan {test} data uji."
      split_in_order: "Bagi baris menurut urutan waktu, mulai dari yang paling awal: {train} data latih, {validation} data validasi, dan {test} data uji."
      by_calendar: Waktu diurutkan menurut kalender, bukan menurut abjad.
      oldest_first: Baris tersusun mulai dari yang terbaru. Balik urutannya.
      series: Tabel memuat satu deret untuk setiap {items}. Ambil setiap lag dan selisih di dalam deretnya sendiri; baris pertama setiap deret tidak memilikinya.
    model:
      formula: "{name}: {formula}, dengan {fit}."
      select: "Metode seleksinya: {how}."
      limits: Suku masuk jika nilai <i>p</i> di bawah {enter} dan keluar jika di atas {remove}.
      keep: Pertahankan {items} dalam model.
      event: Kejadian yang dimodelkan adalah {value}.
      weights: Bobotnya adalah {value}.
      standard_errors: Gunakan standar error {value}.
      box_cox: Terapkan transformasi Box–Cox dengan pangkat terbaik yang dibulatkan sampai tiga desimal.
      rows: Keluarkan baris {items}.
      outliers: Bangun ulang model tanpa baris yang residual <i>studentized</i>-nya di luar ±2.
      influential: Bangun ulang model tanpa baris yang jarak Cook-nya melebihi 4/<i>n</i>.
  marking:
    rubric: Rubrik
    keys: Kunci Jawaban
    partial: Bilangan mendapat poin penuh jika selisihnya dari kunci masih dalam ketelitian yang diminta. Bilangan mendapat {share} poinnya jika selisihnya tidak melebihi selisih kunci yang dibulatkan sampai dua angka atau dua desimal. Pada daftar, setiap butir yang salah membatalkan satu butir yang benar, dan menyebut semua kandidat tidak mendapat poin kecuali memang itu kuncinya.
    follows: Berikan poin penuh juga jika hasilnya sama dengan {rule} menurut jawaban mahasiswa itu sendiri.
    by_hand: lihat rubrik
    caption: Kunci untuk {id}
  solution:
    answers: Jawaban
    answer: "Jawaban: <b>{answer}</b>"
  feedback:
    total: "{total} dari {most} ({percent}%)"
    missing: Jawaban Anda belum diterima.
    held: Jawaban Anda belum dapat dinilai dan akan diperiksa asisten.
    provisional: Sebagian jawaban belum dinilai, sehingga total ini masih dapat bertambah.
    yours: "Jawaban Anda: <b>{answer}</b>"
    key: "Kunci: <b>{answer}</b>"
    score: <b>{points} dari {most}.</b>
    comment: "Catatan: {comment}"
  outcomes:
    right: Benar.
    followed: Berbeda dari kunci, tetapi diturunkan dengan benar dari jawaban Anda sebelumnya.
    coarse: Benar, tetapi kurang teliti daripada yang diminta.
    close: Mendekati kunci, tetapi belum seteliti yang diminta.
    nearly_followed: Mendekati hasil yang diturunkan dari jawaban Anda sebelumnya, tetapi belum seteliti yang diminta.
    partly: Benar sebagian.
    wrong: Belum benar.
    blank: Tidak dijawab.
    unreadable: Jawaban tidak terbaca dan akan diperiksa asisten.
    doubtful: Jawaban dapat dibaca dengan lebih dari satu cara dan akan diperiksa asisten.
    waiting: Jawaban ini mungkin diturunkan dari jawaban sebelumnya yang tidak terbaca, dan akan diperiksa asisten.
    by_hand: Menunggu penilaian asisten.
    absent: Jawaban soal ini belum diterima dan akan diperiksa asisten.
    given: Dinilai oleh asisten.
  figures:
    estimate: nilai koefisien
    std_error: standar error
    statistic: statistik uji
    p_value: nilai <i>p</i>
    lower: batas bawah
    upper: batas atas
    standardized: koefisien beta
    fit: hasil prediksi
    critical: nilai kritis
    df: derajat kebebasan
    df_residual: derajat kebebasan residual
    aic: AIC
    bic: BIC
  mistakes:
    r2_for_adjusted: Ini adalah <i>R</i>², sedangkan yang ditanyakan <i>R</i>² terkoreksi.
    adjusted_for_r2: Ini adalah <i>R</i>² terkoreksi, sedangkan yang ditanyakan <i>R</i>².
    r_for_r2: Ini adalah <i>R</i>, yaitu akar dari <i>R</i>².
    sum_for_mean_square: Ini adalah jumlah kuadrat. Rata-rata kuadrat diperoleh dengan membaginya dengan derajat kebebasan.
    mean_for_sum_of_squares: Ini adalah rata-rata kuadrat, sedangkan yang ditanyakan jumlah kuadrat.
    sigma_for_rmse: Ini adalah standar error residual, yang pembaginya derajat kebebasan. Pembagi RMSE adalah banyaknya baris.
    rmse_for_sigma: Ini adalah RMSE, yang pembaginya banyaknya baris. Pembagi standar error residual adalah derajat kebebasan.
    variance_for_sigma: Ini adalah rata-rata kuadrat residual. Standar error residual adalah akarnya.
    other_measure: Ini adalah ukuran galat yang lain. MAE, MSE, dan RMSE tidak dapat saling menggantikan.
    vif_verdict: Kesimpulannya terbalik. Bandingkan setiap VIF dengan batasnya; VIF yang mencapai batas menandakan multikolinearitas.
    transformed_scale: Angka ini masih dalam skala transformasi. Kembalikan ke skala asal.
    original_scale: Angka ini dalam skala asal, sedangkan yang ditanyakan skala transformasi.
    other_column: Ini adalah angka di sebelahnya, yaitu {source}.
    other_row: Ini adalah angka untuk {source}, pada baris lain.
    other_model: Ini adalah jawaban untuk model lain, yaitu {source}.
    sign: Tandanya terbalik.
    opposite: Yang benar adalah sebaliknya.
    reversed: Keputusannya terbalik. H<sub>0</sub> ditolak jika nilai <i>p</i> lebih kecil daripada α.
  review:
    unknown_id: NIM “{detail}” tidak ada dalam daftar kelas, sehingga jawabannya tidak dinilai.
    no_id: Pemilik jawaban tidak diketahui dari nama maupun isi berkas, sehingga jawabannya tidak dinilai.
    two_ids: Kiriman ini memuat NIM atau nama lebih dari satu mahasiswa ({detail}), sehingga tidak dinilai.
    empty: Kiriman ini kosong atau berupa spesifikasi awal yang belum diubah, sehingga bernilai 0. Mungkin berkasnya keliru.
    stray: Berkas ini bukan tabel maupun spesifikasi, sehingga tidak dibaca.
    repeated: Jawaban ini berbeda dari jawaban di {detail}, dan hanya NIM yang diketik yang menunjukkan pemiliknya.
    two_senders: Kiriman ini berasal dari “{detail}”, sedangkan kiriman lain dengan NIM yang sama berasal dari pengirim lain, sehingga tidak dinilai.
    other_key: Jawaban ini cocok dengan data milik {detail}, bukan dengan data milik NIM yang tertulis, sehingga tidak dinilai.
    order: Jawaban ini berbeda dari jawaban di {detail}, dan tidak diketahui mana yang lebih baru.
    changed: Nilai manual diberikan untuk jawaban “{detail}”, tetapi ada jawaban lain yang dikumpulkan, sehingga nilai itu tidak dipakai. Di berkas nilai manual, ubah poin atau catatannya agar berlaku bagi jawaban terbaru, atau hapus barisnya.
    missing: Belum mengumpulkan.
    no_key: Mahasiswa ini belum memiliki kunci. Jalankan <code>regreport assign</code> lagi.
    ragged: Sel pada baris ini lebih banyak daripada judul kolom. Jawabannya mungkin bergeser, sehingga tidak dinilai.
    column: Kolom “{detail}” tidak cocok dengan soal mana pun, atau soalnya sudah memiliki kolom.
    blank_column: Tidak ada yang menjawab soal ini, sehingga soal ini belum dinilai. Periksa formulirnya. Jika tidak ada masalah, beri satu mahasiswa nilai 0 untuk soal ini di berkas nilai manual; yang lain akan ikut mendapat 0.
    no_column: Tidak ada kolom jawaban untuk soal ini.
    unreadable: Jawaban “{detail}” tidak terbaca.
    doubtful: Angka pada jawaban “{detail}” benar, tetapi tanda desimal atau tanda persennya meragukan.
    waiting: Jawaban “{detail}” mungkin diturunkan dari jawaban sebelumnya yang tidak terbaca.
    absent: Kiriman ini tidak memuat jawaban soal ini.
    file: "Berkas tidak dapat dibaca: {detail}."
    spec: "Spesifikasi tidak dapat dijalankan: {detail}."
  settle:
    whose: Jalankan <code>grade</code> dengan {assign} untuk menetapkan pemiliknya, atau dengan {withdraw} untuk membatalkannya.
    if_theirs: Jalankan <code>grade</code> dengan {accept} jika memang miliknya, dengan {assign} jika milik mahasiswa lain, atau dengan {withdraw} untuk membatalkannya.
    repair: Nilai versi yang sudah diperbaiki atau yang lebih baru, atau jalankan <code>grade</code> dengan {withdraw}.
    order: Jika kiriman ini yang lebih baru, jalankan <code>grade</code> dengan {accept}; untuk membatalkannya, dengan {withdraw}.
    empty: Agar nilai 0 itu berlaku, jalankan <code>grade</code> dengan {accept}.
  report:
    scores:
      title: Sebaran Nilai
      marked: Dari {students} mahasiswa, {marked} sudah memperoleh nilai.
      spread: Nilainya berkisar dari {min}% sampai {max}%, dengan rata-rata {mean}% dan median {median}% ({figure}).
      unfinished: Sebanyak {count} mahasiswa masih memiliki jawaban yang belum dinilai atau perlu diperiksa, sehingga nilainya dapat berubah dan belum diberi huruf mutu.
      caption: Sebaran nilai mahasiswa
      grades: Huruf mutu
      graded: "{table} merangkum huruf mutu mahasiswa yang penilaiannya sudah selesai."
    questions:
      title: Analisis Butir Soal
      about: "{table} menunjukkan kinerja setiap soal."
      caption: Indeks kesukaran dan daya pembeda
      note: Indeks kesukaran adalah proporsi poin yang diperoleh; makin tinggi, makin mudah soalnya. Daya pembeda adalah korelasi poin soal dengan total poin soal lainnya; tanda pisah berarti salah satunya tidak beragam.
      hard: Soal {items} tergolong sukar, dengan indeks di bawah {limit}.
      weak: Daya pembeda soal {items} di bawah {limit}; periksa rumusan dan kuncinya.
    mistakes:
      title: Kesalahan Terbanyak
      caption: Kesalahan yang dikenali, dari yang paling sering
      about: "{table} memuat jawaban salah yang penyebabnya dapat dikenali."
      none: Tidak ada jawaban yang cocok dengan kesalahan yang dikenali.
    review:
      title: Perlu Diperiksa
      none: Tidak ada yang perlu diperiksa.
      about: Ada {count} hal yang perlu diperiksa ({table}). Semuanya tercantum di {file}.
      caption: Daftar yang perlu diperiksa
    similar:
      title: Jawaban yang Cocok dengan Kunci Lain
      about: Setiap mahasiswa pada {table} memberikan sedikitnya tiga jawaban yang salah untuk datanya sendiri, tidak cocok dengan kesalahan yang dikenali, tetapi benar untuk data seorang mahasiswa lain. Tidak ada pengurangan poin. Berkas data yang tertukar berakibat sama, jadi tanyakan dahulu sebelum menyimpulkan.
      none: Tidak ada jawaban salah yang mengarah ke kunci mahasiswa lain.
      caption: Jawaban yang cocok dengan kunci mahasiswa lain
