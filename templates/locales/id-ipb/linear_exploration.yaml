exploration:
  line:
    caption: Data dan nilai dugaan {model}
  segments:
    about: "{figure} memperlihatkan model tersebut bersama datanya; setiap ruas garis tegak adalah selisih nilai aktual dan dugaannya."
    caption: Data, nilai dugaan, dan sisaan {model}
  added_variable:
    about: Pada {figure}, kontribusi peubah lain telah dihilangkan dari peubah respon dan dari setiap peubah penjelas. Kemiringan setiap garis sama dengan koefisien peubah tersebut, dan titik yang jauh ke kiri atau ke kanan sangat menentukan nilainya.
