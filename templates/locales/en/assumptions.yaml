verdicts:
  words: {met: met, violated: <b>violated</b>, untested: not tested}
  note: “Met” means that the checks found no evidence against the assumption; tests are at the {alpha} level.
  met:
    one: The checks found no evidence against the assumption of {items}.
    many: The checks found no evidence against the assumptions of {items}.
  violated:
    one: The assumption of {items} is violated.
    many: The assumptions of {items} are violated.
  untested:
    one: The assumption of {items} was not tested.
    many: The assumptions of {items} were not tested.
  closing:
    met:
      one: The checks found no violation of the assumption of {items}.
      many: The checks found no violation of the assumptions of {items}.
    rest_met:
      one: The assumption of {items} is taken as met.
      many: The assumptions of {items} are taken as met.
    untested:
      one: The findings depend on the untested assumption of {items}.
      many: The findings depend on the untested assumptions of {items}.
    doubted:
      one: The assumption of {items} passes its tests, but the residual plots leave it in some doubt.
      many: The assumptions of {items} pass their tests, but the residual plots leave them in some doubt.
  weak:
    one: The assumption of {items} is violated, though the evidence is weak.
    many: The assumptions of {items} are violated, though the evidence is weak.
  of_rows:
    one: The assumption of {items} is violated only because of {rows}, and is met by the other observations.
    many: The assumptions of {items} are violated only because of {rows}, and are met by the other observations.

