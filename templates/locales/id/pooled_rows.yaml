pooled_rows:
  correlations: Korelasi pada data gabungan mencampur perbedaan antarunit ({unit}) dengan perubahan antarwaktu, sehingga besar dan arahnya dapat berbeda dari hubungan di dalam unit yang sama, yang diukur oleh model efek tetap (FEM).
  tests: Uji pada tabel itu mengabaikan struktur panel, sehingga hanya menjadi gambaran awal.
  points: Titik-titiknya menggabungkan semua unit dan periode, sehingga pola di dalam satu unit dapat berbeda.
  units_compared: Uji Bartlett hanya membandingkan {units} unit yang residualnya bervariasi antarperiode.
  flat: Hampir tidak tampak tren linear terhadap {items}.
predictions:
  mean_of_units_beaten: Jika semua unit dan periode diprediksi dengan satu nilai rata-rata, RMSE-nya {baseline}; RMSE model lebih kecil {gain}.
