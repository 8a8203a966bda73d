headings:
  changes: Apa yang Berubah

changes:
  first: Ini adalah analisis pertama, sehingga belum ada pembandingnya.
  alone: Tidak ada analisis terdahulu yang dapat dijadikan pembanding.
  intercept: konstanta
  coefficient: koefisien {name}
  of_model: "Untuk model {name}:"
  alerts:
    below: "Peringatan: {what} sebesar {value}, di bawah batas {limit}."
    above: "Peringatan: {what} sebesar {value}, di atas batas {limit}."
    equals: "Peringatan: {what} adalah {value}, sama dengan nilai yang diwaspadai."
    changes_by: "Peringatan: {what} berubah dari {before} menjadi {value}, sedangkan batas perubahannya {limit}."
    missing: "Peringatan: {what} sedang dipantau, tetapi tidak terdapat dalam hasil analisis ini."
    redefined: "Peringatan: {what} adalah {value}, tetapi maknanya berbeda dengan pada analisis sebelumnya, sehingga tidak dinilai. Periksa apakah aturan peringatan ini masih sesuai."
    restated: Kedua angka berasal dari model dengan bentuk yang sama, sehingga salah satunya berbeda dengan angka dalam laporannya sendiri.
    empty: kosong
  faults:
    alert: "Peringatan: data bermasalah."
    column: Berkas {files} tidak memuat nilai pada kolom {columns}, sehingga {count} barisnya tidak dapat digunakan. Jika kolom itu bernama lain di sana, satukan kedua namanya melalui <code>data.rename</code>.
    spelling: Berkas {files} memuat kolom {spelling}, bukan {columns}, sehingga {count} barisnya tidak dapat digunakan. Jika keduanya kolom yang sama, tulis {rename} pada <code>data.rename</code>.
    standing: Masalah ini ditemukan pada analisis ke-{run} dan belum diperbaiki.
    accept: Jika data memang sudah benar, tulis {setting} pada <code>monitor</code>.
    still_unusable: Sebanyak {count} baris, mulai dari baris {first}, tidak dapat digunakan.
    still_outside: Sebanyak {count} baris, mulai dari baris {first}, sudah berada di luar jendela analisis saat diterima. Periksa tanggalnya.
    still_repeated: Sebanyak {count} baris, mulai dari baris {first}, merupakan salinan baris lain dan terhitung ulang. Hapus salinan tersebut.
    missing: Terdapat nilai kosong pada kolom {columns}, dan {count} dari {of} baris baru tidak dapat digunakan.
    filter: Penyaringan mengeluarkan {count} dari {of} baris baru, dengan proporsi yang jauh lebih besar daripada sebelumnya. Periksa penulisan nilainya.
    window: Sebanyak {count} dari {of} baris baru berada di luar jendela analisis. Periksa tanggalnya.
    other: Sebanyak {count} dari {of} baris baru tidak dapat digunakan oleh model.
    repeated: Sebanyak {count} dari {of} baris baru merupakan salinan baris lain dan terhitung ulang. Hapus salinan tersebut.
    shrunk: Jumlah baris turun dari {of} menjadi {count}. Periksa kelengkapan datanya.
    moved: Jumlah baris turun dari {of} menjadi {count} dalam jendela analisis yang berakhir pada {newest}. Periksa tanggalnya.
    cut_off: Berkas bertambah besar, tetapi hanya {count} baris pertamanya yang dibaca. Hapus <code>data.rows</code>.
    retyped: Jenis nilai pada kolom {columns} berubah, sehingga model tidak dapat diuji terhadap model sebelumnya. Tetapkan jenisnya melalui <code>data.types</code>.
  subjects:
    path: nilai {path}
    in_model: "{what} pada model {model}"
    r2: nilai <i>R</i>²
    adj_r2: nilai <i>R</i>² terkoreksi
    sigma: standar error residual
    n: jumlah observasi
    estimate: "{coefficient}"
    p_value: nilai <i>p</i> untuk {coefficient}
  headline:
    moved: Kesimpulan telah berubah sejak analisis ke-{run} ({date}).
    in_doubt: "Kesimpulan analisis ke-{run} ({date}) perlu ditinjau ulang: modelnya tidak menjelaskan data baru sebaik data lama."
    faulty: Sebelum data diperbaiki, hasil ini belum dapat menguatkan maupun membantah analisis ke-{run} ({date}).
    steady: Tidak terdapat bukti bahwa kesimpulan berubah sejak analisis ke-{run} ({date}).
    differs: Kesimpulan berbeda dengan kesimpulan analisis ke-{run} ({date}).
    same: Kesimpulan pada dasarnya sama dengan kesimpulan analisis ke-{run} ({date}).
    untested: Ada tidaknya perubahan kesimpulan sejak analisis ke-{run} ({date}) tidak dapat diuji.
  causes:
    spec: Spesifikasi kini meminta analisis yang berbeda, sehingga perbedaan hasil tidak dapat dianggap berasal dari data dan tidak diuji secara statistik.
    version: Versi perangkat lunak ini memberikan hasil lain untuk data dan spesifikasi analisis tersebut, sehingga perbedaan hasil tidak dapat dianggap berasal dari data dan tidak diuji secara statistik.
    unknown: Analisis tersebut tidak dapat diulang dari spesifikasi dan data yang tersimpan, sehingga hanya hasil tersimpannya yang dibandingkan.
    wording: Spesifikasi juga disunting, tetapi model dan persiapan datanya tetap.
    harmless_version: Versi perangkat lunak berubah, tetapi koefisien yang dihasilkannya untuk data analisis tersebut tetap sama.
    recomputed: Versi perangkat lunak ini memberikan angka lain untuk data analisis tersebut, tetapi kesimpulannya sama. Perbandingan ini menggunakan angka tersebut.
    also_version: Versi perangkat lunak juga berubah.
  rows:
    added: Data bertambah {count} baris.
    removed: Sebanyak {count} baris dihapus.
    edited: Sebanyak {count} baris disunting, yaitu pada kolom {items}.
    window: Sebanyak {count} baris lama keluar dari jendela analisis.
    left: Sebanyak {count} baris masih ada dalam data, tetapi tidak lagi dianalisis.
    same: Tidak ada baris yang ditambahkan, dihapus, atau disunting.
    total: Jumlah baris yang dianalisis berubah dari {before} menjadi {now}.
    same_total: Jumlah baris yang dianalisis tetap {now}.
  columns:
    added: Terdapat kolom baru, yaitu {items}.
    removed: Kolom {items} tidak ada lagi.
    retyped: Jenis nilai pada kolom {items} berubah.
  levels:
    added: Terdapat kategori baru pada {name}, yaitu {items}.
    removed: Kategori {items} pada {name} tidak muncul lagi.
  drift:
    mean: "Nilai {name} bergeser: rata-ratanya {now} pada data baru, sedangkan sebelumnya {before}."
    spread: "Keragaman {name} berubah: standar deviasinya {now} pada data baru, sedangkan sebelumnya {before}."
    share: "Komposisi {name} berubah: kategori {level} mencakup {now} data baru, sedangkan sebelumnya {before}."
    others: Pergeseran juga terjadi pada {items}.
  chosen:
    plain: Model {now} kini terpilih menggantikan model {before}.
    chance: Model {now} kini terpilih menggantikan model {before}, tetapi tidak terdapat bukti bahwa keduanya berubah melebihi fluktuasi acak.
  fit: Metode yang digunakan kini {now}, bukan lagi {before}.
  response: Variabel dependen kini {now}, bukan lagi {before}, sehingga koefisiennya tidak dapat dibandingkan.
  power: Pangkat Box-Cox dihitung ulang, sehingga skala koefisien berbeda.
  rebased: Kategori acuan {variable} kini {now}, bukan lagi {before}, sehingga makna koefisien yang bergantung padanya berubah.
  restated: Untuk membandingkan koefisien, data saat ini juga dianalisis dengan suku, skala, dan kategori acuan dari analisis sebelumnya.
  wild_rows: Baris {items} pada analisis sebelumnya terletak jauh dari baris lain. Baris tersebut tidak disertakan dalam pengujian ini, tetapi tetap digunakan oleh model, sehingga nilainya perlu diperiksa.
  converges: Model kini konvergen, sedangkan sebelumnya tidak.
  diverges: Model tidak lagi konvergen, sehingga hasilnya tidak dapat diandalkan.
  separated: Kini terjadi pemisahan (<i>separation</i>), sehingga sebagian koefisien tidak memiliki nilai berhingga.
  not_separated: Pemisahan (<i>separation</i>) tidak lagi terjadi.
  moves:
    tested: "{coefficient} berubah dari {before} menjadi {now}, melebihi yang dapat dijelaskan oleh fluktuasi acak."
    outside: "{coefficient} berubah dari {before} menjadi {now}, di luar interval kepercayaan sebelumnya."
    plain: "{coefficient} berubah dari {before} menjadi {now}."
    sign: Tandanya berbalik.
    gained: Koefisien ini kini signifikan ({now}), sedangkan sebelumnya tidak ({before}).
    lost: Koefisien ini tidak lagi signifikan ({now}), berbeda dengan sebelumnya ({before}).
    others: Perubahan juga terjadi pada {items}.
  terms:
    added: Model kini memuat {items}.
    removed: Model tidak lagi memuat {items}.
  verdicts:
    violated: Asumsi {items} kini ditolak.
    met: Asumsi {items} tidak lagi ditolak.
  chance:
    opening: Perbedaan berikut masih dalam batas fluktuasi acak, sehingga tidak dianggap sebagai perubahan kesimpulan.
    unclear: Perbedaan berikut mungkin hanya fluktuasi acak.
    significance: Nilai <i>p</i> untuk {items} melintasi taraf {alpha}.
    sign: Tanda {items} berbalik.
  prediction:
    error: Model sebelumnya memprediksi {count} baris baru dengan galat (RMSE) sebesar {now}, sedangkan galat yang diharapkan sekitar {before}.
    bare: Model sebelumnya memprediksi {count} baris baru dengan galat (RMSE) sebesar {now}.
    accuracy: Dari {count} baris baru, {now} diklasifikasikan dengan tepat oleh model sebelumnya, dibandingkan dengan {before} pada data model itu sendiri.
    accuracy_held_out: Model sebelumnya mengklasifikasikan {now} baris baru (<i>n</i>&nbsp;=&nbsp;{count}) dengan tepat, dibandingkan {before} pada baris yang disisihkan untuk mengujinya.
    too_high: Secara rata-rata, prediksinya terlalu tinggi sebesar {size}.
    too_low: Secara rata-rata, prediksinya terlalu rendah sebesar {size}.
    coverage: Interval prediksi {level} dari model itu memuat {share} nilai baru.
    left_out: Sebanyak {count} baris baru tidak dapat diprediksi oleh model sebelumnya karena tidak lengkap atau memuat kategori atau nilai di luar cakupan model.
  departure:
    chow: Data baru menyimpang dari pola hubungan sebelumnya, melebihi yang dapat dijelaskan oleh fluktuasi acak (uji tipe Chow, {p}).
    errors: Galat pada data baru lebih besar daripada yang dapat dijelaskan oleh fluktuasi acak ({p}).
    none: Tidak terdapat cukup bukti bahwa data baru mengikuti pola hubungan yang berbeda.
  trend:
    about: "{figure} menunjukkan perkembangan model yang mendasari kesimpulan selama {count} kali analisis."
    cut: Hanya {shown} koefisien yang ditampilkan.
    gaps: Bagian yang kosong berarti model pada analisis itu tidak memiliki nilai tersebut atau menggunakan skala atau kategori acuan lain.
    captions:
      intervals: Koefisien beserta interval kepercayaannya dan kebaikan model pada setiap analisis
      estimates: Koefisien dan kebaikan model pada setiap analisis
      fit: Kebaikan model pada setiap analisis
    run: Analisis ke-
    r2: R²
    deviance_explained: Proporsi devians yang dijelaskan
    rmse: RMSE pada data latih
