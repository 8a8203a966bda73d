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
    table: Descriptive statistics summarize the data by their minimum, maximum, mean and standard deviation. They are given in {table}.
    fewer: They use every available value, whereas {model} uses {n} observations.
    readings: From {table}, the variables can be described as follows.
    reading: The values of {variable} run from {min} to {max}, with a mean of {mean} and a standard deviation of {sd}.
  assumptions:
    opening: Before the hypotheses are tested, the classical assumptions are checked to see whether the regression can be relied on. The tests use a significance level of {level}. An assumption is taken as met when there is no evidence against it.
  normality:
    title: Normality
    about: This test asks whether the residuals of the regression are normally distributed.
    rule: It uses the one-sample Kolmogorov–Smirnov test with Lilliefors's correction, and the residuals are taken as normal if the significance is at least {alpha}. The result is in {table}.
    table: The one-sample Kolmogorov–Smirnov test is in {table}.
    caption: One-sample Kolmogorov–Smirnov test of {model}
    passed: With Lilliefors's correction the significance is {p}, which is not below {alpha}.
    failed: With Lilliefors's correction the significance is {p}, which is below {alpha}.
    uncorrected: Without a correction, the significance is {p}.
    why_lilliefors: The decision rests on the corrected value, because the standard deviation was estimated from the residuals themselves.
    figure: Normality can also be judged by eye in {figure}. If the residuals are normal, the histogram follows the bell curve and the points of the normal P–P plot stay near the diagonal.
    figure_caption: 'Standardized residuals of {model}: (a)&nbsp;histogram; (b)&nbsp;normal P–P plot'
  no_collinearity:
    title: Multicollinearity
    about: This check asks whether the independent variables are strongly correlated with one another.
    rule: The model is taken as free of multicollinearity if every tolerance is above {least} and every variance inflation factor (VIF) is below {limit}. The results are in {table}.
    caption: Collinearity statistics of {model}
    passed_cell: Not collinear
    failed_cell: Collinear
    plain:
      passed: Every independent variable has a tolerance above {least} and a VIF below {limit}. The highest VIF is {value}, for {term}.
      failed: For {items}, the tolerance is at most {least} and the VIF is at least {limit}.
    judged:
      passed: Every VIF that is judged is below {limit}. The highest is {value}, for {term}.
      failed: For {items}, the VIF that is judged is at least {limit}.
  constant_variance:
    title: Heteroscedasticity
    about: This test asks whether the variance of the residuals differs from one observation to another.
    rule: There is a sign of heteroscedasticity if any variable has a significance below {alpha}. The results are in {table}.
    caption: Glejser test of {model}
    note: 'Dependent variable: the absolute residual.'
    passed_cell: No sign
    failed_cell: Heteroscedastic
    passed:
      one: In the Glejser test, the significance of the independent variable is not below {alpha}.
      many: In the Glejser test, no independent variable has a significance below {alpha}.
    failed: In the Glejser test, the significance is below {alpha} for {items}.
    figure: The scatterplot in {figure} allows a check by eye. Without heteroscedasticity, the points scatter at random above and below 0, neither widening nor narrowing.
    figure_caption: Studentized residuals against standardized predicted values of {model}
  independence:
    title: Autocorrelation
    about: This test asks whether each residual is correlated with the one before it. It means something only if the data have an order, such as time.
    rule: By the Durbin–Watson test there is no autocorrelation if <i>d</i><sub>U</sub>&nbsp;&lt;&nbsp;DW&nbsp;&lt;&nbsp;4&nbsp;−&nbsp;<i>d</i><sub>U</sub>. DW and its bounds for <i>n</i>&nbsp;=&nbsp;{n}, <i>k</i>&nbsp;=&nbsp;{k} and α&nbsp;=&nbsp;{alpha} are in {table}.
    caption: Durbin–Watson test of {model}
    zones:
      positive: DW is {statistic}, below <i>d</i><sub>L</sub> ({dl}), and so lies in the zone of positive autocorrelation.
      inconclusive_positive: DW is {statistic}, between <i>d</i><sub>L</sub> ({dl}) and <i>d</i><sub>U</sub> ({du}).
      none: DW is {statistic}, between <i>d</i><sub>U</sub> ({du}) and 4&nbsp;−&nbsp;<i>d</i><sub>U</sub> ({mirrored_du}), and so lies in the zone with no evidence of autocorrelation.
      inconclusive_negative: DW is {statistic}, between 4&nbsp;−&nbsp;<i>d</i><sub>U</sub> ({mirrored_du}) and 4&nbsp;−&nbsp;<i>d</i><sub>L</sub> ({mirrored_dl}).
      negative: DW is {statistic}, above 4&nbsp;−&nbsp;<i>d</i><sub>L</sub> ({mirrored_dl}), and so lies in the zone of negative autocorrelation.
    figure: '{figure} shows its place among the five zones.'
    figure_caption: Durbin–Watson decision zones of {model}
    tails: Its one-sided significance (<i>p</i>) is {positive} for positive autocorrelation and {negative} for negative autocorrelation.
  runs:
    rule: The runs test checks whether the residuals come in random order, which is taken to be so if the two-tailed significance is at least {alpha}. The result is in {table}.
    caption: Runs test of {model}
    passed: The significance of the runs test is {p}, which is not below {alpha}, so the order of the residuals can be taken as random.
    failed: The significance of the runs test is {p}, which is below {alpha}, so the order of the residuals is not random.
  linearity:
    title: Linearity
    about: This test asks whether a straight line describes how the dependent variable goes with the independent variables.
    rule: A relation is taken as linear if the significance of its deviation from linearity (the lack-of-fit test) is at least {alpha}. The results are in {table}.
    caption: Deviation from linearity in {model}
    passed_cell: Linear
    failed_cell: Not linear
    passed:
      one: The significance of the deviation from linearity is not below {alpha}, so this variable's relation to {y} can be taken as linear.
      many: No deviation from linearity has a significance below {alpha}, so the relation of each of these variables to {y} can be taken as linear.
    failed: For {items} the significance is below {alpha}, so the relation to {y} departs from a straight line.
    untested: The test was not run for {items}, since it needs a numeric variable with at least three values and enough repeats.
  no_outliers:
    title: Outliers
    about: This test asks whether any observation has a residual too large to be put down to chance.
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
    equation: Column <i>B</i> of {table} gives the following regression equation.
    legend: 'Its symbols are:'
    with_unit: '{variable} ({unit})'
    dummies: '{variable}, as dummy variables that are 1 for the category written and 0 otherwise, with {level} as the reference'
    groups: '{variable}, as dummy variables that are 1 for the category written and 0 otherwise'
    adds: This model adds {items} to the earlier one. Its estimated coefficients are in {table}.
    constant_alone: The constant ({b}) only sets the height of the equation, since the point where every variable is zero lies outside the data.
