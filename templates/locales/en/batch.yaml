index:
  title: Reports of this run
  heads: {spec: Analysis, status: Status, fit: Fit, files: Files}
  status:
    done: Done
    unchanged: Unchanged
    changed: Conclusion moved
    alert: Alert
    partial: Partly done
    failed: Failed
  more: "Problems not shown here: {count}"
  groups: "Groups with a report: {done} of {total}"
  not_converged: The fit did not converge
  n: <i>n</i> = {value}
  r2: <i>R</i>² = {value}
  adj_r2: Adjusted <i>R</i>² = {value}
  deviance_explained: Pseudo-<i>R</i>² = {value}

groups:
  own_title: "{title} ({column}: {value})"
  kind: Comparison of groups by {column}
  heading: The groups
  coefficients: The coefficients
  heads: {group: Group, report: Report, chosen: Chosen model, concluding: Model of the conclusion, rows: Rows, deviance_explained: Pseudo-<i>R</i>²}
  caption: The groups by {column}
  no_report: no report
  opening:
    one: The data has only one value of {column}, so there is a single group and nothing to compare it with ({table}).
    many: The rows were divided by {column} into {count} groups, to be analysed separately. {table} lists them.
  missing:
    one: One row has no value of {column} and is in no group.
    many: Another {count} rows have no value of {column} and are in no group.
  failed:
    one: "One group could not be analysed and is left out of the comparison, for this reason:"
    many: "Of these groups, {count} could not be analysed and are left out of the comparison, for these reasons:"
  fit_caption: The fit in each group
  one_formula: The model is {formula}, fitted by {method}. {table} gives the number of observations that it uses in each group, and the fit.
  own_formulas: The model was fitted by {method}, and its formula is not the same in every group. {table} gives each group’s formula and fit.
  not_converged:
    one: The fit did not converge in group {items}, which is left out here.
    many: The fit did not converge in groups {items}, which are left out here.
  scale:
    logistic: The coefficients are on the scale of the log odds.
    poisson: The coefficients are on the scale of the logarithm of the mean.
    gamma: The coefficients are on the scale of the logarithm of the mean.
  own_terms: A coefficient is adjusted for the other terms of its own group’s model, so part of a difference between groups may come from the difference in terms.
  wald: The intervals and <i>p</i>-values here are Wald’s, for single coefficients. A group’s own report judges each whole term by the fall in deviance, and says where the two tests differ.
  overdispersed:
    one: The counts are overdispersed in group {items}, so its standard errors, intervals and <i>p</i>-values are quasi-Poisson ones.
    many: The counts are overdispersed in groups {items}, so their standard errors, intervals and <i>p</i>-values are quasi-Poisson ones.
  separated:
    one: Because of separation, not every coefficient has a finite estimate in group {items}.
    many: Because of separation, not every coefficient has a finite estimate in groups {items}.
  selected: The terms were selected on the same data, so the intervals and <i>p</i>-values are optimistic.
  no_coefficients: This kind of model has no coefficients to compare.
  caution: An interval that excludes zero in one group and includes it in another does not show that the two groups differ, nor do overlapping intervals show that they are alike. No test of a difference is made here; for one, fit a single model to all rows with interactions between {column} and the predictors.
  cut:
    one: One more coefficient is not shown here; it is in {file}.
    many: "Another {count} coefficients are not shown here; they are in {file}."
  table_caption: The coefficient {term} by group
  figure_caption: The coefficient {term} by group, with {level} confidence intervals
  limits: The limits are those of the {level} confidence interval.
  estimates: "{table} gives this coefficient by group."
  overturned:
    one: In group {items} the remedy in {model:model} gives another verdict, so the one here does not stand.
    many: In groups {items} the remedy in {model:model} gives another verdict, so the ones here do not stand.
  absent:
    one: It is not estimated in group {items}.
    many: It is not estimated in groups {items}.
  unlike:
    response: The response is transformed differently from group to group, so these estimates are on different scales and cannot be compared.
    scale: This coefficient rests on a mean or a scale taken from each group’s own rows, so the estimates cannot be compared directly.
    reference:
      one: The reference category of {items} is not the same in every group, so these estimates measure different things and cannot be compared.
      many: The reference categories of {items} are not the same in every group, so these estimates measure different things and cannot be compared.
  same: To the digits shown, all the estimates are {value}.
  range: The estimates run from {lowest} in group {low} to {highest} in group {high}.
  figure:
    one: "{items} shows the {level} confidence intervals, with a filled point where the interval excludes zero."
    many: "{items} show the {level} confidence intervals, each figure on its own scale, with a filled point where the interval excludes zero."
  no_interval:
    one: There is no interval for group {items}.
    many: There is no interval for groups {items}.
  above:
    one: The interval lies above zero in group {items}.
    many: The interval lies above zero in groups {items}.
  below:
    one: The interval lies below zero in group {items}.
    many: The interval lies below zero in groups {items}.
  across:
    one: The interval includes zero in group {items}.
    many: The interval includes zero in groups {items}.
  all:
    above: Every interval lies above zero.
    below: Every interval lies below zero.
    across: Every interval includes zero.
  overlap: The intervals all overlap one another.
  apart: The widest gap is between groups {low} and {high}, whose intervals do not overlap.
