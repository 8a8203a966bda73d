panel_fit:
  one_page:
    lead_held:
      up: Pada {inside} yang sama, {y} cenderung lebih tinggi ketika {up} lebih tinggi, dengan peubah lain tetap.
      down: Pada {inside} yang sama, {y} cenderung lebih rendah ketika {down} lebih tinggi, dengan peubah lain tetap.
      both: Pada {inside} yang sama, {y} cenderung lebih tinggi ketika {up} lebih tinggi, dan lebih rendah ketika {down} lebih tinggi, dengan peubah lain tetap.
