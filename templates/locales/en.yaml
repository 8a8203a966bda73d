# Every sentence of the English report. Entries are HTML; {names} are filled in; `one` and `many` follow a count.
marks: {decimal: ".", group: ","}
title: A regression analysis of {response}
list:
  two: "{first} and {last}"
  several: "{first} and {last}"
  more: "{count} more"
words:
  table: Table
  figure: Figure
  appendix: Appendix
  continued: (continued)
  yes: "yes"
  no: "no"
  unit: {one: unit, many: units}
  intercept: Intercept
  interaction: the interaction of {items}
  model: model {name}
  the_model: the model
  undefined: A dash marks a value that is not defined.
cover:
  kind: Regression analysis report
  logo: Logo
  authors: Prepared by
  id: ID {id}
  assistant: Assistant
  lecturer: Lecturer
headings:
  contents: Contents
  summary: Summary of findings
  introduction: Introduction
  data: Data
  preparation: Source and preparation
  descriptives: Descriptive statistics
  correlations: Correlations
  building: Building the model
  selection: Selection of predictors
  comparison: Comparison of models
  others: The other models
  lone_model: The regression model
  chosen_model: "The chosen model: {name}"
  model: Model {name}
  coefficients: Equation and coefficients
  goodness: Goodness of fit and analysis of variance
  assumptions: Assumptions
  influence: Outlying and influential observations
  accuracy: Predictions and errors
  new_cases: Predictions for new cases
  discussion: Discussion
  conclusion: Conclusion
  traces: Full trace of the selection
  reproduction: Reproducing this report
heads:
  variable: Variable
  type: Type
  label: Description
  unit: Unit
  level: Category
  frequency: Frequency
  percent: Percentage
  n: <i>n</i>
  mean: Mean
  sd: Standard deviation
  min: Minimum
  median: Median
  max: Maximum
  model: Model
  formula: Formula
  selection: Selection
  step: Step
  action: Action
  term: Term
  df: df
  rss: RSS
  parameters: <i>k</i>
  r2: <i>R</i>²
  adj_r2: Adjusted <i>R</i>²
  predicted_r2: Predicted <i>R</i>²
  aic: AIC
  bic: BIC
  press: PRESS
  comparable: Comparable {criterion}
  sigma: Residual standard error
  coefficient_of_variation: Coefficient of variation
  estimate: Estimate
  std_error: Standard error
  t: <i>t</i>
  f: <i>F</i>
  p: <i>p</i>
  lower: Lower limit
  upper: Upper limit
  standardized: Beta
  source: Source
  sum_sq: Sum of squares
  mean_sq: Mean square
  residual: Residual
  total: Total
  h0: H<sub>0</sub>
  h1: H<sub>1</sub>
  statistic: Statistic
  decision: Decision
  vif: VIF
  gvif: GVIF
  judged_vif: Judged VIF
  measure: Measure
  cut_off: Cut-off
  rows: Rows, most extreme first
  row: Row
  observed: Observed
  predicted: Predicted
  mae: MAE
  mape: MAPE
  mse: MSE
  rmse: RMSE
  case: Case
  numbered_case: Case {number}
  value: Value
axes:
  alt: "Plot of {y} against {x}"
  fitted: Fitted value
  residual: Residual
  standardized: Standardized residual
  root: √|Standardized residual|
  quantile: Normal quantile
  frequency: Frequency
  order: Order of observation
  row: Row
  cook: Cook’s distance
  leverage: Leverage
  odds: Leverage / (1 − leverage)
  predicted: Predicted value
  observed: Observed value

findings:
  opening: This report models {response} by linear regression on {n} observations.
  each: Each term was tested at the {alpha} level, allowing for the others.
  positive: A significant positive association with {response} was found for {items}.
  negative: A significant negative association with {response} was found for {items}.
  related: A significant association with {response}, in a form that the coefficients describe, was found for {items}.
  unproven: The data do not give enough evidence of an association with {items}.
  conclusion: The analysis leads to these conclusions.
  explained: The model accounts for {percent} of the variation in {response}.
  test_it: Errors on new data are likely to be larger.
  not_causal: These results describe associations within the range of the data. Regression alone does not show that one variable causes another.

