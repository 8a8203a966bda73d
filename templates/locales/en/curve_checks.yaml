tests:
  lack_of_fit:
    statistic: <i>F</i>({df1},&nbsp;{df2})&nbsp;=&nbsp;{statistic}; {p}
    critical: "{critical}; H<sub>0</sub> is rejected if <i>F</i> is larger"
    curve:
      about: The lack-of-fit test compares the model’s curve with the mean of the replicates at each level.
      passed: The means do not depart significantly from the curve ({result}).
      failed: The means depart significantly from the curve ({result}).
      size: Lack of fit makes up {share} of the residual sum of squares.
thesis:
  assumptions:
    met_in_larger: The assumption is met in {model}, which has further terms.
