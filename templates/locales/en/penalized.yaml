fits:
  ridge: ridge regression
  lasso: the lasso

headings:
  penalty: The penalty
  penalized_fit: Goodness of fit

heads:
  ridge_estimate: Ridge
  lasso_estimate: Lasso
  ridge_beta: Ridge, standardized
  ridge_vif: Ridge VIF
  lasso_beta: Lasso, standardized

axes:
  log_penalty: log₁₀ λ
  tuning_error: Cross-validated RMSE
  penalized_beta: Standardized coefficient

assumptions:
  drop_or_shrink: Further work could address the violation by {remedy}, or by shrinking the coefficients with ridge regression or the lasso.

correlation:
  only: Pearson’s correlation between {a} and {b} is {r}.

scatter:
  unclear:
    faint: The trend {items}, but not clearly.

steps:
  penalty: The penalty was examined by cross-validation and by the trace of the coefficients.

aims:
  beside:
    unseen_errors: On observations that it was not fitted to, its mean absolute error is {own}, against {theirs} for the main model.

advice:
  ridge: ridge regression or the lasso
  lasso: the lasso

penalized:
  tuned: The penalty of {method}, λ&nbsp;=&nbsp;{penalty}, was chosen by {folds}-fold cross-validation.
  given: The penalty of {method} was set at λ&nbsp;=&nbsp;{penalty}.
  folds:
    by_unit: All the observations of a unit lie in the same fold.
    in_order: Each fold is an unbroken stretch of time.
  curve:
    caption: Cross-validated error of {model} at each penalty, with the least ringed and a dashed line at the penalty used
    shows: "{figure} shows the error in predicting each fold from the others."
    dips: The RMSE falls from {weakest} at the weakest penalty to {least} at λ&nbsp;=&nbsp;{best}, and rises to {strongest} as the coefficients shrink away.
    flat: The least RMSE, {least} at λ&nbsp;=&nbsp;{best}, is within 1% of the {weakest} at the weakest penalty, so shrinking hardly improves the predictions.
    rises: The RMSE is least, at {least}, with the weakest penalty tried, so shrinking does not improve the predictions.
    falls: The least RMSE, {least} at λ&nbsp;=&nbsp;{best}, is within 1% of the {strongest} at the strongest penalty, where next to nothing is left of the slopes.
    at_given: At the penalty used it is {rmse}.
    too_low: The least value was picked from many on these same folds, so it tends to understate the error on new observations.
    nested: When the penalty is chosen afresh without each fold that is predicted, the RMSE is {rmse}.
    held_out: On the observations that were held back, the RMSE is {rmse}.
  trace:
    caption: Trace of the coefficients of {model}, with a dashed line at the penalty used
    shows: "{figure} follows the standardized coefficients towards zero as the penalty grows."
    keyed: The key names the {count} that reach furthest from zero.
    sign_changes:
      one: The coefficient of {items} changes sign on the way, so its direction depends on the penalty.
      many: The coefficients of {items} change sign on the way, so their directions depend on the penalty.
    steady: No coefficient swings from one sign to the other on the way.
    last:
      ridge: Under the strongest penalty, the largest is that of {items}.
      lasso: The last to reach zero is that of {items}.
  caption: Coefficients of {model}
  table: "{table} sets the coefficients beside those of least squares."
  table_alone: "{table} gives the coefficients. There are too few observations to estimate them by least squares for comparison."
  no_tests: The penalty biases the coefficients on purpose, so standard errors and tests do not apply to them.
  dash: A dash marks a coefficient that least squares cannot estimate.
  shift: For the spread of its predictor, the coefficient of {term} moves most, from {before} under least squares to {after}.
  opposite:
    one: The coefficient of {items} has the opposite sign to that of least squares.
    many: The coefficients of {items} have the opposite sign to those of least squares.
  vif: The largest VIF falls from {before} under least squares to {after} under ridge regression.
  vif_below_one: Unlike the usual VIF, that of a ridge coefficient can be below 1.
  dropped:
    one: The lasso drops {items} by setting its coefficient to zero.
    many: 'The lasso sets {count} of the {total} slopes to zero, and so drops {items}.'
  drops_all: The lasso drops every predictor.
  keeps_all: The lasso drops no predictor.
  none_left: The penalty sets every slope to zero, so the model predicts one value of {response} for all observations.
  constant:
    one: The coefficient of {items} is zero because it never varies.
    many: The coefficients of {items} are zero because they never vary.
  twins:
    ridge: Among {items}, some columns repeat each other, and ridge regression shares their effect equally between them.
    lasso: Among {items}, some columns repeat each other. Of those that do, the lasso keeps at most the first, though another would fit equally well.
  explained: '{method} accounts for {percent} of the variation in {response} in the observations that it was fitted to.'
  explained_beside: '{method} accounts for {percent} of the variation in {response}, against {usual} for least squares, whose <i>R</i>² on the training data is always the highest.'
  parameters: Under the penalty, its {count} coefficients are as flexible as {parameters} free ones.
  unsteady:
    one: The reading for {items} is uncertain, since its sign depends on the penalty.
    many: The readings for {items} are uncertain, since their signs depend on the penalty.
  residuals_caption: Residuals of {model}
  biased: The coefficients of {method} are shrunk on purpose and are not tested, so they describe how the model predicts and do not establish that a relation exists.
  dropped_caution: A dropped predictor need not be unrelated, since the lasso tends to keep only one of several that overlap.
  predicts_nothing: In cross-validation the predictors did hardly better than none at all.

