selection:
  not_borne_out: Menurut uji <i>F</i> kuasi-Poisson, {items} tidak nyata.
  overdispersed: Data mengalami overdispersi, yang tidak diperhitungkan oleh {criterion}, sehingga peubah yang terpilih belum tentu berperan.

nested:
  about:
    likelihood_ratio: Uji rasio <i>likelihood</i> pada {table} menguji H<sub>0</sub> bahwa model tereduksi, yaitu bentuk khusus dari model penuh, sudah memadai. Penurunan devians dibandingkan dengan sebaran χ², dengan asumsi tidak terjadi overdispersi.
    quasi_poisson: Uji <i>F</i> kuasi-Poisson pada {table} menguji H<sub>0</sub> bahwa model tereduksi, yaitu bentuk khusus dari model penuh, sudah memadai. Statistik ujinya adalah penurunan devians per derajat bebas, dibagi dispersi model penuh.
    gamma: Uji <i>F</i> pada {table} menguji H<sub>0</sub> bahwa model gamma tereduksi, yaitu bentuk khusus dari model penuh, sudah memadai. Statistik ujinya adalah penurunan devians per derajat bebas, dibagi dispersi model penuh.
