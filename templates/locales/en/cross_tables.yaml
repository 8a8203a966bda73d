cross:
  rows: The table holds the {n} observations to which the model was fitted.
  predictors_only: "The numeric predictors are hardly correlated with each other: the largest <i>r</i> in size is {r}."
  means:
    caption: Means of the numeric predictors by {y}
    note: Standard deviations are in brackets.
    about: "{table} compares the means of the numeric predictors across the categories of {y}."
    widest:
      one: The mean of {x} runs from {low} in {lowest} to {high} in {highest}.
      many: The categories differ most in {x}, whose mean runs from {low} in {lowest} to {high} in {highest}.
  counts:
    caption: Cross-tabulation of {y} by the categorical predictors
    note: Each percentage is of its row.
    about: "{table} counts {y} in each category of the predictors."
    widest: The widest gap is in the share of {level}, which is {high} where {x} is {highest} and {low} where it is {lowest}.
    empty: No observation has {y} of {items}.
    cell: "{level} where {x} is {value}"

rate:
  per_amount: "{y} per {amount}"
  per_units: "{y} per {count} units of {exposure}"
  about: To allow for {exposure}, the predictors are set against a rate, {rate}. It averages {mean}, and runs from {low} ({lowest}) to {high} ({highest}).
  intercept: For the intercept, the figure is the baseline rate and not a ratio.

categorical:
  dummies: "A term that names a category is a dummy variable: 1 for that category, and 0 otherwise."
  independence: The model assumes that the odds between two categories do not depend on which others there are (independence of irrelevant alternatives), which is not tested here.

categories:
  missed: It classifies rightly only {items}.
  hits: "{count} of the {total} in {level}"

one_page:
  figure:
    step: "{term}, per {step}"
    per_step: Each figure is for the step that is named, or else for one unit or against the reference category.

discussion:
  per_step: "{measure} per {step}"

r_code:
  rate: The response as a rate, and its correlations
  cross_tables: The response against each predictor
