# web/form/changes.py
'reload the page': 'muat ulang halamannya'
'the form has no control `{key}`': 'formulir tidak punya isian `{key}`'
'this control takes one value': 'isian ini hanya menerima satu nilai'
'the report needs a language': 'bahasa laporan belum dipilih'
'choose at least one': 'pilih paling sedikit satu'
'the only model cannot be removed': 'model satu-satunya tidak bisa dihapus'
'add another first': 'tambahkan model lain dulu'
'rename the column': 'ganti nama kolomnya'
'a formula cannot hold the name `{name}`': 'nama `{name}` tidak bisa dipakai dalam formula'
'the form cannot make this change in the spec as it is written':
  'formulir tidak bisa membuat perubahan ini pada spesifikasi yang ditulis seperti sekarang'
'make it in the spec': 'ubah langsung di spesifikasi'
'`{value}` is not known': '`{value}` tidak dikenal'

# web/form/formulas.py
'add it first': 'tambahkan dulu'
'`{column}` is not a predictor of this model': '`{column}` bukan variabel independen model ini'

# web/form/remedying.py
'this remedy no longer applies': 'penanganan ini sudah tidak berlaku'
'wait for the report, and choose again': 'tunggu laporannya, lalu pilih lagi'

# web/form/renaming.py
'a model cannot be named `{new}`': 'model tidak boleh bernama `{new}`'
'there is already a model `{new}`': 'sudah ada model `{new}`'
'a column cannot be named `{new}`': 'kolom tidak boleh bernama `{new}`'
'there is already a column `{new}`': 'sudah ada kolom `{new}`'
'mend it in the spec': 'perbaiki di spesifikasi'
'`rename` does not list `{old}`': '`rename` tidak mencantumkan `{old}`'

# web/server.py
'cannot listen on port {port}: {reason}': 'port {port} tidak bisa dipakai: {reason}'
'leave out --port, and a free one is chosen': 'hilangkan --port agar dipilihkan port yang bebas'
