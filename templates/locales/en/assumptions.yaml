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

assumptions:
  opening: The tests and intervals above rest on the assumptions that are checked here, at the {alpha} level. A test that does not reject H<sub>0</sub> finds no evidence against an assumption; it does not prove it. In the plots, the three most extreme points carry their row numbers.
  perfect: A perfect fit leaves no residuals to examine, so the assumptions cannot be tested.
  not_asked: No test of this assumption was run.
  disagree: The tests disagree, and the verdict follows the one that finds a departure.
  large_sample: With so many rows a test detects even slight departures, so their size matters more than the <i>p</i>-value.
  linearity:
    title: Linearity
    short: Linearity
    name: linearity
    about: If the form of the model is right, the residuals in {figure} scatter around zero and their trend line stays flat.
    caption: Residuals against fitted values of {model}, with a trend line
    met: There is no evidence that the model has missed a curve, so the assumption is taken as met.
    violated: There is evidence of a curve that the model misses, so the assumption is violated.
    remedy: Try adding a squared term or an interaction, or taking the logarithm of the response or of a predictor.
    consequence: As the form of the model is in doubt, its coefficients and predictions may be biased.
  normality:
    title: Normality of the errors
    short: Normality
    name: normality
    about: If the errors are normal, the points in {figure}a lie close to the dashed line, and the histogram in {figure}b follows the bell curve.
    caption: "Residuals of {model}: (a) normal Q–Q plot; (b) histogram with a normal curve"
    met: There is no evidence that the errors depart from a normal distribution, so the assumption is taken as met.
    violated: There is evidence that the errors are not normal, so the assumption is violated.
    remedy: Check the outlying rows for mistakes, or try the response on another scale, such as a logarithm or a square root.
    consequence: As the errors are not normal, prediction intervals may be inaccurate, and in a small sample so may the <i>p</i>-values.
  constant_variance:
    title: Constant variance
    short: Constant variance
    name: constant variance
    about: If the variance of the errors is constant, the points in {figure} are about equally high from left to right.
    caption: Scale–location plot of {model}, with a trend line
    met: There is no evidence of heteroscedasticity, so the assumption is taken as met.
    violated: There is evidence of heteroscedasticity, so the assumption is violated.
    remedy: Try another scale for the response (often a logarithm), weighted least squares, or robust standard errors.
    consequence: As the variance is not constant, the standard errors, <i>p</i>-values and intervals may mislead.
  independence:
    title: Independence of the errors
    short: Independence
    name: independence
    about: If the errors are independent, the residuals in {figure} show no waves or regular zigzag. This check means something only if the rows have a real order, such as time.
    caption: Residuals of {model} in the order of the rows
    met: There is no evidence of autocorrelation, so the assumption is taken as met.
    violated: There is evidence of autocorrelation, so the assumption is violated.
    remedy: If the rows are in time order, try adding a trend or a lagged variable, or use standard errors that allow for autocorrelation. If they are merely sorted or grouped, look for a missing predictor that follows that order.
    consequence: If the order of the rows is meaningful, the autocorrelation makes the standard errors and <i>p</i>-values unreliable.
  no_collinearity:
    title: Multicollinearity
    short: No multicollinearity
    name: no multicollinearity
    about: Predictors that largely repeat one another make the coefficients unstable. The variance inflation factor (VIF) tells how many times larger this makes a coefficient’s variance.
    met: There is no sign of serious multicollinearity, so the assumption is taken as met.
    violated: There is serious multicollinearity, so the assumption is violated.
    remedy: Try removing one of the overlapping predictors, or combining them into one measure.
    consequence: As some predictors overlap, their separate coefficients are unstable and should not be read one by one.

skipped:
  too_many_rows: The {test} was skipped, because it is defined for at most 5,000 observations.
  too_few_rows: The {test} was skipped, because too few residual degrees of freedom are left.
  no_predictors: The {test} was skipped, because the model has no predictor.
  one_predictor: The {test} was skipped, because it needs at least two predictors.
  no_intercept: The {test} was skipped, because it needs a model with an intercept.
  few_fitted_values: The {test} was skipped, because powers of the fitted values add nothing that the model does not already hold.
  equal_residuals: The {test} was skipped, because all residuals are of the same size.

