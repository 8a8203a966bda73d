findings:
  unproven: The data do not give enough evidence that {response} is associated with {items}.
  conclusion: The analysis leads to these conclusions.
  test_it: Errors on new data are likely to be larger.
  not_causal: These results describe associations within the range of the data. Regression alone does not show that one variable causes another.
  named: The conclusions rest on {model:model}.
  remedied: The results were obtained with {items}.
  not_overall: As a whole, the model is not significant at the {alpha} level.
  error:
    train: On the data analysed, its predictions of {response} miss by {mae} on average.
    cross_validation: Its predictions of {response} miss by {mae} on average in cross-validation.
    validation: Its predictions of {response} miss by {mae} on average, on the validation rows.
    test: Its predictions of {response} miss by {mae} on average, on the test rows.
  predicts: The test rows were predicted with the chosen model, which is {model:model}.

overturned:
  replaced:
    one: '{model:Model} violates the assumption of {items}, so {other:model} takes its place and deals with that by {remedy}.'
    many: '{model:Model} violates the assumptions of {items}, so {other:model} takes its place and deals with them by {remedy}.'
  term: '{term} ({after}, against {before} in {model:model})'
  lost: With {remedy} ({other:model}), the association is not significant for {items}.
  gained: With {remedy} ({other:model}), the association becomes significant for {items}.
  reversed: With {remedy} ({other:model}), the association with {items} has the opposite direction to that in {model:model}.
  overall_lost: With {remedy} ({other:model}), the model as a whole is not significant ({after}, against {before} in {model:model}).
  overall_gained: With {remedy} ({other:model}), the model as a whole becomes significant ({after}, against {before} in {model:model}).
  undecided: As the result depends on the method, no conclusion is drawn about {items}.

reproduction:
  about: With the same data and software, {command} makes this report again from the spec below.
