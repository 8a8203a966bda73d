# Offsets, the negative binomial fit, Firth's fit, and selection by likelihood-ratio tests.
glm:
  offset:
    exposure: The logarithm of {exposure} is an offset, a term whose coefficient is fixed at 1, so the ratios compare {y} per unit of {exposure}.
    fixed:
      one: The model has {items} as an offset, a term whose coefficient is fixed at 1.
      many: The model has {items} as offsets, terms whose coefficients are fixed at 1.
    per_unit: "{y} per unit of {exposure}"
    at_zero: "{y}, at an offset of zero,"
    only: With no usable predictor, the predictions of {response} differ only by the offset.
    null_note: It keeps the offset.
  theta:
    link: The model is a negative binomial regression with the log link, in which <i>μ</i> is the expected {y}.
    about: The negative binomial model gives a count the variance <i>μ</i>&nbsp;+&nbsp;<i>μ</i>²/<i>θ</i>, where Poisson’s gives it <i>μ</i>. The smaller <i>θ</i> is, the greater the overdispersion.
    estimate: Here <i>θ</i>&nbsp;=&nbsp;{theta}, with a standard error of {error}.
    test: "{table} compares the two on the same terms, and twice the gap between their log-likelihoods tests the Poisson model at the {alpha} level. That model lies at the edge of what <i>θ</i> can be, so the <i>p</i>-value is half that of <i>χ</i>²(1)."
    needed: The counts are overdispersed, and the negative binomial model fits significantly better than a Poisson model (<i>χ</i>²&nbsp;=&nbsp;{statistic}; {p}).
    not_needed: There is not enough evidence that the negative binomial model fits better than the simpler Poisson model (<i>χ</i>²&nbsp;=&nbsp;{statistic}; {p}).
    infinite: The counts vary no more than a Poisson model allows, so the negative binomial <i>θ</i> has no finite estimate, and the coefficients and tests are those of a Poisson regression.
    use_poisson: The AIC and BIC still count <i>θ</i> as a parameter, so it is better to fit and report the Poisson model.
    caption: Test of overdispersion in {model}
    poisson: Poisson
    negative_binomial: Negative binomial
    log_lik: Log-likelihood
    null_note: Both deviances are taken at the fitted model’s <i>θ</i>.
    held: Each test holds <i>θ</i> at its estimate in the whole model.
    selection: Each candidate is weighed at the current model’s <i>θ</i>, which is estimated again after every step, so the deviances of different steps cannot be compared.
  penalized:
    about: It is estimated by Firth’s penalized likelihood, which lessens the bias of small samples and keeps every coefficient finite.
    table: "{table} gives each coefficient with a penalized likelihood-ratio test, at the {alpha} level, of the hypothesis that it is zero."
    note: Here <i>z</i> is the signed root of the penalized likelihood-ratio <i>χ</i>², not the coefficient over its standard error. The limits are those of the {level} profile confidence interval for the {name}.
    fit_note: These are ordinary deviances; the tests use penalized ones. A penalized fit has no AIC or BIC.
    tests_note: The fall is in the penalized deviance, and is the penalized likelihood-ratio <i>χ</i>² statistic.
    finite:
      one: An ordinary logistic fit would have no finite coefficient for {items}. Firth’s is finite, but its size owes much to the penalty, so its sign and its interval say more than its value.
      many: An ordinary logistic fit would have no finite coefficients for {items}. Firth’s are finite, but their sizes owe much to the penalty, so their signs and intervals say more than their values.
    two_tests: The test of {term} as a whole ({p}) and that of the coefficient of {coefficient} ({wald}) disagree, and the conclusions follow the first.
  term_tests:
    penalized_ratio: penalized likelihood-ratio test
  separation:
    plain_advice: Check that no predictor is derived from the response; then merge sparse categories, leave out a separating term, or collect more data.
  remedied:
    negative_binomial: '{model:Model} allows for this with a parameter of its own.'
    firth: A penalized likelihood gives finite estimates in {model:model}.

fits:
  negative_binomial: negative binomial regression
  firth: Firth’s logistic regression

assumptions:
  no_overdispersion: {name: no overdispersion}
  no_separation: {name: no separation}

form:
  remedies:
    negative_binomial: {offer: Fit a negative binomial model, label: Negative binomial}
    firth: {offer: Estimate by Firth’s method, label: Firth}

