reading:
  measures: Satuan atau tanda catatan kaki pada {items} dihilangkan; misalnya, {written} dibaca sebagai {read}.
  multiples: Bilangan yang disingkat pada {items} dibaca dengan nilai penuhnya; misalnya, {written} dibaca sebagai {read}.
  durations: Waktu pada {items} dibaca sebagai angka dalam satuan bagian pertamanya; misalnya, {written} dibaca sebagai {read}.
  percentages: Persentase pada {items} disamakan skalanya dengan berkas pertama; misalnya, {written} dibaca sebagai {read}.
unquoted:
  measures: Satuan atau tanda catatan kaki pada {items} dihilangkan.
  multiples: Bilangan yang disingkat pada {items} dibaca dengan nilai penuhnya.
  durations: Waktu pada {items} dibaca sebagai angka dalam satuan bagian pertamanya.
  percentages: Persentase pada {items} disamakan skalanya dengan berkas pertama.
