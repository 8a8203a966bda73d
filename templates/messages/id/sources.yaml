# data/sources/database.py
'write sqlite:///FILE.db or postgresql://USER:${REGREPORT_PASSWORD}@HOST/DATABASE':
  'tulis sqlite:///BERKAS.db atau postgresql://PENGGUNA:${REGREPORT_PASSWORD}@HOST/BASISDATA'
'the database refused the user name or the password': 'basis data menolak nama pengguna atau kata sandinya'
'the server has no such database or user': 'basis data atau pengguna itu tidak ada di server'
'the database does not admit this user from this computer': 'basis data tidak menerima pengguna ini dari komputer ini'
'the database did not answer within {connect_seconds} seconds':
  'basis data tidak menjawab dalam {connect_seconds} detik'
"the database's address has a setting that is not known": 'alamat basis data memuat pengaturan yang tidak dikenal'
"this is not a database's address": 'ini bukan alamat basis data'
'only SQLite and PostgreSQL can be opened read-only':
  'hanya SQLite dan PostgreSQL yang bisa dibuka dalam mode baca saja'
'export the rows to a file, or {forms}': 'ekspor barisnya ke berkas, atau {forms}'
'write it as %40, or keep the password in a variable of its own':
  'tulis sebagai %40, atau simpan kata sandi dalam variabel tersendiri'
"the password in the database's address holds an @": 'kata sandi di alamat basis data memuat @'
'the query gives no table': 'kueri tidak menghasilkan tabel'
'write one SELECT statement': 'tulis satu perintah SELECT'
'this does not name an SQLite file': 'ini bukan nama berkas SQLite'
'write sqlite:///FILE.db, with three slashes and no settings':
  'tulis sqlite:///BERKAS.db, dengan tiga garis miring dan tanpa pengaturan'
'no database `{name}`': 'tidak ada basis data `{name}`'
"check its name, which starts from the spec's folder": 'periksa namanya, yang dihitung dari folder spesifikasi'
'the database cannot be opened': 'basis data tidak bisa dibuka'
'check that it is an SQLite file that you may read': 'pastikan itu berkas SQLite yang boleh Anda baca'
"reading PostgreSQL needs its driver; run: pip install 'regreport[postgresql]'":
  "membaca PostgreSQL perlu drivernya; jalankan: pip install 'regreport[postgresql]'"
'cannot connect to the database': 'tidak bisa tersambung ke basis data'
'check `url`, its variables, and that the server is running':
  'periksa `url` dan variabelnya, dan pastikan server menyala'
'the query did not finish within {query_seconds:g} seconds': 'kueri tidak selesai dalam {query_seconds:g} detik'
'select less, or add an index': 'ambil lebih sedikit data, atau tambahkan indeks'
'it must be one SELECT statement, and can only read': 'kueri harus berupa satu perintah SELECT, dan hanya boleh membaca'
'the query failed: {words}': 'kueri gagal: {words}'

# data/sources/download.py
'use the address of the file itself; share a Google Sheet with anyone who has the link, or publish it':
  'pakai alamat berkasnya langsung; untuk Google Sheet, bagikan kepada siapa saja yang punya tautannya, atau publikasikan'
'the address gives a web page, such as a login page, and not data':
  'alamat ini berisi halaman web, misalnya halaman login, bukan data'
'the address gives an empty file': 'alamat ini berisi berkas kosong'
'check it, or try again later': 'periksa alamatnya, atau coba lagi nanti'

# data/sources/fetch.py
'the spec names no data file': 'spesifikasi belum menyebut berkas data'
'add `data: FILE.csv`, or `path`, `url` or `sql` under `data`':
  'tambahkan `data: BERKAS.csv`, atau `path`, `url`, atau `sql` di bawah `data`'

# data/sources/patterns.py
'`{written}` matches more than the limit of {most:,} files':
  'berkas yang cocok dengan `{written}` melebihi batas {most:,}'
'narrow it, or join them': 'persempit polanya, atau gabungkan berkasnya'
'no file matches `{written}`': 'tidak ada berkas yang cocok dengan `{written}`'
"check the pattern, which starts from the spec's folder": 'periksa polanya, yang dihitung dari folder spesifikasi'