data:
  from_file: The data were read from {file}, which has {rows} rows and {columns} columns.
  from_frame: The data were given as a data frame of {rows} rows and {columns} columns.
  prepared: They were prepared as follows.
  rows: "{rows} rows are available for the analysis."
  complete: No value is missing.
  missing: "Values are missing from {items}; the counts are in brackets. Each model uses the rows that are complete in its own formula."
  text_columns:
    one: The text column {items} is a predictor only where a formula names it.
    many: The text columns {items} are predictors only where a formula names them.
  steps:
    change: "{old} to {new}"
    rename:
      one: "One column was renamed: {items}."
      many: "{count} columns were renamed: {items}."
    recode:
      one: "In {column}, one value was recoded: {items}."
      many: "In {column}, {count} values were recoded: {items}."
    type:
      number: The column {column} was treated as numeric.
      integer: The column {column} was treated as whole numbers.
      factor: The column {column} was treated as categorical.
      boolean: The column {column} was treated as true or false.
      date: The column {column} was treated as dates.
      text: The column {column} was treated as text.
    up: "{column} (ascending)"
    down: "{column} (descending)"
    sort: The rows were sorted by {items}.
    derive: The column {column} was computed as {expression}.
    filter: The rows were filtered by {expression}, which kept {kept} and removed {removed}.
    undecided:
      one: One row was removed because a missing value left the condition undecided.
      many: Of those removed, {count} had a missing value that left the condition undecided.
    drop:
      one: The column {items} was dropped.
      many: The columns {items} were dropped.
  kinds: {number: numeric, factor: categorical, boolean: true or false, date: date, text: text}
  variables: "{table} describes the variables."
  variables_caption: The variables in the analysis
  numbers: "{table} summarizes the numeric variables."
  numbers_caption: Descriptive statistics of the numeric variables
  spread: The values of {variable} run from {min} to {max}, with a mean of {mean} and a standard deviation of {sd}; the quartiles are {q1} and {q3}.
  dates: The dates in {variable} run from {first} to {last}.
  levels: "{table} counts the observations in each category."
  levels_caption: Frequencies of the categorical variables
  levels_cut: Only the commonest categories of {items} are shown.
  heat_map: "{figure} shows Pearson’s correlation for each pair of numeric variables."
  heat_map_caption: Heat map of the correlations between the numeric variables
  heat_map_cut: It is limited to the {count} variables most strongly correlated with {variable}.
  pairwise: Each correlation uses the rows that have both values.
  strongest: The variable most strongly correlated with {a} is {b} (<i>r</i>&nbsp;=&nbsp;{r}).
  only_pair: The correlation between {a} and {b} is {r}.
  overlap: Among the other variables, the closest pair is {a} and {b} (<i>r</i>&nbsp;=&nbsp;{r}), which carry much the same information.

