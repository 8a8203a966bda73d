units:
  covers: Data tersebut merupakan data panel dengan {units} unit ({unit}) dan {periods} periode, dari {first} sampai {last}.
  balanced: Setiap unit diamati pada semua periode, sehingga panelnya seimbang (<i>balanced</i>).
  unbalanced: Setiap unit diamati selama {fewest} sampai {most} periode, sehingga panelnya tidak seimbang (<i>unbalanced</i>).
  staggered: Setiap unit hanya diamati pada {most} periode di antaranya, sehingga panelnya tidak seimbang (<i>unbalanced</i>).
  recognised: Data tersebut merupakan data panel dengan {units} unit ({unit}) dan {periods} periode ({time}).
  lag: Nilai <i>lag</i> diambil dari unit yang sama, dan dianggap hilang jika periode sebelumnya tidak tersedia.
  within: Hanya periode yang berurutan pada unit yang sama yang dianggap berdekatan.
  newey_west: Nilai <i>lag</i> hanya diambil dari periode yang berurutan pada unit yang sama, dan batasnya ditentukan oleh deret yang terpanjang.
  split: Data dibagi secara acak menurut unit menjadi {items}. Statistik deskriptif mencakup semua baris, sedangkan model diestimasi hanya dari data latih.
  folds: Untuk validasi silang, data dibagi menurut unit menjadi {folds} lipatan, dan setiap lipatan diprediksi dengan model yang dibangun ulang dari lipatan lainnya.
  row: {year: '{unit} tahun {time}', period: '{unit} periode {time}'}
  independence: nonautokorelasi
  ignored: Karena data berbentuk panel, observasi dari unit ({unit}) yang sama tidak dapat dianggap saling bebas, sehingga nilai <i>p</i> model ini mungkin terlalu kecil.
  ignored_untested: Karena data berbentuk panel, observasi dari unit ({unit}) yang sama tidak dapat dianggap saling bebas, dan model ini tidak memperhitungkannya.
  may_be_biased: Koefisien juga berbias apabila ciri tetap setiap unit berkaitan dengan variabel independen; hal itu dapat diperiksa dengan regresi data panel (CEM, FEM, dan REM, dengan uji Chow dan uji Hausman).
  one_series: Pengujian ini memperlakukan semua baris sebagai satu deret, termasuk pada pergantian unit, sehingga angkanya hanya berupa perkiraan.
  retest:
    term: "{term} ({p})"
    holds: Dengan standar error klaster menurut {column}, {items} tetap signifikan.
    lost: Dengan standar error klaster menurut {column}, {items} tidak lagi signifikan, sehingga temuan tersebut belum dapat diandalkan.
    gained: Dengan standar error klaster menurut {column}, {items} menjadi signifikan, sehingga keputusannya bergantung pada standar error yang dipakai.
    also_holds: Adapun {items} tetap signifikan.
    none_holds: Belum cukup bukti bahwa {response} berhubungan dengan {items}.
    ahead: Untuk menangani pelanggaran ini, uji signifikansi diulang dengan standar error klaster pada bagian uji ketahanan.
    ahead_too: Pelanggaran ini juga ditangani dengan standar error klaster pada bagian uji ketahanan.
    caption: '{measure} beserta interval kepercayaan {level} menurut standar error klaster'
    classical: Tabel ini memakai standar error biasa.
    overall_lost: Dengan standar error klaster menurut {column}, uji simultan tidak lagi signifikan ({p}).
    overall_gained: Dengan standar error klaster menurut {column}, uji simultan menjadi signifikan ({p}).
  task:
    panel: Tabel merupakan data panel, dengan unit pada {unit} dan periode pada {time}. Ambil setiap lag di dalam unitnya sendiri; nilainya hilang jika periode sebelumnya tidak tersedia.
    split: "Bagi data menurut unit. Di R, dengan {data} sebagai data yang sudah diurutkan, unit diambil menurut urutan {code}. Setiap bagian mengambil unit sampai proporsi kumulatifnya tercapai; setengah unit dibulatkan ke atas. Bangun model hanya dengan data latih."
    clustered: Bentuk klaster menurut {column}, dan gunakan banyaknya klaster dikurangi satu sebagai derajat kebebasan residual pada setiap uji.
