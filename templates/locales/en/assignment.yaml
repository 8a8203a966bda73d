headings:
  objectives: Objectives
  theory: Theory
  steps: Steps of the Analysis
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
  model: To model the relation of {response} with {items} by {method}.
  model_many: To model the relation of {response} with {count} predictors by {method}.
  search: To find the regression line by numerical search, and to compare it with the exact solution.
  selection: To select the predictors that belong in the model.
  choice: To compare {count} candidate models and choose one of them.
  tests: To test the significance of the coefficients and interpret them.
  assumptions: To check the assumptions of the model.
  remedies: To apply remedies to the model and assess what they change.
  accuracy: To measure how accurately the model predicts.
  predictions: To predict {response} for new cases.

method:
  opening: The analysis was run with regreport {regreport} in Python {python}, at a significance level of {alpha}. Its steps were as follows.
  data: Read and prepare the data, which gives {n} observations.
  split: Divide the observations at random into {items}.
  split_in_order: Divide the observations in order of time, the earliest first, into {items}.
  parts:
    train: training data ({share})
    validation: validation data ({share})
    test: test data ({share})
  describe: Describe the variables with summary statistics.
  fit:
    one: Fit the model by {method}.
    many: Fit {count} candidate models by {method}.
  selection: Select predictors by {items}, on the basis of {criteria}.
  selections:
    backward: backward elimination
    forward: forward selection
    both: stepwise selection
    best_subset: best-subset selection
    all_subsets: all-subsets regression
  remedies: Apply {items}, and compare the result with the original model.
  kinds:
    transformed: a transformation of the response
    box_cox: the Box–Cox transformation
    weights: weighted least squares
    cochrane_orcutt: the Cochrane–Orcutt correction
    standard_errors: robust standard errors
    exclude: a refit without some observations
  cross_validation: Cross-validate each model in {folds} folds.
  nested: Test each reduced model against the fuller one that contains it.
  choice: Compare the models, and choose one by {criterion}.
  named: Compare the models, with model {model} as the main one.
  tests: Test and interpret the coefficients.
  assumptions: Check the assumptions with {items}.
  influence: Look for outlying and influential observations.
  search: Search numerically for the regression line, and compare it with the exact solution.
  accuracy: Measure the errors of prediction.
  test_rows: Measure the errors of prediction, and finally those of the chosen model on the test data.
  predictions: Predict the new cases.
  conclusion: Draw the conclusions.
