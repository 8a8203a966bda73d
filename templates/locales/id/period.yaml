period:
  months:
    1: Januari
    2: Februari
    3: Maret
    4: April
    5: Mei
    6: Juni
    7: Juli
    8: Agustus
    9: September
    10: Oktober
    11: November
    12: Desember
  time:
    day: "{day} {month} {year}"
    month: "{month} {year}"
    quarter: triwulan {quarter} {year}
    year: "{year}"
  covers:
    day: Data tersebut merupakan deret waktu harian dari {first} sampai {last}.
    week: Data tersebut merupakan deret waktu mingguan dari {first} sampai {last}.
    month: Data tersebut merupakan deret waktu bulanan dari {first} sampai {last}.
    quarter: Data tersebut merupakan deret waktu triwulanan dari {first} sampai {last}.
    year: Data tersebut merupakan deret waktu tahunan dari {first} sampai {last}.
    any: Data tersebut mencakup periode {first} sampai {last}.
  axis:
    day: hari ke- (1 = {first})
    week: minggu ke- (1 = {first})
    month: bulan ke- (1 = {first})
    quarter: triwulan ke- (1 = {first})
    year: tahun ke- (1 = {first})
  caption: Perkembangan {y}, {first} sampai {last}
  course: "{figure} memperlihatkan perkembangan {y}, dari {start} pada awal periode menjadi {end} pada akhir periode."