assumptions:
  opening: The model’s tests and intervals rest on the assumptions that are checked here, at the {alpha} level. A test that does not reject H<sub>0</sub> finds no evidence against an assumption; it does not prove it.
  perfect: A perfect fit leaves no residuals to examine, so the assumptions cannot be tested.
  no_valid_test: These tests alone cannot decide whether the assumption holds.
  allowed_for: The robust standard errors of this model already allow for this, so its tests of the coefficients need no further remedy.
  weighted: As the model is weighted, the tests use the weighted residuals.
  differenced: The tests use the residuals of the Cochrane–Orcutt regression on differenced rows, which has one row fewer than the data.
  design_only: It is computed here from the predictors alone, as for an unweighted least-squares fit.
  large_sample: With so many rows a test detects even slight departures, so their size matters more than the <i>p</i>-value.
  none_for_this_fit: This model is not fitted by ordinary least squares, so the {count} tests that are made for that method were skipped.
  skipped:
    no_predictors: As the model has no predictor, {items} were skipped.
    too_few_rows: As too few residual degrees of freedom are left, {items} were skipped.
  linearity:
    title: Linearity
    short: Linearity
    name: linearity
    caption: Residuals against fitted values of {model}, with a trend line
    met: "{tests} found no evidence that the model has missed a curve, so the assumption is taken as met."
    violated: "{tests} found evidence of a curve that the model misses, so the assumption is violated."
    consequence: As linearity does not hold, the model’s coefficients and predictions may be biased.
    in_words: A model of the right form leaves no pattern in its residuals.
  normality:
    title: Normality of the errors
    short: Normality
    name: normality
    caption: "Residuals of {model}: (a)&nbsp;normal Q–Q plot; (b)&nbsp;histogram with a normal curve"
    met: "{tests} found no evidence that the residuals depart from a normal distribution, so the assumption is taken as met."
    violated: "{tests} found evidence that the residuals are not normal, so the assumption is violated."
    consequence: As the errors are not normal, the <i>p</i>-values and intervals may be inaccurate in a small sample.
    in_words: The <i>t</i> and <i>F</i> tests assume normal errors, which is checked on the residuals.
    consequence_large: As the errors are not normal, an interval for a new observation may be inaccurate, but with {n} rows the <i>p</i>-values are little affected.
    consequence_light: The residuals are not normal, but their short tails have little effect on the <i>t</i> and <i>F</i> tests.
  constant_variance:
    title: Constant variance
    short: Constant variance
    name: constant variance
    caption: Scale–location plot of {model}, with a trend line
    met: "{tests} found no evidence of heteroscedasticity, so the assumption is taken as met."
    violated: "{tests} found evidence of heteroscedasticity, so the assumption is violated."
    consequence: As the variance is not constant, the standard errors, <i>p</i>-values and intervals may mislead.
    in_words: The errors should have the same variance in every row.
  independence:
    title: Independence of the errors
    short: Independence
    name: independence
    caption: Residuals of {model} in the order of the rows
    met: "{tests} found no evidence of autocorrelation, so the assumption is taken as met."
    violated: "{tests} found evidence of autocorrelation, so the assumption is violated."
    consequence: If the order of the rows is meaningful, the autocorrelation makes the standard errors and <i>p</i>-values unreliable.
    in_words: The error of one row should tell nothing about that of the next.
    if_ordered: This check means something only if the rows have a real order, such as time.
    consequence_ordered: As the errors are autocorrelated, the standard errors and <i>p</i>-values are unreliable.
  no_collinearity:
    title: Multicollinearity
    short: No multicollinearity
    name: no multicollinearity
    about: Predictors that largely repeat one another make the coefficients unstable. The variance inflation factor (VIF) tells how many times larger this makes a coefficient’s variance.
    met: There is no sign of serious multicollinearity, so the assumption is taken as met.
    violated: There is serious multicollinearity, so the assumption is violated.
    consequence: As some predictors overlap, their separate coefficients are unstable and cannot be read one by one.
  no_outliers:
    title: Outliers
    short: No outliers
    name: no outliers
    about: Every row should follow the same model. An outlier test asks whether the most extreme residual is larger than chance would explain.
    met: There is no evidence of an outlier, so the assumption is taken as met. A few large residuals arise by chance, and even the most extreme, that of {row}, is within what {n} observations would give.
    violated: There is evidence of an outlier, so the assumption is violated.
    consequence: As at least one row is an outlier, the coefficients and their standard errors may depend heavily on it.
  in_table: "{table} tests the assumptions of the model at the {alpha} level. A test that does not reject H<sub>0</sub> finds no evidence against its assumption; it does not prove it."
  caption: Tests of the assumptions of {model}
  pair_caption: (a)&nbsp;Residual plot and (b)&nbsp;scale–location plot of {model}
  others_kept:
    one: Although {items} does not reject H<sub>0</sub>, one rejection is enough for this verdict.
    many: Although {items} do not reject H<sub>0</sub>, one rejection is enough for this verdict.
  remedied: This violation is dealt with by {model}.
  further_work: Further work could address the violation by {remedy}.
  for_rows_apart: A change in the form of the model, such as a square, helps only with {rows} in the data, so it is no remedy for the rest.
  weak: The rejection is narrow, so the evidence is weak.
  weak_among:
    one: The evidence is weak, though, since {items} does not reject H<sub>0</sub>.
    many: The evidence is weak, though, since {items} do not reject H<sub>0</sub>.
  robust:
    hc3: robust standard errors (HC3)
    newey_west: Newey–West standard errors
    same: With {errors}, which allow for this, no predictor’s <i>t</i> test changes its decision.
    gains:
      one: With {errors}, which allow for this, the coefficient of {gains} becomes significant.
      many: With {errors}, which allow for this, the coefficients of {gains} become significant.
    loses:
      one: With {errors}, which allow for this, the coefficient of {loses} is not significant.
      many: With {errors}, which allow for this, the coefficients of {loses} are not significant.
    both: With {errors}, which allow for this, significance is gained by {gains} and lost by {loses}.

advice:
  log: taking the logarithm of {name}
  sqrt: taking the square root of {name}
  box_cox: applying a Box–Cox transformation to {name}
  square: adding the square of {name}
  log_predictor: replacing {name} with its logarithm
  hc3: using robust standard errors (HC3)
  weights: using weighted least squares with the weights {name}
  newey_west: using Newey–West standard errors
  lag: adding the previous row’s {name}
  trend: adding a trend
  drop: removing {name}
  huber: fitting a robust regression
  exclude: refitting without the outliers, for comparison
