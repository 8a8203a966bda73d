panel_fit:
  chow:
    fewer: Karena {items} tidak dapat diestimasi pada FEM, derajat kebebasan pembilang uji Chow adalah {df}, bukan {usual}.
  hausman:
    fewer: Uji Hausman hanya membandingkan koefisien yang terdapat pada kedua model (df&nbsp;=&nbsp;{df}).
    note: Statistik uji Hausman bernilai negatif ({value}); yang ditampilkan dan diuji adalah nilai mutlaknya.
  between:
    only: Hasil untuk {x} hanya bertumpu pada perbandingan {among}, dan tidak ikut diperiksa oleh uji Hausman.
    count: '{count} unit'
    level: '{count} unit berkategori “{level}”'
no_verdict:
  autocorrelated: Uji ini mensyaratkan galat yang tidak berautokorelasi. Autokorelasi pada data ini saja sudah dapat menyebabkan penolakan tersebut, sehingga hasilnya tidak dijadikan dasar kesimpulan.
tests:
  vif:
    pooled: VIF ini dihitung dari data gabungan, tanpa efek unit atau waktu, sehingga nilainya dapat berbeda pada model dengan efek tersebut.
sample:
  winsorized_limits: '{low} dan {high} untuk {name}'
  after_winsorizing: Batasnya adalah {items}. Statistik deskriptif, termasuk nilai minimum dan maksimum, dihitung setelah winsorisasi.
r_code:
  main_steps: Sintaks berikut memuat langkah pokok analisis ini di R. Sintaks lengkapnya tersimpan sebagai {script} di folder laporan ini, bersama data yang dibacanya, yaitu {data}.
  panel:
    plain:
      pooled: Common Effect Model (CEM)
      fixed_effects: Fixed Effect Model (FEM) dan intersepnya
      random_effects: Random Effect Model (REM). Laporan memakai uji t dari coeftest()
verdicts:
  closing:
    undecided: Hasil ini bergantung pada asumsi {items}, yang belum dapat dipastikan oleh uji yang dilakukan.
  undecided: Asumsi {items} belum dapat dipastikan oleh uji yang dilakukan.
