reading:
  cases: Kasus yang akan diduga responnya berasal dari berkas {file}, yang dibaca dengan ketentuan berikut.
  summary:
    unlabelled: Baris data {row} berisi jumlah dari seluruh amatan, sehingga tidak ikut dianalisis.
    total: Baris data {row} (“{label}”) berisi jumlah dari seluruh amatan, sehingga tidak ikut dianalisis.
    subtotal: Baris data {row} merangkum sekelompok amatan, sehingga tidak ikut dianalisis.
    mean: Baris data {row} (“{label}”) berisi nilai tengah seluruh amatan, sehingga tidak ikut dianalisis.
    minimum: Baris data {row} (“{label}”) berisi nilai minimum seluruh amatan, sehingga tidak ikut dianalisis.
    maximum: Baris data {row} (“{label}”) berisi nilai maksimum seluruh amatan, sehingga tidak ikut dianalisis.
    median: Baris data {row} (“{label}”) berisi median seluruh amatan, sehingga tidak ikut dianalisis.
    sd: Baris data {row} (“{label}”) berisi simpangan baku seluruh amatan, sehingga tidak ikut dianalisis.
    variance: Baris data {row} (“{label}”) berisi ragam seluruh amatan, sehingga tidak ikut dianalisis.
    count: Baris data {row} (“{label}”) berisi banyaknya amatan, sehingga tidak ikut dianalisis.
  identifiers: Kolom {items} tampaknya hanya berisi nomor atau identitas baris, tetapi ikut menjadi peubah penjelas karena tanda titik dalam formula. Jika memang demikian, cantumkan kolom tersebut pada <code>drop</code>, sebab koefisiennya tidak bermakna.