tests:
  keep: Do not reject H<sub>0</sub>, since <i>p</i>&nbsp;≥&nbsp;{alpha}.
  reject: Reject H<sub>0</sub>, since <i>p</i>&nbsp;&lt;&nbsp;{alpha}.
  stands_in: The {test} stands in for the {other}.
  reset:
    name: RESET test
    about: Ramsey’s RESET test asks whether the square and the cube of the fitted values improve the model.
    h0: The form of the model is adequate.
    h1: The model misses a curve.
    statistic: <i>F</i>({df1},&nbsp;{df2})&nbsp;=&nbsp;{statistic}; {p}
    size: The added powers account for {share} of the residual sum of squares.
  shapiro_wilk:
    name: Shapiro–Wilk test
    about: The Shapiro–Wilk test measures how closely the sorted residuals follow a normal sample.
    h0: The errors are normally distributed.
    h1: The errors are not normally distributed.
    statistic: <i>W</i>&nbsp;=&nbsp;{fine}; {p}
    size: &shape The residuals have a skewness of {skewness} and an excess kurtosis of {excess_kurtosis}; both are 0 in a normal distribution.
  jarque_bera:
    name: Jarque–Bera test
    about: The Jarque–Bera test compares the skewness and kurtosis of the residuals with those of a normal distribution.
    h0: The errors are normally distributed.
    h1: The errors are not normally distributed.
    statistic: JB&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    size: *shape
  breusch_pagan:
    name: Breusch–Pagan test
    about: The Breusch–Pagan test, in Koenker’s studentized form, regresses the squared residuals on the predictors.
    h0: The variance of the errors is constant (homoscedasticity).
    h1: The variance depends on the predictors (heteroscedasticity).
    statistic: BP&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    size: The predictors account for {share} of the variation in the squared residuals.
  durbin_watson:
    name: Durbin–Watson test
    about: The Durbin–Watson statistic is near 2 when neighbouring residuals are unrelated. Its <i>p</i>-value is one-sided, against positive autocorrelation, and 1&nbsp;−&nbsp;<i>p</i> serves for negative autocorrelation.
    exact: The <i>p</i>-value is exact.
    approximate: The <i>p</i>-value comes from a normal approximation.
    h0: The errors are not autocorrelated.
    h1: The errors are positively or negatively autocorrelated.
    statistic: DW&nbsp;=&nbsp;{statistic}; {p}
    keep: Do not reject H<sub>0</sub>, since neither <i>p</i> nor 1&nbsp;−&nbsp;<i>p</i> is below {alpha}.
    positive: Reject H<sub>0</sub>, since <i>p</i>&nbsp;&lt;&nbsp;{alpha}; the autocorrelation is positive.
    negative: Reject H<sub>0</sub>, since 1&nbsp;−&nbsp;<i>p</i> ({other_tail}) is below {alpha}; the autocorrelation is negative.
    size: The correlation between neighbouring residuals is {autocorrelation}.
  vif:
    name: VIF check
    table: "{table} holds each term against the limit of {limit}, which is a rule of thumb and not a formal test."
    table_and_figure: "{table} and {figure} hold each term against the limit of {limit}, which is a rule of thumb and not a formal test."
    generalized: A term with several coefficients has a generalized VIF (GVIF), and is judged by GVIF<sup>1/df</sup>.
    reduced: Products and powers overlap with their own parts by construction, so the judged values come from the model without them.
    infinite: An infinite VIF marks an exact linear dependence.
    caption: Variance inflation factors of {model}
    figure_caption: VIFs of {model}; the dashed line is the limit of {limit}
    h0: There is no serious multicollinearity (every VIF&nbsp;&lt;&nbsp;{limit}).
    h1: There is serious multicollinearity (some VIF&nbsp;≥&nbsp;{limit}).
    nothing_left: That leaves no two terms that could overlap.
    plain:
      statistic: Largest VIF&nbsp;=&nbsp;{value}, for {term}
      keep: Do not reject H<sub>0</sub>, since every VIF is below {limit}.
    judged:
      statistic: Largest judged VIF&nbsp;=&nbsp;{value}, for {term}
      keep: Do not reject H<sub>0</sub>, since no judged VIF reaches {limit}.
    reject: Reject H<sub>0</sub>, since the VIF is {limit} or more for {items}.

influence:
  opening: "{table} lists the rows that pass the customary cut-offs, and {figures} show them among the rest. A few such rows are usual in any data; they are worth checking, but that is no reason to delete them."
  top: Row {row} has the most influence, with a Cook’s distance of {cook} (leverage {leverage}; studentized residual {studentized}; DFFITS {dffits}).
  moderate: That distance is below 1, the level at which a single row is usually held to dominate the fit.
  dominant: A distance of 1 or more means that this row alone moves the fit considerably, so check it and compare the fit without it.
  full_leverage:
    one: "One row has a leverage of 1: it decides a coefficient by itself, so its other measures are not defined."
    many: "{count} rows have a leverage of 1: each decides a coefficient by itself, so their other measures are not defined."
  caption: Unusual rows in {model}
  note: Rows are numbered as in the data file; <i>k</i> is the number of estimated coefficients.
  none: none
  measures: {studentized: Studentized residual, leverage: Leverage, cooks_distance: Cook’s distance, dffits: DFFITS}
  limits:
    studentized: "|<i>t</i>|&nbsp;&gt;&nbsp;2"
    leverage: <i>h</i>&nbsp;&gt;&nbsp;2<i>k</i>/<i>n</i>&nbsp;=&nbsp;{limit}
    cooks_distance: <i>D</i>&nbsp;&gt;&nbsp;4/<i>n</i>&nbsp;=&nbsp;{limit}
    dffits: "|DFFITS|&nbsp;&gt;&nbsp;2√(<i>k</i>/<i>n</i>)&nbsp;=&nbsp;{limit}"
  cook_caption: Cook’s distance of each row in {model}
  leverage_caption: "Leverage in {model}: (a) against the residuals, with contours of Cook’s distance where they fall in view; (b) against Cook’s distance, with contours of the standardized residual"
