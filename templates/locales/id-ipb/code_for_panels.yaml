r_code:
  panel:
    fixed_effects: Efek tetap. Pada tabel kedua, intersep adalah nilai tengah intersep semua baris
  helpers:
    panel_errors: Koefisien beserta intersep dan vcov-nya. Dengan klaster menurut unit, hasilnya sama dengan vcovHC(type = "sss")
    panel_f: Uji F Wald untuk koefisien ini; jika tidak disebutkan, semua koefisien selain intersep
    predict_panel: Prediksi. Unit atau periode yang belum dikenal diberi intersep nilai tengah
    bartlett_by_unit: Uji Bartlett pada unit yang sisaannya tidak konstan
    wooldridge_test: Uji Wooldridge untuk autokorelasi; tanpa autokorelasi galat, autokorelasi selisih sisaan adalah -0,5
comparison:
  cautions:
    other_intercepts: Model-model ini memperlakukan intersep unit dan periode secara berbeda, sehingga <i>R</i>²-nya tidak dapat dibandingkan. Ada tidaknya hubungan antara efek itu dan peubah penjelas diperiksa dengan uji Hausman, bukan dengan ukuran kecocokan.

class:
  task:
    model:
      panel_effects:
        time: Gunakan efek waktu. Sebagai ganti <code>pwfdtest</code>, regresikan setiap sisaan pada sisaan sebelumnya dalam unit yang sama, lalu uji kemiringan 0 dengan klaster menurut unit (HC0).
        both: Gunakan efek unit dan efek waktu. Sebagai ganti <code>pwfdtest</code>, regresikan setiap selisih sisaan efek tetap pada selisih sebelumnya dalam unit yang sama, lalu uji kemiringan −0,5 dengan klaster menurut unit (HC0).
