fits:
  panel: panel regression
  fixed_effects: fixed-effects panel regression
  random_effects: random-effects panel regression

steps:
  fits:
    panel: The common, fixed and random effects models were compared by the Chow, Hausman and Lagrange multiplier tests.
  clustered_beside: If the errors were uneven or correlated, the findings were checked again with clustered standard errors.

panel_fit:
  nouns: {unit: unit, time: period, year: '{name}'}
  of_model: '{caption}, for {name:model}'
  kinds:
    pooled: common effects model (CEM)
    fixed_effects: fixed effects model (FEM)
    random_effects: random effects model (REM)
  short: {pooled: CEM, fixed_effects: FEM, random_effects: REM}
  heads:
    constant: Constant
    coefficient: Coefficient
    error: SE
    classical: Classical
    clustered: Clustered
    critical: Critical value
    favoured: Favours
    effect: Effect
    intercept: Intercept
    share: Share of variance (rho)
    df1: Numerator df
    df2: Denominator df
    r2:
      pooled: <i>R</i>²
      fixed_effects: Within <i>R</i>²
      random_effects: <i>R</i>² of the transformed data
    with_effects: <i>R</i>² with the fixed effects
    adjusted_with_effects: Adjusted <i>R</i>² with the fixed effects
  units:
    title: The units over time
    caption: The course of {y} in each {unit}
    each: '{figure} shows the course of {y}, with one line for each {unit}.'
    all: In {figure}, each thin line follows {y} in one {unit}, and the thick lines mark the highest, the lowest and the mean.
    some: '{figure} follows {y} in {drawn} of the {count} units, evenly spaced from the lowest {unit} to the highest, beside the mean of them all.'
    extremes: On average it is highest in {top} ({high}) and lowest in {bottom} ({low}).
    up: Overall, mean {y} rose from {start} in {first} to {end} in {last}.
    down: Overall, mean {y} fell from {start} in {first} to {end} in {last}.
    level: Overall, mean {y} was {end} both in {first} and in {last}.
    changing: As the panel is unbalanced, those means also depend on when each {unit} was observed.
    between: Of the variation in {y}, {share} lies between one {unit} and another, and {rest} comes from changes within the same {unit}.
  fits:
    title: The panel models
    about: The common effects model (CEM) has one intercept for all the data. The fixed effects model (FEM) gives each {side} an intercept of its own, and the random effects model (REM) treats the differences between those intercepts as a random part of the error.
    table: Their estimates are compared in {table}.
    caption: The panel models side by side
    r2: The <i>R</i>² of the FEM is the within one, and that of the REM is of the transformed data, so <i>R</i>² is not used to choose a model.
    omitted: A dash marks a coefficient that the model cannot estimate or test.
    folded: The coefficients of a variable with many categories are not shown.
    agree: The models agree on which variables are significant, and in which direction.
    differ: The verdict on {items} differs from one model to another, so the choice of model matters to the findings.
  choice:
    title: Choice of the panel model
    table: The models are tested against each other in pairs. H<sub>0</sub> is rejected if the statistic exceeds its critical value, or equally if the significance is below {alpha}. The results are in {table}.
    caption: Tests for the choice of the panel model
    classical: These tests use the classical standard errors.
    skipped:
      no_random_effects: The {side} effects are too few to estimate the REM, so the Hausman test was not run.
      no_slopes: The Hausman test was not run, since the FEM and the REM have no slope to compare.
      perfect_fit: The tests that need residuals were not run, since the model fits the data exactly.
    rejected: As {symbol}&nbsp;=&nbsp;{value} exceeds the critical value of {critical} ({p}), H<sub>0</sub> is rejected.
    kept: As {symbol}&nbsp;=&nbsp;{value} is below the critical value of {critical} ({p}), H<sub>0</sub> is not rejected.
    chosen: The chosen model
    because:
      fixed_effects: The Chow and Hausman tests both favour the FEM, so the LM test, which only compares the CEM with the REM, does not decide.
      pooled: Neither the Chow test nor the LM test finds evidence of {side} effects, so the Hausman test does not decide.
      random_by_all: The Chow and LM tests both reject the CEM, and the Hausman test gives no reason to reject the REM.
      random_by_chow: The Chow test rejects the CEM, and the Hausman test gives no reason to reject the REM. The LM test does not reject the CEM, so the evidence of {side} effects comes from the Chow test alone.
      random_by_lm: The Chow test finds no need for the FEM, but the LM test rejects the CEM in favour of the REM.
      exact: No test could be run, so the choice follows from the exact fit.
      untested: The choice rests on the tests that could be run.
    biased: The Hausman test rejects the REM, so its coefficients may be biased and should be compared with those of the FEM.
    unsure: The choice between the FEM and the REM is not firm, since two forms of the Hausman test disagree.
    used: The rest of the analysis therefore uses the {fit}.
    in_brief: The tests of the panel models lead to the {fit}.
  chow:
    title: Chow test
    row: Chow (<i>F</i>)
    symbol: <i>F</i>
    about: The Chow test chooses between the CEM and the FEM, by asking whether each {side} needs an intercept of its own.
    h0: Every {side} has the same intercept (CEM).
    h1: At least one intercept differs (FEM).
    rejected: The intercepts are not all equal, so the FEM suits the data better than the CEM.
    kept: There is not enough evidence that the intercepts differ, so the CEM is preferred to the FEM.
  hausman:
    title: Hausman test
    row: Hausman (χ²)
    symbol: χ²
    about: The Hausman test chooses between the REM and the FEM, by comparing their coefficients. The REM is more efficient, but is biased if the {side} effects are correlated with the predictors.
    h0: The {side} effects are uncorrelated with the predictors (REM).
    h1: The {side} effects are correlated with the predictors (FEM).
    rejected: The two sets of coefficients differ systematically, so the FEM suits the data better than the REM.
    kept: There is not enough evidence that the two sets of coefficients differ, so the REM is preferred to the FEM.
    indefinite: The difference between the two covariance matrices is not positive definite, so this result must be read with care.
    negative: The statistic is negative, so its absolute value is tested, and the result must be read with care.
    confirmed: Another form of the test, by an auxiliary regression that is free of this problem, gives the same decision ({p}).
    contradicted: Another form of the test, by an auxiliary regression that is free of this problem, gives the opposite decision ({p}).
  lagrange_multiplier:
    title: Lagrange multiplier test
    row: LM (χ²)
    symbol: LM
    about: Breusch and Pagan’s Lagrange multiplier (LM) test chooses between the CEM and the REM, by asking whether the CEM’s residuals hold {side} effects.
    h0: The variance of the {side} effects is zero (CEM).
    h1: The variance of the {side} effects is not zero (REM).
    rejected: There are {side} effects, so the REM suits the data better than the CEM.
    kept: There is not enough evidence of {side} effects, so the CEM is preferred to the REM.
  form:
    lead: The model is the {fit}, which has this form.
    pooled: Here <i>β</i><sub>0</sub> is the constant for all the data, each <i>β<sub>j</sub></i> is a slope, and <i>ε<sub>it</sub></i> is the error.
    fixed_effects:
      one: Here <i>β</i><sub>0</sub> is the constant, each <i>β<sub>j</sub></i> is a slope, {items} is the fixed effect of the {side}, and <i>ε<sub>it</sub></i> is the error.
      many: Here <i>β</i><sub>0</sub> is the constant, each <i>β<sub>j</sub></i> is a slope, {items} are the fixed effects of the {side}, and <i>ε<sub>it</sub></i> is the error.
    random_effects:
      one: Here <i>β</i><sub>0</sub> is the constant, each <i>β<sub>j</sub></i> is a slope, {items} is the random effect of the {side}, and <i>ε<sub>it</sub></i> is the error.
      many: Here <i>β</i><sub>0</sub> is the constant, each <i>β<sub>j</sub></i> is a slope, {items} are the random effects of the {side}, and <i>ε<sub>it</sub></i> is the error.
  equation:
    indices: The index <i>i</i> stands for the {unit} and <i>t</i> for the {time}.
    key:
      one: The index <i>i</i> stands for the {unit} and <i>t</i> for the {time}, and {items} is the {side} effect, by which its intercept departs from the constant.
      many: The index <i>i</i> stands for the {unit} and <i>t</i> for the {time}, while {items} are the {side} effects, by which their intercepts depart from the constant.
  omitted:
    unit:
      one: As {items} never changes within the same {unit}, its effect is absorbed by the intercept of each {unit}, and fixed effects cannot estimate it.
      many: As {items} never change within the same {unit}, their effects are absorbed by the intercept of each {unit}, and fixed effects cannot estimate them.
    time:
      one: As {items} is the same for every {unit} in one {time}, its effect is absorbed by the intercept of each {time}, and fixed effects cannot estimate it.
      many: As {items} are the same for every {unit} in one {time}, their effects are absorbed by the intercept of each {time}, and fixed effects cannot estimate them.
    both:
      one: As {items} changes by the same amount in every {unit}, its effect is absorbed by the {side} effects and cannot be estimated.
      many: As {items} change by the same amount in every {unit}, their effects are absorbed by the {side} effects and cannot be estimated.
    collinear:
      one: The coefficient of {items} cannot be estimated, since it is an exact linear combination of other parts of the model.
      many: The coefficients of {items} cannot be estimated, since they are exact linear combinations of other parts of the model.
    parts: That effect is included in what is estimated for {items}.
    advice: This does not show that there is no effect. The REM can estimate one, but is valid only if the {side} effects are uncorrelated with the predictors.
    singletons:
      one: One {side} has a single observation, which has no bearing on the slopes.
      many: In {count} cases the {side} has a single observation, which has no bearing on the slopes.
    in_brief:
      one: The effect of {items} cannot be told apart from the fixed {side} effects, and was not estimated.
      many: The effects of {items} cannot be told apart from the fixed {side} effects, and were not estimated.
  estimates:
    title: Panel regression
    caption: Estimates of the {fit}
    constant: The constant is the mean of the intercepts over all observations.
  compares:
    unit: The FEM’s slopes compare each {unit} with itself at other times, so they do not explain the differences between one {unit} and another.
    time: The FEM’s slopes compare one {unit} with another in the same {time}, so changes that all of them share have no part in the slopes.
    both: The FEM’s slopes compare each {unit} with itself at other times, after allowing for what all of them share in each {time}.
    random_effects: The REM’s slopes combine changes within the same {inside} with differences between one {inside} and another.
  meaning:
    slope_up: Within the same {inside}, an increase of {step} in {x} goes with an increase of {change} in {y}.
    slope_down: Within the same {inside}, an increase of {step} in {x} goes with a decrease of {change} in {y}.
    level_up: Within the same {inside}, the predicted {y} is {change} higher for {level} than for {reference}.
    level_down: Within the same {inside}, the predicted {y} is {change} lower for {level} than for {reference}.
  sizes:
    line:
      held:
        up: Within the same {inside}, and with the other variables held fixed, a rise of {step} in {x} goes with a rise of about {change} in {y}.
        down: Within the same {inside}, and with the other variables held fixed, a rise of {step} in {x} goes with a fall of about {change} in {y}.
      first: &within
        up: Within the same {inside}, a rise of {step} in {x} goes with a rise of about {change} in {y}.
        down: Within the same {inside}, a rise of {step} in {x} goes with a fall of about {change} in {y}.
      second:
        up: When {x} is {step} higher in the same {inside}, the predicted {y} is about {change} higher.
        down: When {x} is {step} higher in the same {inside}, the predicted {y} is about {change} lower.
      brief: *within
  intercepts:
    title: Individual intercepts
    caption: The effect and the intercept of each {side}
    fixed_effects: The intercept of each {side} in {table} is the constant plus its fixed effect.
    random_effects: The intercept of each {side} in {table} is the constant plus its predicted random effect.
    extremes: It is highest for {top} ({high}) and lowest for {bottom} ({low}).
    gap: So at the same values of the predictors, the predicted {y} is {gap} higher for {top} than for {bottom}.
    cut: Only the {half} highest and the {half} lowest of {count} intercepts are shown.
    alike: The estimated effect of every {side} is zero, so each intercept is the constant.
  f:
    caption: Result of the <i>F</i> test
  within_f:
    caption: Result of the within <i>F</i> test
    note: The within <i>F</i> tests the slopes alone, so it differs from an <i>F</i> that tests the slopes and the fixed effects together.
    figures: within {test}
  explained:
    unit: The model explains {percent} of the variation in {y} within the same {unit} (within <i>R</i>²&nbsp;=&nbsp;{r2}).
    time: The model explains {percent} of the variation in {y} within the same {time} (within <i>R</i>²&nbsp;=&nbsp;{r2}).
    both: The model explains {percent} of the variation in {y} that the {side} effects leave (within <i>R</i>²&nbsp;=&nbsp;{r2}).
    random_effects: The model explains {percent} of the variation in {y} that the random-effects transformation leaves (<i>R</i>²&nbsp;=&nbsp;{r2}).
    pooled: The model explains {percent} of the variation in {y} (<i>R</i>²&nbsp;=&nbsp;{r2}).
  measures:
    title: Goodness of fit
    caption: Coefficient of determination
    table: The model’s fit is given in {table}.
    with_effects: Counting the intercept of each {side} too, the share explained is {percent}, but that figure is not due to the predictors alone.
    adjusted: Allowing for the number of predictors, the adjusted <i>R</i>² is {adj_r2}.
  components:
    caption: Components of the REM’s error
    table: '{table} divides the variation that the predictors leave unexplained.'
    rows: {unit: 'Effect of the {unit}', time: 'Effect of the {time}', error: Idiosyncratic error}
    share: The {side} effects account for {share} of it.
    truncated: The estimated variance of the {side} effects was negative, and is set to zero.
  clustered:
    title: Robustness to clustered standard errors
    about: So {table} sets them beside standard errors (SE) clustered by {unit}, which allow for heteroscedasticity and for autocorrelation within the same {unit}. The coefficients stay as they are, and their tests have {count}&nbsp;−&nbsp;1&nbsp;=&nbsp;{df} degrees of freedom.
    caption: Classical and clustered standard errors
    together: All together (<i>F</i> test)
    two_tailed: Every <i>t</i> test in this table is two-tailed.
    cells:
      kept: Still significant
      nil: Still not significant
      lost: No longer significant
      gained: Becomes significant
      untested: Not testable
    nothing_found: With clustered standard errors too, no single effect is significant.
    uncured: Clustered errors of this kind do not allow for the correlation between one {unit} and another; further work could use Driscoll–Kraay standard errors.
  own_intercepts: These predictions use the intercept of each {side}, so the accuracy is not due to the predictors alone.
  new_units: Each held-out {unit} had no part in the fit, and so is predicted with the mean intercept.
  average: A case whose {items} is not given, or is not in the data, is predicted with the mean intercept.

