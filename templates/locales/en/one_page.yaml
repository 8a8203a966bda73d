one_page:
  headings:
    finding: The finding
    fit: How well it predicts
    cautions: How far to trust it
    basis: What it rests on
  untested: The associations with {response} were not tested, so the figures here are estimates only.
  inseparable: As it is written, the model cannot test whether {response} is associated with any one predictor.
  figure:
    caption: '{measure} with its {level} confidence interval'
    about: In {figure}, a dot right of {centre} is a positive association and one to the left is negative.
    per_unit: Each ratio is for one unit, or against the reference category.
    strength: Strength of association (in standard deviations)
    lines: Each line covers the plausible values.
    hollow: Where it crosses {centre}, the dot is hollow and the direction is not clear.
  table:
    about: '{table} lists the estimates.'
    caption: Estimates for {response}
    note: The limits form a {level} confidence interval.
    all_rows: Estimate from all rows
  differs: The finding rests on a test of each term as a whole, which here does not always agree with the intervals.
  unchecked: The assumptions of this model were not tested.
  basis: The model was fitted to {n} observations by {method}.
  basis_split: The model was fitted to {n} training observations by {method}.
  filtered: Of the {read} rows read, {kept} were kept for the analysis.
  level: Evidence is judged at the {alpha} significance level.
  left_out:
    shown: It shows the {shown} strongest of {total} coefficients.
  more_hypotheses:
    one: A full report has the other hypothesis.
    many: A full report has the other {count} hypotheses.
  lead:
    up: '{y} tends to be higher with higher {up}.'
    down: '{y} tends to be lower with higher {down}.'
    both: '{y} tends to be higher with higher {up}, and lower with higher {down}.'
  lead_held:
    up: '{y} tends to be higher with higher {up}, other things equal.'
    down: '{y} tends to be lower with higher {down}, other things equal.'
    both: '{y} tends to be higher with higher {up}, and lower with higher {down}, other things equal.'
  picture: '{figure} shows the pattern.'
  sound: The checks of the model found no problem.
  costs:
    signs: The checks point to {items}, so read the findings as approximate.
    overlap: Some of the predictors move together, so their separate parts are hard to tell apart.
  basis_respondents: The model was fitted to the answers of {n} respondents by {method}.
  best: It did best of the {count} models compared.
  signs:
    linearity: a curve that the model misses
    normality: errors that do not follow a bell curve
    constant_variance: errors of uneven size
    independence: errors that carry over from one row to the next
    zero_mean: predictions that are off to one side
    no_outliers: an observation far from its prediction
    apart:
      one: one case far from its prediction ({rows})
      many: cases far from their predictions ({rows})
  better: It was chosen over {other:model}, which explains {share} of the variation.
  scale: The respondents’ scores run from {low} to {high}.
