exploration:
  given: "{name} | lainnya"
  line:
    about: "{figure} memperlihatkan model tersebut bersama datanya."
    caption: Data dan nilai prediksi {model}
  segments:
    about: "{figure} memperlihatkan model tersebut bersama datanya; setiap ruas garis tegak adalah selisih nilai aktual dan prediksinya."
    caption: Data, nilai prediksi, dan residual {model}
  added_variable:
    about: Pada {figure}, kontribusi variabel lain telah dihilangkan dari variabel dependen dan dari setiap variabel independen. Kemiringan setiap garis sama dengan koefisien variabel tersebut, dan titik yang jauh ke kiri atau ke kanan sangat menentukan nilainya.
    caption: Plot regresi parsial {model}
    clearest: Hubungan yang paling jelas tampak pada panel {x}.
