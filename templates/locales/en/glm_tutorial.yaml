tutorial:
  headings:
    likelihood: The equation and its fitted values
    ratios: From a coefficient to a ratio
    deviance: The deviance test
  estimates:
    likelihood: "The coefficients of this model are estimated by maximum likelihood: they are the values under which the observed data are most likely. In general no formula gives them, so the computer improves a first guess until it stops changing. What follows from them can be worked by hand."
  t:
    likelihood: The standard errors come from the curvature of the likelihood, and are taken as the computer gives them.
    quasi: The counts vary more than a Poisson model allows, so the wider quasi-Poisson standard errors are used.
  ratios:
    logistic: The coefficients are on the scale of the log odds, so the exponential turns each into an odds ratio. For {terms} this gives
    poisson: The coefficients are on the scale of the logarithm of the mean count, so the exponential turns each into a rate ratio. For {terms} this gives
    gamma: The coefficients are on the scale of the logarithm of the mean, so the exponential turns each into a ratio of means. For {terms} this gives
    reading: A ratio of 1 goes with a coefficient of zero, a ratio above 1 with a positive one, and a ratio below 1 with a negative one.
  deviance:
    about: The deviance takes the place of the error sum of squares. To test the H<sub>0</sub> that the coefficients of all predictors are zero, see how far it falls from <i>D</i><sub>0</sub>, without them, to <i>D</i>, with them.
    critical: If H<sub>0</sub> is true, <i>G</i> has about a chi-square distribution with df&nbsp;=&nbsp;{df}, whose critical value at the {alpha} level is {critical}.
    dispersion: The dispersion <i>φ</i> is estimated here, so the fall is divided by it and by df, the number of coefficients that are tested.
  prediction:
    of_row: Putting the values of {row} into the equation gives its linear predictor <i>η</i>.
    probability: This is the log odds, which is turned back into a probability as follows.
    mean: This is the logarithm of the mean, so the exponential gives the mean itself.
