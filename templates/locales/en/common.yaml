marks: {decimal: "."}

title: A regression analysis of {response}

list:
  two: "{first} and {last}"
  either: "{first} or {last}"
  several: "{first} and {last}"
  with_commas: "{first}; and {last}"
  more: "{count} more"

words:
  table: Table
  figure: Figure
  appendix: Appendix
  chapter: Chapter
  continued: (continued)
  yes: "yes"
  no: "no"
  unit: {one: unit, many: units}
  intercept: Intercept
  interaction: the interaction of {items}
  square: "{name} squared"
  model: '{name:model}'
  the_model: the model
  undefined: A dash marks a value that is not defined.
  ln: ln({name})
  ln_of: ln({name})
  log_base: base-{base} logarithm of {name}
  power: "{name} to the power {power}"
  centred: centred {name}
  lag: "{name} (lag&nbsp;{periods})"
  ifelse: "{yes} if {test}, otherwise {no}"
  not: not {name}
  missing: "{name} missing"
  year: year of {name}
  month: month of {name}
  mean: mean of {name}
  sd: standard deviation of {name}
  root: square root of {name}
  polynomial: a polynomial in {name}
  degree: "{name}, degree {degree}"
  percentage_points:
    one: "{number}&nbsp;percentage point"
    many: "{number}&nbsp;percentage points"
  standardized: standardized {name}
  point:
    one: point
    many: points

cover:
  logo: Logo
  authors: Prepared by
  id: ID {id}
  assistant: Assistant
  lecturer: Lecturer

headings:
  list_of_tables: List of tables
  list_of_figures: List of figures
  results: Results and discussion
  description: Describing the data
  suggestions: Recommendations
  figures: Figures
  appendix: Further material
  contents: Contents
  summary: Summary of findings
  introduction: Introduction
  data: Data
  preparation: Source and preparation
  descriptives: Descriptive statistics
  correlations: Correlations
  building: Building the model
  selection: Selection of predictors
  comparison: Comparison of models
  others: The other models
  chosen_model: '{name:title} (chosen)'
  model: '{name:title}'
  coefficients: Equation and coefficients
  assumptions: Assumptions
  other_assumptions: Assumptions
  exploration: A first look at the data
  nested: Tests of added terms
  side_by_side: Predictions at a glance
  remedy_method: The remedy
  remedy_outcome: Comparison with the original model
  search: Searching for the line
  accuracy: Accuracy of the predictions
  new_cases: Predictions for new cases
  discussion: Discussion
  conclusion: Conclusion
  traces: Full trace of the selection
  reproduction: Reproducing this report

heads:
  variable: Variable
  type: Type
  label: Description
  unit: Unit
  level: Category
  frequency: Frequency
  percent: Percentage
  n: <i>n</i>
  mean: Mean
  sd: Standard deviation
  min: Minimum
  median: Median
  max: Maximum
  model: Model
  formula: Formula
  selection: Selection
  step: Step
  action: Action
  term: Term
  df: df
  rss: SSE
  parameters: <i>k</i>
  r2: <i>R</i>²
  adj_r2: Adjusted <i>R</i>²
  predicted_r2: Predicted <i>R</i>²
  aic: AIC
  bic: BIC
  press: PRESS
  comparable: Comparable {criterion}
  sigma: Residual standard error
  estimate: Estimate
  std_error: Standard error
  t: <i>t</i>
  f: <i>F</i>
  p: <i>p</i>
  lower: Lower limit
  upper: Upper limit
  source: Source
  residual: Residual
  total: Total
  h0: H<sub>0</sub>
  h1: H<sub>1</sub>
  statistic: Statistic
  decision: Decision
  vif: VIF
  gvif: GVIF
  measure: Measure
  cut_off: Cut-off
  row: Row
  observed: Observed
  predicted: Predicted
  mae: MAE
  mape: MAPE
  mse: MSE
  rmse: RMSE
  case: Case
  numbered_case: Case {number}
  value: Value
  fitted_by: Method
  item_sig: Sig.

axes:
  alt: "Plot of {y} against {x}"
  fitted: Fitted value
  residual: Residual
  standardized: Standardized residual
  root: √|Standardized residual|
  quantile: Normal quantile
  frequency: Frequency
  order: Order of observation
  row: Row
  predicted: Predicted value
  observed: Observed value
