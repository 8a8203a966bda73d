tests:
  keep: Do not reject H<sub>0</sub>, since <i>p</i>&nbsp;≥&nbsp;{alpha}.
  reject: Reject H<sub>0</sub>, since <i>p</i>&nbsp;&lt;&nbsp;{alpha}.
  stands_in: The {test} stands in for the {other}.
  accompanies: The {test} is added, because the {other} cannot decide the matter alone.
  all_rows: The random split parts each row from its neighbours, which would hide autocorrelation. This test therefore uses the same terms fitted to all {n} rows, in their order.
  named: the {test}
  exact: The <i>p</i>-value is exact.
  keep_for_all: Do not reject H<sub>0</sub>, since no <i>p</i>-value is below {alpha}.
  reject_for: Reject H<sub>0</sub>, since <i>p</i>&nbsp;&lt;&nbsp;{alpha} for {items}.
  reset:
    name: RESET test
    about: Ramsey’s RESET test asks whether the square and the cube of the fitted values improve the model.
    h0: The form of the model is adequate.
    h1: The model misses a curve.
    statistic: <i>F</i>({df1},&nbsp;{df2})&nbsp;=&nbsp;{statistic}; {p}
    critical: "{critical}; H<sub>0</sub> is rejected if <i>F</i> is larger"
    size: The powers added by the RESET test account for {share} of the residual sum of squares.
  shapiro_wilk:
    name: Shapiro–Wilk test
    about: The Shapiro–Wilk test measures how closely the sorted residuals follow a normal sample.
    h0: The errors are normally distributed.
    h1: The errors are not normally distributed.
    statistic: <i>W</i>&nbsp;=&nbsp;{statistic}; {p}
    critical: "{critical}; H<sub>0</sub> is rejected if <i>W</i> is smaller"
    size: &shape The residuals have a skewness of {skewness} and an excess kurtosis of {excess_kurtosis}; both are 0 in a normal distribution.
  jarque_bera:
    name: Jarque–Bera test
    about: The Jarque–Bera test compares the skewness and kurtosis of the residuals with those of a normal distribution.
    h0: The errors are normally distributed.
    h1: The errors are not normally distributed.
    statistic: JB&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: "{critical}; H<sub>0</sub> is rejected if JB is larger"
    size: *shape
  breusch_pagan:
    name: Breusch–Pagan test
    about: The Breusch–Pagan test, in Koenker’s studentized form, regresses the squared residuals on the predictors.
    h0: The variance of the errors is constant (homoscedasticity).
    h1: The variance depends on the predictors (heteroscedasticity).
    statistic: BP&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: "{critical}; H<sub>0</sub> is rejected if BP is larger"
    size: The predictors account for {share} of the variation in the squared residuals.
  durbin_watson:
    name: Durbin–Watson test
    about: The Durbin–Watson statistic is near 2 when neighbouring residuals are unrelated. Positive autocorrelation lowers it, and negative autocorrelation raises it.
    approximate: The <i>p</i>-value comes from a normal approximation.
    h0: The errors are not autocorrelated.
    h1: The errors are positively autocorrelated.
    statistic: DW&nbsp;=&nbsp;{statistic}; {p}
    size: The correlation between neighbouring residuals is {autocorrelation}.
    critical: <i>d</i><sub>L</sub>&nbsp;=&nbsp;{dl} and <i>d</i><sub>U</sub>&nbsp;=&nbsp;{du}, where the number of slopes is {k}
    undecided: That is the inconclusive zone, so the decision follows the <i>p</i>-value.
    differs: The Durbin–Watson zone and the <i>p</i>-value point different ways, as they can near a bound; the <i>p</i>-value decides the test.
    no_bounds:
      no_intercept: The bounds <i>d</i><sub>L</sub> and <i>d</i><sub>U</sub> are not given, because they hold only for a model with an intercept.
      weights: The bounds <i>d</i><sub>L</sub> and <i>d</i><sub>U</sub> are not given, because they do not hold for a weighted fit.
    readings: {positive: Positive autocorrelation, inconclusive: Inconclusive, none: No evidence of autocorrelation, negative: Negative autocorrelation}
    zones:
      positive: "DW&nbsp;&lt;&nbsp;<i>d</i><sub>L</sub>: positive autocorrelation"
      inconclusive: "<i>d</i><sub>L</sub>&nbsp;≤&nbsp;DW&nbsp;≤&nbsp;4&nbsp;−&nbsp;<i>d</i><sub>L</sub>: inconclusive"
      inconclusive_positive: "<i>d</i><sub>L</sub>&nbsp;≤&nbsp;DW&nbsp;≤&nbsp;<i>d</i><sub>U</sub>: inconclusive"
      none: "<i>d</i><sub>U</sub>&nbsp;&lt;&nbsp;DW&nbsp;&lt;&nbsp;4&nbsp;−&nbsp;<i>d</i><sub>U</sub>: no evidence of autocorrelation"
      inconclusive_negative: "4&nbsp;−&nbsp;<i>d</i><sub>U</sub>&nbsp;≤&nbsp;DW&nbsp;≤&nbsp;4&nbsp;−&nbsp;<i>d</i><sub>L</sub>: inconclusive"
      negative: "DW&nbsp;&gt;&nbsp;4&nbsp;−&nbsp;<i>d</i><sub>L</sub>: negative autocorrelation"
    bounds: <i>d</i><sub>L</sub>&nbsp;=&nbsp;{dl}; <i>d</i><sub>U</sub>&nbsp;=&nbsp;{du}
    h1_negative: The errors are negatively autocorrelated.
    side:
      positive: The Durbin–Watson <i>p</i>-value is one-sided, for positive autocorrelation.
      negative: The Durbin–Watson <i>p</i>-value is one-sided, for negative autocorrelation. The test for positive autocorrelation gives {other_tail}.
  lack_of_fit:
    name: lack-of-fit test
    about: The lack-of-fit test (deviation from linearity) compares a straight line in one predictor with a separate mean at each of its values.
    table: "{table} gives it for each numeric predictor whose repeated values allow it."
    caption: Lack-of-fit tests for {model}
    h0: The mean response follows a straight line in the predictor.
    h1: The mean response departs from a straight line.
    size: For {term}, lack of fit makes up {share} of the straight line’s residual sum of squares.
  kolmogorov_smirnov:
    name: Kolmogorov–Smirnov test
    about: The Kolmogorov–Smirnov test takes the largest gap between the cumulative distribution of the residuals and that of a normal distribution with mean zero and their standard deviation.
    approximate: The <i>p</i>-value is asymptotic.
    h0: The errors are normally distributed.
    h1: The errors are not normally distributed.
    statistic: <i>D</i>&nbsp;=&nbsp;{statistic}; {p}
    critical: "{critical}; H<sub>0</sub> is rejected if <i>D</i> is larger"
    size: *shape
  lilliefors:
    name: Lilliefors test
    about: The Lilliefors test is the Kolmogorov–Smirnov test corrected for a mean and a standard deviation that are estimated from the data.
    h0: The errors are normally distributed.
    h1: The errors are not normally distributed.
    statistic: <i>D</i>&nbsp;=&nbsp;{statistic}; {p}
    critical: "{critical}; H<sub>0</sub> is rejected if <i>D</i> is larger"
    size: *shape
  anderson_darling:
    name: Anderson–Darling test
    about: The Anderson–Darling test compares the cumulative distribution of the residuals with a normal one, and gives most weight to the tails.
    h0: The errors are normally distributed.
    h1: The errors are not normally distributed.
    statistic: <i>A</i>²&nbsp;=&nbsp;{statistic}; {p}
    critical: "{critical}; H<sub>0</sub> is rejected if <i>A</i>² is larger"
    size: *shape
  white:
    name: White test
    about: The White test regresses the squared residuals on the predictors, their squares and their products.
    h0: The variance of the errors is constant (homoscedasticity).
    h1: The variance depends on the predictors (heteroscedasticity).
    statistic: <i>nR</i>²&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: "{critical}; H<sub>0</sub> is rejected if <i>nR</i>² is larger"
    size: The predictors with their squares and products account for {share} of the variation in the squared residuals.
  glejser:
    name: Glejser test
    about: The Glejser test regresses the absolute residuals on all the predictors together.
    table: &slopes "{table} gives the <i>t</i> test of each slope."
    caption: Glejser test for {model}
    h0: The variance of the errors is constant (homoscedasticity).
    h1: The variance depends on the predictors (heteroscedasticity).
    critical: &t "{critical} (df&nbsp;=&nbsp;{df}); H<sub>0</sub> is rejected if any |<i>t</i>| is larger"
    size: The predictors account for {share} of the variation in the absolute residuals.
  park:
    name: Park test
    about: The Park test regresses the logarithm of the squared residuals on all the predictors together; in this variant the predictors are taken as they stand in the model.
    table: *slopes
    caption: Park test for {model}
    h0: The variance of the errors is constant (homoscedasticity).
    h1: The variance depends on the predictors (heteroscedasticity).
    critical: *t
    size: The predictors account for {share} of the variation in the logarithm of the squared residuals.
  goldfeld_quandt:
    name: Goldfeld–Quandt test
    about: The Goldfeld–Quandt test sorts the rows by fitted value, fits the model to each half with no rows left out, and compares the two residual variances. It is two-sided here.
    h0: The variance of the errors is the same in both halves (homoscedasticity).
    h1: The variance differs between the halves (heteroscedasticity).
    statistic: <i>F</i>({df1},&nbsp;{df2})&nbsp;=&nbsp;{statistic}; {p}
    critical: "{lower} and {upper}; H<sub>0</sub> is rejected if <i>F</i> lies outside them"
    size: The residual variance of the upper half is {statistic} times that of the lower half.
  breusch_godfrey:
    name: Breusch–Godfrey test
    about: The Breusch–Godfrey test of order 1 regresses each residual on the predictors and on the residual before it.
    h0: The errors are not autocorrelated.
    h1: Each error is correlated with the one before it.
    statistic: LM&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: "{critical}; H<sub>0</sub> is rejected if LM is larger"
    size: The correlation between neighbouring residuals is {autocorrelation}.
  runs:
    name: runs test
    about: The runs test counts the unbroken stretches of residuals on one side of their median. Its <i>p</i>-value is two-sided, from a normal approximation with no continuity correction.
    corrected: With fewer than {limit} cases, <i>Z</i> has a continuity correction of half a run, as in SPSS.
    h0: The residuals come in random order.
    h1: The residuals form too few or too many runs for a random order.
    statistic: "{runs} runs; <i>z</i>&nbsp;=&nbsp;{statistic}; {p}"
    critical: "{critical}; H<sub>0</sub> is rejected if |<i>z</i>| is larger"
    size: There are {runs} runs, where a random order would give about {expected_runs}.
  bonferroni_outlier:
    name: Bonferroni outlier test
    about: The Bonferroni outlier test takes the largest studentized residual in absolute value, and multiplies its two-sided <i>p</i>-value by the number of rows examined.
    h0: No row is an outlier.
    h1: The most extreme row is an outlier.
    statistic: <i>t</i>({df})&nbsp;=&nbsp;{statistic}, in row {row}; adjusted {p}
    critical: "{critical}; H<sub>0</sub> is rejected if |<i>t</i>| is larger"
    size: &outlier Row {row} is flagged as an outlier.
  grubbs:
    name: Grubbs test
    about: The Grubbs test measures how many standard deviations the most extreme residual lies from the mean. Its <i>p</i>-value is one-sided, on the side of that residual.
    h0: No row is an outlier.
    h1: The most extreme row is an outlier.
    statistic: <i>G</i>&nbsp;=&nbsp;{statistic}, in row {row}; {p}
    critical: "{critical}; H<sub>0</sub> is rejected if <i>G</i> is larger"
    size: *outlier
  chi_square_outlier:
    name: chi-square outlier test
    about: The chi-square outlier test divides the squared distance of the most extreme residual from the mean by the variance of the residuals.
    h0: No row is an outlier.
    h1: The most extreme row is an outlier.
    statistic: χ²({df})&nbsp;=&nbsp;{statistic}, in row {row}; {p}
    critical: "{critical}; H<sub>0</sub> is rejected if χ² is larger"
  vif:
    name: VIF check
    generalized: A term with several coefficients has a generalized VIF (GVIF), and its adjusted VIF is GVIF<sup>1/df</sup>.
    reduced: Powers overlap with their own variable by construction, so the VIFs come from the model without them.
    infinite: An infinite VIF marks an exact linear dependence.
    caption: Variance inflation factors of {model}
    figure_caption: VIFs of {model}; the dashed line is the limit of {limit}
    plain:
      statistic: Largest VIF&nbsp;=&nbsp;{value}, for {term}
      under: The highest VIF in {table} is {value}, for {term}, and is below the limit of {limit}.
      over: In {table} the VIF is {limit} or more for {items}.
    judged:
      statistic: Largest adjusted VIF&nbsp;=&nbsp;{value}, for {term}
      under: The highest adjusted VIF in {table} is {value}, for {term}, and is below the limit of {limit}.
      over: In {table} the adjusted VIF is {limit} or more for {items}.
    figure: "{figure} compares the VIF of each predictor with the limit of {limit}."
    heads:
      adjusted: Adjusted VIF
    pair:
      under: The VIF of both {items} is {value} (tolerance {tolerance}), below the limit of {limit}.
      over: The VIF of both {items} is {value} (tolerance {tolerance}), against a limit of {limit}.
    without:
      products: Interactions overlap with their own parts by construction, so the VIFs come from the model without them; with them, the highest VIF is {value}.
      powers: Powers overlap with their own parts by construction, so the VIFs come from the model without them; with them, the highest VIF is {value}.
      both: Interactions and powers overlap with their own parts by construction, so the VIFs come from the model without them; with them, the highest VIF is {value}.
  heads:
    test: Test
    assumption: Assumption
    region: Critical region
  decisions:
    keep: Do not reject H<sub>0</sub>
    reject: Reject H<sub>0</sub>
  terms_kept:
    one: In {test} ({table}), the <i>p</i>-value is above {alpha}.
    many: In {test} ({table}), every <i>p</i>-value is above {alpha}.
  terms_rejected: In {test} ({table}), the <i>p</i>-value is below {alpha} for {items}.
  dummies:
    row: "{term} ({count} dummies)"
    some: "{failed} of the {count} dummies of {term}"
    note: A row that stands for many dummies shows the one with the smallest <i>p</i>-value.
    by_chance: With {count} coefficients tested at once, about {alpha} of them would be significant by chance alone.
  region:
    above: above {critical}
    below: below {critical}
    both: beyond ±{critical}
    outside: below {lower} or above {upper}
  of_term:
    one: "{symbol}&nbsp;=&nbsp;{value}; {p}"
    many: "{symbol}&nbsp;=&nbsp;{value}; {p} (the smallest)"
  for_comparison: Shown for comparison; the verdict does not rest on it.
  terms_caption: Tests of constant variance for each predictor of {model}

