fits:
  ridge: regresi <i>ridge</i>
  lasso: regresi lasso

headings:
  penalty: Parameter Penalti
  penalized_fit: Kesesuaian Model

heads:
  ridge_estimate: Ridge
  lasso_estimate: Lasso
  ridge_beta: Koefisien terstandar ridge
  ridge_vif: VIF ridge
  lasso_beta: Koefisien terstandar lasso

axes:
  log_penalty: log₁₀ λ
  tuning_error: RMSE validasi silang
  penalized_beta: Koefisien terstandar

assumptions:
  drop_or_shrink: Pada analisis lanjutan, pelanggaran ini dapat ditangani dengan {remedy}, atau dengan menyusutkan koefisien melalui regresi <i>ridge</i> atau lasso.

correlation:
  only: Koefisien korelasi Pearson antara {a} dan {b} sebesar {r}.

scatter:
  unclear:
    faint: Garis trennya {items}, tetapi tidak tegas.

steps:
  penalty: Penalti dinilai melalui validasi silang dan jejak koefisien.

aims:
  beside:
    unseen_errors: Pada observasi yang tidak dipakai untuk membentuk model, rata-rata kesalahan absolutnya {own}, sedangkan pada model utama {theirs}.

advice:
  ridge: regresi <i>ridge</i> atau lasso
  lasso: regresi lasso

penalized:
  tuned: Penalti {method}, yaitu λ&nbsp;=&nbsp;{penalty}, dipilih melalui validasi silang {folds} lipatan.
  given: Penalti {method} ditetapkan sebesar λ&nbsp;=&nbsp;{penalty}.
  folds:
    by_unit: Semua observasi dari satu unit berada pada lipatan yang sama.
    in_order: Setiap lipatan berupa satu rentang waktu yang berurutan.
  curve:
    caption: RMSE validasi silang {model} pada setiap penalti; lingkaran menandai nilai terkecil dan garis putus-putus menandai penalti yang dipakai
    shows: "{figure} menunjukkan kesalahan prediksi ketika setiap lipatan diprediksi dari lipatan lainnya."
    dips: RMSE turun dari {weakest} pada penalti terlemah menjadi {least} pada λ&nbsp;=&nbsp;{best}, lalu naik hingga {strongest} ketika koefisien menyusut mendekati nol.
    flat: RMSE terkecil, yaitu {least} pada λ&nbsp;=&nbsp;{best}, berselisih tidak lebih dari 1% dengan {weakest} pada penalti terlemah, sehingga penyusutan hampir tidak memperbaiki prediksi.
    rises: RMSE terkecil, yaitu {least}, dicapai pada penalti terlemah yang dicoba, sehingga penyusutan tidak memperbaiki prediksi.
    falls: RMSE terkecil, yaitu {least} pada λ&nbsp;=&nbsp;{best}, berselisih tidak lebih dari 1% dengan {strongest} pada penalti terkuat, ketika koefisien regresi hampir tidak bersisa.
    at_given: Pada penalti yang dipakai, nilainya {rmse}.
    too_low: Nilai terkecil itu dipilih dari banyak nilai pada lipatan yang sama, sehingga cenderung lebih rendah daripada kesalahan prediksi pada observasi baru.
    nested: Jika penalti dipilih ulang tanpa menyertakan lipatan yang diprediksi, RMSE-nya {rmse}.
    held_out: Pada observasi yang disisihkan, RMSE-nya {rmse}.
  trace:
    caption: Jejak koefisien {model}; garis putus-putus menandai penalti yang dipakai
    shows: "{figure} memperlihatkan koefisien terstandar yang menyusut menuju nol seiring membesarnya penalti."
    keyed: Legenda memuat {count} koefisien yang jejaknya paling jauh dari nol.
    sign_changes: Koefisien {items} berganti tanda di sepanjang jejak itu, sehingga arahnya bergantung pada besar penalti.
    steady: Tidak ada koefisien yang berbalik arah di sepanjang jejak itu.
    last:
      ridge: Pada penalti terkuat, yang terbesar adalah koefisien {items}.
      lasso: Yang terakhir menjadi nol adalah koefisien {items}.
  caption: Koefisien {model}
  table: "{table} menyandingkan koefisien tersebut dengan hasil metode kuadrat terkecil."
  table_alone: "{table} menyajikan koefisiennya. Observasi terlalu sedikit untuk menghitung pembandingnya dengan metode kuadrat terkecil."
  no_tests: Penalti sengaja membuat koefisien berbias, sehingga standar error dan uji hipotesis tidak berlaku untuknya.
  dash: Tanda pisah menandai koefisien yang tidak dapat diestimasi dengan metode kuadrat terkecil.
  shift: Relatif terhadap sebaran variabelnya, koefisien {term} berubah paling besar, dari {before} pada metode kuadrat terkecil menjadi {after}.
  opposite: Dengan penalti, tanda koefisien {items} berlawanan dengan hasil metode kuadrat terkecil.
  vif: VIF terbesar turun dari {before} pada metode kuadrat terkecil menjadi {after} pada regresi <i>ridge</i>.
  vif_below_one: Berbeda dengan VIF biasa, VIF koefisien <i>ridge</i> dapat bernilai kurang dari 1.
  dropped:
    one: Lasso mengeluarkan {items} dengan menyusutkan koefisiennya menjadi nol.
    many: Lasso menyusutkan {count} dari {total} koefisien regresi menjadi nol, sehingga {items} keluar dari model.
  drops_all: Lasso mengeluarkan semua variabel independen.
  keeps_all: Lasso tidak mengeluarkan satu pun variabel independen.
  none_left: Penalti menyusutkan semua koefisien regresi menjadi nol, sehingga model memprediksi nilai {response} yang sama untuk semua observasi.
  constant: Koefisien {items} bernilai nol karena nilai variabelnya tidak pernah berubah.
  twins:
    ridge: Di antara {items} terdapat kolom yang kembar, dan regresi <i>ridge</i> membagi pengaruhnya sama rata.
    lasso: Di antara {items} terdapat kolom yang kembar. Lasso mempertahankan paling banyak kolom yang pertama, meskipun kembarannya sama baiknya.
  explained: '{method} menjelaskan {percent} variasi {response} pada observasi yang dipakai untuk membentuknya.'
  explained_beside: '{method} menjelaskan {percent} variasi {response}, dibandingkan dengan {usual} pada metode kuadrat terkecil, yang <i>R</i>²-nya pada data latih selalu tertinggi.'
  parameters: Dengan penalti ini, {count} koefisien model setara dengan {parameters} parameter bebas.
  unsteady: Tafsiran untuk {items} belum pasti karena tanda koefisiennya bergantung pada besar penalti.
  residuals_caption: Residual {model}
  biased: Koefisien {method} sengaja disusutkan dan tidak diuji, sehingga hanya menggambarkan cara model memprediksi dan tidak membuktikan adanya hubungan.
  dropped_caution: Variabel yang dikeluarkan belum tentu tidak berhubungan, karena lasso cenderung mempertahankan satu saja dari beberapa variabel yang saling berkorelasi.
  predicts_nothing: Pada validasi silang, prediksi dengan variabel independen hampir tidak lebih baik daripada tanpa variabel tersebut.