selection:
  by_ratio_tests: Each term is judged by its likelihood-ratio test.
  about:
    p_value_deviance: For a generalized linear model, selection by <i>p</i>-value refits the model with each possible change and refers the change in deviance to the χ² distribution. The term with the smallest <i>p</i>-value is the first to enter, and the one with the largest is the first to leave.

nested:
  about:
    negative_binomial: The likelihood-ratio test in {table} takes as H<sub>0</sub> that the reduced model, a special case of the full one, is adequate. Each model has its own <i>θ</i>, so the deviance here is −2 times its log-likelihood, and the fall is referred to the χ² distribution.
  caption:
    negative_binomial: Likelihood-ratio tests between nested negative binomial models
  skipped:
    other_offset: '{reduced:Model} and {full:model} were not tested against each other, because their offsets differ.'

groups:
  scale:
    negative_binomial: The coefficients are on the scale of the logarithm of the mean.
    firth: The coefficients are on the scale of the log odds.
  profile: The intervals and <i>p</i>-values here come from the penalized likelihood, for single coefficients.

theory:
  fits:
    negative_binomial: 'Negative binomial regression models counts with the link ln&nbsp;<i>μ</i>, so exp(<i>β</i>) is a rate ratio. It lets the variance exceed the mean ({venables}):'
    negative_binomial_where: The parameter <i>θ</i> is estimated with the coefficients. As it grows, the model becomes Poisson’s, against which it is tested by the likelihood ratio ({cameron_trivedi}).
    firth: 'Firth’s logistic regression estimates the log odds ratios by maximizing the log-likelihood <i>ℓ</i> with a penalty added ({firth}):'
    firth_where: Here <i>I</i> is the information matrix. The estimates stay finite even where a predictor separates the two outcomes, and the tests and intervals come from the penalized likelihood ({heinze}).
  glm:
    offset: An offset is a term whose coefficient is fixed at 1. Under the log link, the logarithm of an exposure, such as a time or a population, turns a model of counts into one of rates.
  criteria:
    p_value_deviance: By <i>p</i>-value, a term of a generalized linear model enters or leaves when its likelihood-ratio test passes a set threshold.

tutorial:
  headings:
    penalized: Testing a coefficient
  estimates:
    penalized: The coefficients of this model are estimated by maximizing the likelihood with Firth’s penalty. No formula gives them, so the computer improves a first guess until it stops changing. What follows from them can be worked by hand.
  t:
    penalized: A coefficient is not tested by dividing it by its standard error. The computer refits the model with that coefficient held at zero, and the rise in the penalized deviance is a <i>χ</i>² with df&nbsp;=&nbsp;1. The interval holds the values that such a test would not reject, so it need not be symmetric.
  ratios:
    negative_binomial: The coefficients are on the scale of the logarithm of the mean count, so the exponential turns each into a rate ratio. For {terms} this gives
    firth: The coefficients are on the scale of the log odds, so the exponential turns each into an odds ratio. For {terms} this gives
  deviance:
    penalized: Both deviances here include Firth’s penalty.
  prediction:
    offset: The last term, <i>o</i>, is the offset.
  aic:
    with_theta: Here <i>q</i>&nbsp;=&nbsp;{q} counts the coefficients and <i>θ</i>.

r_code:
  infinite_theta: Theta has no finite estimate, so the negative binomial fit is this Poisson one
  against_poisson: Theta, and the likelihood-ratio test against Poisson, whose p-value is halved at the boundary
  held_theta: 'Analysis of deviance with theta held at its estimate: overall, sequential and partial'
  penalized: Penalized likelihood-ratio tests and profile intervals, as in the package logistf, and the odds ratios
  helpers:
    firth_at: Firth's penalized deviance and its score at given coefficients
    firth_limit: One profile limit, by the steps of Venzon and Moolgavkar
    firth_climb: Maximizes Firth's penalized likelihood over the free coefficients
    firth_fit: A fitting method for glm() that gives Firth's estimates
    firth_table: Each coefficient with its penalized likelihood-ratio test and its profile limits
    firth_test: The penalized likelihood-ratio test of some terms, given by number
    firth_tests: The overall, sequential and partial tests of a Firth fit

class:
  task:
    model:
      negative_binomial: For the test of a whole term, hold <i>θ</i> at its estimate, as <code>drop1()</code> does.
      firth: Give the standard errors, penalized likelihood-ratio tests and profile intervals of <code>logistf::logistf()</code>.
