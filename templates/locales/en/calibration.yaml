tests:
  hosmer_lemeshow:
    name: Hosmer–Lemeshow test
    about: The Hosmer–Lemeshow test sorts the observations into up to ten groups by their fitted probability, and compares the observed and expected counts in each.
    h0: 'The model fits the data: the observed counts do not differ from those that it expects.'
    h1: The model does not fit the data.
    statistic: <i>χ</i>²&nbsp;=&nbsp;{statistic}; df&nbsp;=&nbsp;{df}; {p}
    critical: '{critical}; H<sub>0</sub> is rejected if <i>χ</i>² is larger'
    size: In the group that fits worst, the fitted probability and the observed share differ by {gap} percentage points.
    few_groups: So many fitted probabilities are equal that there are fewer than six groups, and the test can then seldom find a lack of fit.
    few_expected: Many of the expected counts are small, so the <i>p</i>-value is only approximate.

skipped:
  few_groups: The {test} was skipped, because the fitted probabilities fall into fewer than three groups.
  no_finite_fit: The {test} was skipped, because the model has no finite estimate of some coefficients.
  for_another_fit: The {test} was skipped, because it is made for another kind of model.

assumptions:
  calibration:
    title: Agreement with the data
    short: Agreement with the data
    name: agreement with the data
    about: The fitted probabilities should agree with how often the event is observed.
    met: There is no evidence that the fitted probabilities depart from the observed shares, so the model is taken to fit the data.
    violated: The fitted probabilities depart significantly from the observed shares, so the model does not fit the data well.
    consequence: As the fitted probabilities do not agree with the data, the model may lack a variable, a curve or an interaction, and its coefficients must be read with care.

one_page:
  signs:
    calibration: probabilities that do not agree with what was observed

theory:
  assumptions:
    calibration: <b>Agreement with the data.</b> A model of an event should give probabilities that match how often it occurs.
  tests:
    hosmer_lemeshow: The Hosmer–Lemeshow test cuts the fitted probabilities at their deciles into <i>g</i> groups, and compares Σ(<i>O</i>&nbsp;−&nbsp;<i>E</i>)²/<i>E</i>, over the observed and expected counts of both outcomes, with <i>χ</i>² on <i>g</i>&nbsp;−&nbsp;2 degrees of freedom ({hosmer}).

thesis:
  calibration:
    title: Goodness of fit (Hosmer and Lemeshow test)
    rule: Its H<sub>0</sub> is that the model fits the data, so the model is accepted if the significance is above {alpha} ({table}).
    caption: Hosmer and Lemeshow test of {model}
    caption_alone: Hosmer and Lemeshow test
    note: The {count} groups are cut at the deciles of the fitted probabilities, and equal probabilities stay together.
