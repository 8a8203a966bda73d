thesis:
  heads:
    category: Category
    code: Code
    frequency: Frequency
    percent: Percent
    se: S.E.
    wald: Wald
    exp_b: Exp(<i>B</i>)
    exp_interval: '{level} C.I. for Exp(<i>B</i>)'
    lower: Lower
    upper: Upper
  glm:
    checks: Assumptions and fit of the model
    coding:
      title: Coding of the dependent variable
      caption: Coding of the dependent variable
      about: The dependent variable has two categories, so it is analysed by {fit}. The event whose probability is modelled, {event}, is coded 1, and occurs in {share} of the observations ({table}).
    title: Results of the {fit}
    ratios: 'Exp(<i>B</i>) is the {ratio}: a value above 1 goes with a positive coefficient, and one below 1 with a negative one.'
    equation:
      caption: Variables in the equation of {model}
      caption_alone: Variables in the equation
    references:
      one: 'Reference category: {items}.'
      many: 'Reference categories: {items}.'
    folded: The coefficients of {items} have a table of their own.
    quasi: The standard errors, tests and intervals are quasi-Poisson ones, which allow for the overdispersion.
    penalized: The tests are penalized likelihood-ratio tests, and the intervals are from the profile of the penalized likelihood.
    wald_agrees: Wald’s tests, in the table of coefficients, lead to the same decisions.
    wald_differs: For {items}, Wald’s test in the table of coefficients gives the other decision. The conclusions follow the likelihood-ratio test, which is the more reliable of the two.
    omnibus_by: The statistic is that of the {test}.
    goodness: Goodness of fit
    interactions: A variable that is part of an interaction is tested in the model without that interaction, but a hypothesis on its one coefficient is tested in the whole model.

glm:
  classification:
    rule: The event is {y}, and is predicted where its probability is above {cut_off}.
    both: It finds {hits} of the {events} events (sensitivity {sensitivity}) and {rejections} of the {others} other rows (specificity {specificity}).

one_page:
  counted: '{table} has the counts.'
