units:
  split: Data dibagi secara acak menurut unit menjadi {items}. Statistik deskriptif mencakup semua baris, sedangkan model diduga hanya dari data latih.
  folds: Untuk validasi silang, data dibagi menurut unit menjadi {folds} lipatan, dan setiap lipatan diduga dengan model yang dibangun ulang dari lipatan lainnya.
  ignored: Karena data berbentuk panel, amatan dari unit ({unit}) yang sama tidak dapat dianggap saling bebas, sehingga nilai <i>p</i> model ini mungkin terlalu kecil.
  ignored_untested: Karena data berbentuk panel, amatan dari unit ({unit}) yang sama tidak dapat dianggap saling bebas, dan model ini tidak memperhitungkannya.
  may_be_biased: Koefisien juga berbias apabila ciri tetap setiap unit berkaitan dengan peubah penjelas; hal itu dapat diperiksa dengan regresi data panel (CEM, FEM, dan REM, dengan uji Chow dan uji Hausman).
  independence: ketiadaan autokorelasi
  retest:
    holds: Dengan galat baku klaster menurut {column}, {items} tetap nyata.
    lost: Dengan galat baku klaster menurut {column}, {items} tidak lagi nyata, sehingga temuan tersebut belum dapat diandalkan.
    gained: Dengan galat baku klaster menurut {column}, {items} menjadi nyata, sehingga keputusannya bergantung pada galat baku yang dipakai.
    also_holds: Adapun {items} tetap nyata.
    ahead: Untuk menangani pelanggaran ini, pengujian diulang dengan galat baku klaster pada bagian uji ketahanan.
    ahead_too: Pelanggaran ini juga ditangani dengan galat baku klaster pada bagian uji ketahanan.
    caption: '{measure} beserta selang kepercayaan {level} menurut galat baku klaster'
    classical: Tabel ini memakai galat baku biasa.
    overall_lost: Dengan galat baku klaster menurut {column}, uji serentak tidak lagi nyata ({p}).
    overall_gained: Dengan galat baku klaster menurut {column}, uji serentak menjadi nyata ({p}).
  task:
    clustered: Bentuk klaster menurut {column}, dan gunakan banyaknya klaster dikurangi satu sebagai derajat bebas sisaan pada setiap uji.
clusters:
  note: Galat baku dihitung dengan klaster menurut {column} ({count} klaster), dan ujinya memakai derajat bebas {df}.
  too_few: Karena hanya ada {count} klaster, galat baku klaster cenderung terlalu kecil, sehingga nilai <i>p</i>-nya perlu ditafsirkan dengan hati-hati.
  lesson: Galat baku di sini dihitung dengan klaster menurut {column}, yang memakai sisaan setiap klaster dan bukan <i>s</i>, sehingga nilainya diambil dari hasil komputer. Karena ada {count} klaster, derajat bebas ujinya {count}&nbsp;−&nbsp;1&nbsp;=&nbsp;{df}.
remedies:
  clustered: Uji hipotesis dan selang kepercayaan memakai galat baku klaster menurut {column}, yang memperhitungkan ragam yang tidak homogen dan korelasi di dalam setiap klaster. Dengan {count} klaster, derajat bebas ujinya {df}. Koefisien dan sisaan tidak berubah.
theory:
  errors:
    clustered: Galat baku klaster ({arellano}) mengisi <i>Ω</i> dengan hasil kali semua sisaan dalam klaster yang sama, dikalikan <i>G</i>(<i>n</i>&nbsp;−&nbsp;1)/[(<i>G</i>&nbsp;−&nbsp;1)(<i>n</i>&nbsp;−&nbsp;<i>k</i>)] untuk <i>G</i> klaster. Ujinya memakai derajat bebas <i>G</i>&nbsp;−&nbsp;1.
assumptions:
  robust:
    clustered: galat baku klaster
advice:
  clustered: memakai galat baku klaster
no_verdict:
  several_series: Pada data panel, tidak ditemukannya autokorelasi belum menunjukkan bahwa amatan dari unit yang sama saling bebas, sehingga hasil ini tidak dijadikan dasar kesimpulan.
r_code:
  by_unit: Data berbentuk panel, sehingga uji diulang dengan galat baku klaster menurut unit
  helpers:
    panel_bgtest: Uji Breusch-Godfrey, dengan sisaan sebelumnya diambil dari unit yang sama
    wald_terms: Uji Wald dengan derajat bebas galat baku klaster
form:
  remedies:
    clustered: {offer: "Gunakan galat baku klaster menurut {name}"}
