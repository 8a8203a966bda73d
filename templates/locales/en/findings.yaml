findings:
  opening: This report models {response} by {method} on {n} observations.
  opening_split: This report models {response} by {method} on {n} training observations.
  each: Each term was tested at the {alpha} level, allowing for the others.
  positive: A significant positive association with {response} was found for {items}.
  negative: A significant negative association with {response} was found for {items}.
  related: A significant association with {response} was found for {items}.
  unproven: The data do not give enough evidence that {response} is associated with {items}.
  unproven_partial: Once the other terms are allowed for, there is not enough evidence that {response} is associated with {items}.
  conclusion: The analysis leads to these conclusions.
  test_it: Errors on new data are likely to be larger.
  not_causal: These results describe associations within the range of the data. Regression alone does not show that one variable causes another.
  answer: At the {alpha} level, {response} is significantly associated with {items}.
  no_answer:
    one: At the {alpha} level, the analysis does not establish an association between {response} and {items}.
    many: At the {alpha} level, and allowing for the other terms, the analysis establishes no association of {response} with any one of {items}.
  sizes:
    one: The model gives the size of the association as follows.
    many: With the other predictors held constant, the sizes are as follows.
  sizes_cut:
    one: Some of the sizes are as follows.
    many: With the other predictors held constant, some of the sizes are as follows.
  named: The conclusions rest on model {model}.
  best: The conclusions rest on model {model}, which ranks first by {criterion}.
  remedied: The results were obtained with {items}.
  not_overall: As a whole, the model is not significant at the {alpha} level.
  error:
    train: Used to predict {response}, the model has a mean absolute error of {mae} on the rows that it was fitted to.
    cross_validation: Used to predict {response}, the model has a mean absolute error of {mae} on rows left out in cross-validation.
    validation: Used to predict {response}, the model has a mean absolute error of {mae} on the validation rows.
    test: Used to predict {response}, the model has a mean absolute error of {mae} on the test rows.
  size_unproven: Tested by itself, that estimate is not significant.
  predicts: The test rows were predicted with the chosen model, {model}.

overturned:
  replaced:
    one: Model {model} violates the assumption of {items}, so model {other} takes its place and deals with that by {remedy}.
    many: Model {model} violates the assumptions of {items}, so model {other} takes its place and deals with them by {remedy}.
  term: "{term} ({after}, against {before} in model {model})"
  lost: With {remedy} (model {other}), the association is not significant for {items}.
  gained: With {remedy} (model {other}), the association becomes significant for {items}.
  reversed: With {remedy} (model {other}), the association with {items} has the opposite direction to that in model {model}.
  overall_lost: With {remedy} (model {other}), the model as a whole is not significant ({after}, against {before} in model {model}).
  overall_gained: With {remedy} (model {other}), the model as a whole becomes significant ({after}, against {before} in model {model}).
  undecided: As the result depends on the method, no conclusion is drawn about {items}.

reproduction:
  about: With the same data and software, {command} makes this report again from the spec below.
  data: Data
  frame: a data frame given from Python
  checksum: SHA-256
  seed: Random seed
  software: Software