skipped:
  too_many_rows: The {test} was skipped, because it is defined for at most {limit} observations.
  too_few_rows: The {test} was skipped, because too few residual degrees of freedom are left.
  no_predictors: The {test} was skipped, because the model has no predictor.
  one_predictor: The {test} was skipped, because it needs at least two predictors.
  no_intercept: The {test} was skipped, because it needs a model with an intercept.
  few_fitted_values: The {test} was skipped, because powers of the fitted values add nothing that the model does not already hold.
  equal_residuals: The {test} was skipped, because all residuals are of the same size.
  small_sample: The {test} was skipped, because there are too few observations for its <i>p</i>-value.
  too_many_columns: The {test} was skipped, because its auxiliary regression would have more than 500 columns; the Breusch–Pagan test has no such limit.
  zero_residual: The {test} was skipped, because a residual is zero and has no logarithm.
  exact_auxiliary: The {test} was skipped, because its auxiliary regression fits exactly and leaves no error to test against.
  tied_residuals: The {test} was skipped, because no residual lies below the median.
  no_repeats: The {test} was skipped, because it needs a numeric predictor with at least three values, and rows that share one of them but differ in the response.
  differenced: The {test} was skipped, because differenced rows are no longer repeats at the same value of a predictor.
  not_for_this_fit:
    one: This model is not fitted by ordinary least squares, so {items}, which is made for that method, was skipped.
    many: This model is not fitted by ordinary least squares, so {items}, which are made for that method, were skipped.

