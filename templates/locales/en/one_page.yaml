one_page:
  headings:
    finding: The finding
    fit: How well it fits and predicts
    cautions: How far to trust it
    basis: What it rests on
  untested: The associations with {response} were not tested, so the figures here are estimates only.
  inseparable: As it is written, the model cannot test whether {response} is associated with any one predictor.
  figure:
    caption: '{measure} with its {level} confidence interval'
    beta: Standardized coefficient
    about: In {figure}, a dot right of {centre} is a positive association and one to the left is negative.
    per_unit: Each ratio is for one unit, or against the reference category.
    none_cross: No line crosses {centre}, so each direction is clear.
    all_cross: Every line crosses {centre}, so no direction is clear.
    some_cross:
      one: The line for {items} crosses {centre}, so its direction is not clear.
      many: The lines for {items} cross {centre}, so their directions are not clear.
    many_cross: Of the lines, {count} cross {centre}, so their directions are not clear.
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
