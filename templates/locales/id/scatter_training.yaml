scatter:
  training:
    caption: "{caption} (data latih)"
    about: Gambar dan uraiannya hanya memakai data latih.
