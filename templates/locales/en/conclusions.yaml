abstract:
  opening: This report examines how {response} is related to {items}, by {method} on {n} observations.
  opening_split: This report examines how {response} is related to {items}, by {method} on {n} training observations.
  counted: '{count} predictors'
  some: Of its {total} predictors, {count} are significant, above all {items}.
  all: Each of its predictors is significant, above all {items}.
  named:
    one: The significant predictor is {items}.
    many: The significant predictors are {items}.
  dominant: The result depends heavily on {rows}.
  best: The best candidate by {criterion} is model {model}.
  main: The main analysis uses model {model}.
  lone: The association of {response} with {items} is significant.

aims:
  relation:
    alone: To find out whether {response} is associated with {items}, and by how much.
    named: To find out how {response} is associated with {items}, and which association is the strongest.
    crossed: To find out how {response} is associated with {items}, and whether the predictors interact.
    counted: To find out which of {count} predictors are associated with {response}, which most strongly, and by how much.
    curve: To describe the shape of the relation of {response} with {items}.
  hypothesis:
    positive: To test whether {x} is positively associated with {response} ({name}).
    negative: To test whether {x} is negatively associated with {response} ({name}).
    either: To test whether {x} is associated with {response} ({name}).
    together: To test whether the predictors together are associated with {response} ({name}).
    crossed: To test {x} in the model of {response} ({name}).
  strongest: To find out which of these variables is most strongly associated with {response}.
  fit:
    alone: To assess how well the model describes and predicts {response}.
    selection: To select the predictors, and assess how well the resulting model describes and predicts {response}.
    choice: To choose the best of the candidate models, and assess how well it describes and predicts {response}.
  assumptions: To check the assumptions of the model, and judge how far its results can be trusted.
  trust: To judge how far the results can be trusted.
  answers: The findings are as follows.
  unanswered: The objectives therefore remain unanswered.
  best: Among the candidates, model {model} ranks first by {criterion}.
  sound:
    scales: The scores that the model uses have no invalid item and no unreliable scale.
  predicted:
    all:
      one: For the new case, the predicted {y} is {low}.
      many: For the {count} new cases, the predicted {y} runs from {low} to {high}.
    some:
      one: The model was applied to the new case.
      many: The model was applied to {count} new cases.
    outside:
      one: The case lies outside the range of the data, so its prediction is less sure.
      many: Where a case lies outside the range of the data, its prediction is less sure.
  answer:
    supported:
      positive: '{name} is supported: {x} is positively associated with {response}.'
      negative: '{name} is supported: {x} is negatively associated with {response}.'
      either: '{name} is supported: {x} is associated with {response}.'
    opposite:
      positive: '{name} is not supported: the association of {x} with {response} is significant, but positive.'
      negative: '{name} is not supported: the association of {x} with {response} is significant, but negative.'
    not_significant: '{name} is not supported: there is not enough evidence of the expected association of {x} with {response}.'
    left_out: '{name} is not supported: the selection left out {x}.'
    overturned: '{name} remains open, because the result depends on the method.'
    untested: '{name} cannot be tested with this model.'
    together:
      supported: '{name} is supported: the predictors together are associated with {response}.'
      not_significant: '{name} is not supported: there is not enough evidence that the predictors together are associated with {response}.'
    part: This test covers only one of the terms that hold the variable.
    crossed: '{name} is supported: {x} is significant.'
    crossed_opposite: '{name} is not supported: {x} is significant, but has the opposite sign.'
  controls:
    one: Among the controls, {items} is significant.
    many: Among the controls, {items} are significant.
  in_model:
    one: '{items} is tested in model {model}.'
    many: '{items} are tested in model {model}.'
  violated_in:
    one: In model {model}, the assumption of {items} is violated.
    many: In model {model}, the assumptions of {items} are violated.

