named_in:
  huber: [results/checks.py, analysis/advice.py, report/naming.py]  # a kind of remedy, and a surname