shrunken:
  tested_in:
    one: '{items} is tested in {model:model}, by {method}, since {own} gives no tests.'
    many: '{items} are tested in {model:model}, by {method}, since {own} gives no tests.'
  predicts: The predictions rest on {model:model}.
  why: Without a penalty the largest VIF is {vif}, against a limit of {limit}. This multicollinearity is addressed with {items}.
  inflated: A likely reason is multicollinearity (VIF&nbsp;=&nbsp;{vif}), which widens the standard error of {x}.
  size: '{beta} for {x} ({tag})'
  sizes:
    one: Under {method}, the standardized coefficient is {items}.
    many: Under {method}, the standardized coefficients are {items}.
  as_expected: The sign is as hypothesized for {items}.
  unexpected: The sign is the opposite of that hypothesized for {items}.
  of_model: '{caption}, in {model:model}'
  decides_nothing: The coefficients of {method} are not tested, so they change no decision on a hypothesis.
  training_columns:
    one: The column {items} is for the training rows.
    many: The columns {items} are for the training rows.

theory:
  headings:
    penalized: Penalized regression
  fits:
    ridge: Ridge regression ({hoerl}) minimizes
    ridge_where: where <i>s<sub>j</sub></i> is the standard deviation of predictor <i>j</i>, with divisor <i>n</i>. It shrinks the slopes together and drops none. The VIF of a ridge coefficient ({marquardt}) measures how much of the inflation of its variance remains.
    lasso: The lasso ({tibshirani}) minimizes
    lasso_where: where <i>s<sub>j</sub></i> is the standard deviation of predictor <i>j</i>, with divisor <i>n</i>. It can set a slope to exactly zero, and so drops predictors.
  penalized:
    about: When predictors overlap, their least-squares coefficients vary widely from one sample to the next. A penalty on the size of the slopes accepts some bias in return for less variance. Its strength is λ, and λ&nbsp;=&nbsp;0 gives least squares. Because of the bias, the usual standard errors and tests do not apply.
    tuning: Penalties are compared by cross-validation ({hastie}). The observations are dealt into folds, each fold is predicted from a fit to the others, and the best λ has the least RMSE. The trace shows each coefficient as λ changes.

tutorial:
  headings:
    penalty: Choosing the penalty
    shrunken: The shrunken coefficients
    penalized_fit: Fitted values and residuals
  penalized:
    idea: 'When predictors overlap, very different coefficients fit almost equally well, and least squares picks among them by chance. A penalty makes large slopes costly. With <i>s<sub>j</sub></i> as the standard deviation of predictor <i>j</i> (with divisor <i>n</i>), the fit minimizes'
    ridge: The first part rewards a close fit and the second small slopes, with λ setting the balance. A square costs next to nothing near zero, so ridge regression shrinks the slopes but drops none.
    lasso: The first part rewards a close fit and the second small slopes, with λ setting the balance. An absolute value costs as much per unit near zero as far from it, so the lasso sets a slope that helps too little to exactly zero.
    folds: The errors of the fitted observations cannot choose λ, because they are always least at λ&nbsp;=&nbsp;0. So the observations are dealt into folds, and each fold is predicted from a fit to the others.
    share: Dividing the coefficient of {term} by its least-squares value shows what the penalty has made of it. A ratio between 0 and 1 means that it shrank, and a negative one that it changed sign.
    no_tests: No test follows. A test takes the estimate to be centred on the true coefficient, and the penalty has pulled it away on purpose.
    row: 'The coefficients are on the original scales of the predictors, so they are used like any others. For {row}, the fitted value and the residual are:'

remedies:
  names:
    penalty: "{method}"

form:
  labels:
    penalty: Penalty (λ)
  help:
    penalty: Leave it empty to have cross-validation choose it.
  remedies:
    ridge: {offer: Compare with ridge regression, label: Ridge}
    lasso: {offer: Compare with the lasso, label: Lasso}

class:
  task:
    model:
      penalty:
        ridge: Take the λ with the least cross-validated RMSE among <code>signif(10^(k/10), 3)</code>, for the 81 whole numbers <code>k</code> from <code>ceiling(10 * log10(100 * n))</code> down.
        lasso: Take the λ with the least cross-validated RMSE among <code>signif(10^(k/20), 3)</code>, for 81 whole numbers <code>k</code> (41 if there are no more rows than slopes), from the smallest that drops every predictor down.

r_code:
  tuning_folds: The folds in which penalties are compared, by the rows' numbers in the file.
  tuning: The cross-validated error at the ends of the range, at its least and at the penalty used. The least is too low to expect of new rows.
  helpers:
    ridge: Ridge regression by lm.ridge. Without a lambda, cross-validation chooses it.
    lasso: The lasso by glmnet, run to full precision. Of columns that repeat each other, the first is offered. Without a lambda, cross-validation chooses it.
    penalized: Fits along a range of penalties, and predicts each fold from the others. A column that never varies gets a coefficient of zero.
    predict.penalized: Predictions from a penalized fit.
    ridge_vif: Marquardt's variance inflation factors. A lambda of 0 gives the usual ones.
