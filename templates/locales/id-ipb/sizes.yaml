sizes:
  line:
    held:
      up: Jika peubah lain tetap, kenaikan {x} sebesar {step} disertai kenaikan {y} sekitar {change}.
      down: Jika peubah lain tetap, kenaikan {x} sebesar {step} disertai penurunan {y} sekitar {change}.
    second:
      up: Apabila {x} lebih tinggi {step}, dugaan {y} naik sekitar {change}.
      down: Apabila {x} lebih tinggi {step}, dugaan {y} turun sekitar {change}.
  range:
    held:
      up: Dengan peubah lain pada rataannya, dugaan {y} naik dari {before} menjadi {after} ketika {x} bertambah dari {start} ke {end}.
      down: Dengan peubah lain pada rataannya, dugaan {y} turun dari {before} menjadi {after} ketika {x} bertambah dari {start} ke {end}.
    first:
      up: Ketika {x} bertambah dari {start} ke {end}, dugaan {y} naik dari {before} menjadi {after}.
      down: Ketika {x} bertambah dari {start} ke {end}, dugaan {y} turun dari {before} menjadi {after}.
    second:
      up: Pada {x} sebesar {end}, dugaan {y} sekitar {change} lebih tinggi dibandingkan pada {start}.
      down: Pada {x} sebesar {end}, dugaan {y} sekitar {change} lebih rendah dibandingkan pada {start}.
    brief:
      up: Dugaan {y} sekitar {change} lebih tinggi saat {x} bernilai {end} daripada saat bernilai {start}.
      down: Dugaan {y} sekitar {change} lebih rendah saat {x} bernilai {end} daripada saat bernilai {start}.
  levels:
    several_held: Dengan peubah lain pada rataannya, dugaan {y} menurut {x} tertinggi pada “{end}” ({after}) dan terendah pada “{start}” ({before}).
    two: Saat {x} bernilai “{end}”, dugaan {y} adalah {after}, dibandingkan dengan {before} saat bernilai “{start}”.
    several: Menurut {x}, dugaan {y} tertinggi pada “{end}” ({after}) dan terendah pada “{start}” ({before}).
  peak: 'Hubungan {y} dengan {x} melengkung: dugaannya naik hingga puncaknya, sekitar {after}, pada {x} sebesar {end}, lalu turun.'
  trough: 'Hubungan {y} dengan {x} melengkung: dugaannya turun hingga titik terendahnya, sekitar {after}, pada {x} sebesar {end}, lalu naik.'
  turn:
    peak: Dugaan {y} mencapai puncaknya, sekitar {after}, pada {x} sebesar {end}.
    trough: Dugaan {y} mencapai titik terendahnya, sekitar {after}, pada {x} sebesar {end}.
  wave: 'Dugaan {y} naik-turun mengikuti {x}: terendah pada {start} ({before}) dan tertinggi pada {end} ({after}).'
  moderated:
    line: Untuk kenaikan {x} sebesar {step}, dugaan {y} {first}, dan {second}.
    range: Ketika {x} bertambah dari {start} ke {end}, dugaan {y} {first}, dan {second}.
    levels: Dari “{start}” ke “{end}”, dugaan {y} {first}, dan {second}.
