comparison:
  opening: "{table} sets the models side by side. A higher adjusted <i>R</i>² is better, and so is a lower AIC, BIC or PRESS."
  caption: Comparison of the models
  note: The chosen model is in bold; <i>k</i> is the number of estimated coefficients.
  shared_rows: The models do not all use the same rows, so their own figures cannot be compared directly. For the last column they were refitted on the {rows} rows that they share.
  rescaled: The response is not on the same scale in every model. The last column brings the models to its original scale, with the Jacobian of the transformation in the case of a likelihood.
  recentred: Without an intercept, <i>R</i>² is measured from zero and looks larger. The last column measures every model from the mean.
  unranked:
    other_response: Model {model} has a different response from the first model, so it is listed but not ranked.
    too_few_rows: Model {model} leaves too few rows for a comparison, so it is listed but not ranked.
    undefined: The criterion is not defined for model {model}, so it is listed but not ranked.
  named: Model {model} was chosen by the author, not by a criterion.
  alone: No two models could be ranked against each other, so model {model} is taken as the main one.
  best:
    aic: Of the {count} models ranked, {model} was chosen because it has the lowest AIC ({score}).
    bic: Of the {count} models ranked, {model} was chosen because it has the lowest BIC ({score}).
    press: Of the {count} models ranked, {model} was chosen because it has the lowest PRESS ({score}).
    adj_r2: Of the {count} models ranked, {model} was chosen because it has the highest adjusted <i>R</i>² ({score}).
    perfect: Of the {count} models ranked, {model} was chosen because it fits the data exactly.
  tied:
    one: Model {items} ties with it but is listed later.
    many: Models {items} tie with it but are listed later.
  verdicts: "{table} shows how each model fares in the checks of its assumptions."
  verdicts_caption: Verdicts on the assumptions of each model
  other: Model {model}, fitted to {n} observations, has this equation.
  twin: Model {model} has the same terms and rows as model {twin}, and so the same fit.
