rows:
  numbered:
    one: row {items}
    many: rows {items}
  labelled: "{label}"
  shared: "{label} (row {items})"
  coded: "{column} {label}"
