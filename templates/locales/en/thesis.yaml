thesis:
  level: '{variable}&nbsp;=&nbsp;{level}'
  degree: '{variable}, degree {level}'
  slots:
    overview: Overview
    method: Method of analysis
    exercises: Exercises
  symbols:
    t: <i>t</i>
    absolute_t: the absolute <i>t</i>
    f: <i>F</i>
  heads:
    constant: (Constant)
    n: <i>N</i>
    k: <i>k</i>
    minimum: Minimum
    maximum: Maximum
    mean: Mean
    sd: Std. Deviation
    unstandardized: Unstandardized Coefficients
    collinearity: Collinearity Statistics
    deviation: Deviation from Linearity
    b: <i>B</i>
    std_error: Std. Error
    t: <i>t</i>
    df: <i>df</i>
    sig: Sig.
    tolerance: Tolerance
    vif: VIF
    durbin_watson: Durbin-Watson
    dl: <i>d</i><sub>L</sub>
    du: <i>d</i><sub>U</sub>
    mirrored_dl: 4&nbsp;−&nbsp;<i>d</i><sub>L</sub>
    mirrored_du: 4&nbsp;−&nbsp;<i>d</i><sub>U</sub>
    t_value: <i>t</i>
    t_table: <i>t</i><sub>table</sub>
    f_value: <i>F</i>
    f_table: <i>F</i><sub>table</sub>
    figure: Statistic
    residual_column: Unstandardized Residual
    weighted_residual: Weighted Residual
    remark: Finding
    hypothesis: Hypothesis
    outcome: Result
  rows:
    n: <i>N</i>
    normal_mean: 'Normal Parameters: Mean'
    normal_sd: 'Normal Parameters: Std. Deviation'
    absolute: 'Most Extreme Differences: Absolute'
    positive: 'Most Extreme Differences: Positive'
    negative: 'Most Extreme Differences: Negative'
    statistic: Test Statistic
    exact_sig: Exact Sig. (2-tailed), uncorrected
    asymptotic_sig: Asymp. Sig. (2-tailed), uncorrected
    lilliefors_statistic: Test Statistic, Lilliefors
    lilliefors_sig: Sig. (2-tailed), Lilliefors
    median: Test Value (median)
    below: Cases &lt; Test Value
    at_or_above: Cases ≥ Test Value
    cases: Total Cases
    runs: Number of Runs
    z: <i>Z</i>
    two_tailed: Asymp. Sig. (2-tailed)
  axes:
    residual: Standardized residual
    frequency: Frequency
    observed: Observed cumulative probability
    expected: Expected cumulative probability
    predicted: Standardized predicted value (ZPRED)
    studentized: Studentized residual (SRESID)
    dl: dL
    du: dU
    mirrored_dl: 4 − dL
    mirrored_du: 4 − dU
  notes:
    dependent: 'Dependent variable: {y}.'
    weighted: Computed by weighted least squares.
    differenced: Computed from the data after the Cochrane–Orcutt transformation.
  descriptives:
    caption: Descriptive statistics
  tests:
    by_f: '{item} (<i>F</i> test)'
    f_note: In a row with an <i>F</i> test, the figures are <i>F</i> and <i>F</i><sub>table</sub>.
    rejected: Here {statistic} is {value}, which exceeds {table_value} ({limit}), and the significance ({p}) is below {alpha}, so H<sub>0</sub> is rejected.
    kept: Here {statistic} is {value}, which is below {table_value} ({limit}), and the significance ({p}) is above {alpha}, so H<sub>0</sub> is not rejected.
    rejected_clearly: Here {statistic} is {value}, which exceeds {table_value} ({limit}), with a significance {p}, so H<sub>0</sub> is rejected.
  summary:
    title: Summary of the hypothesis tests
    cells:
      supported: Supported
      unsupported: Not supported
      overturned: Inconclusive
      untested: Not testable
      opposite: Not supported (opposite sign)
  regression:
    title:
      one: Simple linear regression
      many: Multiple linear regression
    mean_title: A model with no independent variable
    table: The regression uses {n} observations, with {y} as the dependent variable. Its estimated coefficients are in {table}.
    equation: Column <i>B</i> of {table} gives the regression equation
    legend: where
    with_unit: '{variable} ({unit})'
    dummies: '{variable}, as dummy variables that are 1 for the category written and 0 otherwise, with {level} as the reference'
    groups: '{variable}, as dummy variables that are 1 for the category written and 0 otherwise'
    adds: This model adds {items} to the earlier one. Its estimated coefficients are in {table}.
    constant_alone: The constant ({b}) only sets the height of the equation, since the point where every variable is zero lies outside the data.
    later_title: The regression equation
    moderated_title: Moderated regression
    quadratic_title: Quadratic regression
    constant_of_one: The constant ({b}) only sets the height of the equation, since {x} of zero lies outside the data.