# data/sources/query_rows.py
'{most:,} rows': '{most:,} baris'
'{most:,} bytes': '{most:,} byte'
'select fewer rows or columns': 'ambil lebih sedikit baris atau kolom'
'the query gives more than the limit of {limit}': 'hasil kueri melebihi batas {limit}'
'the query gives no rows': 'kueri tidak menghasilkan baris'
'check its conditions': 'periksa syarat-syaratnya'

# system/secrets.py
'only a variable written as ${{{prefix}NAME}} is expanded':
  'hanya variabel yang ditulis ${{{prefix}NAMA}} yang diganti dengan nilainya'
'write it so, with a name that starts with {prefix}': 'tulis seperti itu, dengan nama yang diawali {prefix}'
'the report lists the spec, so put it in a variable and write ${{{prefix}PASSWORD}} in its place':
  'spesifikasi ikut tercetak di laporan, jadi simpan kata sandi dalam variabel dan tulis ${{{prefix}PASSWORD}} sebagai gantinya'
'this address has a password typed into it': 'ada kata sandi yang diketik langsung di alamat ini'
'an untrusted spec cannot reach an address or a variable':
  'spesifikasi dalam mode terbatas tidak boleh membuka alamat atau variabel lingkungan'
'save the data beside the spec': 'simpan datanya di folder spesifikasi'
'the variable {found} is not set': 'variabel {found} belum diisi'
'set it in the environment in which regreport runs': 'isi di lingkungan tempat regreport dijalankan'

# system/web_requests.py
'it needs a login; publish the data, or put a token in the address as ${REGREPORT_NAME}':
  'alamat ini perlu login; publikasikan datanya, atau taruh token di alamatnya sebagai ${REGREPORT_NAME}'
'it is not open to you; publish the data, or check the token in the address':
  'Anda tidak punya akses; publikasikan datanya, atau periksa token di alamatnya'
'check the address and the network, or try again later': 'periksa alamat dan jaringannya, atau coba lagi nanti'
'write it in full, as in https://example.org/data.csv': 'tulis selengkapnya, misalnya https://example.org/data.csv'
'the server did not finish answering within {seconds:g} seconds':
  'server belum selesai menjawab dalam {seconds:g} detik'
'check HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE':
  'periksa HTTP_PROXY, HTTPS_PROXY, ALL_PROXY, dan SSL_CERT_FILE'
"this computer's proxy or certificate settings cannot be used":
  'pengaturan proksi atau sertifikat komputer ini tidak bisa dipakai'
"the server's certificate is not trusted": 'sertifikat server tidak tepercaya'
'check the address, or name its issuer in SSL_CERT_FILE':
  'periksa alamatnya, atau cantumkan penerbit sertifikatnya di SSL_CERT_FILE'
'cannot connect to the server': 'tidak bisa tersambung ke server'
'the server was silent for {silence_seconds:g} seconds': 'server tidak menjawab selama {silence_seconds:g} detik'
"the server's answer was cut off or garbled": 'jawaban server terputus atau rusak'
'the address, or one that it redirects to, is not valid': 'alamat ini, atau alamat tujuan pengalihannya, tidak sah'
'check it': 'periksa lagi'
'the server redirects to an address that is not https': 'server mengalihkan ke alamat yang bukan https'
"use the data's own address": 'pakai alamat datanya langsung'
'the server redirects more than {most} times': 'server mengalihkan lebih dari {most} kali'
'it may want a login; check the address': 'mungkin perlu login; periksa alamatnya'
'check the address': 'periksa alamatnya'
'the server did not confirm the message': 'server tidak mengonfirmasi pesannya'
'the server answered {answer}': 'server menjawab {answer}'
'the server compresses its answer in a way that was not asked for':
  'server memampatkan jawabannya dengan cara yang tidak diminta'
'download the file yourself': 'unduh sendiri berkasnya'
'the download is larger than the limit of {most:,} bytes': 'ukuran unduhan melebihi batas {most:,} byte'
'save it as a file, or ask for less': 'simpan sebagai berkas, atau minta lebih sedikit data'
"the server's answer was garbled": 'jawaban server rusak'
"the server's answer was cut off": 'jawaban server terputus'
"the server says that its answer is in {charset}, and it is not": "menurut server, jawabannya memakai pengodean {charset}, padahal tidak"
