comparison:
  no_overdispersion: Tanpa overdispersi

selection:
  overdispersed: Data mengalami overdispersi, yang tidak diperhitungkan oleh {criterion}, sehingga variabel yang terpilih belum tentu berperan.
  not_borne_out: Menurut uji <i>F</i> kuasi-Poisson, {items} tidak signifikan.

nested:
  about:
    likelihood_ratio: Uji rasio <i>likelihood</i> pada {table} menguji H<sub>0</sub> bahwa model tereduksi, yaitu bentuk khusus dari model penuh, sudah memadai. Penurunan devians dibandingkan dengan distribusi χ², dengan asumsi tidak terjadi overdispersi.
    quasi_poisson: Uji <i>F</i> kuasi-Poisson pada {table} menguji H<sub>0</sub> bahwa model tereduksi, yaitu bentuk khusus dari model penuh, sudah memadai. Statistik ujinya adalah penurunan devians per derajat kebebasan, dibagi dispersi model penuh.
    gamma: Uji <i>F</i> pada {table} menguji H<sub>0</sub> bahwa model gamma tereduksi, yaitu bentuk khusus dari model penuh, sudah memadai. Statistik ujinya adalah penurunan devians per derajat kebebasan, dibagi dispersi model penuh.
  caption:
    likelihood_ratio: Hasil uji rasio <i>likelihood</i> antarmodel
    quasi_poisson: Hasil uji <i>F</i> kuasi-Poisson antarmodel
    gamma: Hasil uji <i>F</i> antarmodel gamma
