panel_fit:
  chow:
    fewer: Karena {items} tidak dapat diduga pada FEM, derajat bebas pembilang uji Chow adalah {df}, bukan {usual}.
  hausman:
    fewer: Uji Hausman hanya membandingkan koefisien yang terdapat pada kedua model (db&nbsp;=&nbsp;{df}).
