discussion:
  open_clustered:
    first: 'Hal ini tidak membuktikan bahwa pengaruhnya tidak ada: dengan galat baku klaster, selang kepercayaan {level} untuk {measure}, yaitu {lower} sampai {upper}, masih mencakup pengaruh positif maupun negatif.'
    barely: 'Hal ini tidak membuktikan bahwa pengaruhnya tidak ada: dengan galat baku klaster, selang kepercayaan {level} untuk {measure}, yaitu {lower} sampai {upper}, hanya sedikit melewati titik tanpa pengaruh.'
    again: Nilai {measure} yang masih sejalan dengan data berkisar dari {lower} sampai {upper} (selang kepercayaan {level} dengan galat baku klaster).
readings:
  clustered:
    count: Hitungan itu memakai galat baku biasa; dengan galat baku klaster, jumlahnya {count}.
    none: Hitungan itu memakai galat baku biasa; dengan galat baku klaster, tidak ada yang nyata.
    lost: Namun, {items} tidak nyata dengan galat baku klaster, sehingga besar pengaruhnya belum dapat diandalkan.
panel_fit:
  omitted:
    singleton: Satu {side} ({member}) hanya memiliki satu amatan, sehingga tidak ikut menentukan koefisien regresi.
  intercepts:
    ratio: Artinya, pada nilai peubah penjelas yang sama, prediksi {y} pada {top} sekitar {ratio} kali prediksi pada {bottom}.
