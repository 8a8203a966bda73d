# yaml-language-server: $schema=regreport.schema.json
# A customer survey, as the results chapter of a thesis. The data is invented: 100 simulated respondents.
# It shows questionnaire scores, item validity and reliability, and moderation.
title:
  id: Pengaruh Kualitas Pelayanan, Persepsi Harga, dan Promosi terhadap Kepuasan Pelanggan
  en: Service quality, perceived price, promotion and customer satisfaction
language: [id, en]

data:
  path: data/kuesioner.csv
  scales:                      # each score is the sum of its items
    kualitas:
      items: KP1..KP5          # the columns from one to the other
      reverse: [KP4]           # worded the other way round
      range: [1, 5]
    harga:
      items: PH1..PH4
      range: [1, 5]
    promosi:
      items: PR1..PR4
      range: [1, 5]
    kepuasan:
      items: KN1..KN5
      range: [1, 5]
  labels:
    kualitas:
      id: kualitas pelayanan
      en: service quality
    harga:
      id: persepsi harga
      en: perceived price
    promosi:
      id: promosi
      en: promotion
    kepuasan:
      id: kepuasan pelanggan
      en: customer satisfaction
    jenis_kelamin:
      id: jenis kelamin
      en: sex
    usia:
      id: usia
      en: age
    pekerjaan:
      id: pekerjaan
      en: occupation
    # An item's label is its statement. A form's own header serves too, if `rename` gives it a code.
    KP1:
      id: Karyawan melayani dengan ramah
      en: The staff are friendly
    KP2:
      id: Pesanan diproses dengan cepat
      en: Orders are handled quickly
    KP3:
      id: Karyawan memahami kebutuhan saya
      en: The staff understand my needs
    KP4:
      id: Keluhan saya lambat ditanggapi
      en: My complaints are answered slowly
    KP5:
      id: Tempatnya bersih dan nyaman
      en: The place is clean and comfortable
    PH1:
      id: Harganya terjangkau
      en: The prices are affordable
    PH2:
      id: Harga sesuai dengan mutu
      en: The prices match the quality
    PH3:
      id: Harga bersaing dengan toko lain
      en: The prices compare well with other shops
    PH4:
      id: Harga sepadan dengan manfaat
      en: I get value for my money
    PR1:
      id: Iklannya menarik
      en: The advertising is appealing
    PR2:
      id: Informasi promosi mudah didapat
      en: Offers are easy to find
    PR3:
      id: Potongan harga sering diberikan
      en: Discounts are frequent
    PR4:
      id: Promosi sesuai dengan kenyataan
      en: The offers are as advertised
    KN1:
      id: Saya puas berbelanja di sini
      en: I am satisfied with this shop
    KN2:
      id: Produk sesuai dengan harapan
      en: The products meet my expectations
    KN3:
      id: Saya akan berbelanja kembali
      en: I will shop here again
    KN4:
      id: Saya menyarankannya kepada teman
      en: I recommend it to friends
    KN5:
      id: Toko ini pilihan yang tepat
      en: This shop was the right choice

models:
  berganda:
    formula: kepuasan ~ kualitas + harga + promosi
    label:
      id: regresi berganda
      en: multiple regression
  moderasi:
    formula: kepuasan ~ kualitas * harga + promosi   # harga moderates kualitas, which is named first
    label:
      id: regresi moderasi
      en: moderated regression

hypotheses:                    # your own names, in your order
  H1:
    model: berganda
    term: kualitas
    direction: positive
  H2:
    model: berganda
    term: harga
    direction: positive
  H3:
    model: berganda
    term: promosi
    direction: positive
  H4:
    model: berganda
    term: all                  # the simultaneous test
  H5:
    model: moderasi
    term: kualitas:harga

report:
  template: thesis
  formats: [html, pdf]
  source:
    id: Data primer diolah
    en: Survey data
  cover:
    authors:
      - name: Nama Mahasiswa
        id: "0123456789"
    programme:
      id: Nama program studi
      en: Your programme
    institution:
      id: Nama perguruan tinggi
      en: Your university
