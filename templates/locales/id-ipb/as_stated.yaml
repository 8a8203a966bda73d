as_stated:
  allowed_for: Pada model ini, pelanggaran asumsi {items} telah diperhitungkan oleh galat baku <i>robust</i>.
