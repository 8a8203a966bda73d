selection:
  candidates: "{table} lists the {count} models that were considered."
  candidates_caption: The candidate models
  dot: In a formula, a dot stands for all the other columns.
  least_squares: Their coefficients were estimated by ordinary least squares.
  weighted: Their coefficients were estimated by weighted least squares.
  other_fit: They were fitted by {fit}.
  lone_with:
    weights: The weights are {value}.
    box_cox: The Box–Cox method chose the power to which the response is transformed.
    standard_errors: Its standard errors are the robust {value} ones.
    rows: It was then refitted without certain rows.
    outliers: It was then refitted without any outlying rows.
    influential: It was then refitted without any influential rows.
  set:
    offset: offset {value}
    penalty: <i>λ</i>&nbsp;=&nbsp;{value}
    effects:
      time: period effects
      both: unit and period effects
  with:
    weights: weights {value}
    box_cox: Box–Cox transformation
    standard_errors: "{value} standard errors"
    rows: without certain rows
    outliers: without outliers
    influential: without influential rows
  heads:
    estimation: Method
    selection: Selection
    rss: SSE
    deviance: Deviance
    r: <i>R</i>
    partial: Partial correlation
    tolerance: Tolerance
    response: Response
    predictors: Predictors
  criteria:
    aic: AIC
    bic: BIC
    p_value: <i>p</i>-value
    adj_r2: adjusted <i>R</i>²
    cp: <i>C<sub>p</sub></i>
    press: PRESS
  names:
    none: no selection
    backward: backward, by {criterion}
    forward: forward, by {criterion}
    both_full: both ways from the full model, by {criterion}
    both_empty: both ways from the smallest model, by {criterion}
    all_subsets: all subsets, by {criterion}
    best_subset: best subsets, by {criterion}
  about:
    aic: Selection by AIC makes, at each step, the change that lowers the AIC most. Here the AIC is <i>n</i>&nbsp;ln(SSE/<i>n</i>)&nbsp;+&nbsp;2<i>k</i>, where SSE is the residual sum of squares and <i>k</i> the number of coefficients. It differs by a constant from the AIC reported for a finished model, and ranks models in the same order.
    bic: Selection by BIC makes, at each step, the change that lowers the BIC most. Here the BIC is <i>n</i>&nbsp;ln(SSE/<i>n</i>)&nbsp;+&nbsp;<i>k</i>&nbsp;ln(<i>n</i>), where SSE is the residual sum of squares and <i>k</i> the number of coefficients. It differs by a constant from the BIC reported for a finished model, and ranks models in the same order.
    aic_deviance: For a generalized linear model, selection by AIC refits the model with each possible change and makes the one that lowers the AIC most. The AIC is −2&nbsp;ln&nbsp;<i>L</i>&nbsp;+&nbsp;2<i>k</i>, where <i>L</i> is the likelihood and <i>k</i> the number of parameters, so a term earns its place only by lowering the deviance enough.
    bic_deviance: For a generalized linear model, selection by BIC refits the model with each possible change and makes the one that lowers the BIC most. The BIC adds ln(<i>n</i>) for each coefficient to −2&nbsp;ln&nbsp;<i>L</i>, where <i>L</i> is the likelihood, so a term earns its place only by lowering the deviance enough.
    p_value: Selection by <i>p</i>-value judges each term by its partial <i>F</i> test, which asks whether the residual sum of squares (SSE) is lower with the term than without it by more than chance would explain. The term with the smallest <i>p</i>-value is the first to enter, and the one with the largest is the first to leave.
    subsets: A search among subsets compares combinations of the candidate terms directly. <i>R</i>² never falls when a term is added, so subsets of different sizes are judged by other measures. Higher is better for adjusted and predicted <i>R</i>², and lower is better for Mallows’ <i>C<sub>p</sub></i>, AIC, BIC and PRESS. PRESS sums the squared errors of predicting each observation from all the others, and predicted <i>R</i>² is derived from it.
  starts:
    backward: The search for {model} starts with every candidate term ({count} in all) and removes them one at a time.
    forward: The search for {model} starts from the smallest model and adds terms one at a time.
    both_full: The search for {model} starts with every candidate term, and at each step may remove a term or put one back.
    both_empty: The search for {model} starts from the smallest model, and at each step may add a term or remove one.
    all_subsets: The search for {model} fits every permitted subset of the candidate terms.
    best_subset: The search for {model} finds, for each size, the subset with the highest <i>R</i>².
  weighted_sums: Its sums of squares are weighted.
  classical: Its <i>F</i> tests are the classical ones and do not use the robust standard errors.
  before_exclusion: The terms were selected before any row was excluded.
  approximate: In this gamma model, a candidate’s criterion is approximated from its deviance at the current model’s dispersion, and is computed exactly once the step is taken.
  passed_over: Changes whose fit did not converge were passed over.
  limits:
    forward: A term enters if its <i>p</i>-value is below {enter}.
    backward: A term leaves if its <i>p</i>-value is above {remove}.
    both: A term enters if its <i>p</i>-value is below {enter} and leaves if it is above {remove}.
  tested:
    one: It took one step ({table}), and {summary} summarizes the model before and after it.
    many: It took {count} steps ({table}), and {summary} summarizes the model after each.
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
    no_known_improvement: The search ended because no change whose fit converged was found to lower the {criterion}.
    no_approximate_improvement: The search ended because no available change would lower the approximate {criterion}.
    not_confirmed: The search ended because the most promising change did not lower the {criterion} once it was computed exactly.
    only_redundant: The search ended because any term that could still enter is a combination of those already in the model.
    no_candidates: The search ended because no term was left to try.
    perfect_fit: The search ended because the fit is perfect, which leaves the {criterion} undefined.
    no_test: The search ended because the fit is perfect, which leaves no error to test against.
    cycle: The search ended because the next step would have returned to an earlier model.
    thresholds:
      forward: The search ended because no term that could enter had a <i>p</i>-value below {enter}.
      backward: The search ended because no term that could leave had a <i>p</i>-value above {remove}.
      both: The search ended because no term met the condition to enter or to leave.
  result:
    one: The final model has the single term {items}.
    many: The final model has the terms {items}.
  nothing_left: The final model has the intercept only.
  actions: {start: Start, add: Add, drop: Remove}
  steps_caption: Selection steps of {model}
  summary_caption: Summary of {model} at each step
  summary_note: The residual standard error divides the sum of squared residuals by the residual degrees of freedom, and the RMSE divides it by <i>n</i>. Both are on the scale of the response as it was fitted.
  rmse_unweighted: The RMSE is not weighted.
  excluded:
    one: "{table} shows what the term that was left out would add to it."
    many: "{table} shows what each term that was left out would add to it."
  excluded_caption: Terms left out of {model}
  excluded_note: Each row adds that term alone to the final model. Tolerance is the share of the term’s variation that the model’s predictors do not explain.
  excluded_wide: A term with several degrees of freedom has no <i>t</i>, its partial correlation has no sign, and its tolerance is 1/GVIF.
  excluded_waiting: An interaction is listed only if the terms that it is made of are in the model.
  purposes: The analysis uses {count} models, each for a question of its own.
  regresses: '{model:Model} regresses {response} on {terms}.'
  all_predictors: all {count} predictors
  no_predictors: the intercept alone
  no_intercept: "{terms}, with no intercept"
  same_ending:
    one: The selection for {items:model} ended with the same terms as {twin:model}.
    many: The selections for {items:model} ended with the same terms as {twin:model}.
  result_added: The final model has the {count} terms that entered.
  constant_apart: SSE is the residual sum of squares. The {criterion} of a step differs by a constant from that reported for a finished model, and ranks models in the same order.
  result_count: The final model has {count} terms.
  tests: It tests {items}.
  some_predictors: "{count} of {total} predictors"
  other_path:
    one: '{model:Model} reaches the same terms as {twin:model} by another route, in one step ({table}).'
    many: '{model:Model} reaches the same terms as {twin:model} by another route, in {count} steps ({table}).'
  undone:
    one: On the way, {items} enters and is later removed.
    many: On the way, {items} enter and are later removed.

