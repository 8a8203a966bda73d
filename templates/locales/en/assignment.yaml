headings:
  objectives: Objectives
  theory: Theory
  steps: Steps of the analysis
  references: References

bibliography:
  two: '{first} &amp; {last}'
  several: '{first} et al.'
  edition:
    '2': 2nd ed.
    '3': 3rd ed.
    '4': 4th ed.
    '5': 5th ed.

objectives:
  opening: This analysis has the following objectives.
  constant: To estimate the typical value of {response}.
  predictions: To predict {response} for new cases.

method:
  selections:
    backward: backward elimination
    forward: forward selection
    both: stepwise selection
    best_subset: best-subset selection
    all_subsets: all-subsets regression
  kinds:
    transformed: a transformation of the response
    box_cox: the Box–Cox transformation
    weights: weighted least squares
    cochrane_orcutt: the Cochrane–Orcutt correction
    standard_errors: robust standard errors
    exclude: a refit without some observations

steps:
  scales: The items and scales of the questionnaire were first tested for validity and reliability.
  fit: They were then fitted by {method}.
  selection: Predictors were selected by {items}, on the basis of {criteria}.
  remedies: Results with {items} were set beside those of the original model.
  cross_validation: Errors of prediction were cross-validated in {folds} folds.
  nested: Each reduced model was tested against the fuller one that contains it.
  choice: The best model was chosen by {criterion}.
  search: The line was also found by numerical search, and compared with the exact solution.
  tests: The coefficients were tested at a significance level of {alpha}.
  strength: Predictors were compared in strength by how far each moves the prediction across the data.
  moderation: Moderation was tested by the interaction, and read from the simple slopes.
  assumptions: The assumptions were checked with {items}.
  influence: The fit was searched for outlying and influential observations.
  down_weighted: The observations that lie far from the robust fit were identified.
  standardized: Predictors were compared in strength by their standardized coefficients.
  describe: The data were described.
  hypotheses: The hypotheses were tested at a significance level of {alpha}.
  many_tests: The assumptions of {items} were checked with {count} tests.
  predict: The model was used to predict new cases.
