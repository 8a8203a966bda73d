spec:
  models: measurement ~ score
  data: {scales: {score: {items: [q1, q2, q3]}}}
named_in:
  questionnaire: [spec/texts.py]  # a section that takes the user's words
