sizes:
  first_quartile: "{value} (kuartil pertama)"
  third_quartile: "{value} (kuartil ketiga)"
  probability: peluang {y}
  line:
    held:
      up: Jika variabel lain tetap, kenaikan {x} sebesar {step} disertai kenaikan {y} sekitar {change}.
      down: Jika variabel lain tetap, kenaikan {x} sebesar {step} disertai penurunan {y} sekitar {change}.
    first:
      up: Kenaikan {x} sebesar {step} disertai kenaikan {y} sekitar {change}.
      down: Kenaikan {x} sebesar {step} disertai penurunan {y} sekitar {change}.
    second:
      up: Apabila {x} lebih tinggi {step}, prediksi {y} naik sekitar {change}.
      down: Apabila {x} lebih tinggi {step}, prediksi {y} turun sekitar {change}.
    brief:
      up: Setiap tambahan {step} pada {x} diikuti kenaikan {y} sekitar {change}.
      down: Setiap tambahan {step} pada {x} diikuti penurunan {y} sekitar {change}.
  range:
    held:
      up: Dengan variabel lain pada rata-ratanya, prediksi {y} naik dari {before} menjadi {after} ketika {x} bertambah dari {start} ke {end}.
      down: Dengan variabel lain pada rata-ratanya, prediksi {y} turun dari {before} menjadi {after} ketika {x} bertambah dari {start} ke {end}.
    first:
      up: Ketika {x} bertambah dari {start} ke {end}, prediksi {y} naik dari {before} menjadi {after}.
      down: Ketika {x} bertambah dari {start} ke {end}, prediksi {y} turun dari {before} menjadi {after}.
    second:
      up: Pada {x} sebesar {end}, prediksi {y} sekitar {change} lebih tinggi dibandingkan pada {start}.
      down: Pada {x} sebesar {end}, prediksi {y} sekitar {change} lebih rendah dibandingkan pada {start}.
    brief:
      up: Prediksi {y} sekitar {change} lebih tinggi saat {x} bernilai {end} daripada saat bernilai {start}.
      down: Prediksi {y} sekitar {change} lebih rendah saat {x} bernilai {end} daripada saat bernilai {start}.
  levels:
    several_held: Dengan variabel lain pada rata-ratanya, prediksi {y} menurut {x} tertinggi pada “{end}” ({after}) dan terendah pada “{start}” ({before}).
    two: Saat {x} bernilai “{end}”, prediksi {y} adalah {after}, dibandingkan dengan {before} saat bernilai “{start}”.
    several: Menurut {x}, prediksi {y} tertinggi pada “{end}” ({after}) dan terendah pada “{start}” ({before}).
  peak: 'Hubungan {y} dengan {x} melengkung: prediksinya naik hingga puncaknya, sekitar {after}, pada {x} sebesar {end}, lalu turun.'
  trough: 'Hubungan {y} dengan {x} melengkung: prediksinya turun hingga titik terendahnya, sekitar {after}, pada {x} sebesar {end}, lalu naik.'
  turn:
    peak: Prediksi {y} mencapai puncaknya, sekitar {after}, pada {x} sebesar {end}.
    trough: Prediksi {y} mencapai titik terendahnya, sekitar {after}, pada {x} sebesar {end}.
  wave: 'Prediksi {y} naik-turun mengikuti {x}: terendah pada {start} ({before}) dan tertinggi pada {end} ({after}).'
  moderated:
    opening: Hubungan {x} dengan {y} bergantung pada {z}.
    line: Untuk kenaikan {x} sebesar {step}, prediksi {y} {first}, dan {second}.
    range: Ketika {x} bertambah dari {start} ke {end}, prediksi {y} {first}, dan {second}.
    levels: Dari “{start}” ke “{end}”, prediksi {y} {first}, dan {second}.
    up: naik {change} saat {z} bernilai {where}
    down: turun {change} saat {z} bernilai {where}