clusters:
  kind: klaster
  note: Standar error dihitung dengan klaster menurut {column} ({count} klaster), dan ujinya memakai derajat kebebasan {df}.
  too_few: Karena hanya ada {count} klaster, standar error klaster cenderung terlalu kecil, sehingga nilai <i>p</i>-nya perlu ditafsirkan dengan hati-hati.
  lesson: Standar error di sini dihitung dengan klaster menurut {column}, yang memakai residual setiap klaster dan bukan <i>s</i>, sehingga nilainya diambil dari hasil komputer. Karena ada {count} klaster, derajat kebebasan ujinya {count}&nbsp;−&nbsp;1&nbsp;=&nbsp;{df}.
remedies:
  clustered: Uji hipotesis dan interval kepercayaan memakai standar error klaster menurut {column}, yang memperhitungkan heteroskedastisitas dan korelasi di dalam setiap klaster. Dengan {count} klaster, derajat kebebasan ujinya {df}. Koefisien dan residual tidak berubah.
theory:
  errors:
    clustered: Standar error klaster ({arellano}) mengisi <i>Ω</i> dengan hasil kali semua residual dalam klaster yang sama, dikalikan <i>G</i>(<i>n</i>&nbsp;−&nbsp;1)/[(<i>G</i>&nbsp;−&nbsp;1)(<i>n</i>&nbsp;−&nbsp;<i>k</i>)] untuk <i>G</i> klaster. Ujinya memakai derajat kebebasan <i>G</i>&nbsp;−&nbsp;1.
assumptions:
  skipped:
    several_series: Karena data berbentuk panel dan bukan satu deret, {items} tidak dilakukan.
  robust:
    clustered: standar error klaster
advice:
  clustered: memakai standar error klaster
skipped:
  several_series: Dalam analisis ini {test} tidak dilakukan karena memperlakukan data sebagai satu deret, sedangkan datanya berbentuk panel.
no_verdict:
  several_series: Pada data panel, tidak ditemukannya autokorelasi belum menunjukkan bahwa observasi dari unit yang sama saling bebas, sehingga hasil ini tidak dijadikan dasar kesimpulan.
words:
  winsorized: "{name} hasil winsorisasi"
sample:
  winsorized: Untuk membatasi pengaruh nilai ekstrem, dilakukan winsorisasi terhadap {items} pada persentil {low} dan {high}, yaitu nilai di luar kedua batas itu diganti dengan nilai batasnya.
class:
  task:
    conventions:
      winsorize: <code>winsorize(x, p)</code> mengganti nilai di luar <code>quantile(x, c(p, 1 - p))</code> dengan batas tersebut; <code>p</code> bernilai 0.01 jika tidak disebutkan.
r_code:
  row_lists_by_unit: Unit diacak secara utuh (seed {seed}); barisnya ditulis menurut nomornya dalam berkas
  by_unit: Data berbentuk panel, sehingga uji diulang dengan standar error klaster menurut unit
  helpers:
    lag_period: Nilai n periode sebelumnya pada unit yang sama
    stretches: Menomori rangkaian periode yang berurutan pada satu unit
    panel_bgtest: Uji Breusch-Godfrey, dengan residual sebelumnya diambil dari unit yang sama
    panel_newey_west: Matriks Newey-West, dengan lag di dalam setiap unit
    tail_limits: Kuantil yang memotong proporsi p pada setiap ujung
    winsorize: Mengganti nilai di luar batas dengan nilai batasnya
    wald_terms: Uji Wald dengan derajat kebebasan standar error klaster
form:
  groups: {panel: Data panel}
  labels: {panel_unit: Unit, panel_time: Waktu, cluster: Klaster menurut}
  help:
    panel_unit: Kolom yang memuat nama perusahaan, provinsi, atau individu.
    panel_time: Kolom tahun, tanggal, atau periode.
  panel: {none: Bukan data panel}
  cluster: {none: Unit panel}
  standard_errors: {clustered: Klaster}
  remedies:
    clustered: {offer: "Gunakan standar error klaster menurut {name}", label: Klaster}