shrunken:
  tested_in: '{items} diuji pada model {model} dengan {method}, karena {own} tidak menyediakan uji.'
  predicts: Prediksi didasarkan pada model {model}.
  why: Tanpa penalti, VIF terbesar mencapai {vif}, sedangkan batasnya {limit}. Multikolinearitas ini ditangani dengan {items}.
  inflated: Kemungkinan penyebabnya adalah multikolinearitas (VIF&nbsp;=&nbsp;{vif}), yang membuat koefisien {x} kurang presisi.
  size: '{beta} untuk {x} ({tag})'
  sizes: Pada {method}, koefisien terstandarnya adalah {items}.
  as_expected: Tandanya sesuai dengan arah yang dihipotesiskan pada {items}.
  unexpected: Tandanya berlawanan dengan arah yang dihipotesiskan pada {items}.
  of_model: '{caption}, pada model {model}'
  decides_nothing: Koefisien {method} tidak diuji, sehingga tidak mengubah keputusan atas hipotesis.
  training_columns: Kolom {items} dihitung dari data latih.

theory:
  headings:
    penalized: Regresi dengan Penalti
  fits:
    ridge: Regresi <i>ridge</i> ({hoerl}) meminimumkan
    ridge_where: dengan <i>s<sub>j</sub></i> standar deviasi variabel independen ke-<i>j</i> (berpembagi <i>n</i>). Metode ini menyusutkan koefisien bersama-sama tanpa mengeluarkan variabel. VIF koefisien <i>ridge</i> ({marquardt}) mengukur pembesaran varians yang masih tersisa.
    lasso: Regresi lasso ({tibshirani}) meminimumkan
    lasso_where: dengan <i>s<sub>j</sub></i> standar deviasi variabel independen ke-<i>j</i> (berpembagi <i>n</i>). Metode ini dapat menyusutkan koefisien tepat menjadi nol, sehingga sekaligus menyeleksi variabel.
  penalized:
    about: Jika terjadi multikolinearitas, koefisien kuadrat terkecil sangat berubah-ubah dari satu sampel ke sampel lain. Penalti atas besarnya koefisien memperkecil varians itu dengan menerima sedikit bias. Kekuatan penalti dinyatakan dengan λ, dan λ&nbsp;=&nbsp;0 menghasilkan metode kuadrat terkecil. Karena koefisiennya berbias, standar error dan uji yang biasa tidak berlaku.
    tuning: Nilai-nilai penalti dibandingkan melalui validasi silang ({hastie}). Observasi dibagi menjadi beberapa lipatan, setiap lipatan diprediksi dari lipatan lainnya, dan λ terbaik adalah yang RMSE-nya terkecil. Jejak koefisien (<i>trace</i>) menunjukkan perubahan setiap koefisien menurut λ.

