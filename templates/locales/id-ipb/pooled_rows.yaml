predictions:
  mean_of_units_beaten: Jika semua unit dan periode diduga dengan satu rataan, RMSE-nya {baseline}; RMSE model lebih kecil {gain}.
