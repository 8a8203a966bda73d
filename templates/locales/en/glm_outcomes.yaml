overturned:
  separated: '{model:Model} has separation, so it gives way to {other:model}, whose estimates are all finite.'
remedies:
  names:
    finite_fit: a penalized likelihood
hypotheses:
  decisions:
    no_sign: The separation leaves the direction of the effect open, so {tag} cannot be decided.
  notes:
    all_by_likelihood: All hypotheses are tested by the likelihood-ratio test.
    all_in_model: All hypotheses are tested in {model}.
  one_row:
    against: Without {rows} the effect is significant, but in the opposite direction, so {tag} remains unsupported.
matters:
  unsized: The strength of the association with {items} cannot be estimated, so the variables are not ranked.
  strongest:
    by_spread: Allowing for the spread of each variable, the association appears strongest with {items}, though that with {rivals} may be as strong.
steps:
  checks:
    ordinal: The assumption of parallel lines was examined.
theory:
  accuracy:
    probabilities: Predicted probabilities are judged by their RMSE against the outcomes 0 and 1, which is the root of the Brier score.
glm:
  penalized:
    interval: The {level} confidence interval of this ratio runs from {lower} to {upper}.
thesis:
  glm:
    unpenalized: These figures leave out the penalty, which the omnibus test includes.
    training_coding:
      caption: Coding of the dependent variable in the training rows
      about: The dependent variable has two categories, so it is analysed by {fit}. The event whose probability is modelled, {event}, is coded 1, and occurs in {share} of the training rows ({table}).
