findings:
  deviance: Against a model with no predictors, the deviance falls by {percent}.
  classified: The model classifies {accuracy} of its own rows correctly, against {majority_accuracy} for always predicting the commoner outcome.
  overdispersed: The counts vary more than a Poisson model allows, so these findings rest on quasi-Poisson tests.

theory:
  headings:
    glm: Generalized linear models
  fits:
    logistic: 'In logistic regression the mean is the probability <i>π</i> of an event, and the link is the logit ({hosmer}):'
    logistic_where: Thus exp(<i>β</i>) is the odds ratio for a rise of one unit in a predictor.
    poisson: 'Poisson regression models counts with the link ln&nbsp;<i>μ</i>, so exp(<i>β</i>) is a rate ratio. It takes the variance to equal the mean, which Pearson’s statistic checks:'
    poisson_where: It compares each count <i>y</i> with its fitted mean. A value far above the residual degrees of freedom shows overdispersion.
    gamma: Gamma regression suits a positive response whose standard deviation grows in proportion to its mean. The link here is ln&nbsp;<i>μ</i>, so exp(<i>β</i>) is a ratio of means.
  glm:
    about: 'A generalized linear model ties the mean <i>μ</i> of the response to <i>m</i> predictors <i>x</i> through a link function <i>g</i> ({mccullagh}):'
    about_where: The coefficients <i>β</i> are estimated from <i>n</i> observations by maximum likelihood, through iteratively reweighted least squares.
    quasi: Quasi-Poisson tests then multiply each standard error by the root of the ratio of the two.
    tests: Wald’s test divides a coefficient by its standard error. The deviance <i>D</i> is twice the gap in log-likelihood between a perfect fit and the model, at a dispersion of 1. Terms are tested by the fall in deviance that they bring, and the pseudo-<i>R</i>² is 1&nbsp;−&nbsp;<i>D</i>/<i>D</i><sub>0</sub>, where <i>D</i><sub>0</sub> belongs to the model without predictors.
    classification: Sensitivity is the share of events that are classified rightly, and specificity that of non-events. The area under the ROC curve (AUC) sums up both over all cut-offs.
  influence:
    glm: In a generalized linear model, a deviance residual is the signed root of an observation’s part of the deviance, and Cook’s distance approximates how far that observation moves the coefficients ({fox}).
