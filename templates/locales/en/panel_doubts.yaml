panel_fit:
  chow:
    fewer: As the FEM cannot estimate {items}, the numerator degrees of freedom of the Chow test are {df} and not {usual}.
  hausman:
    fewer: The Hausman test compares only the coefficients that both models have (df&nbsp;=&nbsp;{df}).
    note: Hausman’s statistic is negative ({value}); its absolute value is shown and tested.
  between:
    only: The result for {x} rests on a comparison of only {among}, and the Hausman test does not check it.
    count: '{count} units'
    level: '{count} of the units in “{level}”'
no_verdict:
  autocorrelated: This test needs errors without autocorrelation. The autocorrelation in these data could by itself cause the rejection, so the test does not count towards the verdict.
tests:
  vif:
    pooled: These VIFs are of the pooled rows, without effects of units or periods, and may differ in a model with such effects.
sample:
  winsorized_limits: '{low} and {high} for {name}'
  after_winsorizing: The limits are {items}. The descriptive statistics, including the minimum and maximum, are those after winsorizing.
r_code:
  main_steps: These are the main steps of the analysis in R. The whole script is saved as {script} in this report’s folder, with the data that it reads, {data}.
  panel:
    plain:
      pooled: Common effects (CEM)
      fixed_effects: Fixed effects (FEM), and their constant
      random_effects: Random effects (REM). The report has the t tests of coeftest()
verdicts:
  undecided:
    one: The tests could not decide on the assumption of {items}.
    many: The tests could not decide on the assumptions of {items}.
  closing:
    undecided:
      one: The findings depend on the assumption of {items}, on which the tests could not decide.
      many: The findings depend on the assumptions of {items}, on which the tests could not decide.
