fits:
  probit: probit regression

groups:
  scale:
    probit: The coefficients are on the scale of the probit index, and are not changes in probability.

glm:
  probit:
    link: The model is a probit regression, in which <i>π</i> is the probability of {y} and Φ is the standard normal distribution function.
    quantity: the probability of {y}
    mean: the probability of {y}
    scale: the probit index of {y}
    ratios: A coefficient is a change in the probit index Φ<sup>−1</sup>(<i>π</i>). Its sign gives the direction of the effect on the probability, but not its size.
    r2: McFadden’s <i>R</i>²
    explained: The model lowers the deviance by {percent} (McFadden’s pseudo-<i>R</i>²&nbsp;=&nbsp;{r2}), which is not a share of variance explained.
    ratio: probit coefficient
    head: Probit coefficient
  marginal:
    points: '{change} percentage points'
    slope_up: On average, an increase of {step} in {x} goes with an increase of about {change} in {y}.
    slope_down: On average, an increase of {step} in {x} goes with a decrease of about {change} in {y}.
    level_up: On average, {y} is {change} higher for {level} than for {reference}.
    level_down: On average, {y} is {change} lower for {level} than for {reference}.
    about: 'The sizes are average marginal effects ({table}): the change in the probability for one unit more, or for a category against its reference, averaged over all observations.'
    caption: Average marginal effects in {model}
    head: Marginal effect
    note: Multiplied by 100, an effect is in percentage points. The standard errors and the {level} limits are by the delta method.
    left_out: A variable that is in several terms, or that cannot be told apart from another, has no single marginal effect.
  heads:
    nagelkerke: Nagelkerke’s <i>R</i>²

theory:
  fits:
    probit: 'In probit regression the mean is the probability <i>π</i> of an event, and the link is the inverse of the standard normal distribution function Φ ({mccullagh}):'
    probit_where: 'A coefficient is read by its average marginal effect: <i>β</i> times the mean of the normal density at the observations’ linear predictors or, for a category, the mean difference in probability from the reference ({wooldridge}).'

tutorial:
  headings:
    marginal: From a coefficient to a marginal effect
  marginal:
    about: The probability follows an S-shaped curve, so the same step moves it most near one half. The slope at an observation is the coefficient times the normal density <i>φ</i> at its <i>η</i>, and that density averages {density} over the observations. For {terms} the average marginal effect is therefore
  prediction:
    probit: This is the probit index. The area under the standard normal curve to its left, which a table of Φ gives, is the probability.
  exercises:
    of_row:
      probit:
        ask: For {row}, {given}. Calculate the probability that the model gives it.
        answer: Find the probit index from the equation, and look it up in a table of the standard normal distribution.
    index:
      ask: Two cases differ only in {x}, which is {step} higher in the second. How far apart are their probit indices, and does that fix the difference between their probabilities?
      answer: The indices differ by the coefficient times the difference.
      so: So they are {size} apart. The difference in probability also depends on where the first case lies on the curve.

r_code:
  wald: Wald tests, of each coefficient and of each term that has several
  limits: Confidence intervals
  marginal: Average marginal effects on the probability
  helpers:
    hosmer_lemeshow: The Hosmer-Lemeshow test, with groups cut at the deciles of the fitted probabilities
    likelihood_r2: -2 log likelihood without and with the predictors, and the pseudo R-squared of Cox and Snell and of Nagelkerke
    wald_test: Wald's test of all the coefficients of one term
    marginal_effects: Average marginal effects of a probit model, with errors by the delta method

one_page:
  figure:
    coefficient_per_unit: Each is for one unit, or against the reference category, and is not a change in probability.
