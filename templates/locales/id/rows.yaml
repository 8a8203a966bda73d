rows:
  numbered: baris {items}
  labelled: "{label}"
  shared: "{label} (baris {items})"
  coded: "{column} {label}"
