form:
  labels:
    effects: Efek
  effects: {unit: Unit, time: Waktu, both: Unit dan waktu}

rubric:
  ask:
    chow: Berapa statistik F uji Chow untuk {model}?
    hausman: Berapa statistik uji Hausman untuk {model}?
    lagrange_multiplier: Berapa statistik uji Lagrange multiplier Breusch-Pagan untuk {model}?
    panel_fit: Pendekatan mana yang terpilih untuk {model}?

class:
  task:
    model:
      panel_effects:
        unit: Gunakan efek unit.
        time: Gunakan efek waktu. Sebagai ganti <code>pwfdtest</code>, regresikan setiap residual pada residual sebelumnya dalam unit yang sama, lalu uji kemiringan 0 dengan klaster menurut unit (HC0).
        both: Gunakan efek unit dan efek waktu. Sebagai ganti <code>pwfdtest</code>, regresikan setiap selisih residual efek tetap pada selisih sebelumnya dalam unit yang sama, lalu uji kemiringan −0,5 dengan klaster menurut unit (HC0).
      two_way_errors: Jika panel tidak seimbang, kalikan <code>vcov()</code> model efek acak dengan komponen <code>idios</code>-nya, karena <code>plm</code> tidak melakukannya.
      swamy_arora: Hitung komponen efek acak dengan metode Swamy-Arora.
      panel_choice: >-
        Buat model efek umum (<code>"pooling"</code>), efek tetap (<code>"within"</code>), dan efek acak
        (<code>"random"</code>), lalu lakukan uji Chow (<code>pFtest</code>), Hausman (<code>phtest</code>), dan Lagrange
        multiplier (<code>plmtest(type = "bp")</code>). Pilih efek tetap jika uji Chow dan uji Hausman sama-sama menolak
        <i>H</i><sub>0</sub>. Jika tidak, pilih efek acak bila uji Chow atau uji Lagrange multiplier menolaknya, dan efek umum
        bila keduanya tidak. Jawablah berdasarkan model yang terpilih.
    defined:
      panel_r2: Gunakan <i>R</i>² dari <code>plm</code>. Pada efek tetap, nilai itu adalah <i>R</i>² <i>within</i>, yang tidak memuat sumbangan intersep.
      panel_t: Pada efek acak pun gunakan uji <i>t</i> dan uji <i>F</i>, seperti <code>lmtest::coeftest()</code> dan <code>plm::pwaldtest(test = "F")</code>. Uji <i>F</i> tidak mencakup intersep.
      panel_vif: Hitung VIF dari <code>lm()</code> dengan suku yang sama, karena model efek tetap tidak memuat intersep.
  mistakes:
    r2_with_effects: <i>R</i>² ini memuat sumbangan intersep, sedangkan yang ditanyakan <i>R</i>² <i>within</i>.
    clustered_for_classical: Angka ini berasal dari uji yang memperhitungkan klaster, sedangkan yang ditanyakan uji klasik.
    of_pooled: Angka ini berasal dari model efek umum, yang tidak terpilih.
    of_fixed_effects: Angka ini berasal dari model efek tetap, yang tidak terpilih.
    of_random_effects: Angka ini berasal dari model efek acak, yang tidak terpilih.

r_code:
  panel:
    picked: Model yang terpilih menurut uji di bawah
    pooled: Model efek umum (pooled)
    fixed_effects: Efek tetap. Pada tabel kedua, intersep adalah rata-rata intersep semua baris
    random_effects: Efek acak. summary() memakai uji z, sedangkan laporan memakai uji t seperti pada tabel kedua
    tests: Uji pemilihan model
    own: Uji F setiap suku, intersep, serta AIC dan BIC model
    checks: "Uji khusus data panel: heteroskedastisitas antarunit, autokorelasi, dan ketergantungan antarunit"
    clustered: Model yang sama, diuji dengan klaster menurut unit
  helpers:
    fit_panel: Hasil plm() beserta barisnya, agar predict() dan AIC() dapat dipakai
    random_by_hand: Efek acak jika plm() gagal, dan efek acak dua arah pada panel tidak seimbang, karena plm() tidak mengalikan vcov()-nya dengan sigma kuadrat
    swamy_arora: Komponen efek acak menurut metode Swamy-Arora, seperti ercomp()
    panel_r2_change: Tambahan R kuadrat dari kolom ini pada data hasil transformasi
    pick_panel: Model yang terpilih menurut uji Chow, Hausman, dan Lagrange multiplier
    auxiliary_hausman: Uji Hausman dengan regresi bantu, seperti phtest(method = "aux")
    panel_errors: Koefisien beserta konstanta dan vcov-nya. Dengan klaster menurut unit, hasilnya sama dengan vcovHC(type = "sss")
    panel_table: Uji t beserta batas bawah dan batas atas
    panel_f: Uji F Wald untuk koefisien ini; jika tidak disebutkan, semua koefisien selain konstanta
    panel_f_added: Uji F suatu suku setelah semua suku lain, kecuali interaksi yang memuatnya
    panel_nested: Uji F Wald untuk tambahan pada model penuh
    panel_effects: Efek setiap unit atau periode, seperti fixef() dan ranef(), beserta ketidakpastiannya
    panel_intercepts: Intersep setiap unit atau periode; jika banyak, yang tertinggi dan terendah saja
    predict_panel: Prediksi. Unit atau periode yang belum dikenal diberi intersep rata-rata
    panel_likelihood: Log-likelihood normal; pada efek acak, dihitung dengan komponen Swamy-Arora
    bartlett_by_unit: Uji Bartlett pada unit yang residualnya tidak konstan
    wooldridge_test: Uji Wooldridge untuk autokorelasi; tanpa autokorelasi galat, autokorelasi selisih residual adalah -0,5
    pesaran_test: Uji CD Pesaran, seperti pcdtest(), tetapi cepat untuk banyak unit

comparison:
  cautions:
    other_intercepts: Model-model ini memperlakukan intersep unit dan periode secara berbeda, sehingga <i>R</i>²-nya tidak dapat dibandingkan. Ada tidaknya hubungan antara efek itu dan variabel independen diperiksa dengan uji Hausman, bukan dengan ukuran kecocokan.
