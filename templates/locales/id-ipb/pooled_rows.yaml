pooled_rows:
  units_compared: Uji Bartlett hanya membandingkan {units} unit yang sisaannya beragam antarperiode.
predictions:
  mean_of_units_beaten: Jika semua unit dan periode diduga dengan satu rataan, RMSE-nya {baseline}; RMSE model lebih kecil {gain}.