matters:
  alone:
    up: The data show a significant positive association of {response} with {items}.
    down: The data show a significant negative association of {response} with {items}.
    either: The data show a significant association of {response} with {items}.
  only: Of the {count} predictors in the model, only {items} is significantly associated with {response}.
  related: A significant association with {response} was found for {items}.
  dominant: Of the significant associations with {response}, that of {items} is clearly the strongest.
  ahead: The strongest association with {response} appears to be that of {items}, though its lead over {rivals} is not significant.
  alike: The strongest associations with {response} appear to be those of {items}, which are close in strength.
  all_alike: The associations of {response} with {items} are significant, and close in strength.
  among: This comparison leaves out the controls.
  unranked: None of them has an established association, so they are not ranked.
  untested: By the estimates, which are not tested, {response} varies most with {items}.
  way:
    up: '{x} (positive)'
    down: '{x} (negative)'
  also: The association is also significant for {items}.
  unproven: For {items} the evidence is not enough, which does not show that there is no association.
  not_proof: That does not show that there is no association.
  none: There is not enough evidence that {response} is associated with any one of {items}.
  only_together: Together, {items} are associated with {response}, but none is significant once the others are allowed for.
  open: The analysis establishes no association of any one predictor with {response}.
  inseparable: The terms in {items} overlap and none is significant alone, so that association remains open.
  not_selected: The selection left out {items}.
  left_out: The selection left out the other {count} candidates.
  none_selected: The selection kept no predictor, so no association with {response} was established.
  untestable: This model cannot test the association with {items}.
  combination: the combination of {items}

sizes:
  probability: probability of {y}
  line:
    held:
      up: With the other predictors held constant, a rise of {step} in {x} goes with a rise of about {change} in {y}.
      down: With the other predictors held constant, a rise of {step} in {x} goes with a fall of about {change} in {y}.
    first:
      up: A rise of {step} in {x} goes with a rise of about {change} in {y}.
      down: A rise of {step} in {x} goes with a fall of about {change} in {y}.
    second:
      up: Where {x} is higher by {step}, the predicted {y} is about {change} higher.
      down: Where {x} is higher by {step}, the predicted {y} is about {change} lower.
    third:
      up: For {x}, an extra {step} adds about {change} to the predicted {y}.
      down: For {x}, an extra {step} takes about {change} off the predicted {y}.
    brief:
      up: The predicted {y} is about {change} higher for each {step} more of {x}.
      down: The predicted {y} is about {change} lower for each {step} more of {x}.
  range:
    held:
      up: With the other predictors at their means, the predicted {y} rises from {before} to {after} as {x} goes from {start} to {end}.
      down: With the other predictors at their means, the predicted {y} falls from {before} to {after} as {x} goes from {start} to {end}.
    first:
      up: As {x} goes from {start} to {end}, the predicted {y} rises from {before} to {after}.
      down: As {x} goes from {start} to {end}, the predicted {y} falls from {before} to {after}.
    second:
      up: Where {x} is {end}, the predicted {y} is about {change} higher than where it is {start}.
      down: Where {x} is {end}, the predicted {y} is about {change} lower than where it is {start}.
    third:
      up: For {x}, a move from {start} to {end} adds about {change} to the predicted {y}.
      down: For {x}, a move from {start} to {end} takes about {change} off the predicted {y}.
    brief:
      up: The predicted {y} is about {change} higher where {x} is {end} than where it is {start}.
      down: The predicted {y} is about {change} lower where {x} is {end} than where it is {start}.
  levels:
    two: The predicted {y} is {after} where {x} is “{end}”, against {before} where it is “{start}”.
    several: By {x}, the predicted {y} is highest for “{end}” ({after}) and lowest for “{start}” ({before}).
  peak: 'The relation with {x} is curved: the predicted {y} rises to about {after} where {x} is {end}, and then falls.'
  trough: 'The relation with {x} is curved: the predicted {y} falls to about {after} where {x} is {end}, and then rises.'
  wave: 'The predicted {y} rises and falls with {x}: it is lowest at {start} ({before}) and highest at {end} ({after}).'
  moderated:
    opening: How {y} goes with {x} depends on {z}.
    line: With a rise of {step} in {x}, the predicted {y} {first}, and {second}.
    range: As {x} goes from {start} to {end}, the predicted {y} {first}, and {second}.
    levels: From “{start}” to “{end}”, the predicted {y} {first}, and {second}.
    up: rises by {change} where {z} is {where}
    down: falls by {change} where {z} is {where}

trust:
  dominant: The result depends heavily on {rows} (Cook’s distance of 1 or more), whose data should be checked.
  influential: The most influential observation is {rows}, but no single one governs the fit.
  small: With only {n} observations, the estimates are rough and a weak association could be missed.
  selected: The predictors were selected on the same data, so the findings should be confirmed on new data.
  small_and_selected: The predictors were selected and tested on the same {n} observations, which is few, so the findings should be confirmed on new data.
  not_causal: Regression shows association within the range of the data, and does not by itself show cause.
  caution: These findings call for caution.
