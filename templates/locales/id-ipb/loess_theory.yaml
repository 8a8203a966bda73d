theory:
  fits:
    loess: Loess tidak mengasumsikan satu persamaan untuk seluruh rentang data ({cleveland}). Di sekitar setiap titik, polinomial kuadratik diduga dari amatan terdekat dengan bobot
    loess_where: Dalam rumus ini, <i>d</i> adalah jarak amatan ke titik tersebut dan <i>D</i> jarak terjauh di lingkungannya. <i>Span</i> adalah proporsi data dalam satu lingkungan; makin besar nilainya, makin mulus kurvanya.
