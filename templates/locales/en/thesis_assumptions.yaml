thesis:
  assumptions:
    opening: The classical assumptions are checked before the hypotheses are tested, at a significance level of {level}. An assumption is taken as met when there is no evidence against it.
    table: "{table} gives {tests}."
    caption: Results of {tests} for {model}
    again: The assumptions of {model} are checked in the same way, in {table}.
    in_brief: "{table} tests the assumptions of {model} at a significance level of {level}."
    again_caption: Tests of the assumptions of {model}
    met: The assumption of {name} is therefore taken as met.
    violated: The assumption of {name} is therefore violated.
    weak: The assumption of {name} is therefore violated, though the evidence is weak.
  normality:
    title: Normality
    about: This test asks whether the residuals of the regression are normally distributed.
    rule: By the Kolmogorov–Smirnov test with Lilliefors’s correction ({table}), they are taken as normal if the significance is above {alpha}.
    table: The one-sample Kolmogorov–Smirnov test is in {table}.
    caption: One-sample Kolmogorov–Smirnov test of {model}
    passed: The corrected significance is {p}, which is above {alpha}.
    failed: With Lilliefors’s correction the significance is {p}, which is below {alpha}.
    uncorrected: Without a correction, the significance is {p}.
    why_lilliefors: The decision rests on the corrected value, because the standard deviation was estimated from the residuals themselves.
    figure_caption: "Standardized residuals of {model}: (a)&nbsp;histogram; (b)&nbsp;normal P–P plot"
    tiny: The corrected significance is {p}.
  no_collinearity:
    title: Multicollinearity
    about: This check asks whether the independent variables are strongly correlated with one another.
    rule: The model is taken as free of multicollinearity if every tolerance is above {least} and every variance inflation factor (VIF) is below {limit} ({table}).
    caption: Collinearity statistics of {model}
    passed_cell: Not collinear
    failed_cell: Collinear
    plain:
      failed: For {items}, the tolerance is at most {least} and the VIF is at least {limit}.
      highest: The highest VIF is {value}, for {term}, so every variable meets both limits.
    judged:
      passed: Every adjusted VIF is below {limit}. The highest is {value}, for {term}.
      failed: For {items}, the adjusted VIF is at least {limit}.
  constant_variance:
    title: Heteroscedasticity
    about: This test asks whether the variance of the residuals differs from one observation to another.
    rule: In the Glejser test ({table}), a variable with a significance below {alpha} is a sign that it does.
    caption: Glejser test of {model}
    note: "Dependent variable: the absolute residual."
    passed_cell: Not significant
    failed_cell: Heteroscedastic
    passed:
      one: The significance of the independent variable is above {alpha}.
      many: Every independent variable has a significance above {alpha}.
    failed: The significance is below {alpha} for {items}.
    figure_caption: Studentized residuals against standardized predicted values of {model}
  independence:
    title: Autocorrelation
    about: This test asks whether each residual is correlated with the one before it.
    rule: By the Durbin–Watson test there is no autocorrelation if <i>d</i><sub>U</sub>&nbsp;&lt;&nbsp;DW&nbsp;&lt;&nbsp;4&nbsp;−&nbsp;<i>d</i><sub>U</sub>. DW and its bounds for <i>n</i>&nbsp;=&nbsp;{n}, <i>k</i>&nbsp;=&nbsp;{k} and α&nbsp;=&nbsp;{alpha} are in {table}.
    caption: Durbin–Watson test of {model}
    zones:
      positive: DW is {statistic}, below <i>d</i><sub>L</sub> ({dl}), and so lies in the zone of positive autocorrelation.
      inconclusive_positive: DW is {statistic}, between <i>d</i><sub>L</sub> ({dl}) and <i>d</i><sub>U</sub> ({du}).
      none: DW is {statistic}, between <i>d</i><sub>U</sub> ({du}) and 4&nbsp;−&nbsp;<i>d</i><sub>U</sub> ({mirrored_du}), and so lies in the zone with no evidence of autocorrelation.
      inconclusive_negative: DW is {statistic}, between 4&nbsp;−&nbsp;<i>d</i><sub>U</sub> ({mirrored_du}) and 4&nbsp;−&nbsp;<i>d</i><sub>L</sub> ({mirrored_dl}).
      negative: DW is {statistic}, above 4&nbsp;−&nbsp;<i>d</i><sub>L</sub> ({mirrored_dl}), and so lies in the zone of negative autocorrelation.
      inconclusive: DW is {statistic}, between <i>d</i><sub>L</sub> ({dl}) and 4&nbsp;−&nbsp;<i>d</i><sub>L</sub> ({mirrored_dl}).
    figure: "{figure} shows the place of DW among the five zones."
    figure_caption: Durbin–Watson decision zones of {model}
    cross_section: Autocorrelation is not tested, because the observations are not in order of time.
    tail:
      positive: The one-sided test for positive autocorrelation gives {p}.
      negative: The one-sided test for negative autocorrelation gives {p}.
  runs:
    rule: By the runs test ({table}), the residuals come in random order if the two-tailed significance is above {alpha}.
    caption: Runs test of {model}
    passed: The significance of the runs test is {p}, which is above {alpha}, so the order of the residuals can be taken as random.
    failed: The significance of the runs test is {p}, which is below {alpha}, so the order of the residuals is not random.
    tiny: The significance of the runs test is {p}, so the order of the residuals is not random.
  linearity:
    title: Linearity
    about: This test asks whether the form of the model describes how the dependent variable goes with the independent variables.
    rule: A deviation from linearity ({table}) with a significance below {alpha} is a sign that it does not.
    caption: Deviation from linearity in {model}
    passed_cell: No deviation
    failed_cell: Deviates
    passed: The significance of the deviation from linearity is above {alpha}, so this test finds no departure from a straight line in the relation to {y}.
    failed: For {items} the significance is below {alpha}, so the relation to {y} departs from a straight line.
    untested: The test was not run for {items}, since it needs a numeric variable with at least three values and enough repeats.
    pairs:
      rule: "{table} takes the independent variables one at a time, and the RESET test then decides for the whole model."
      passed: Every deviation from linearity has a significance above {alpha}, so no variable's own relation to {y} is seen to leave a straight line.
      failed: With the other variables left out, the relation of {items} to {y} departs from a straight line (significance below {alpha}).
      table: "{table} takes the independent variables one at a time."
    reset:
      passed: Ramsey’s RESET test, which looks for a curve that the whole model misses, is not significant ({result}).
      failed: Ramsey’s RESET test, which looks for a curve that the whole model misses, is significant ({result}).
      but_passed: For the model as a whole, however, Ramsey’s RESET test finds no significant curve ({result}).
      but_failed: Ramsey’s RESET test, however, which is more sensitive to a smooth curve, finds a significant one in the model ({result}).
    unrepeated: The test of deviation from linearity is not used, since it needs a numeric variable with three or more values and enough repeats.
    curve_met: The curve in the model is therefore taken as adequate.
  no_outliers:
    title: Outliers
    about: This test asks whether any observation has a residual too large to be put down to chance.
