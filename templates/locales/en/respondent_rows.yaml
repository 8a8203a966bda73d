rows:
  respondents:
    one: respondent {items}
    many: respondents {items}
  respondent: "{number}"