tutorial:
  headings:
    penalty: Memilih Penalti
    shrunken: Koefisien yang Disusutkan
    penalized_fit: Nilai Prediksi dan Residual
  penalized:
    idea: Jika variabel independen saling berkorelasi, koefisien yang sangat berbeda dapat sama-sama sesuai dengan data, sehingga hasil metode kuadrat terkecil tidak stabil. Penalti membebani koefisien yang besar. Dengan <i>s<sub>j</sub></i> standar deviasi variabel independen ke-<i>j</i> (berpembagi <i>n</i>), yang diminimumkan adalah
    ridge: Suku pertama kecil jika model dekat dengan data, suku kedua kecil jika koefisiennya kecil, dan λ mengatur imbangan keduanya. Kuadrat bilangan di dekat nol hampir tidak menambah penalti, sehingga regresi <i>ridge</i> menyusutkan koefisien tanpa menjadikannya nol.
    lasso: Suku pertama kecil jika model dekat dengan data, suku kedua kecil jika koefisiennya kecil, dan λ mengatur imbangan keduanya. Nilai mutlak menambah penalti dengan laju yang tetap, juga di dekat nol, sehingga lasso menjadikan koefisien yang kurang berguna tepat nol.
    folds: λ tidak dapat dipilih dari residual, karena jumlah kuadratnya selalu terkecil pada λ&nbsp;=&nbsp;0. Karena itu, observasi dibagi menjadi beberapa lipatan, dan setiap lipatan diprediksi dari lipatan lainnya.
    share: Akibat penalti terlihat jika koefisien {term} dibagi dengan nilainya pada metode kuadrat terkecil. Rasio antara 0 dan 1 berarti koefisien menyusut, sedangkan rasio negatif berarti tandanya berbalik.
    no_tests: Tidak ada uji yang dilakukan. Suatu uji mengandaikan hasil estimasi berpusat pada koefisien yang sebenarnya, padahal penalti sengaja menggesernya.
    row: 'Koefisien sudah dikembalikan ke skala asal variabelnya, sehingga dipakai seperti biasa. Untuk {row}, nilai prediksi dan residualnya adalah:'

remedies:
  names:
    penalty: "{method}"

form:
  labels:
    penalty: Penalti (λ)
  help:
    penalty: Kosongkan agar dipilih melalui validasi silang.
  remedies:
    ridge: {offer: Bandingkan dengan regresi ridge, label: Ridge}
    lasso: {offer: Bandingkan dengan regresi lasso, label: Lasso}

class:
  task:
    model:
      penalty:
        ridge: Gunakan λ dengan RMSE validasi silang terkecil di antara <code>signif(10^(k/10), 3)</code>, untuk 81 bilangan bulat <code>k</code> yang menurun dari <code>ceiling(10 * log10(100 * n))</code>.
        lasso: Gunakan λ dengan RMSE validasi silang terkecil di antara <code>signif(10^(k/20), 3)</code>, untuk 81 bilangan bulat <code>k</code> (41 jika baris tidak lebih banyak daripada koefisien regresi), yang menurun dari nilai terkecil yang mengeluarkan semua variabel independen.

r_code:
  tuning_folds: Lipatan untuk membandingkan penalti, menurut nomor baris dalam berkas.
  tuning: RMSE validasi silang di kedua ujung rentang, pada nilai terkecilnya, dan pada penalti yang dipakai. Nilai terkecil itu terlalu rendah untuk baris baru.
  helpers:
    ridge: Regresi ridge dengan lm.ridge. Jika lambda tidak diberikan, nilainya dipilih melalui validasi silang.
    lasso: Regresi lasso dengan glmnet, dengan ketelitian penuh. Dari kolom yang kembar, hanya yang pertama dipakai. Jika lambda tidak diberikan, nilainya dipilih melalui validasi silang.
    penalized: Mengestimasi model pada serangkaian penalti, dan memprediksi setiap lipatan dari lipatan lainnya. Kolom yang konstan diberi koefisien nol.
    predict.penalized: Prediksi dari model dengan penalti.
    ridge_vif: VIF menurut Marquardt. Lambda 0 menghasilkan VIF biasa.
