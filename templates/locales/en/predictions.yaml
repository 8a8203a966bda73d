predictions:
  relative: The average miss is {mape} of the observed value (MAPE).
  mean_beaten: Guessing the mean for every observation would give an RMSE of {baseline}, so the model cuts the error by {gain}.
  mean_unbeaten: Guessing the mean for every observation would give an RMSE of {baseline}, so the model predicts no better than that guess.
  brier_beaten: The predicted probabilities have a Brier score (MSE) of {brier}. Its root, {rmse}, is {gain} below the {baseline} that one probability for all observations would give.
  brier_unbeaten: The predicted probabilities have a Brier score (MSE) of {brier}. Its root, {rmse}, is no better than the {baseline} that one probability for all observations would give.
  worse: On the training rows the RMSE is only {rmse}, so those rows overstate how well the model predicts.
  holds: On the training rows the RMSE is {rmse}, so little or no accuracy is lost on rows that the model has not seen.
  furthest: In {figure}, the point furthest from the line of equality is {row}, observed at {observed} and predicted at {fit}.
  on_the_line: Every point in {figure} lies on the line of equality.
  withheld: No predictions or errors are given, since they would only show where the iteration stopped.
  errors: "{table} gives all the measures of error."
  back: The predictions were first brought back to the original scale of {response}.
  typical:
    train: On the data analysed, the predictions of {response} miss by {mae} on average (MAE), with an RMSE of {rmse}.
    cross_validation: In cross-validation, the predictions of {response} miss by {mae} on average (MAE), with an RMSE of {rmse}.
    validation: On the validation rows, the predictions of {response} miss by {mae} on average (MAE), with an RMSE of {rmse}.
    test: On the test rows, the predictions of {response} miss by {mae} on average (MAE), with an RMSE of {rmse}.
  parts: {train: Training, cross_validation: Cross-validation, validation: Validation, test: Test}
  folds: For cross-validation the rows were dealt into {folds} folds, and each fold was predicted by a model built anew from the others.
  test_once: The test rows played no part in fitting or choosing, so they give the fairest estimate of the error on new data.
  not_predicted:
    one: One held-out row could not be scored, because a value is missing or the fit does not cover it.
    many: "{count} held-out rows could not be scored, because a value is missing or the fit does not cover them."
  first_only: "{table} shows the predicted probabilities for the first rows."
  first_caption_plain: Predictions of {model} for the first rows
  new_probability:
    one: "{table} gives the predicted probability of {response} for the new case."
    many: "{table} gives the predicted probability of {response} for the {count} new cases."
  confidence_only: This fit has no interval for a single observation, so confidence intervals are given.
  classical: The robust standard errors serve the coefficients only; these intervals still assume independent errors of constant variance.
  differenced: The errors are those of the equation alone on all {n} rows, without the correction from the previous row’s residual.
  needs_weights: The spread of a single observation depends on its weight, which the cases do not give, so confidence intervals are given.
  point:
    caption: Predictions of {model} for new cases
    reading: For {case}, the prediction is {fit}.
  probability:
    reading: For {case}, the predicted probability is {fit}, with a {level} confidence interval from {lower} to {upper}.
  in_sample: The model was fitted to these same data, so errors on new data are likely to be larger.
  errors_caption: Prediction errors of {model}
  no_mape: MAPE is not defined when an observed value is zero.
  first: "{table} shows the predictions for the first rows."
  first_caption: Predictions of {model} for the first rows, with {level} prediction intervals
  coverage: The {level} prediction intervals contain {coverage} of the observed values and are {width} wide on average.
  figure_caption: Observed against predicted values of {model}, with the line of equality
  lacking: This model cannot predict the new cases, because they have no values for {items}.
  new:
    one: "{table} gives the predicted {response} for the new case."
    many: "{table} gives the predicted {response} for the {count} new cases."
  inputs: The values of the predictors are in {table}.
  inputs_caption: Values of the predictors in the new cases
  cut: Only the first {count} are shown; the file of predictions beside this report has them all.
  grid: The other predictors are held at their mean or their reference category.
  blank: A dash marks a value that cannot be computed, because a predictor is missing or the data do not determine it.
  outside:
    one: Case {items} lies outside the observed range of {columns}, so its prediction is an extrapolation.
    many: Cases {items} lie outside the observed range of {columns}, so their predictions are extrapolations.
  outside_any: Cases {items} lie outside the observed range of at least one of {columns}, so their predictions are extrapolations.
  prediction:
    caption: Predictions of {model} for new cases, with {level} prediction intervals
    reading: For {case}, the prediction is {fit}, and with {level} confidence a single new observation will lie between {lower} and {upper}.
  confidence:
    caption: Predictions of {model} for new cases, with {level} confidence intervals
    reading: For {case}, the prediction is {fit}, and with {level} confidence the mean of all such cases lies between {lower} and {upper}.
  median:
    reading: For {case}, the prediction is {fit}, and with {level} confidence the median of all such cases lies between {lower} and {upper}.
  case: case {number}
  on_grid: "{table} gives the predicted {response} across the range of the data."

heads:
  data: Data

side_by_side:
  rises: As {x} goes from {start} to {end}, the prediction of {model} rises from {first} to {last}.
  falls: As {x} goes from {start} to {end}, the prediction of {model} falls from {first} to {last}.
  peaks: The prediction of {model} starts at {first}, is highest (about {turn}) where {x} is near {at}, and ends at {last}.
  dips: The prediction of {model} starts at {first}, is lowest (about {turn}) where {x} is near {at}, and ends at {last}.
  extremes: In {model}, the prediction is highest for {highest} ({high}) and lowest for {lowest} ({low}).
  extremes_at: Where {x} is {at}, the prediction of {model} is highest for {highest} ({high}) and lowest for {lowest} ({low}).
  furthest_trend: The trend that strays furthest from zero is that of {group} in {model}, which reaches {height} where {x} is {at}.
  held: The predictions hold the other predictors at their mean or reference category, whereas the points keep their own values.
  groups_cut: Only the first {shown} of the {count} groups are drawn.
  lines:
    one: "{figure} joins the predictions into a line over the data."
    many: "{figure} joins each model’s predictions into a line over the data."
  lines_caption:
    one: The data and the predictions along {x}
    many: The data and each model’s predictions along {x}
  means: "{figure} shows the observations in each category of {group}, with a horizontal bar at the prediction."
  are_means: With this factor as the only predictor, the least-squares prediction for a group is its mean.
  means_caption: Observations (points) and predictions (bars) by {group}
  groups:
    one: "{figure} draws the predictions along {x}, with a line for each category of {group}."
    many: "{figure} has a panel for each model, in which the predictions along {x} form a line for each category of {group}."
  parallel: In {model} the groups share one slope, so their lines are parallel.
  own_slopes: In {model} the interaction gives each group a slope of its own.
  groups_caption: The data and the predictions along {x}, by {group}
  residuals:
    one: "{figure} shows the residuals by group, with a smooth trend where a group has enough values."
    many: "{figure} shows each model’s residuals by group on a common scale, with a smooth trend where a group has enough values."
  residuals_caption: Residuals against {x}, by {group}
  note:
    one: The last column gives the prediction of {items:model}, for comparison.
    many: The last columns give the predictions of {items:model}, for comparison.
  widest:
    one: The models’ predictions run from {low} ({lowest:model}) to {high} ({highest:model}).
    many: The models differ most for {case}, where {lowest:model} gives {low} and {highest:model} gives {high}.

headings:
  fitted_values: Fitted values
