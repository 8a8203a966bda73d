# Apart from `about`, these are comments in the R script, so they are plain text.
headings:
  r_code: R code

r_code:
  about: The script below repeats the analysis in R. It is saved as {script} in the folder of this report, together with the data that it reads, {data}.
  run: 'Run this in the folder that holds {data}: Rscript {script}'
  install: 'Install once:'
  sections:
    data: Data
    descriptives: Descriptive statistics
    lone_model: Regression model
    model: 'Model: {name}'
    nested: Tests of nested models
    validation: Errors on the validation rows
    cross_validation: Cross-validation
    test: Errors on the test rows
    choice: The models compared by {criterion}
    predictions: Predictions
  criteria:
    aic: AIC
    bic: BIC
    press: PRESS
    adj_r2: adjusted R-squared
    cp: Mallows' Cp
    p_value: p-value
  axes:
    x: Fitted value
    y: Residual
  rename: Name the columns
  guard: Remove the apostrophe that keeps a spreadsheet from taking text for a formula
  recode: Recode values
  factors: Categorical variables; the first level is the reference
  sort: Sort the rows
  reverse: The file is newest first, so reverse its rows
  unscored_folds: "As in the report, a fold whose fit did not converge or that has no row to predict is not scored: {folds}"
  scales: Questionnaire scores
  row_lists: Rows drawn at random (seed {seed}), by their numbers in the file
  row_lists_in_order: Rows divided in order of time, by their numbers in the file
  derive: New variables
  relearn: New variables, with means and scales taken from the given rows only
  filter: Keep the rows that meet the condition
  drop: Remove columns
  stored_terms: Terms that depend on other rows, computed on the whole table
  drawn_terms: Terms computed on the whole table. Each term with random numbers starts where the report's did.
  exclude:
    listed: Leave out the listed rows
    outliers: Refit without the outliers
    influential: Refit without the influential rows
  scale: 'Scale: {name}'
  complete_rows: Every candidate is fitted on the same complete rows
  box_cox: Box-Cox transformation of the response
  select:
    backward: Backward elimination by {criterion}
    forward: Forward selection by {criterion}
    both: Stepwise selection by {criterion}
    all_subsets: All subsets; the best by {criterion} is kept
    best_subset: The best subset of each size; the best of those by {criterion} is kept
    listed: There are too many subsets to try here, so these are the best ones from the report
    stopped: R's search would not stop where the report's did, so these are the terms that the report selected
  all_rows: A random split parts neighbouring rows, so independence is tested on all of them
  tests: Tests of the assumptions
  estimated_weights: Weighted least squares, with weights 1 / spread^2 from the unweighted fit
  assembled:
    breusch_pagan_original: Original Breusch-Pagan test
    cook_weisberg: Cook-Weisberg test (ncvTest)
    zero_mean: t test of the residuals' weighted mean
    reset: RESET test
    breusch_pagan: Breusch-Pagan test
    glejser: Glejser test
    park: Park test
    lack_of_fit: Lack-of-fit test of each predictor
  errors: Errors on the fitted rows
  original: The same terms without the remedy
  search: Searching for the line with the smallest loss
  response: The distribution of the response
  shared_rows: On the rows that the models share
  one_scale: On the original scale of the response, so that the models can be compared
  helpers:
    lag: The value n rows earlier
    lag_within: The value n rows earlier in the same unit
    year: The year of a date
    month: The month of a date
    replace_values: Replaces each value in from with its counterpart in to
    describe: Count, mean, standard deviation and quartiles
    correlation_p: The p-value of each correlation, as cor.test gives it
    errors: How far predictions are from what was observed; MAPE is a fraction
    press: The sum of squared errors when each row is left out in turn
    jacobian: What a transformation of y adds to the log-likelihood
    predictors: The columns of a model's predictors
    n_r2_test: The chi-square test of n times an auxiliary regression's R-squared
    score_test: Half the regression sum of squares of the scaled squared residuals
    spearman_test: Rank correlation of each predictor with the absolute residuals
    estimate_spread: The line of |e| on the fitted values, or of log |e| if that line reaches zero
    white_test: 'White''s test: the predictors, their squares and their products'
    spss_runs: The runs test as in SPSS, with a continuity correction below 50 rows
    box_cox_power: The most likely power from -2 to 2, to three decimals
    undo_box_cox: Back to the original scale
    refit: The same rows and weights with another formula
    step_by_p: Selection by partial F tests; a removal comes before any entry
    term_sets: Every subset of terms in which an interaction has its main effects
    best_of_subsets: Fits each subset and returns the best
    predict_known: Predicts the rows whose categories the model has seen
    cross_validate: Predicts each fold from the others
    original_scale: Adjusted R-squared and PRESS, unweighted and on the original scale
    classification: The confusion table, accuracy and area under the ROC curve
  random_search: This fit starts from random subsets of rows, and R draws other subsets, so its estimates may differ from the report's.
  plots: Plots of the residuals
  influence: Outliers, leverage and influential rows