traces:
  about: In {items}, each numbered column is one step. A cell holds the criterion that would result from removing that term or, in italics, from adding it. The choice that was made is in bold.
  too_long: The trace of {items:model} is too long to print.
  caption: "{criterion} of every candidate in the selection of {model}"
  unchanged: No change
  about_tests: In {items}, each numbered column is one round of tests. A cell holds the <i>p</i>-value for removing that term or, in italics, for adding it. A change that was made is in bold.
  tests_caption: <i>p</i>-value of every candidate in the selection of {model}
  failed: A dash marks a candidate whose fit did not converge.

heads:
  cp: <i>C<sub>p</sub></i>

subsets:
  size: Size
  size_axis: Number of slopes
  terms: Terms
  listed:
    all:
      one: There is only one, shown in {table}.
      many: "{table} lists all {count} of them."
    some: There are {count} of them; {table} lists the best of each size.
    best_subset:
      one: There is only one, shown in {table}.
      many: "{table} lists these {count} subsets."
  choice:
    lowest: The chosen subset has the lowest {criterion} among them, {value}.
    highest: The chosen subset has the highest {criterion} among them, {value}.
    perfect: The chosen subset is the smallest that fits the data perfectly.
  stopped_short: Larger subsets cannot fit better and are not listed.
  caption:
    all_subsets: All possible regressions for {model}
    some: The best of all possible regressions for {model}
    best_subset: The best subset of each size for {model}
  key: "Terms: {key}."
  note: A subset’s size is its number of slopes. Subsets are ordered by size and then by <i>R</i>². The chosen one is in bold.
  figure: "{figure} plots the measures against the size of the subset. The solid line joins the subsets with the highest <i>R</i>² of each size, and a ring marks the chosen one."
  figure_again: "{figure} plots the measures, and is read in the same way as the earlier one."
  cp_line: Along the dashed line <i>C<sub>p</sub></i> equals the number of coefficients, as is expected of a subset with little bias.
  figure_caption: Measures of fit by the size of the subset, for {model}
  best_size:
    one: The {items} is best at size {size}.
    many: The {items} are best at size {size}.

