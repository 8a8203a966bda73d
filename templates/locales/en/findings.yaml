findings:
  opening: This report models {response} by {method} on {n} observations.
  opening_split: This report models {response} by {method} on {n} training observations.
  each: Each term was tested at the {alpha} level, allowing for the others.
  positive: A significant positive association with {response} was found for {items}.
  negative: A significant negative association with {response} was found for {items}.
  related: A significant association with {response}, in a form that the coefficients describe, was found for {items}.
  unproven: The data do not give enough evidence that {response} is associated with {items}.
  unproven_partial: Once the other terms are allowed for, there is not enough evidence that {response} is associated with {items}.
  conclusion: The analysis leads to these conclusions.
  explained: The model accounts for {percent} of the variation in {response}.
  test_it: Errors on new data are likely to be larger.
  not_causal: These results describe associations within the range of the data. Regression alone does not show that one variable causes another.

reproduction:
  about: With the same data and software, {command} makes this report again from the spec below.
  data: Data
  frame: a data frame given from Python
  checksum: SHA-256
  seed: Random seed
  software: Software