selection:
  lone: The model is specified by the formula {formula}.
  candidates: "{table} lists the {count} models that were considered."
  candidates_caption: The candidate models
  dot: In a formula, a dot stands for all the other columns.
  least_squares:
    one: Its coefficients were estimated by ordinary least squares, and tests use a significance level of {alpha}.
    many: Their coefficients were estimated by ordinary least squares, and tests use a significance level of {alpha}.
  names:
    none: none
    backward: backward, by {criterion}
    forward: forward, by {criterion}
    both_full: both ways from the full model, by {criterion}
    both_empty: both ways from the smallest model, by {criterion}
  about:
    aic: Selection by AIC makes, at each step, the change that lowers the AIC most. Here the AIC is <i>n</i>&nbsp;ln(RSS/<i>n</i>)&nbsp;+&nbsp;2<i>k</i>, where RSS is the residual sum of squares and <i>k</i> the number of coefficients. It differs by a constant from the AIC reported for a finished model, and ranks models in the same order.
    bic: Selection by BIC makes, at each step, the change that lowers the BIC most. Here the BIC is <i>n</i>&nbsp;ln(RSS/<i>n</i>)&nbsp;+&nbsp;<i>k</i>&nbsp;ln(<i>n</i>), where RSS is the residual sum of squares and <i>k</i> the number of coefficients. It differs by a constant from the BIC reported for a finished model, and ranks models in the same order.
  starts:
    backward: The search for {model} starts with every candidate term and removes them one at a time.
    forward: The search for {model} starts from the smallest model and adds terms one at a time.
    both_full: The search for {model} starts with every candidate term, and at each step may remove a term or put one back.
    both_empty: The search for {model} starts from the smallest model, and at each step may add a term or remove one.
  kept:
    one: The term {items} is kept throughout.
    many: The terms {items} are kept throughout.
  no_steps: No step was taken.
  course:
    one: In one step ({table}), the {criterion} went from {start} to {end}.
    many: In {count} steps ({table}), the {criterion} went from {start} to {end}.
  course_undefined:
    one: It took one step ({table}).
    many: It took {count} steps ({table}).
  stops:
    no_improvement: The search ended because no available change would lower the {criterion}.
    no_candidates: The search ended because no term was left to try.
    perfect_fit: The search ended because the fit is perfect, which leaves the {criterion} undefined.
  result:
    one: The final model has the single term {items}.
    many: The final model has the terms {items}.
  nothing_left: The final model has the intercept only.
  actions: {start: Start, add: Add, drop: Remove}
  steps_caption: Selection steps of {model}

comparison:
  opening: "{table} sets the models side by side. A higher adjusted <i>R</i>² is better, and so is a lower AIC, BIC or PRESS."
  caption: Comparison of the models
  note: The chosen model is in bold; <i>k</i> is the number of estimated coefficients.
  shared_rows: The models do not all use the same rows, so their own figures cannot be compared directly. For the last column they were refitted on the {rows} rows that they share.
  rescaled: The response is not on the same scale in every model. The last column brings the models to its original scale, with the Jacobian of the transformation in the case of a likelihood.
  recentred: Without an intercept, <i>R</i>² is measured from zero and looks larger. The last column measures every model from the mean.
  unranked:
    other_response: Model {model} has a different response from the first model, so it is listed but not ranked.
    too_few_rows: Model {model} leaves too few rows for a comparison, so it is listed but not ranked.
    undefined: The criterion is not defined for model {model}, so it is listed but not ranked.
  named: Model {model} was chosen by the author, not by a criterion.
  alone: No two models could be ranked against each other, so model {model} is taken as the main one.
  best:
    aic: Of the {count} models ranked, {model} was chosen because it has the lowest AIC ({score}).
    bic: Of the {count} models ranked, {model} was chosen because it has the lowest BIC ({score}).
    press: Of the {count} models ranked, {model} was chosen because it has the lowest PRESS ({score}).
    adj_r2: Of the {count} models ranked, {model} was chosen because it has the highest adjusted <i>R</i>² ({score}).
    perfect: Of the {count} models ranked, {model} was chosen because it fits the data exactly.
  tied:
    one: Model {items} ties with it but is listed later.
    many: Models {items} tie with it but are listed later.
  verdicts: "{table} shows how each model fares in the checks of its assumptions."
  verdicts_caption: Verdicts on the assumptions of each model
  other: Model {model}, fitted to {n} observations, has this equation.
  twin: Model {model} has the same terms and rows as model {twin}, and so the same fit.

coefficients:
  incomplete:
    one: One row with a missing value was left out.
    many: "{count} rows with missing values were left out."
  equation: The equation estimated from {n} observations is
  table: "{table} gives each coefficient with a <i>t</i> test, at the {alpha} level, of the hypothesis that it is zero."
  table_only: "{table} lists the coefficients."
  after_selection: The terms were selected on these same data, so the <i>p</i>-values are optimistically small and the intervals too narrow.
  caption: Coefficients of {model}
  note: The limits are those of the {level} confidence interval. Beta is the standardized coefficient.
  logged: The response is a logarithm, so a coefficient stands for a relative change.
  readings:
    one: The coefficients read as follows.
    many: The coefficients read as follows, each with the other predictors held constant.
  line: "{figure} draws the model through the data."
  line_caption: The data and the fitted values of {model}