nested:
  about:
    least_squares: The partial <i>F</i> test in {table} takes as H<sub>0</sub> that the smaller, reduced model is adequate. It weighs the fall in the residual sum of squares (SSE) against the residual mean square of the full model.
    robust: The Wald <i>F</i> test in {table} takes as H<sub>0</sub> that the reduced model, a special case of the full one, is adequate. It uses the robust standard errors of the full model, so it does not follow from the residual sums of squares (SSE) alone.
  caption:
    least_squares: Partial <i>F</i> tests
    robust: Robust partial <i>F</i> tests
  heads:
    sum_sq: Fall in SSE
    deviance_change: Fall in deviance
    f: <i>F</i>
    chi_square: χ²
    critical: Critical value
    before: "{head} before"
    after: "{head} after"
  adds: '{full:Model} adds {items} to {reduced:model}.'
  frees:
    one: '{full:Model} has one more estimated coefficient than {reduced:model}.'
    many: '{full:Model} has {count} more estimated coefficients than {reduced:model}.'
  shared_rows: The two were fitted on different rows, so this test fits both on the {n} rows that they share.
  rejected: "Since {symbol}&nbsp;=&nbsp;{statistic} exceeds the critical value {critical} ({p}), H<sub>0</sub> is rejected: {full:model} fits significantly better than {reduced:model}."
  not_rejected: "Since {symbol}&nbsp;=&nbsp;{statistic} does not exceed the critical value {critical} ({p}), H<sub>0</sub> is not rejected: there is not enough evidence that {full:model} fits better than {reduced:model}."
  undefined: The robust standard errors of {full:model} are not defined for what it adds, so there is no test.
  selected:
    one: The terms of {items:model} were selected on the same data, so this <i>p</i>-value is only a rough guide.
    many: The terms of {items:model} were selected on the same data, so this <i>p</i>-value is only a rough guide.
  robust_errors:
    one: This is the classical test, which assumes independent errors of constant variance and does not use the robust standard errors of {items:model}.
    many: This is the classical test, which assumes independent errors of constant variance and does not use the robust standard errors of {items:model}.
  skipped:
    not_nested: '{reduced:Model} and {full:model} were not tested against each other, because neither is a special case of the other.'
    reversed: '{reduced:Model} was not tested as a reduced form of {full:model}, because it is the larger of the two.'
    same_model: '{reduced:Model} and {full:model} were not tested against each other, because they are equivalent.'
    other_response: '{reduced:Model} and {full:model} were not tested against each other, because their responses differ or are on different scales.'
    other_weights: '{reduced:Model} and {full:model} were not tested against each other, because their weights differ.'
    other_fit: '{reduced:Model} and {full:model} were not tested against each other, because the test needs two models of the same kind.'
    no_test: '{reduced:Model} and {full:model} were not tested against each other, because the test needs both to be fitted by ordinary or weighted least squares, or by maximum likelihood with no penalty.'
    too_few_rows: '{reduced:Model} and {full:model} were not tested against each other, because the rows that they share are not enough for the test.'
    not_converged: '{reduced:Model} and {full:model} were not tested against each other, because at least one of the fits did not converge.'
    perfect_fit: '{reduced:Model} was not tested against {full:model}, because the latter fits perfectly and leaves no error to test against.'
  level: Critical values are at the {alpha} level.

headings:
  other_models: Details of the other models
