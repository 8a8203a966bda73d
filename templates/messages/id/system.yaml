# api.py
'use `regreport run` or `regreport.run_groups`, or remove it to fit all rows together':
  'pakai `regreport run` atau `regreport.run_groups`, atau hapus agar semua baris dianalisis bersama'
'a spec with `for_each` is an analysis for each group':
  'spesifikasi dengan `for_each` berarti satu analisis untuk tiap kelompok'

# confine/__init__.py
'write elsewhere with --output': 'tulis ke tempat lain dengan --output'
"`{part}` is a link in the spec's folder": '`{part}` adalah tautan di folder spesifikasi'

# confine/child.py
'put the data in a file beside the spec': 'taruh datanya dalam berkas di folder spesifikasi'
'an untrusted spec cannot use the network': 'spesifikasi dalam mode terbatas tidak boleh memakai jaringan'
'an untrusted spec cannot use a database': 'spesifikasi dalam mode terbatas tidak boleh memakai basis data'

# confine/process.py
'the spec was stopped at its time limit of {seconds:g} s':
  'spesifikasi dihentikan karena mencapai batas waktu {seconds:g} detik'
'simplify it, or raise --time-limit': 'sederhanakan, atau naikkan --time-limit'
'the spec was stopped at its memory limit of {megabytes:,} MB':
  'spesifikasi dihentikan karena mencapai batas memori {megabytes:,} MB'
'simplify it, or raise --memory-limit': 'sederhanakan, atau naikkan --memory-limit'
'the confined process failed with status {status}': 'proses analisis gagal dengan status {status}'

# confine/wire.py
'change it': 'ubah nilainya'
'the time limit must be above 0 and at most {most:,} seconds':
  'batas waktu harus di atas 0 dan paling lama {most:,} detik'
'the memory limit must be above 0 and at most {most:,} MB': 'batas memori harus di atas 0 dan paling besar {most:,} MB'

# confine/worker.py
'the confined process has been closed': 'proses analisis sudah ditutup'

# system/files.py
'`{path}` is larger than the limit of {most:,} bytes': 'ukuran `{path}` melebihi batas {most:,} byte'
'is it the right file?': 'apakah berkasnya sudah benar?'
'name a file, not its folder': 'sebutkan berkasnya, bukan foldernya'
'`{path}` is not a file': '`{path}` bukan berkas'
'cannot read `{path}`: {strerror}': '`{path}` tidak bisa dibaca: {strerror}'
'check its name, and that you may open it': 'periksa namanya, dan pastikan Anda boleh membukanya'
'retype it': 'ketik ulang'
"`{path}` cannot be a file's name": '`{path}` tidak bisa menjadi nama berkas'
'no file `{path}`': 'tidak ada berkas `{path}`'
'check its name and folder': 'periksa nama dan foldernya'
'did you mean `{match}`?': 'mungkin maksudnya `{match}`?'
'cannot read `{folder}`: {strerror}': '`{folder}` tidak bisa dibaca: {strerror}'
'check that you may open it': 'pastikan Anda boleh membukanya'
'an untrusted spec reads only files in or below it':
  'spesifikasi dalam mode terbatas hanya boleh membaca berkas di folder itu atau subfoldernya'
"`{path}` is outside the spec's folder": '`{path}` berada di luar folder spesifikasi'
'save it as UTF-8 text': 'simpan sebagai teks UTF-8'
'`{name}` is not a text file': '`{name}` bukan berkas teks'

# core/problems.py
'a list is written [{items}]': 'daftar ditulis [{items}]'
'choose from {items}': 'pilih dari {items}'
'{shown} and {more:,} more': '{shown} dan {more:,} lainnya'
'in rows {numbers}': 'di baris {numbers}'
'in row {numbers}': 'di baris {numbers}'
'no format `{word}`': 'tidak ada format `{word}`'
'no language `{word}`': 'tidak ada bahasa `{word}`'
