panel_fit:
  one_page:
    lead:
      up: Pada {inside} yang sama, {y} cenderung lebih tinggi ketika {up} lebih tinggi.
      down: Pada {inside} yang sama, {y} cenderung lebih rendah ketika {down} lebih tinggi.
      both: Pada {inside} yang sama, {y} cenderung lebih tinggi ketika {up} lebih tinggi, dan lebih rendah ketika {down} lebih tinggi.
    lead_held:
      up: Pada {inside} yang sama, {y} cenderung lebih tinggi ketika {up} lebih tinggi, dengan variabel lain tetap.
      down: Pada {inside} yang sama, {y} cenderung lebih rendah ketika {down} lebih tinggi, dengan variabel lain tetap.
      both: Pada {inside} yang sama, {y} cenderung lebih tinggi ketika {up} lebih tinggi, dan lebih rendah ketika {down} lebih tinggi, dengan variabel lain tetap.
