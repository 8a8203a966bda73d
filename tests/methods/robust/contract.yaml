named_in:
  huber: [results/checks.py, analysis/advice.py]  # a kind of remedy