no_verdict:
  estimated_sd: That <i>p</i>-value takes the standard deviation as known. Here it is estimated from the same residuals, which makes the <i>p</i>-value too large, so no verdict rests on this test.
  flags_most_samples: It ignores that this residual was picked as the largest of all, and so flags nearly every sample of ordinary size; no verdict rests on it.
  saturated: Here that regression has as many coefficients as rows and fits exactly whatever the residuals are, so no verdict rests on this test.
  curve_in_model: This model already holds a predictor in more than one form, which the test ignores, so no verdict rests on it.
  other_terms: Each test leaves out the model’s other terms, and can find a curve that they already account for. It therefore describes one pair of variables, and the verdict on the model does not rest on it.
  few_repeats: The test rests here on too few repeated values, so the verdict does not rest on it.

heads:
  critical_region: Critical value
  dw_zone: Zone
  df_lack: df, lack of fit
  df_pure: df, pure error
  f_limit: Critical <i>F</i>
  vif_tolerance: Tolerance
  dimension: Dimension
  mostly_in: Coefficients with a variance proportion above {share}
  eigenvalue: Eigenvalue
  condition_index: Condition index

condition:
  caption: Condition indices of {model}
  note: The columns, the intercept among them, are scaled to unit length and not centred.
  cut: Only the {count} largest indices are shown.
  estimable: Columns that cannot be estimated are left out.
  weak: The largest condition index in {table} is {index}, below the 30 that customarily marks a strong dependence among the columns.
  strong: The largest condition index in {table} is {index}; 30 or more customarily marks a strong dependence among the columns.
  only_index: Unlike the VIF verdict, the index also counts overlap with the intercept and with any products or powers, so a predictor whose values lie far from zero is enough to raise it. The verdict rests on the VIF.
  only_vif: The two rules of thumb differ here, and the verdict rests on the VIF.
  title: Condition indices
