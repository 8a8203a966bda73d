class:
  starter:
    more: Also add the choice of model, the folds and the cases to predict, if the sheet has them.
  task:
    legend: "{table} says what the columns measure."
    attached: Use the file {file} that is attached above. Your answers must come from that file.
    seed_in_r: In R, that is {code}.
    split_in_r: "In R, on the prepared rows {data}: {code}. The parts take their rows in that order, and each ends at its cumulative share of the rows, rounded half up. Fit on the training rows only."
    folds_in_r: "In R, with {data} as the rows to fit on, each row’s fold is {code}."
    in_r: In R, that is {code}.
    best_among: The chosen model is the best by {criterion} among {items}; a tie goes to the first listed.
    measured:
      validation: Measure it on the validation rows.
      cross_validation: Measure it on the held-out predictions of all the folds together.
    shared_rows: To compare them, refit them on the rows that all of them use.
    rescaled: Compare them on the response’s original scale; for a likelihood, add the Jacobian of the transformation.
    rounding: Carry unrounded figures from one step to the next.
    in_order: Write them in ascending order, with semicolons between them.
    typical: A typical value is a number’s mean or a factor’s reference level.
    power_counts: A Box–Cox power counts as one more parameter.
    recentred: Measure every <i>R</i>² from the mean, also without an intercept.
    unweighted: Compute it without the weights.
    conventions:
      lag: <code>lag()</code> takes the value of an earlier row, as <code>dplyr::lag</code> does.
      skip_missing: <code>mean()</code> and <code>sd()</code> skip missing values.
      no_score: A respondent who missed an item has no score on its scale.
      dates: A date enters a model as the number of days since 1 January 1970.
      training_only: Every mean, scale, power and selection is worked out from the rows that are fitted, and anew in each fold.
    definitions: Some figures can be defined in more than one way. Use these definitions.
    definition: "For {items}: {rule}"
    defined:
      interval: the confidence level is {level}, with the <i>t</i> distribution.
      wald_interval: use Wald’s {level} interval, <code>confint.default(m, level)</code>, not the profile likelihood.
      standardized: multiply the coefficient by the standard deviation of its column, and divide by that of the response.
      likelihood: use <code>logLik()</code>, <code>AIC()</code> or <code>BIC()</code> of the model as fitted, not the figure that <code>step()</code> prints.
      step: use the figure that <code>step()</code> prints, with <code>k = log(n)</code> for BIC.
      sequential: test each term after those before it, as <code>anova(m)</code> does.
      partial: test each term after all the others (type II), as <code>car::Anova(m)</code> does.
      likelihood_ratio: test the fall in deviance, by χ²; by <i>F</i> for a gamma or quasi-Poisson model.
      pseudo_r2: it is 1 − deviance / null deviance.
      dispersion: use Pearson’s χ² and the residual degrees of freedom.
      cut_off: predict the event where its probability is above 0.5.
      press: PRESS is <code>sum((resid(m) / (1 - hatvalues(m)))^2)</code>, and predicted <i>R</i>² is 1 − PRESS / total sum of squares.
      errors: take means over the rows, not the degrees of freedom, on the response’s original scale and without weights.
      own_scale: stay on the scale of the transformed response.
      undone: undo the transformation of the response, with no correction for bias.
      link: give the probability or the mean. Its interval is a confidence interval, made on the link’s scale and transformed back.
      unusual: use <code>rstudent</code>, <code>hatvalues</code>, <code>cooks.distance</code> and <code>dffits</code>, with the cut-offs ±2, 2<i>p</i>/<i>n</i>, 4/<i>n</i> and ±2√(<i>p</i>/<i>n</i>) for <i>p</i> coefficients.
      rows: number the rows from 1 as they stand in your file, before any sorting or filtering.
      plain_vif: take the VIF from <code>lm()</code> with the same terms.
      nested: use <code>anova(reduced, full)</code> on the rows that both models use, with the classical test.
      nested_wald: use Wald’s <i>F</i> with the full model’s robust standard errors, as <code>lmtest::waldtest</code> gives it, on the rows that both models use.
      nested_deviance: test the fall in deviance on the rows that both models use, by χ²; by <i>F</i> if the full model is gamma or overdispersed Poisson.
      quartiles: use R’s <code>quantile()</code>, which differs from SPSS’s.
      correlations: use Pearson’s <i>r</i> on the prepared rows that have both values.
      validity: correlate an item with the total that includes it, and hold <i>r</i> against the two-sided critical value.
      reliability: a scale is reliable if Cronbach’s alpha is at least {limit}.
    model:
      sandwich: Their covariance matrix is {code}; use it in every <i>t</i> and <i>F</i> test of the fitted model.
      box_cox_formula: The new response is (<i>y</i><sup>λ</sup> − 1)/λ, or ln <i>y</i> if λ = 0. The best λ has the highest profile likelihood from −2 to 2, as <code>MASS::boxcox(m, lambda = seq(-2, 2, 0.001))</code> finds it.
      box_cox_first: Find λ with all the terms, before the selection.
      rows_first: Count them from 1 as they stand in your file, and remove them before anything is fitted.
      once: Do that once only.
    tests:
      all_valid: An assumption is met only if all its tests pass. Kolmogorov–Smirnov’s and the χ² outlier test do not count, and lack of fit counts only in a model of one term.
      transformed: For a weighted or corrected model, test the regression on the weighted or transformed rows.
      opening: "Programs differ in these tests, so use these variants. Here {model} is the fitted model, {residuals} its residuals and {predictors} its predictors. An assumption is met when the <i>p</i>-value is not below the significance level."
      call: "{test}: {code}."
      each_term: Every predictor must pass.
      spss_runs: "Give R’s figures, but decide as SPSS does: below 50 rows, first move the number of runs half a run toward its expected value."
      all_rows: "First fit the same terms to all the rows. If that fit’s Durbin–Watson <i>p</i> or 1 − <i>p</i> is below {level}, run this test on that fit."
      durbin_watson: It fails if either <i>p</i> or 1 − <i>p</i> is below the significance level.
      vif: It fails if a VIF reaches {limit}. For a factor, use GVIF<sup>1/df</sup>; leave out products and powers of other terms.
