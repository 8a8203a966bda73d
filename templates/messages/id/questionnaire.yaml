'the range `{item}` ends at `{name}`, and there is no such column': 'rentang `{item}` berujung pada `{name}`, padahal kolom itu tidak ada'
'the range `{item}` runs backward: `{first}` comes after `{last}` in the data':
  'rentang `{item}` terbalik: dalam data, `{first}` terletak setelah `{last}`'
'write `{last}..{first}`': 'tulis `{last}..{first}`'
'the ranges make {count:,} items, and a scale may have {most}': 'rentangnya mencakup {count:,} butir, padahal satu skala paling banyak memuat {most}'
