glm:
  per_df: The residual deviance is {ratio} per degree of freedom; a value far above 1 is a sign that the model does not fit the counts.
  theta:
    held_overall: The null model is fitted at the <i>θ</i> of the full model, not at one of its own.
  missed:
    events:
      advice: Most events are missed. Screening would need a lower cut-off, at the cost of more false alarms.
      limit: At a cut-off of {cut_off}, the model misses {missed} of the {total} events {rows}, so it is a poor way to screen for them.
    others:
      advice: Most rows without the event are taken for events. A higher cut-off would recognize more of them, at the cost of missing more events.
      limit: At a cut-off of {cut_off}, the model wrongly predicts the event for {missed} of the {total} cases without it {rows}.
    accuracy: Its accuracy there is {accuracy}, against {majority_accuracy} for always predicting the commoner outcome.
    rows:
      train: in the rows that it was fitted on
      cross_validation: in cross-validation
      validation: in the validation rows
      test: in the test rows
