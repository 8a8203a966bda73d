aims:
  beside:
    unseen_errors: Pada amatan yang tidak dipakai untuk membentuk model, rataan kesalahan absolutnya {own}, sedangkan pada model utama {theirs}.
penalized:
  folds:
    by_unit: Semua amatan dari satu unit berada pada lipatan yang sama.
  curve:
    too_low: Nilai terkecil itu dipilih dari banyak nilai pada lipatan yang sama, sehingga cenderung lebih rendah daripada kesalahan prediksi pada amatan baru.
    held_out: Pada amatan yang disisihkan, RMSE-nya {rmse}.
  table_alone: '{table} menyajikan koefisiennya. Amatan terlalu sedikit untuk menghitung pembandingnya dengan metode kuadrat terkecil.'
  dash: Tanda pisah menandai koefisien yang tidak dapat diduga dengan metode kuadrat terkecil.
  shift: Relatif terhadap sebaran peubahnya, koefisien {term} berubah paling besar, dari {before} pada metode kuadrat terkecil menjadi {after}.
  drops_all: Lasso mengeluarkan semua peubah penjelas.
  keeps_all: Lasso tidak mengeluarkan satu pun peubah penjelas.
  none_left: Penalti menyusutkan semua koefisien regresi menjadi nol, sehingga model memprediksi nilai {response} yang sama untuk semua amatan.
  constant: Koefisien {items} bernilai nol karena nilai peubahnya tidak pernah berubah.
  explained: '{method} menjelaskan {percent} variasi {response} pada amatan yang dipakai untuk membentuknya.'
  residuals_caption: Sisaan {model}
  dropped_caution: Peubah yang dikeluarkan belum tentu tidak berhubungan, karena lasso cenderung mempertahankan satu saja dari beberapa peubah yang saling berkorelasi.
  predicts_nothing: Pada validasi silang, prediksi dengan peubah penjelas hampir tidak lebih baik daripada tanpa peubah tersebut.
  trace:
    shows: '{figure} memperlihatkan koefisien baku yang menyusut menuju nol seiring membesarnya penalti.'
  no_tests: Penalti sengaja membuat koefisien berbias, sehingga galat baku dan uji hipotesis tidak berlaku untuknya.
shrunken:
  sizes: Pada {method}, koefisien bakunya adalah {items}.
theory:
  fits:
    ridge_where: dengan <i>s<sub>j</sub></i> simpangan baku peubah penjelas ke-<i>j</i> (berpembagi <i>n</i>). Metode ini menyusutkan koefisien bersama-sama tanpa mengeluarkan peubah. VIF koefisien <i>ridge</i> ({marquardt}) mengukur pembesaran ragam yang masih tersisa.
    lasso_where: dengan <i>s<sub>j</sub></i> simpangan baku peubah penjelas ke-<i>j</i> (berpembagi <i>n</i>). Metode ini dapat menyusutkan koefisien tepat menjadi nol, sehingga sekaligus menyeleksi peubah.
  penalized:
    about: Jika terjadi multikolinearitas, koefisien kuadrat terkecil sangat berubah-ubah dari satu sampel ke sampel lain. Penalti atas besarnya koefisien memperkecil ragam itu dengan menerima sedikit bias. Kekuatan penalti dinyatakan dengan λ, dan λ&nbsp;=&nbsp;0 menghasilkan metode kuadrat terkecil. Karena koefisiennya berbias, galat baku dan uji yang biasa tidak berlaku.
    tuning: Nilai-nilai penalti dibandingkan melalui validasi silang ({hastie}). Amatan dibagi menjadi beberapa lipatan, setiap lipatan diprediksi dari lipatan lainnya, dan λ terbaik adalah yang RMSE-nya terkecil. Jejak koefisien (<i>trace</i>) menunjukkan perubahan setiap koefisien menurut λ.
tutorial:
  headings:
    penalized_fit: Nilai Dugaan dan Sisaan
  penalized:
    idea: Jika peubah penjelas saling berkorelasi, koefisien yang sangat berbeda dapat sama-sama sesuai dengan data, sehingga hasil metode kuadrat terkecil tidak stabil. Penalti membebani koefisien yang besar. Dengan <i>s<sub>j</sub></i> simpangan baku peubah penjelas ke-<i>j</i> (berpembagi <i>n</i>), yang diminimumkan adalah
    folds: λ tidak dapat dipilih dari sisaan, karena jumlah kuadratnya selalu terkecil pada λ&nbsp;=&nbsp;0. Karena itu, amatan dibagi menjadi beberapa lipatan, dan setiap lipatan diprediksi dari lipatan lainnya.
    no_tests: Tidak ada uji yang dilakukan. Suatu uji mengandaikan penduga berpusat pada koefisien yang sebenarnya, padahal penalti sengaja menggesernya.
    row: 'Koefisien sudah dikembalikan ke skala asal peubahnya, sehingga dipakai seperti biasa. Untuk {row}, nilai dugaan dan sisaannya adalah:'
class:
  task:
    model:
      penalty:
        lasso: Gunakan λ dengan RMSE validasi silang terkecil di antara <code>signif(10^(k/20), 3)</code>, untuk 81 bilangan bulat <code>k</code> (41 jika baris tidak lebih banyak daripada koefisien regresi), yang menurun dari nilai terkecil yang mengeluarkan semua peubah penjelas.
r_code:
  helpers:
    penalized: Menduga model pada serangkaian penalti, dan memprediksi setiap lipatan dari lipatan lainnya. Kolom yang konstan diberi koefisien nol.
heads:
  ridge_beta: Koefisien baku ridge
  lasso_beta: Koefisien baku lasso
axes:
  penalized_beta: Koefisien baku
