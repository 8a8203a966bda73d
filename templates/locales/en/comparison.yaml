comparison:
  opening: "{table} sets the models side by side."
  with_r2: Higher is better for <i>R</i>², and lower for the other measures.
  without_r2: Lower is better for each measure.
  caption: Comparison of the models
  note: The chosen model is in bold; <i>k</i> is the number of estimated coefficients.
  shared_rows: The models do not all use the same rows, so their own figures cannot be compared directly. For the last column they were refitted on the {rows} rows that they share.
  rescaled: The response is not on the same scale in every model, so their <i>R</i>², AIC, BIC and PRESS cannot be compared directly. The last column brings them to the original scale, with the Jacobian of the transformation in the case of AIC or BIC.
  recentred: Without an intercept, <i>R</i>² is measured from zero and looks larger. The last column measures every model from the mean.
  unweighted: Weighted sums of squares are in units of their own. The last column measures every model without weights.
  cautions:
    other_response: Their figures can be compared only among models of the same response, and here the responses differ.
    shared_rows: The models were not all fitted to the same rows, and figures from different rows cannot be compared directly.
    rescaled: Each model’s <i>R</i>², AIC, BIC and PRESS are on the scale of its own response, so they cannot be compared across a transformation.
    error_scales: The errors are in the units of each model’s own response column, and those differ.
    recentred: Without an intercept, <i>R</i>² is measured from zero and looks larger.
    unweighted: The <i>R</i>² of a weighted model can be compared only with one under the same weights.
    differenced: The <i>R</i>² of a Cochrane–Orcutt fit belongs to the differenced rows, and cannot be compared with that of other fits.
    other_likelihood: The AIC and BIC of a model for a discrete response cannot be compared with those of a model for a continuous one.
    robust: Least squares minimizes the RMSE, so that measure favours it over a robust fit.
  criteria: {aic: AIC, bic: BIC, adj_r2: adjusted <i>R</i>², press: PRESS, rmse: held-out RMSE, mae: held-out MAE}
  note_k: Here <i>k</i> is the number of coefficients.
  not_converged:
    one: No figures are given for {items:model}, where the fit did not converge.
    many: No figures are given for {items:model}, where the fit did not converge.
  held_out_rows: Not every model could predict the same held-out rows; each figure covers those that its model could.
  on:
    validation: The last column is the error on {rows} validation rows, which no model was fitted on.
    cross_validation: The last column is the error on {rows} rows in a cross-validation with {folds} folds.
  unranked:
    other_response:
      one: The ranking leaves out {items:model}, where the response differs from that of the first model.
      many: The ranking leaves out {items:model}, where the response differs from that of the first model.
    too_few_rows:
      one: The ranking leaves out {items:model}, where too few rows remain for a comparison.
      many: The ranking leaves out {items:model}, where too few rows remain for a comparison.
    undefined:
      one: The ranking leaves out {items:model}, for which the {criterion} is not defined.
      many: The ranking leaves out {items:model}, for which the {criterion} is not defined.
    not_converged:
      one: The ranking leaves out {items:model}, where the fit did not converge.
      many: The ranking leaves out {items:model}, where the fit did not converge.
    rows_excluded:
      one: The ranking leaves out {items:model}, since removing rows makes any fit look better.
      many: The ranking leaves out {items:model}, since removing rows makes any fit look better.
    other_likelihood:
      one: The ranking leaves out {items:model}, since the likelihoods of discrete and continuous responses cannot be compared.
      many: The ranking leaves out {items:model}, since the likelihoods of discrete and continuous responses cannot be compared.
  held_out: "{table} sets each model’s errors on its own rows beside those on rows that it was not fitted on."
  held_out_caption: Errors of the models on fitted and held-out rows
  named: '{model:Model} is taken as the main model.'
  none_converged: No fit converged, so no model is chosen; what follows concerns {model:model}.
  best:
    aic: Of the {count} models ranked, {model:model} was chosen because it has the lowest AIC ({score}).
    bic: Of the {count} models ranked, {model:model} was chosen because it has the lowest BIC ({score}).
    press: Of the {count} models ranked, {model:model} was chosen because it has the lowest PRESS ({score}).
    adj_r2: Of the {count} models ranked, {model:model} was chosen because it has the highest adjusted <i>R</i>² ({score}).
    rmse: Of the {count} models ranked, {model:model} was chosen because it has the lowest RMSE on held-out rows ({score}).
    mae: Of the {count} models ranked, {model:model} was chosen because it has the lowest MAE on held-out rows ({score}).
    perfect: Of the {count} models ranked, {model:model} was chosen because it fits the data exactly.
  made_comparable: That figure was computed on the same rows and the same scale for all of them.
  tied:
    one: '{items:Model} ties with it but is listed later.'
    many: '{items:Model} tie with it but are listed later.'
  other: '{model:Model} was fitted to {n} observations.'
  twin: '{model:Model} has the same terms and rows as {twin:model}, and so the same fit.'
  sound:
    one: No violation was found in {items:model}.
    many: No violation was found in {items:model}.
  all_sound: No violation of an assumption was found in any of the models.
  held_out_reading: An error that is much larger on held-out rows marks a model that follows its own rows too closely.
  runner_up: '{model:Model} comes next ({score}).'
  close: '{model:Model} ({score}) is less than 2 behind, so the data hardly favour one over the other.'
  agrees:
    one: The {items} leads to the same choice.
    many: The {items} lead to the same choice.
  favours_it: It is the best by {items}.
  favours: By {items}, however, {model:model} is the best.
  opening_distinct: "{table} sets the {count} distinct models side by side."
  leads: By {criterion} alone, {model:model} comes first ({score}).
  compared:
    one: '{model:Model} is the main model, and is compared with {items:model}.'
    many: '{model:Model} is the main model, and is compared with {items:model}.'
  violates:
    one: '{models:Model} violates the assumption of {items}.'
    many: '{models:Model} violates the assumptions of {items}.'
  violate:
    one: '{models:Model} violate the assumption of {items}.'
    many: '{models:Model} violate the assumptions of {items}.'
  missed:
    equation: The equation of {model:model} is
    fits: In {figure}, {other:model} follows the bend in the data, which {model:model} misses.
    serial: The autocorrelation in {model:model} reflects that missed bend, since it is not found in {other:model}.
    caption: Residuals of {model:model} against its fitted values
    pair_caption: (a)&nbsp;The fits of {model:model} and {other:model}; (b)&nbsp;the residuals of {model:model}
  as_remedy: '{model:Model} is taken as the main model, as a remedy for the violation of {items}.'

heads:
  held_out: Held-out {criterion}
  on_train: "{head}, training"
  on_validation: "{head}, validation"
  on_cross_validation: "{head}, cross-validation"

training_rows:
  predictions: What follows concerns the training rows, on which the model is likely to do better than on new data.
  errors: The errors in this table are those on the training rows.
