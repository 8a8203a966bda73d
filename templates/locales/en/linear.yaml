fits:
  ols: linear regression
  cochrane_orcutt: linear regression with the Cochrane–Orcutt correction

headings:
  goodness: Goodness of fit and analysis of variance
  influence: Outlying and influential observations

heads:
  coefficient_of_variation: Coefficient of variation
  row_kind: Kind
  standardized: Beta
  sum_sq: Sum of squares
  mean_sq: Mean square
  rows: Rows, most extreme first

coefficients:
  table: "{table} gives each coefficient with a <i>t</i> test, at the {alpha} level, of the hypothesis that it is zero."
  note: The limits are those of the {level} confidence interval. Beta is the standardized coefficient.
  robust: The standard errors are {kind}.

fit:
  explained: The model explains {percent} of the variation in {response} (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_weighted: The model explains {percent} of the weighted variation in {response} (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_differenced: The model explains {percent} of the variation in {response} that is left after differencing (<i>R</i>²&nbsp;=&nbsp;{r2}).
  explained_from_zero: The model has no intercept, so its <i>R</i>² of {r2} measures {response} from zero, not from the mean, and cannot be compared with the usual <i>R</i>².
  adjusted: Allowing for the number of coefficients gives an adjusted <i>R</i>² of {adj_r2}.
  predicted: When each row is predicted by a fit that leaves it out, <i>R</i>² is {predicted_r2}.
  overfitted: So large a fall suggests that the model follows these particular rows more closely than it would follow new ones.
  f_significant:
    one: The regression is significant at the {alpha} level ({test}).
    many: Taken together, the predictors are significant at the {alpha} level ({test}).
  f_not_significant:
    one: The regression is not significant at the {alpha} level ({test}).
    many: Taken together, the predictors are not significant at the {alpha} level ({test}).
  f_significant_from_zero: At the {alpha} level, the model does significantly better than always predicting zero ({test}).
  f_not_significant_from_zero: At the {alpha} level, the model does not do significantly better than always predicting zero ({test}).
  anova: "{table} divides the sum of squares between the model and the residuals."
  anova_interactions: A term that is part of an interaction is tested there without that interaction, so its result can differ from the <i>t</i> test.
  sequential_caption: Sequential (type I) analysis of variance of {model}
  partial_caption: Partial (type II) analysis of variance of {model}
  no_robust_test: It cannot be tested, because its robust standard error is undefined.
  robust_note: Tests use {kind} standard errors, so an <i>F</i> value is a Wald statistic and not a ratio of mean squares.

influence:
  opening: "{table} lists the rows that pass the customary cut-offs. A few such rows are usual in any data; they are worth checking, but that is no reason to delete them."
  top: Row {row} has the most influence, with a Cook’s distance of {cook} (leverage {leverage}; studentized residual {studentized}; DFFITS {dffits}).
  top_unscaled: Row {row} has the most influence, with a Cook’s distance of {cook} (leverage {leverage}); without it, no residual variation is left.
  full_leverage:
    one: "One row has a leverage of 1: it decides a coefficient by itself, so its other measures are not defined."
    many: "{count} rows have a leverage of 1: each decides a coefficient by itself, so their other measures are not defined."
  caption: Unusual rows in {model}
  note: Rows are numbered as in the data file; <i>k</i> is the number of estimated coefficients.
  measures: {studentized: Studentized residual, leverage: Leverage, cooks_distance: Cook’s distance, dffits: DFFITS}
  limits:
    studentized: "|<i>t</i>|&nbsp;&gt;&nbsp;2"
    leverage: <i>h</i>&nbsp;&gt;&nbsp;2<i>k</i>/<i>n</i>&nbsp;=&nbsp;{limit}
    cooks_distance: <i>D</i>&nbsp;&gt;&nbsp;4/<i>n</i>&nbsp;=&nbsp;{limit}
    dffits: "|DFFITS|&nbsp;&gt;&nbsp;2√(<i>k</i>/<i>n</i>)&nbsp;=&nbsp;{limit}"
  cook_caption: Cook’s distance of each row in {model}
  leverage_caption: "Leverage in {model}: (a)&nbsp;against the residuals, with contours of Cook’s distance where they fall in view; (b)&nbsp;against Cook’s distance, with contours of the standardized residual"
  kinds: {outlying: outlying, leverage: high leverage, influential: influential}
  flagged:
    all:
      one: One row passes at least one cut-off, and {table} gives its measures.
      many: In all, {count} rows pass at least one cut-off, and {table} gives their measures.
    some: In all, {count} rows pass at least one cut-off; {table} gives the measures of {shown} of them, the most extreme by each measure.
    caption: Measures of the rows that pass a cut-off in {model}
    note: A value in bold passes its cut-off. A row is outlying by its studentized residual, and influential by Cook’s distance or DFFITS. The cut-offs are rules of thumb, not tests.
  figures: Their place among the other rows is shown in {items}.

exploration:
  given: "{name} | others"
  line:
    about: "{figure} draws the model through the data."
    caption: The data and the fitted values of {model}
  segments:
    about: "{figure} draws the model through the data; each upright segment is the error of one prediction."
    caption: The data, the fitted values and the residuals of {model}
  added_variable:
    about: In {figure}, the other predictors are taken out of both the response and each predictor. The slope of each line is that predictor’s coefficient, and a point far along the horizontal axis weighs heavily on it.
    caption: Added-variable plots of {model}

findings:
  explained: The model accounts for {percent} of the variation in {response}.

theory:
  headings:
    inference: Tests and Goodness of Fit
  fits:
    ols: Least squares minimizes the sum of the squared residuals <i>e</i>, the differences between <i>y</i> and its fitted value <i>ŷ</i>. With design matrix <i>X</i>, the estimates <i>b</i> and the error variance <i>s</i>² are
    cochrane_orcutt: If each error is correlated by <i>ρ</i> with the one before, the Cochrane–Orcutt method ({cochrane}) applies least squares to the differences
    cochrane_orcutt_where: The slope of each residual on the one before gives <i>ρ</i>, and the two steps are repeated until it settles. The first observation is lost.
  inference:
    t: A coefficient is tested by <i>t</i>&nbsp;=&nbsp;<i>b</i>/SE(<i>b</i>), its ratio to its standard error, with <i>n</i>&nbsp;−&nbsp;<i>k</i> degrees of freedom.
    f: '<i>R</i>² is the share of the variation around the mean <i>ȳ</i> that the model accounts for, and <i>F</i> tests all slopes together:'
    from_zero: Without an intercept, variation is measured from zero, and the 1 is dropped from <i>k</i>&nbsp;−&nbsp;1 and <i>n</i>&nbsp;−&nbsp;1.
    nested: 'A model is tested against a larger one that contains it by the partial <i>F</i> test: the fall in Σ<i>e</i>² for each added coefficient, over <i>s</i>² of the larger model.'
  influence:
    linear: 'Leverage <i>h</i> is the diagonal of <i>X</i>(<i>X</i>′<i>X</i>)<sup>−1</sup><i>X</i>′, and the studentized residual <i>t</i> is <i>e</i> over its standard error, with <i>s</i> found without that observation. Cook’s distance <i>D</i> ({cook}) and DFFITS ({belsley}) measure how far one observation moves the fit:'

thesis:
  selection:
    start: Starting model
    add: "{term} entered"
    drop: "{term} removed"
    caption: Model summary at each step in selecting {model}
    excluded: "{table} shows what each term that was not selected would give if it alone were added to {model}."
    excluded_caption: Variables excluded from {model}
    classical: The tests in this table do not use robust standard errors.
    would_enter: The significance of {items} is below {alpha}; even so, the rule of selection ended at this model.
    none_would_enter: No significance value is below {alpha}, so none of them would add significantly to the model.
  regression:
    caption: Coefficients of {model}
    no_vif: A variable with several coefficients has no VIF for each of them.
  t:
    title: Partial tests (<i>t</i> tests)
    about:
      one: The <i>t</i> test asks whether the independent variable has an effect on {y}. Its hypotheses are as follows.
      many: The <i>t</i> test asks whether each independent variable has an effect on {y} when the others are held constant. Its hypotheses are as follows.
    "null": β<sub><i>j</i></sub>&nbsp;=&nbsp;0; the variable being tested has no effect on {y}.
    alternative: β<sub><i>j</i></sub>&nbsp;≠&nbsp;0; the variable being tested has an effect on {y}.
    rule: H<sub>0</sub> is rejected if the absolute <i>t</i> exceeds <i>t</i><sub>table</sub>, or equally if the significance is below {alpha}.
    limit: For a two-sided test with α&nbsp;=&nbsp;{alpha} and {n}&nbsp;−&nbsp;{used}&nbsp;=&nbsp;{df} degrees of freedom, <i>t</i><sub>table</sub> is {limit}.
    by_f: A variable with several coefficients has them tested together, by a partial <i>F</i> test.
    table: The results are in {table}.
    caption: <i>t</i> tests of {model}
    significant: Significant
    not: Not significant
    untested: Not testable
    readings:
      one: "{table} leads to the following result."
      many: "{table} leads to the following result for each hypothesis."
    lead: "<b>Hypothesis {tag}: {x}.</b>"
  f:
    title: Simultaneous test (<i>F</i> test)
    about: The <i>F</i> test asks whether the independent variables together have an effect on {y}. Its hypotheses are as follows.
    "null": Every β<sub><i>j</i></sub>&nbsp;=&nbsp;0; the independent variables together have no effect on {y}.
    alternative: At least one β<sub><i>j</i></sub>&nbsp;≠&nbsp;0; the independent variables together have an effect on {y}.
    rule: H<sub>0</sub> is rejected if <i>F</i>&nbsp;&gt;&nbsp;<i>F</i><sub>table</sub>, or equally if the significance is below {alpha}.
    limit: With α&nbsp;=&nbsp;{alpha} and {df1} and {df2} degrees of freedom, <i>F</i><sub>table</sub> is {limit}.
    table: The result is in {table}.
    caption: ANOVA of {model}
    undefined: <i>F</i> is undefined for this model, so no decision can be reached.
  f_single:
    title: Test of the model (<i>F</i> test)
    about: The <i>F</i> test judges the model as a whole. With one independent variable, it is equivalent to the test of that variable. Its hypotheses are as follows.
    "null": The model explains {y} no better than the mean does.
    alternative: The model explains {y} better than the mean does.
  f_from_zero:
    title: Test of the model (<i>F</i> test)
    about: As the model has no constant, the <i>F</i> test compares it with always predicting zero for {y}. Its hypotheses are as follows.
    "null": Every coefficient is zero.
    alternative: At least one coefficient is not zero.
  determination:
    title: Coefficient of determination (<i>R</i>²)
    about: The coefficient of determination measures how much of the variation in the dependent variable the model explains. It is given in {table}.
    caption: Summary of {model}
    r: The correlation between the observed and the predicted values (<i>R</i>) is {r}.
    explained: An <i>R</i>² of {r2} means that the independent variables explain {percent} of the variation in {y}, while the other {rest} comes from factors outside the model.
    adjusted: Allowing for the number of independent variables, the adjusted <i>R</i>² is {adj_r2}.
    adjusted_negative: The adjusted <i>R</i>² is negative ({adj_r2}), so the model explains no more than chance would be expected to.
    sigma: The standard error of the estimate, {sigma}, shows how far the data typically lie from the regression equation.
  contributions:
    title: Effective and relative contributions
    about: A variable's effective contribution is its part of <i>R</i>², found as its Beta times its correlation with the dependent variable. Its relative contribution is that part divided by <i>R</i>². Both are given in {table}.
    caption: Effective and relative contributions in {model}
    summed: A variable with several coefficients has the sum of their contributions.
    largest: The largest comes from {x}, with an effective contribution of {effective} and a relative one of {relative}.
    total: The effective contributions add up to {percent}, which is <i>R</i>² ({r2}) as a percentage.
    negative: The contribution is negative for {items}, where the coefficient and the correlation have opposite signs because the independent variables are correlated (suppression).
    not_shares: A negative value does not mean that the variable lowers <i>R</i>²; it shows that this model's contributions cannot be read as separate shares.
    products: Effective and relative contributions are not given for a model with an interaction or a power, since they change with each variable's zero point or reference category.
    no_intercept: Effective and relative contributions are not computed, since they hold only for a model with a constant.
  symbols:
    "null": H<sub>0</sub>
    alternative: H<sub>a</sub>
  heads:
    model: Model
    standardized: Standardized Coefficients
    beta: Beta
    beta_in: Beta In
    f: <i>F</i>
    sig_change: Sig. F Change
    partial: Partial Correlation
    sum_sq: Sum of Squares
    mean_sq: Mean Square
    r: <i>R</i>
    r2: R Square
    adj_r2: Adjusted R&nbsp;Square
    r2_change: R&nbsp;Square Change
    sigma: Std. Error of the Estimate
    correlation: Correlation (<i>r</i>)
    effective: Effective contribution
    relative: Relative contribution
  rows:
    regression: Regression
    residual: Residual
    total: Total
  notes:
    predictors: "Predictors: constant, {items}."
    from_zero: "Predictors: {items}, with no constant; sums of squares are measured from zero."
  findings:
    untestable: This hypothesis cannot be tested, because the effect cannot be estimated apart from the model's other terms.

tutorial:
  headings:
    estimates: Estimating the coefficients
    residuals: Fitted values and residuals
    sums: Sums of squares and mean squares
    r2: How much the model explains
    f: Testing the model as a whole
  residuals:
    about: A fitted value <i>ŷ</i> is what the equation gives for a row, and the residual <i>e</i> is the observed value less the fitted one. For row {row}, put its values into the equation.
    above: This observation lies {size} above the model’s value.
    below: This observation lies {size} below the model’s value.
    "on": The model gives this observation exactly.
    table: "{table} does the same for the first rows, and gives the totals over all rows."
    cancel: The residuals add up to zero, which is why their size is measured by their squares.
    caption: Fitted values, residuals and squared deviations
    note: The totals are over all {n} observations.
    mean: The mean <i>ȳ</i> is {mean}.
  sums:
    about: "The distance of an observation from the mean has two parts: from the mean to the fitted value, which the model explains, and from there to the observation, which it does not. Squared and added up, the three distances give the total (SST), regression (SSR) and error (SSE) sums of squares."
    from_zero: "Without an intercept, an observation is measured from zero instead of from the mean. That distance has two parts: the fitted value, which the model explains, and the residual, which it does not. Squared and added up, the three distances give the total (SST), regression (SSR) and error (SSE) sums of squares."
    mean_only: With no predictor nothing is explained, so all of the variation is in the error sum of squares (SSE), the last total in {table}.
    figure: "{figure} draws the three distances as upright lines."
    caption: The distances behind the three sums of squares
    caption_some: The distances behind the three sums of squares, for {count} of the observations
    totals: The sums are the last three totals in {table}.
    check: The two parts must add up to the whole, which is a useful check.
    means: A mean square is a sum of squares divided by its degrees of freedom. The number of estimated coefficients, not counting an intercept, is <i>k</i>&nbsp;=&nbsp;{k}. The root of the error mean square (MSE) is the residual standard error <i>s</i>.
    s:
      plain: So an observed value of {y} typically lies about {s} from its fitted value.
      weighted: So {s} estimates the standard deviation of the error for an observation of weight 1. A larger weight goes with a smaller error.
      differenced: So {s} estimates the standard deviation of the part of the error that the row before does not predict.
  r2:
    about: The coefficient of determination <i>R</i>² is the share of the total sum of squares that the model explains. It runs from 0 to 1.
    adjusted: Adding a predictor never lowers <i>R</i>², even if the predictor is useless. The adjusted <i>R</i>² charges for each coefficient, so it is fairer between models of different sizes.
  f:
    hypothesis: The <i>F</i> test asks whether the model does better than the mean alone. Its H<sub>0</sub> is that every coefficient but the intercept is zero.
    hypothesis_from_zero: The <i>F</i> test asks whether the model does better than always predicting zero. Its H<sub>0</sub> is that every coefficient is zero.
    ratio: If so, both mean squares estimate the same variance, and their ratio should be near 1.
    wald: With {kind} standard errors, <i>F</i> is a Wald statistic and not the ratio of the mean squares, so it is not worked out by hand.
  estimates:
    about: Least squares chooses the coefficients that make the sum of the squared residuals as small as possible. Here <i>y</i> is the response ({y}), and the sums run over <i>n</i>&nbsp;=&nbsp;{n} observations.
    transformed: The response is transformed, so <i>y</i> and everything worked out from it are on the transformed scale.
    weighted: Each observation enters every sum and mean with its weight <i>w</i>, so one with a larger weight pulls harder on the fit.
    aliased:
      one: The column {items} adds nothing to the other columns, so it is left out of the calculation.
      many: The columns {items} add nothing to the other columns, so they are left out of the calculation.
    differenced: The Cochrane–Orcutt method first takes <i>ρ</i>&nbsp;=&nbsp;{rho} times the row before from each row, which loses the first row. Every column is treated alike, including any column of ones. In the working below, <i>y</i> and <i>x</i> are these differenced values, such as
    mean: With no predictor, the best single value is the mean.
    means: The one predictor ({x}) is <i>x</i>. Start with the two means.
    sums: Next, <i>S<sub>xx</sub></i> measures how much <i>x</i> varies about its mean, and <i>S<sub>xy</sub></i> how <i>x</i> and <i>y</i> vary together.
    line: The slope is their ratio. The intercept then makes the line pass through the point of the two means.
    origin: The one predictor ({x}) is <i>x</i>. Without an intercept the line passes through the origin, so the means play no part in its slope.
    matrix: The calculation is shortest with matrices. The matrix <i>X</i> has a row for each observation and a column for each coefficient.
    ones: The intercept’s column holds only ones.
    dummies: A term such as a factor or a polynomial is first coded as one or more columns of numbers.
    diagonal: The diagonal matrix <i>W</i> holds the weights.
    normal: The vector of coefficients <i>b</i> solves the normal equations, of which there is one for each coefficient.
    too_large: With {count} coefficients the matrices are too large to print, so solving the equations is left to the computer.
    products: The matrix {xtx} and the vector {xty}
    inverse: The inverse of {xtx}
    tables: "{products} holds the sums of squares and products for this data, and {inverse} the inverse of the matrix."
    rows: Each coefficient is its own row of the inverse, multiplied element by element with {xty} and added up.
  t:
    line: The standard error of a slope is smaller when the residuals are small and the predictor is widely spread.
    mean: The standard error of a mean shrinks as observations are added.
    matrix: The standard error of <i>b<sub>j</sub></i> comes from <i>s</i> and from <i>c<sub>jj</sub></i>, that coefficient’s element on the diagonal of the inverse matrix.
    robust: The standard errors here are {kind}. They are built from each row’s own residual and not from <i>s</i>, so they are taken as the computer gives them.
  aic:
    normal: With normal errors, the log-likelihood follows from SSE.
    stepwise: The steps of the selection print AIC without a constant that all candidates share, so their values differ from this one but rank the models alike.
  prediction:
    position: A prediction is less certain the further the case lies from the bulk of the data, which <i>h</i> measures.
    prediction: A new observation also has an error of its own, which is the 1 under the root. The limits of the {level} prediction interval are
    confidence: The limits of the {level} confidence interval for the mean of <i>y</i> in such cases are
    own_weight: The prediction interval also depends on the weight of the new case, so the usual formula does not apply and it is not worked out here.
    whole_process: The prediction interval also allows for the autocorrelation of the errors, so the usual formula does not apply and it is not worked out here.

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
    contributions: Each column's Beta, its correlation r with y, and Beta times r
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