hypotheses:
  decisions:
    absorbed: So {tag} cannot be tested with this model.

patterns:
  constant_variance:
    rejected_by_unit: In {figure} the spread has no clear trend along the fitted values, but the figure does not show the differences between units.

verdicts:
  of_errors:
    one: As the assumption of {items} is violated, the classical standard errors and their <i>p</i>-values can mislead.
    many: As the assumptions of {items} are violated, the classical standard errors and their <i>p</i>-values can mislead.

assumptions:
  independent_units:
    title: Cross-sectional dependence
    short: Independent units
    name: cross-sectional independence
    met: '{tests} found no evidence that the errors of different units are correlated, so the assumption is taken as met.'
    violated: '{tests} found evidence that the errors of different units are correlated, so the assumption is violated.'
    consequence: As the errors of different units are correlated, the standard errors may be too small.
    in_words: The error of one unit should tell nothing about that of another in the same period.
thesis:
  independent_units:
    title: Cross-sectional dependence
    about: This test asks whether the residuals of different units move together, as they would after a shock to the whole economy.
one_page:
  signs:
    independent_units: errors that move together across units

tests:
  bartlett:
    name: Bartlett test
    about: The Bartlett test compares the variances of the units’ residuals.
    h0: The errors have the same variance in every unit.
    h1: The variance differs between units (heteroscedasticity).
    statistic: χ²&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: '{critical}; H<sub>0</sub> is rejected if χ² is larger'
  wooldridge:
    name: Wooldridge test
    about: The Wooldridge test asks whether a unit’s error is correlated with its error in the period before.
    h0: The errors within a unit are not autocorrelated.
    h1: Within a unit, each error is correlated with the one before it.
    statistic: <i>F</i>({df1},&nbsp;{df2})&nbsp;=&nbsp;{statistic}; {p}
    critical: '{critical}; H<sub>0</sub> is rejected if <i>F</i> is larger'
    size: Within a unit, the residuals have an autocorrelation of {autocorrelation}.
    changes_positive: The residuals’ changes from one period to the next have an autocorrelation of {autocorrelation}, where uncorrelated errors would give {expected}. The value found is higher, so the errors are positively autocorrelated.
    changes_negative: The residuals’ changes from one period to the next have an autocorrelation of {autocorrelation}, where uncorrelated errors would give {expected}. The value found is lower, so the errors are negatively autocorrelated.
  pesaran_cd:
    name: Pesaran CD test
    about: The Pesaran CD test combines the correlations between the residuals of every pair of units.
    h0: The errors of different units are uncorrelated.
    h1: The errors of different units are correlated.
    statistic: CD&nbsp;=&nbsp;{statistic}; {p}
    critical: '{critical}; H<sub>0</sub> is rejected if the absolute CD is larger'
    size: The mean correlation between the residuals of two units is {mean_correlation}.
