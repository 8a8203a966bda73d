glm:
  logistic: &logistic
    link: The model is a logistic regression, in which <i>π</i> is the probability of {y}.
    quantity: the odds of {y}
    mean: the probability of {y}
    scale: the log odds of {y}
    ratio: odds ratio
    head: Odds ratio
    ratios: The odds ratio is <i>e</i> to the power of the coefficient. It compares odds, not probabilities, and 1 means no difference.
    intercept: For the intercept, the figure is the baseline odds and not a ratio.
    r2: McFadden’s <i>R</i>²
    explained: The model lowers the deviance by {percent} (McFadden’s pseudo-<i>R</i>²&nbsp;=&nbsp;{r2}), which is not a share of variance explained.
  firth: *logistic
  poisson: &poisson
    link: The model is a Poisson regression with the log link, in which <i>μ</i> is the expected {y}.
    quantity: the expected {y}
    mean: the expected {y}
    scale: the logarithm of the expected {y}
    ratio: rate ratio
    head: Rate ratio
    ratios: The rate ratio is <i>e</i> to the power of the coefficient. It compares expected counts, and 1 means no difference.
    intercept: For the intercept, the figure is the baseline expected count and not a ratio.
    r2: Deviance <i>R</i>²
    explained: &explained The model lowers the deviance by {percent} (deviance pseudo-<i>R</i>²&nbsp;=&nbsp;{r2}).
  negative_binomial: *poisson
  gamma:
    link: The model is a gamma regression with the log link, so that its coefficients give ratios; <i>μ</i> is the mean {y}.
    quantity: the mean {y}
    mean: the mean {y}
    scale: the logarithm of the mean {y}
    ratio: ratio of means
    head: Ratio of means
    ratios: The ratio of means is <i>e</i> to the power of the coefficient, and 1 means no difference.
    intercept: For the intercept, the figure is the baseline mean and not a ratio.
    r2: Deviance <i>R</i>²
    explained: *explained
    dispersion: The dispersion is Pearson’s estimate of the squared coefficient of variation.
  events: The event occurs in {count} of the {n} rows.
  table: "{table} gives each coefficient with a Wald test, at the {alpha} level, of the hypothesis that it is zero."
  note: The limits are those of the {level} Wald confidence interval for the {name}.
  unsettled: The iteration did not reach a maximum of the likelihood. Look for extreme values in the data, or try a simpler model.
  withheld: No equation, ratios or tests are given for this model.
  explained_from_zero: The model has no intercept, so its pseudo-<i>R</i>² of {r2} is measured against a linear predictor of zero and cannot be compared with the usual one.
  saturated: The model has as many coefficients as observations, so it must reproduce them all, and that says nothing about its quality.
  null_note: The null model has only an intercept.
  null_note_from_zero: The null model has a linear predictor of zero.
  chi_square: <i>χ</i>²({df})&nbsp;=&nbsp;{statistic}; {p}
  meaning:
    level_times: For {level}, the model puts {quantity} at {ratio} times the value for {reference}.
    mean: The model puts {y} at {value}.
    slope_up: An increase of {step} in {x} goes with an increase of {change} in {quantity} ({name} {ratio}).
    slope_down: An increase of {step} in {x} goes with a decrease of {change} in {quantity} ({name} {ratio}).
    slope_same: An increase of {step} in {x} goes with no change in {quantity}.
    slope_far: An increase of {step} in {x} goes with a change of {change} in {scale}.
    level_same: The model puts {quantity} at the same value for {level} as for {reference}.
    level_far: From {reference} to {level}, the change in {scale} is {change}.
    gap_by_level: The {name} of {inner_level} to {inner_reference} is {ratio} times as large for {level} as for {reference}.
    slope_by_level: The {name} for an increase of {step} in {x} is {ratio} times as large for {level} as for {reference}.
    slope_by_number: The {name} for an increase of {step} in {x} is multiplied by {ratio} with each increase of {z_step} in {z}.
    parabola_slope: The relation is curved, so {value} is the slope on the scale of the link only at {x}&nbsp;=&nbsp;0.
    parabola_up: The model puts {quantity} lowest at {x}&nbsp;=&nbsp;{turn}, and higher on either side.
    parabola_down: The model puts {quantity} highest at {x}&nbsp;=&nbsp;{turn}, and lower on either side.
    unbounded: Because of the separation, this coefficient has no finite estimate and no Wald test.
  term_tests:
    likelihood_ratio: likelihood-ratio test
    f: deviance <i>F</i> test
    quasi_f: quasi-Poisson <i>F</i> test
  two_tests:
    term_only:
      one: The {test} finds {term} significant ({p}), but the Wald test of the coefficient of {coefficient} does not ({wald}).
      many: The {test} finds {term} significant as a whole ({p}), but the Wald test finds none of its coefficients so; the nearest is {coefficient} ({wald}).
    coefficient_only:
      one: The Wald test finds the coefficient of {coefficient} significant ({wald}), but the {test} of {term} does not ({p}).
      many: The Wald test finds the coefficient of {coefficient} significant ({wald}), but the {test} does not find {term} significant as a whole ({p}).
    decides: Where the two tests differ, the conclusions follow the {test}.
  overall:
    significant: At the {alpha} level, the model fits significantly better than the null model ({test}).
    not_significant: At the {alpha} level, there is not enough evidence that the model fits better than the null model ({test}).
    quasi_significant: Allowing for overdispersion, the model fits significantly better than the null model at the {alpha} level ({test}).
    quasi_not_significant: Allowing for overdispersion, there is not enough evidence at the {alpha} level that the model fits better than the null model ({test}).
  tests:
    interactions: A term that is part of an interaction is tested there without that interaction.
    preferred: The conclusions about each term rest on {table}, which tests its fall in deviance after all the others.
    quasi: Because of overdispersion, the conclusions rest on the quasi-Poisson <i>F</i> tests in {table}.
    sequential_caption: Sequential (type I) analysis of deviance of {model}
    partial_caption: Partial (type II) analysis of deviance of {model}
    chi_square_note: The fall in deviance is the likelihood-ratio <i>χ</i>² statistic.
    f_note: <i>F</i> is the fall in deviance per degree of freedom, divided by the dispersion (df&nbsp;=&nbsp;{df}).
    sequential: "{table} tests each term after those above it, so it depends on their order."
  separation:
    complete:
      one: "There is complete separation: {items} predicts the outcome of all {n} rows without error."
      many: "There is complete separation: {items} together predict the outcome of all {n} rows without error."
    quasi_complete:
      one: "There is quasi-complete separation: {items} predicts the outcome of {count} of the {n} rows with certainty."
      many: "There is quasi-complete separation: {items} together predict the outcome of {count} of the {n} rows with certainty."
    zeros:
      one: "There is separation: {items} singles out {count} of the {n} rows, where the count is always zero."
      many: "There is separation: {items} together single out {count} of the {n} rows, where the count is always zero."
    unbounded:
      one: The coefficient of {items} therefore has no finite maximum-likelihood estimate.
      many: The coefficients of {items} therefore have no finite maximum-likelihood estimates.
    never: The event never occurs in the rows with {items}.
    always: The event always occurs in the rows with {items}.
    no_counts: Every count is zero in the rows with {items}.
    others: The other coefficients are estimated from the remaining {count} rows.
    still_tested: The deviance and the AIC remain defined, so every term can still be tested by the fall in deviance, though the <i>p</i>-value of a separating term is only approximate.
    reference: The separated category is the reference; with another <code>reference</code> under <code>types</code>, the remaining categories can be compared.
    symbol: In the equation, a <i>β</i> stands for a coefficient that has no finite estimate.
    predictions: A case like the separated rows is predicted at their outcome, and has no interval.
    advice: Check that no predictor is derived from the response; then merge sparse categories, leave out a separating term, collect more data, or use Firth’s logistic regression, whose estimates are always finite.
  overdispersion:
    opening: A Poisson model assumes that the variance of a count equals its mean. Pearson’s <i>χ</i>² tests this at the {alpha} level against a larger variance, which is called overdispersion.
    absent: "There is no significant evidence of overdispersion: the variance is estimated at {ratio} times the mean ({test})."
    present: "The counts are overdispersed: the variance is estimated at {ratio} times the mean ({test})."
    small_means: Many expected counts are below 1, so this test is only a rough guide.
    consequence: The Poisson standard errors are too small by a factor of about {factor}, so the findings and intervals rest on quasi-Poisson tests, which allow for that.
    criterion: AIC and BIC do not allow for overdispersion, so they may favour a model with too many terms.
    intervals: The intervals are quasi-Poisson ones, which allow for the overdispersion.
    advice: Look for a missing predictor or interaction and for outlying rows, or fit a negative binomial regression, which allows for the extra variance and has an AIC to compare.
    untestable: The test cannot be run, because no residual degrees of freedom are left.
    nested: '{full:Model} is overdispersed, and this test allows for that; the Poisson <i>χ</i>² test would not.'
    table: The counts vary more than a Poisson model allows, so the <i>p</i>-values in {poisson} are too small and its intervals too narrow. {table} gives the same estimates with quasi-Poisson standard errors, which allow for this overdispersion.
    caption: Quasi-Poisson coefficients of {model}
  classification:
    table: "{table} predicts the event for each row whose fitted probability is above {cut_off}."
    better: Always predicting the commoner outcome would be right for {majority_accuracy} of the rows.
    no_better: That accuracy is no better than always predicting the commoner outcome, which is right for {majority_accuracy} of the rows.
    caption: Confusion table of {model}
    event: Event
    no_event: No event
    groups: Group of rows
    in_sample: These figures come from the rows that the model was fitted on, so they are likely to be worse on new data.
    figure_caption: "Classification by {model}: (a)&nbsp;ROC curve; (b)&nbsp;calibration, in up to ten groups of rows ordered by fitted probability"
    finding: On the rows that it was fitted on, the model has an AUC of {auc} and, at a cut-off of {cut_off}, an accuracy of {accuracy} (sensitivity {sensitivity}; specificity {specificity}).
    held_out: On {rows}, the model has an AUC of {auc} and, at a cut-off of {cut_off}, an accuracy of {accuracy} (sensitivity {sensitivity}; specificity {specificity}).
    one_outcome: On {rows}, the model has an accuracy of {accuracy} at a cut-off of {cut_off}. Only one outcome occurs there, so there is no AUC.
    fairer: These figures, counted in {table}, are the fairer guide to how the model does on new data.
    rows:
      cross_validation: the {count} rows as they were left out in cross-validation
      validation: {one: the one validation row, many: "the {count} validation rows"}
      test: {one: the one test row, many: "the {count} test rows"}
    captions:
      train: Confusion table of {model} on the training rows
      cross_validation: Confusion table of {model} in cross-validation
      validation: Confusion table of {model} on the validation rows
      test: Confusion table of {model} on the test rows
    accuracy: That rule classifies {accuracy} of the rows that the model was fitted on correctly.
    discrimination:
      poor: The area under the ROC curve (AUC) is {auc}, so the model tells the two outcomes apart poorly (below {fair}).
      fair: The area under the ROC curve (AUC) is {auc}, so the model tells the two outcomes apart fairly well ({fair} to {good}).
      good: The area under the ROC curve (AUC) is {auc}, so the model tells the two outcomes apart well ({good} to {excellent}).
      excellent: The area under the ROC curve (AUC) is {auc}, so the model tells the two outcomes apart very well ({excellent} or more).
    worst_group: "{figure} shows that curve and the calibration. The point furthest from the diagonal in panel (b) is a group with a fitted probability of {predicted}, in which the event occurred in {observed} of the rows."
  residuals:
    opening: "{figure} shows the deviance residuals and each row’s influence."
    bands: With only two outcomes the residuals always form two bands.
    caption: "Diagnostics of {model}: (a)&nbsp;deviance residuals against the linear predictor; (b)&nbsp;Cook’s distance of each row"
    most_influential: The most influential observation is {row}, with a Cook’s distance of {cook} (leverage {leverage}; deviance residual {deviance_residual}).
    far:
      one: "One of the {n} rows has a deviance residual beyond ±2: an outcome that the model found unlikely."
      many: "Of the {n} rows, {count} have a deviance residual beyond ±2: outcomes that the model found unlikely."
    none_far: Every deviance residual is within ±2, so no outcome goes strongly against the model.
  headings:
    not_converged: Why the model cannot be estimated
    goodness: Goodness of fit and analysis of deviance
    classification: Classification
    overdispersion: Overdispersion
    residuals: Residuals and influential observations
    sequential: Sequential analysis of deviance
  heads:
    null_deviance: Null deviance
    deviance: Residual deviance
    dispersion: Dispersion
    drop: Fall in deviance
    quasi_f: Quasi-Poisson <i>F</i>
    quasi_p: Quasi-Poisson <i>p</i>
  axes:
    eta: Linear predictor
    residual: Deviance residual
    row: Row
    cook: Cook’s distance
    false_positive_rate: 1 − specificity
    sensitivity: Sensitivity
    probability: Mean fitted probability
    share: Observed share of events
  coded_events: The event, coded 1, occurs in {count} of the {n} rows.
  deviance_share: Against the model with no predictors, it lowers the deviance by {percent}, which is not a share of variance explained.

fits:
  logistic: logistic regression
  poisson: Poisson regression
  gamma: gamma regression

r_code:
  ratios: Confidence intervals, and the coefficients as ratios
  deviance: 'Analysis of deviance: overall, sequential and partial'
  classification: Classification at a probability of 0.5
  overdispersion: Overdispersion
  quasi_poisson: The counts are overdispersed, so the report rests on these quasi-Poisson tests and not on those above
  separated: Because of separation, the coefficients with huge standard errors have no finite estimate, and the report leaves them blank
  not_converged: The fit did not converge, so these figures should not be interpreted

class:
  mistakes:
    poisson_for_quasi: This is the Poisson figure. Your counts are overdispersed, so the quasi-Poisson one is needed.
  task:
    model:
      poisson: If Pearson’s <i>χ</i>² test finds overdispersion, give the standard errors, tests and intervals of <code>glm(family = quasipoisson)</code>, with <i>t</i> and <i>F</i>.

rubric:
  ask:
    significant_wald: By the Wald test, is the coefficient of {term} in {model} significant?
