one_page:
  headings:
    finding: The finding
    fit: How well it fits and predicts
    cautions: How far to trust it
    basis: What it rests on
  associated: The data show that {response} is associated with {items}.
  others: '{count} other terms'
  none: Once the others are allowed for, no single predictor has a clear association with {response}.
  untested: The associations with {response} were not tested, so the figures here are estimates only.
  inseparable: As it is written, the model cannot test whether {response} is associated with any one predictor.
  no_predictors: The model has no usable predictor, so it shows no association.
  figure:
    standardized: '{figure} puts the estimates on one scale; a line that crosses 0 leaves the direction in doubt.'
    ratio: '{figure} gives each {name}, for one unit or against the reference category; a line that crosses 1 leaves the direction in doubt.'
    caption: '{measure} with its {level} confidence interval'
    beta: Standardized coefficient
  table:
    about: '{table} lists the estimates.'
    caption: Estimates for {response}
    note: The limits form a {level} confidence interval.
    all_rows: Estimate from all rows
  left_out:
    strongest: Of the {total} coefficients, the {shown} with the strongest evidence are shown and {count} left out.
    first: Of the {total} coefficients, the first {shown} are shown and {count} left out.
  differs: The finding rests on a test of each term as a whole, which here does not always agree with the intervals.
  dominant: Row {row} alone has a strong influence on the result, and should be checked.
  unchecked: The assumptions of this model were not tested.
  basis: The model was fitted to {n} observations by {method}.
  basis_split: The model was fitted to {n} training observations by {method}.
  source: The data come from {file}.
  filtered: Of the {read} rows read, {kept} were kept for the analysis.
  level: Evidence is judged at the {alpha} significance level.
