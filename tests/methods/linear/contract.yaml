named_in:
  ols: [spec/model.py]  # the default
  cochrane_orcutt: [results/model_data.py, analysis/remedy_links.py, report/sections/remedies/method.py]  # a kind of remedy
