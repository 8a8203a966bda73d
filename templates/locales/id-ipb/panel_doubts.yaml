panel_fit:
  chow:
    fewer: Karena {items} tidak dapat diduga pada FEM, derajat bebas pembilang uji Chow adalah {df}, bukan {usual}.
  hausman:
    fewer: Uji Hausman hanya membandingkan koefisien yang terdapat pada kedua model (db&nbsp;=&nbsp;{df}).
tests:
  vif:
    pooled: VIF ini dihitung dari data gabungan, tanpa efek unit atau waktu, sehingga menggambarkan kenaikan ragam koefisien pada CEM; pada model dengan efek tersebut, nilainya dapat berbeda.