meaning:
  mean: The mean of {y} is {value}.
  baseline: With every term at zero, the model puts {y} at {value}.
  baseline_levels: For {items}, the model puts {y} at {value}.
  baseline_mixed: For {items}, with every numeric term at zero, the model puts {y} at {value}.
  group_baseline: For {items}, with every other term at zero, the model puts {y} at {value}.
  zero_unseen: That point lies outside the data, so the value has no practical meaning of its own.
  one_sd: one standard deviation
  one_day: one day
  slope_up: An increase of {step} in {x} goes with an increase of {change} in the predicted {y}.
  slope_down: An increase of {step} in {x} goes with a decrease of {change} in the predicted {y}.
  level_up: The predicted {y} is {change} higher for {level} than for {reference}.
  level_down: The predicted {y} is {change} lower for {level} than for {reference}.
  only_where: Because of the interaction, this holds only where {items}.
  slope_by_level_up: The slope of {y} on {x} is {change} higher for {level} than for {reference}.
  slope_by_level_down: The slope of {y} on {x} is {change} lower for {level} than for {reference}.
  slope_by_number_up: The slope of {y} on {x} rises by {change} with each increase of {step} in {z}.
  slope_by_number_down: The slope of {y} on {x} falls by {change} with each increase of {step} in {z}.
  gap_by_level_up: The predicted {y} for {inner_level} minus that for {inner_reference} is {change} higher where {level} than where {reference}.
  gap_by_level_down: The predicted {y} for {inner_level} minus that for {inner_reference} is {change} lower where {level} than where {reference}.
  higher_order: This is part of the interaction of {items}, and has meaning only together with the other terms in those variables.
  polynomial: This is the part of degree {degree} of a polynomial in {x}. It helps to shape the curve and is not a change per unit.
  entangled: This term cannot change while {items} stays fixed, so its coefficient is not a change per unit; the terms describe the relation together.
  parabola_slope: The relation is curved, so this is the slope of {y} only at {x}&nbsp;=&nbsp;0, where it is {value}.
  parabola_up: The fitted curve bends upward, and the predicted {y} is lowest at {x}&nbsp;=&nbsp;{turn}.
  parabola_down: The fitted curve bends downward, and the predicted {y} is highest at {x}&nbsp;=&nbsp;{turn}.
  turn_unseen: That turning point lies outside the data.
  aliased: This coefficient cannot be estimated, because its column is an exact linear combination of {items}.
  empty: This coefficient cannot be estimated, because its column is zero in every row used.
  absorbs: This coefficient also carries the contribution of {items}, which cannot be separated from it, so it is not interpreted alone.
  significant: The coefficient differs significantly from zero (<i>t</i>&nbsp;=&nbsp;{t}; {p}).
  not_significant: There is not enough evidence that the coefficient differs from zero (<i>t</i>&nbsp;=&nbsp;{t}; {p}).