skipped:
  too_few_periods: The {test} was not run, because each unit has too few periods.
  too_few_units: The {test} was not run, because too few units can be compared.
no_verdict:
  period_effects: Period effects by themselves make the residuals of different units negatively correlated, so this test does not count towards the verdict.

theory:
  headings:
    panel_model: Panel regression
    panel_choice: Choosing a panel model
  panel_fit:
    model: 'Panel data follow the same <i>N</i> units over several periods. With <i>m</i> predictors, the model for unit <i>i</i> in period <i>t</i> is ({baltagi}):'
    model_where: Here each <i>β</i> is a coefficient, <i>ε</i> is the error, and <i>u<sub>i</sub></i> is the unit’s effect, which stands for whatever is unobserved about it and does not change over time. There are <i>n</i> observations in all.
    periods: A period effect <i>v<sub>t</sub></i>, which all units share, is handled in the same way, in place of the unit effect or beside it; the formulas below are written for unit effects.
    pooled: The common effects model (CEM) takes every <i>u<sub>i</sub></i> to be zero, and is fitted by least squares.
    fixed_effects: 'The fixed effects model (FEM) lets <i>u<sub>i</sub></i> be correlated with the predictors. It removes that effect by subtracting the unit’s mean from each value, which is called the within transformation ({wooldridge}):'
    fixed_effects_where: So it cannot estimate a variable that never changes within a unit, and its within <i>R</i>² measures only the variation inside units.
    random_effects: The random effects model (REM) takes <i>u<sub>i</sub></i> to be random and uncorrelated with the predictors. It is fitted by generalized least squares, which subtracts only this share of the unit’s mean.
    random_effects_where: Here <i>T<sub>i</sub></i> is the number of periods of unit <i>i</i>, and the two variances are estimated by the Swamy–Arora method ({swamy}).
    inference: Each coefficient is tested by <i>t</i>, its ratio to its standard error, and all the slopes are tested together by <i>F</i>.
    chow: 'The Chow test compares the residual sum of squares of the CEM, <i>S</i><sub>0</sub>, with that of the FEM, <i>S</i><sub>1</sub> ({baltagi}):'
    others: The Hausman test ({hausman}) rejects the REM if its coefficients differ systematically from the FEM’s, and the Lagrange multiplier test ({breusch_pagan_lm}) rejects the CEM if the variance of <i>u<sub>i</sub></i> is not zero. The FEM is chosen if the Chow and Hausman tests both reject H<sub>0</sub>. Otherwise the REM is chosen if the Chow or the LM test rejects it, and the CEM if neither does.
    clustered: <b>Clustered standard errors</b> stay valid when the errors within a unit are correlated and their variances differ, provided that the units are many and independent ({arellano}).
  assumptions:
    independent_units: <b>Cross-sectional independence</b> means that the errors of different units are uncorrelated.
  tests:
    bartlett: The Bartlett test compares the units’ residual variances by a statistic that is approximately <i>χ</i>², and is sensitive to non-normality ({bartlett}).
    wooldridge: The Wooldridge test uses the fact that successive differences of uncorrelated errors have a correlation of −1/2, whatever the unit’s effect ({wooldridge}).
    pesaran_cd: The CD statistic adds up the correlations between the residuals of all pairs of units, and is approximately standard normal ({pesaran}).
