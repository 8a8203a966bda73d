discussion:
  open_clustered:
    first: 'Hal ini tidak membuktikan bahwa pengaruhnya tidak ada: dengan standar error klaster, interval kepercayaan {level} untuk {measure}, yaitu {lower} sampai {upper}, masih mencakup pengaruh positif maupun negatif.'
    barely: 'Hal ini tidak membuktikan bahwa pengaruhnya tidak ada: dengan standar error klaster, interval kepercayaan {level} untuk {measure}, yaitu {lower} sampai {upper}, hanya sedikit melewati titik tanpa pengaruh.'
    again: Nilai {measure} yang masih sejalan dengan data berkisar dari {lower} sampai {upper} (interval kepercayaan {level} dengan standar error klaster).
readings:
  clustered:
    count: Hitungan itu memakai standar error biasa; dengan standar error klaster, jumlahnya {count}.
    none: Hitungan itu memakai standar error biasa; dengan standar error klaster, tidak ada yang signifikan.
    lost: Namun, {items} tidak signifikan dengan standar error klaster, sehingga besar pengaruhnya belum dapat diandalkan.
  elasticity: '{b} terhadap {x}'
  elasticities: Elastisitas {y}, yaitu persentase perubahannya untuk setiap kenaikan 1%, adalah {items}.
panel_fit:
  omitted:
    absorbed: Pengaruh {items} terserap ke dalam efek tetap {side}.
    singleton: Satu {side} ({member}) hanya memiliki satu observasi, sehingga tidak ikut menentukan koefisien regresi.
    by_random: Pada REM, koefisien {x} adalah {b} ({p}), tetapi angka itu hanya bersifat deskriptif karena REM bukan model yang terpilih.
  intercepts:
    ratio: Artinya, pada nilai variabel independen yang sama, prediksi {y} pada {top} sekitar {ratio} kali prediksi pada {bottom}.