fit:
  perfect: "The fit is perfect: the model reproduces every observation, so standard errors and tests are not defined."
  saturated: The model has as many coefficients as observations, so its perfect fit says nothing, and standard errors and tests are not defined.
  from_response:
    one: The predictor {items} shares its source with the response, so part or all of the fit may be an artefact.
    many: The predictors {items} share their source with the response, so part or all of the fit may be an artefact.
  aliased:
    one: The coefficient of {items} cannot be estimated and is left out of the equation.
    many: The coefficients of {items} cannot be estimated and are left out of the equation.
  opening: "{table} gives the measures of fit."
  caption: Goodness of fit of {model}
  mean_only: With no usable predictor, the model predicts the same {response} for every row and explains none of its variation.
  explained: The model explains {percent} of the variation in {response} (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_from_zero: The model has no intercept, so its <i>R</i>² of {r2} measures {response} from zero, not from the mean, and cannot be compared with the usual <i>R</i>².
  adjusted: Allowing for the number of coefficients gives an adjusted <i>R</i>² of {adj_r2}.
  predicted: When each row is predicted by a fit that leaves it out, <i>R</i>² is {predicted_r2}.
  overfitted: So large a fall suggests that the model follows these particular rows more closely than it would follow new ones.
  f: <i>F</i>({df1},&nbsp;{df2})&nbsp;=&nbsp;{f}; {p}
  f_significant:
    one: The regression is significant at the {alpha} level ({test}).
    many: Taken together, the predictors are significant at the {alpha} level ({test}).
  f_not_significant:
    one: The regression is not significant at the {alpha} level ({test}).
    many: Taken together, the predictors are not significant at the {alpha} level ({test}).
  f_significant_from_zero: At the {alpha} level, the model does significantly better than always predicting zero ({test}).
  f_not_significant_from_zero: At the {alpha} level, the model does not do significantly better than always predicting zero ({test}).
  anova: "{table} divides the sum of squares between the model and the residuals."
  anova_both: "{sequential} tests each term after those above it, so it depends on their order. {partial} tests each term after all the others."
  anova_interactions: A term that is part of an interaction is tested there without that interaction, so its result can differ from the <i>t</i> test.
  sequential_caption: Sequential (type I) analysis of variance of {model}
  partial_caption: Partial (type II) analysis of variance of {model}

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

predictions:
  errors: "{table} gives the mean absolute error (MAE), mean absolute percentage error (MAPE), mean squared error (MSE) and its root (RMSE)."
  back: The predictions were first brought back to the original scale of {response}.
  typical: On the data used for fitting, the predictions of {response} miss by {mae} on average (RMSE&nbsp;=&nbsp;{rmse}).
  in_sample: These are the rows that the model was fitted to, so errors on new data are likely to be larger.
  errors_caption: Prediction errors of {model}
  no_mape: MAPE is not defined when an observed value is zero.
  first: "{table} shows the predictions for the first rows, and {figure} compares all predictions with the observed values."
  first_caption: Predictions of {model} for the first rows, with {level} prediction intervals
  coverage: The {level} prediction intervals contain {coverage} of the observed values and are {width} wide on average.
  figure_caption: Observed against predicted values of {model}, with the line of equality
  lacking: This model cannot predict the new cases, because they have no values for {items}.
  new:
    one: "{table} gives the predicted {response} for the new case."
    many: "{table} gives the predicted {response} for the {count} new cases."
  inputs: The values of the predictors are in {table}.
  inputs_caption: Values of the predictors in the new cases
  cut: Only the first {count} are shown; all are in <code>predictions.csv</code>.
  grid: Predictors outside the grid are held at their mean or their reference category.
  blank: A dash marks a value that cannot be computed, because a predictor is missing or the data do not determine it.
  outside:
    one: Case {items} lies outside the observed range of {columns}, so its prediction is an extrapolation.
    many: Cases {items} lie outside the observed range of at least one of {columns}, so their predictions are extrapolations.
  prediction:
    caption: Predictions of {model} for new cases, with {level} prediction intervals
    reading: For case 1 the prediction is {fit}, and with {level} confidence a single new observation will lie between {lower} and {upper}.
  confidence:
    caption: Predictions of {model} for new cases, with {level} confidence intervals
    reading: For case 1 the prediction is {fit}, and with {level} confidence the mean of all such cases lies between {lower} and {upper}.
  median:
    reading: For case 1 the prediction is {fit}, and with {level} confidence the median of all such cases lies between {lower} and {upper}.

traces:
  about: In {items}, each numbered column is one step. A cell holds the criterion that would result from removing that term or, in italics, from adding it. The choice that was made is in bold.
  too_long: The trace of {items} is too long to print; it is in <code>results.json</code>.
  caption: "{criterion} of every candidate in the selection of {model}"
  unchanged: No change

reproduction:
  about: With the same data and software, {command} makes this report again from the spec below.
  data: Data
  frame: a data frame given from Python
  checksum: SHA-256
  seed: Random seed
  software: Software
