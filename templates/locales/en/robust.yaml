headings:
  robust_method: The robust method
  down_weighted: Outlying observations

heads:
  least_squares_estimate: Least squares
  robust_estimate: Robust estimate
  over_scale: Residual / scale
  robustness_weight: Weight

axes:
  least_squares_residual: Least-squares residual
  robust_residual: Robust residual
  robustness_weight: Robustness weight

robust:
  method:
    huber: Huber’s M-estimation repeats weighted least squares, starting from the ordinary fit. A row whose residual is within {huber} times the scale keeps its full weight; further out, the weight falls in inverse proportion to the residual. The scale is the median absolute residual divided by {mad}.
    bisquare: Bisquare M-estimation repeats weighted least squares, starting from the ordinary fit. A row’s weight falls smoothly as its residual grows, and is zero from {bisquare} times the scale. The scale is the median absolute residual divided by {mad}.
    mm: MM-estimation has two stages. The first, an S-estimate, searches for the fit with the smallest robust scale of residuals. The second holds that scale fixed and repeats weighted least squares with bisquare weights, which are zero from {bisquare} times the scale.
    lts: Least trimmed squares (LTS) searches for the fit with the smallest sum of squares over its closest {kept} of the {n} rows. Those rows have weight 1 and the others weight 0, whether or not they are outliers. This is the raw fit, with no reweighting afterwards.
    lad: Least absolute deviations (LAD) minimizes the sum of the absolute residuals instead of their squares. The fit therefore describes the median of the response, not its mean, and a distant row counts only by the side on which it lies. The scale is the median absolute residual divided by {mad}.
  resists:
    response: The method resists outliers in the response, but a row with extreme values of the predictors can still pull the fit towards itself and escape notice.
    both: The method resists outliers both in the response and in the predictors, as long as most rows follow one pattern.
  iterations:
    one: The iteration converged in one step.
    many: The iteration converged in {count} steps.
  fitted_by: The model is fitted by {method}.
  describes_median: The fit describes the median of the response, not its mean.
  table: "{table} sets the robust coefficients beside those of least squares on the same rows."
  table_tested: "{table} sets the robust coefficients beside those of least squares on the same rows, with an approximate <i>t</i> test, at the {alpha} level, of the hypothesis that each robust coefficient is zero."
  caption: Robust and least-squares coefficients of {model}
  note: The standard errors are Huber’s large-sample ones for the robust estimate. The tests and the {level} confidence limits use the <i>t</i> distribution with df&nbsp;=&nbsp;{df}.
  note_lad: The standard errors are the Hendricks–Koenker sandwich ones for the robust estimate. The tests and the {level} confidence limits use the <i>t</i> distribution with df&nbsp;=&nbsp;{df}.
  median: The median of {y} is {value}.
  centre: The robust estimate of the centre of {y} is {value}.
  not_unique: "The solution may not be unique: other coefficients may fit equally well by this method’s criterion, so other software can give different values."
  collapsing: R’s <code>rlm</code> stops just short of this fit, with a tiny scale and tests that mean nothing.
  untested:
    zero_scale: More than half of the rows lie exactly on the fit, so the robust scale is zero, and standard errors and tests are not defined.
    trimmed: The raw LTS fit has no standard errors, so its coefficients are not tested; MM-estimation resists outliers as well and does give tests.
    undefined: The standard errors cannot be estimated from these data, so the coefficients are not tested.
  shift:
    large:
      one: The coefficient of {term} moves from {plain} under least squares to {robust}, or by {size} times its least-squares standard error.
      many: The clearest change among the slopes is in {term}, from {plain} under least squares to {robust}, or {size} times its least-squares standard error.
    small:
      one: The coefficient of {term} moves by less than its least-squares standard error.
      many: No slope moves by more than its least-squares standard error.
    sign:
      one: The robust fit and least squares give the coefficient of {items} opposite signs.
      many: The robust fit and least squares give the coefficients of {items} opposite signs.
  scale: The robust scale of the residuals is {sigma}, against a residual standard error of {plain} under least squares.
  rows:
    none: No row lies further than {cut_off} times the scale from the robust fit.
    table:
      one: "{table} gives its residual and weight."
      many: "{table} lists them, the furthest first."
    table_cut: "{table} lists the furthest {count}."
    caption: Down-weighted rows of {model}
    note: A weight of 1 is full weight, and 0 is none.
    note_lad: LAD uses no weights itself, but acts like least squares with weights inversely proportional to the absolute residuals. The weight shown is the scale divided by the absolute residual, capped at 1.
    many: As many as {share} of the rows are marked, which can mean a second group in the data, an unsuitable form of model, or a scale that is too small, rather than a few stray values.
    named:
      one: Of the {n} rows, only {rows} lies further than {cut_off} times the scale from the robust fit and is marked as down-weighted.
      many: "Of the {n} rows, {count} lie further than {cut_off} times the scale from the robust fit and are marked as down-weighted: {rows}."
    named_off:
      one: Of the {n} rows, only {rows} is not exactly on the fit, and it has no weight.
      many: "Of the {n} rows, {count} are not exactly on the fit and have no weight: {rows}."
  marked:
    all:
      one: The down-weighted row is ringed and labelled.
      many: The down-weighted rows are ringed and labelled.
    ringed: The down-weighted rows are ringed, and the furthest {numbered} are labelled.
    furthest: The furthest {ringed} rows are ringed, and the furthest {numbered} are labelled.
  lines:
    caption: Robust and least-squares fits of {model}
    about: "{figure} draws the robust fit and the least-squares fit through the data."
  residuals:
    caption: (a)&nbsp;Robust against least-squares residuals and (b)&nbsp;the weight of each row, for {model}
    about: "{figure} compares the residuals of the two fits and shows each row’s weight. A point on the dashed diagonal has the same residual under both."
  key:
    rows: Data
    least_squares: Least squares
    huber: Huber
    bisquare: Bisquare
    mm: MM
    lts: LTS
    lad: LAD
  side:
    above:
      one: It lies above the robust fit.
      many: They all lie above the robust fit.
    below:
      one: It lies below the robust fit.
      many: They all lie below the robust fit.
    both: "They lie on both sides of the robust fit: {above} above it and {below} below."
  apart: The two fits are furthest apart at {row}, where they differ by {gap}.
  in_brackets: The least-squares standard errors are in brackets.
  tighter: The robust estimate for {term} is the more precise, since its standard error falls from {plain} to {robust}.

fits:
  lad: least absolute deviations
  huber: Huber’s M-estimation
  bisquare: bisquare M-estimation
  mm: MM-estimation
  lts: least trimmed squares

r_code:
  aliased_robust: The robust fit leaves out the columns that are combinations of others
  not_unique: Other coefficients fit equally well, so R's may differ from the report's
  least_squares: Least squares, for comparison
  graft: Put these coefficients in the place of the least-squares ones, to predict with them

method:
  down_weighted: Identify the observations that lie far from the robust fit.
