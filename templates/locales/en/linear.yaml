fits:
  ols: linear regression
  cochrane_orcutt: linear regression with the Cochrane–Orcutt correction

headings:
  goodness: Goodness of fit and analysis of variance
  influence: Outlying and influential observations
  sequential_anova: Sequential and partial <i>F</i> tests

heads:
  coefficient_of_variation: Coefficient of variation
  row_kind: Kind
  standardized: Beta
  sum_sq: Sum of squares
  mean_sq: Mean square
  rows: Rows, most extreme first
  regression: Regression

coefficients:
  critical: A coefficient is significant if |<i>t</i>| exceeds {t}.
  table: "{table} gives each coefficient with a <i>t</i> test, at the {alpha} level, of the hypothesis that it is zero."
  note: The limits are those of the {level} confidence interval. Beta is the standardized coefficient.
  robust: The standard errors are {kind}.

fit:
  weighted_scale: These are measured on the weighted residuals, and not in the units of the response.
  differenced_scale: These are measured on the differenced data.
  explained: The model explains {percent} of the variation in {response} (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_weighted: The model explains {percent} of the weighted variation in {response} (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_differenced: The model explains {percent} of the variation in {response} that is left after differencing (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_from_zero: The model has no intercept, so its <i>R</i>² of {r2} measures {response} from zero, not from the mean, and cannot be compared with the usual <i>R</i>².
  f_significant:
    one: The regression is significant at the {alpha} level ({test}).
    many: Taken together, the predictors are significant at the {alpha} level ({test}).
  f_not_significant:
    one: The regression is not significant at the {alpha} level ({test}).
    many: Taken together, the predictors are not significant at the {alpha} level ({test}).
  f_significant_from_zero: At the {alpha} level, the model does significantly better than always predicting zero ({test}).
  f_not_significant_from_zero: At the {alpha} level, the model does not do significantly better than always predicting zero ({test}).
  anova_interactions: A term that is part of an interaction is tested there without that interaction, so its result can differ from the <i>t</i> test.
  sequential_caption: Sequential (type I) analysis of variance of {model}
  partial_caption: Partial (type II) analysis of variance of {model}
  robust_note: Tests use {kind} standard errors, so an <i>F</i> value is a Wald statistic and not a ratio of mean squares.
  holds_up: The predicted <i>R</i>² is not far below the adjusted one, so there is no sign of overfitting.
  falls_short: The predicted <i>R</i>² is far below the adjusted one, so the model would predict new observations much less well than it fits these.
  anova_significant:
    one: In {table}, <i>F</i> ({f}) exceeds its critical value of {critical}, so the regression is significant at the {alpha} level.
    many: In {table}, <i>F</i> ({f}) exceeds its critical value of {critical}, so the predictors taken together are significant at the {alpha} level.
  anova_not_significant:
    one: In {table}, <i>F</i> ({f}) does not exceed its critical value of {critical}, so the regression is not significant at the {alpha} level.
    many: In {table}, <i>F</i> ({f}) does not exceed its critical value of {critical}, so the predictors taken together are not significant at the {alpha} level.
  anova: "{table} divides the sum of squares between the model and the residuals."
  anova_caption: Analysis of variance of {model}
  rest: The other {percent} is not explained by the model.

r_code:
  anova_one: Analysis of variance
  anova: 'Analysis of variance: sequential, then partial'
  standard_errors: Tests with robust standard errors, which replace those of summary()
  lone_rows: A coefficient that rests on a row of leverage 1 has no robust standard error
  table_values: Table values of t and F
  contributions: Standardized coefficients, with effective and relative contributions
  excluded: The variables that were not selected
  helpers:
    cochrane_orcutt: Refits on each row less rho times the row before, until rho settles
    contributions: Each column’s Beta, its correlation r with y, and Beta times r
    term_contributions: The same, summed over the columns of each term
    excluded_variables: What each term would do if it alone entered the model
    wald_f: The F test of all slopes, given their covariance
    unusual_rows: The rows beyond a customary limit, the most influential first
  tolerance: The predictors are nearly collinear; a tighter tolerance keeps them all, but R's tests of the assumptions may lose accuracy
  coverage: Prediction intervals for the fitted rows

axes:
  cook: Cook’s distance
  leverage: Leverage
  odds: Leverage / (1 − leverage)

class:
  task:
    model:
      differenced: ρ is the slope through zero of each residual on the one before. Tests and <i>R</i>² are those of the differenced regression; divide its intercept by 1 − ρ.
      cochrane_orcutt: Leave out the first row, and repeat until ρ no longer changes.
  mistakes:
    step_criterion: This is the figure that <code>step()</code> prints. It differs by a constant from that of <code>AIC()</code> or <code>BIC()</code>.
    full_criterion: This is the figure of <code>AIC()</code> or <code>BIC()</code>, and the question asks for the one that <code>step()</code> prints.
    f_over_sum: This divides by the residual sum of squares. <i>F</i> divides by the residual mean square.
    other_anova: This is from the other analysis of variance. A sequential test adjusts for the terms above; a partial one adjusts for all the others.
    error_of_bound: This is the RMSE of one of the interval’s limits. Error is measured from the prediction itself.
    one_sided_distance: This looks at one side of each step of the cumulative distribution. <i>D</i> is the largest gap on either side.
    mixed_residuals: This mixes two models. The residuals and their standard deviation must come from the same one, and here one of them is from {source}.
    plain_ks: This is what the plain Kolmogorov–Smirnov test gives. With the standard deviation estimated from the same residuals, the Lilliefors correction is needed.
    effect_for_coefficient: This is the effect on the original scale. The response is a logarithm, and the coefficient is on that scale.

rubric:
  ask:
    f: What is the overall F statistic of {model}?
