hypotheses:
  count:
    untested: The model cannot test {items}.
one_page:
  signs:
    within_unit: errors that carry over from one period to the next within the same {unit}
