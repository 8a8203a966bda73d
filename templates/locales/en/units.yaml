units:
  covers: The data form a panel of {units} units ({unit}) over {periods} periods, from {first} to {last}.
  balanced: The panel is balanced, as every unit is observed in every period.
  unbalanced: The panel is unbalanced, with {fewest} to {most} periods for each unit.
  staggered: The panel is unbalanced, as each unit is observed in {most} of the periods.
  recognised: The data form a panel of {units} units ({unit}) over {periods} periods ({time}).
  lag: A lag is taken from the same unit, and is missing where that unit lacks the earlier period.
  within: Only consecutive periods of the same unit count as neighbours.
  newey_west: Lags reach only over consecutive periods of the same unit, and the maximum lag is set by the longest such series.
  split: Whole units were divided at random, which gave {items}. The descriptive statistics cover all rows, but models are estimated from the training rows alone.
  folds: For cross-validation whole units were dealt into {folds} folds, and each fold was predicted by a model built anew from the others.
  row: {year: '{unit} in {time}', period: '{unit} in period {time}'}
  independence: no autocorrelation
  ignored: As the data are a panel, observations of the same unit ({unit}) cannot be taken as independent, so this model’s <i>p</i>-values may be too small.
  ignored_untested: As the data are a panel, observations of the same unit ({unit}) cannot be taken as independent, and this model does not allow for that.
  may_be_biased: The coefficients are also biased if the units’ lasting traits go with the predictors; a panel regression (pooled, fixed and random effects, with the Chow and Hausman tests) can check that.
  one_series: This check takes all rows as one series, even where one unit gives way to the next, so its figures are only approximate.
  retest:
    term: "{term} ({p})"
    holds:
      one: With standard errors clustered by {column}, {items} remains significant.
      many: With standard errors clustered by {column}, {items} remain significant.
    lost:
      one: With standard errors clustered by {column}, {items} is no longer significant, so that finding cannot be relied on.
      many: With standard errors clustered by {column}, {items} are no longer significant, so those findings cannot be relied on.
    gained:
      one: With standard errors clustered by {column}, {items} becomes significant, so that decision depends on which errors are used.
      many: With standard errors clustered by {column}, {items} become significant, so those decisions depend on which errors are used.
    also_holds:
      one: By contrast, {items} remains significant.
      many: By contrast, {items} remain significant.
    none_holds: There is not enough evidence that {response} is related to {items}.
    ahead: To allow for this violation, the robustness check repeats the tests with clustered standard errors.
    ahead_too: The clustered standard errors of the robustness check allow for this violation too.
    caption: '{measure} with its {level} confidence interval, from clustered standard errors'
    classical: This table uses classical standard errors.
    overall_lost: With standard errors clustered by {column}, the test of all terms together is no longer significant ({p}).
    overall_gained: With standard errors clustered by {column}, the test of all terms together becomes significant ({p}).
  task:
    panel: The table is a panel, with its units in {unit} and its periods in {time}. Take every lag within its own unit; it is missing where the unit lacks the earlier period.
    split: "Divide whole units. In R, with {data} as the sorted rows, the units are taken in the order {code}. Each part ends at its cumulative share of the units, rounded half up. Fit on the training rows only."
    clustered: Cluster by {column}, and give every test the number of clusters less one as its residual degrees of freedom.
clusters:
  kind: cluster-robust
  note: The standard errors are clustered by {column} ({count} clusters), and the tests have {df} degrees of freedom.
  too_few: With only {count} clusters, clustered standard errors tend to be too small, so their <i>p</i>-values are only a rough guide.
  lesson: The standard errors here are clustered by {column}. They are built from the residuals of each of the {count} clusters and not from <i>s</i>, so they are taken as the computer gives them. The test has {count}&nbsp;−&nbsp;1&nbsp;=&nbsp;{df} degrees of freedom.
remedies:
  clustered: Tests and confidence intervals use standard errors clustered by {column}, which allow for heteroscedasticity and for any correlation inside a cluster. The {count} clusters leave the tests {df} degrees of freedom. The coefficients and residuals do not change.
theory:
  errors:
    clustered: Clustered standard errors ({arellano}) fill <i>Ω</i> with the products of all residuals of the same cluster, times <i>G</i>(<i>n</i>&nbsp;−&nbsp;1)/[(<i>G</i>&nbsp;−&nbsp;1)(<i>n</i>&nbsp;−&nbsp;<i>k</i>)] for <i>G</i> clusters. Their tests have <i>G</i>&nbsp;−&nbsp;1 degrees of freedom.
assumptions:
  skipped:
    several_series: As the data are a panel and not one series, {items} were skipped.
  robust:
    clustered: clustered standard errors
advice:
  clustered: using clustered standard errors
skipped:
  several_series: The {test} was skipped, because it treats the rows as one series and the data are a panel.
no_verdict:
  several_series: In a panel, a test that finds no autocorrelation does not show that the observations of a unit are independent, so it decides nothing.
words:
  winsorized: winsorized {name}
sample:
  winsorized:
    one: To limit the pull of extreme values, {items} was winsorized at percentiles {low} and {high}; values beyond these limits were replaced by the limits.
    many: To limit the pull of extreme values, {items} were winsorized at percentiles {low} and {high}; values beyond these limits were replaced by the limits.
class:
  task:
    conventions:
      winsorize: <code>winsorize(x, p)</code> replaces the values beyond <code>quantile(x, c(p, 1 - p))</code> by those limits; <code>p</code> is 0.01 unless it is given.
r_code:
  row_lists_by_unit: Whole units drawn at random (seed {seed}); their rows, by their numbers in the file
  by_unit: The data is a panel, so the tests are repeated with standard errors clustered by unit
  helpers:
    lag_period: The value n periods earlier in the same unit
    stretches: Numbers the runs of consecutive periods of one unit
    panel_bgtest: The Breusch-Godfrey test, with each residual's predecessor taken from its own unit
    panel_newey_west: The Newey-West covariance, with lags that stay inside a unit
    tail_limits: The quantiles that cut off a share p at each end
    winsorize: Replaces the values beyond the limits by the limits
    wald_terms: Wald tests with the degrees of freedom of clustered standard errors
form:
  groups: {panel: Panel data}
  labels: {panel_unit: Unit, panel_time: Time, cluster: Cluster by}
  help:
    panel_unit: The column that names the firm, province or person.
    panel_time: The column of years, dates or periods.
  panel: {none: Not a panel}
  cluster: {none: The panel’s unit}
  standard_errors: {clustered: Clustered}
  remedies:
    clustered: {offer: "Use standard errors clustered by {name}", label: Clustered}
