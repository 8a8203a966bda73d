rows:
  respondents: responden {items}
  respondent: ke-{number}
