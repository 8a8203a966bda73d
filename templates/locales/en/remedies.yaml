remedies:
  why:
    one: The original model violates the assumption of {items}.
    many: The original model violates the assumptions of {items}.
  from_residuals: estimated from the residuals
  estimated:
    method: The model is fitted by weighted least squares. The absolute residuals of the original model are regressed on its fitted values <i>ŷ</i>, and each observation gets the weight 1/<i>ŝ</i>², where <i>ŝ</i> is its fitted spread.
    line: That regression gives <i>ŝ</i>&nbsp;=&nbsp;{a}&nbsp;{sign}&nbsp;{b}<i>ŷ</i>.
    logarithm:
      one: That line gives one observation a spread of zero or less, so the logarithms of the absolute residuals are regressed instead, which gives ln&nbsp;<i>ŝ</i>&nbsp;=&nbsp;{a}&nbsp;{sign}&nbsp;{b}<i>ŷ</i>.
      many: That line gives {count} observations a spread of zero or less, so the logarithms of the absolute residuals are regressed instead, which gives ln&nbsp;<i>ŝ</i>&nbsp;=&nbsp;{a}&nbsp;{sign}&nbsp;{b}<i>ŷ</i>.
    range: The spread runs from {least} to {most}, so the largest weight is {ratio} times the smallest.
    lopsided: One observation has more than half of all the weight, so the results depend heavily on it.
    last: The form of the model was settled first, without weights.
    approximate: The tests take these weights as known, so their <i>p</i>-values are approximate.
  left_out:
    one: One observation was left out, namely {rows}.
    many: "{count} observations were left out, namely {rows}."
  beside: "{table} sets this model beside the original, which has the same predictors and no remedy."
  dummies_left_out:
    one: One dummy variable whose decision does not change is left out.
    many: "{count} dummy variables whose decisions do not change are left out."
  transformed: The model is fitted to {response}, and its predictions are brought back to the scale of {original}.
  weights: The model is fitted by weighted least squares with the weights {weights}, which should be inversely proportional to each row’s error variance.
  cochrane_orcutt:
    one: The Cochrane–Orcutt method subtracts ρ times the previous row from each row, which loses the first row. One round gave ρ&nbsp;=&nbsp;{rho}. The coefficients are on the original scale, and the tests and measures of fit belong to the differenced rows.
    many: The Cochrane–Orcutt method subtracts ρ times the previous row from each row, which loses the first row. After {count} rounds, ρ&nbsp;=&nbsp;{rho}. The coefficients are on the original scale, and the tests and measures of fit belong to the differenced rows.
  sandwich: Tests and confidence intervals use {kind} standard errors, which remain valid under heteroscedasticity. The coefficients and residuals do not change.
  newey_west: Tests and confidence intervals use Newey–West standard errors with a maximum lag of {lag}, which remain valid under heteroscedasticity and autocorrelation. The coefficients and residuals do not change.
  none_excluded: No row met the rule for exclusion, so all were kept.
  rules:
    outliers: The rule is a studentized residual beyond ±2 in the fit to all rows.
    influential: The rule is a Cook’s distance above 4/<i>n</i> in the fit to all rows.
  exclusion_caution: Leaving out rows that fit badly flatters a model, so this refit shows how much they matter and does not replace the full fit.
  box_cox:
    power: (<i>y</i><sup>λ</sup>&nbsp;−&nbsp;1)/λ, where <i>y</i> is {response}
    about: The Box–Cox method finds the power λ of the response under which the model is most likely. The curve in {figure} peaks at λ&nbsp;=&nbsp;{power}, so the model is fitted to {response}.
    caption: Profile log-likelihood of λ for {model}; the dashed line marks the {level} confidence interval
    label: Box–Cox-transformed {response}
    at_limit: The best power is at the edge of the range searched, from −2 to 2, so a power may not be the right remedy.
    interval: The {level} confidence interval for λ runs from {lower} to {upper}.
    none_rejected: Leaving the response as it is (λ&nbsp;=&nbsp;1) is rejected ({p}).
    none_kept: Leaving the response as it is (λ&nbsp;=&nbsp;1) is not rejected ({p}), so a transformation may not be needed.
    log_rejected: The logarithm (λ&nbsp;=&nbsp;0) is rejected ({p}).
    log_kept: The logarithm (λ&nbsp;=&nbsp;0) is not rejected ({p}), and it would be easier to interpret.
  names:
    box_cox: a Box–Cox transformation (λ&nbsp;=&nbsp;{power})
    transformed: a transformed response
    weights: weighted least squares
    cochrane_orcutt: the Cochrane–Orcutt correction (ρ&nbsp;=&nbsp;{rho})
    standard_errors: "{kind} standard errors"
    transformed_predictor: a transformed predictor
    robust_fit: "{method}"
    exclude: the exclusion of some rows
    removed: the removal of {items}
    added: the addition of {items}
  transformed_column: transformed {name}
  full_equation: With all {n} observations and no remedy, the equation is
  gaps: Where rows are left out, the previous row is the nearest earlier one that was used, which can understate the autocorrelation.
  not_converged: This fit and the original are not compared, because at least one of them did not converge.
  overdispersed: Where the counts are overdispersed, its tests are quasi-Poisson ones.
  rows_note: Each fit’s errors are measured on its own rows, so those of the refit leave out the excluded ones.
  applied: The model uses {items}.
  summary_caption: The original model and {model}
  note: Errors are on the original scale of the response.
  r2_note: The two values of <i>R</i>² are measured on different data or scales, so a higher one does not mean a better model.
  nothing_to_mend: No violation was found in the original model.
  mended:
    one: The assumption of {items}, violated in the original model, is no longer rejected.
    many: The assumptions of {items}, violated in the original model, are no longer rejected.
  allowed_for: The violation of {items} remains, but the robust standard errors allow for it in the tests of the coefficients.
  still_violated:
    one: The assumption of {items} is still violated.
    many: The assumptions of {items} are still violated.
  newly_violated:
    one: The assumption of {items} is violated now, although the original model showed no such violation.
    many: The assumptions of {items} are violated now, although the original model showed no such violations.
  coefficients: "{table} compares the coefficients."
  coefficients_caption: Coefficients of the original model and of {model}
  now_significant:
    one: The coefficient of {items} has become significant.
    many: The coefficients of {items} have become significant.
  no_longer_significant:
    one: The coefficient of {items} is no longer significant.
    many: The coefficients of {items} are no longer significant.
  same_decisions: No decision on a coefficient changes at the {alpha} level.
  evidence: "{name} ({test}: {figures})"
  figure:
    caption: Residuals of {model} (a)&nbsp;before and (b)&nbsp;after the remedy
    before:
      widens: In {figure} the original residuals fan out as the fitted value grows.
      narrows: In {figure} the original residuals close in as the fitted value grows.
      constant_variance: In {figure} the spread of the original residuals is uneven.
      linearity: In {figure} the original residuals follow a curve.
      independence: In {figure} the original residuals follow a pattern from one observation to the next.
      normality: In {figure} the original residuals stray from the normal line.
    after:
      gone: After the remedy, that pattern is gone ({figure}).
      faint: After the remedy, only a faint pattern is left ({figure}).
      remains: After the remedy, a pattern is still plain ({figure}).

heads:
  original: Original
  remedied: With the remedy
  before: "{head}, original"
  after: "{head}, remedied"
axes:
  power: λ
  log_likelihood: Log-likelihood less its maximum
