# The forms of a test that courses use, the zero-mean test, and weights that are estimated from the residuals.
tests:
  breusch_pagan_original:
    name: original Breusch–Pagan test
    about: The original Breusch–Pagan test regresses the squared residuals on the predictors. It is not studentized, so it relies on normal errors.
    h0: &even The variance of the errors is constant (homoscedasticity).
    h1: &uneven The variance depends on the predictors (heteroscedasticity).
    statistic: BP&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: "{critical}; H<sub>0</sub> is rejected if BP is larger"
    size: The predictors account for {share} of the variation in the squared residuals.
  cook_weisberg:
    name: Cook–Weisberg test
    about: The Cook–Weisberg score test for non-constant variance regresses the squared residuals on the fitted values. It relies on normal errors.
    h0: *even
    h1: The variance changes with the fitted value (heteroscedasticity).
    statistic: <i>χ</i>²&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: "{critical}; H<sub>0</sub> is rejected if <i>χ</i>² is larger"
    size: The fitted values account for {share} of the variation in the squared residuals.
  spearman:
    name: Spearman test
    about: The Spearman test takes the rank correlation of each predictor with the absolute residuals.
    table: "{table} gives each correlation and its two-sided test."
    caption: Spearman test for {model}
    h0: *even
    h1: *uneven
    critical: "{critical} (df&nbsp;=&nbsp;{df}); H<sub>0</sub> is rejected if any |<i>r</i><sub>s</sub>| is larger"
    size: A rank correlation beyond ±{critical} marks a predictor along which the spread changes.
  zero_mean:
    name: <i>t</i> test of the mean residual
    about: A one-sample <i>t</i> test compares the mean of the residuals with zero.
    h0: The errors have a mean of zero.
    h1: The mean of the errors is not zero.
    statistic: <i>t</i>&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: "{critical}; H<sub>0</sub> is rejected if |<i>t</i>| is larger"
    size: The mean residual is {estimate}.
no_verdict:
  not_named: This test is given for comparison, and the verdict does not rest on it.
skipped:
  equal_fitted_values: The {test} was skipped, because all fitted values are the same.
heads:
  spearman: <i>r</i><sub>s</sub>

assumptions:
  zero_mean:
    title: Mean of the errors
    short: Zero mean
    name: errors with a mean of zero
    about: The errors should average zero, so that the model is not too high or too low throughout.
    by_construction: In a model with a constant, least squares always makes the residuals average zero. The assumption is therefore met by construction, and the test is no evidence that the model is right.
    met: There is no evidence that the mean of the errors differs from zero, so the assumption is taken as met.
    violated: The residuals of this model without a constant do not average zero, so the assumption is violated.
    consequence: As the errors do not average zero, the slopes of this model without a constant may be biased.

advice:
  estimated_weights: weighted least squares with weights estimated from the residuals

theory:
  assumptions:
    zero_mean: <b>Zero mean.</b> The estimates are unbiased if the errors have an expected value of zero.
  tests:
    breusch_pagan_original: The original Breusch–Pagan statistic is half the regression sum of squares of <i>e</i>²/(Σ<i>e</i>²/<i>n</i>) on the predictors, compared with <i>χ</i>² ({breusch_pagan}).
    cook_weisberg: The Cook–Weisberg statistic is half the regression sum of squares of <i>e</i>²/(Σ<i>e</i>²/<i>n</i>) on <i>ŷ</i>, compared with <i>χ</i>² with 1 degree of freedom ({cook_weisberg}).
    spearman: Spearman’s rank correlation <i>r</i><sub>s</sub> of a predictor with |<i>e</i>| is tested by <i>t</i> with <i>n</i>&nbsp;−&nbsp;2 degrees of freedom ({spearman}).
    zero_mean: The one-sample <i>t</i> test of the residuals can fail only in a model without a constant.

class:
  mistakes:
    form_breusch_pagan: This is from the studentized Breusch–Pagan test, which <code>bptest</code> gives by default. The question asks for another form.
    form_breusch_pagan_original: This is from the original Breusch–Pagan test, with <code>studentize = FALSE</code>. The question asks for another form.
    form_cook_weisberg: This is from <code>ncvTest</code>, which uses the fitted values. The question asks for a test on the predictors.
  task:
    tests:
      weighted_call: For a weighted model, use {code} on the weighted fit itself.
    model:
      estimated_weights: Fit it without weights as <code>m0</code>, then again with the weights {code}. If a fitted spread is zero or negative, regress the logarithm of the absolute residuals instead, and take the exponential of its fitted values.
      estimated_weights_last: Find the terms and the power first, without weights.
      estimated_weights_again: Find the rows to leave out in the weighted fit, then estimate the weights again without them.
