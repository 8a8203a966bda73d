abstract:
  counted: '{count} predictors'
  opening:
    report: This report examines how {response} is related to {items}, in {rows}.
    part: This part examines how {response} is related to {items}, in {rows}.
    alone: The analysis describes {response} in {rows}.
  rows:
    plain: '{count} observations'
    respondents: the answers of {count} respondents
    training: '{count} training observations'
  method: The method is {method}.
  with:
    items: '{method} with {items}'
    powers: polynomial terms
    interaction: interaction terms
    selection: selection of the predictors

aims:
  relation:
    alone: To find out whether {response} is associated with {items}, and by how much.
    named: To find out how {response} is associated with {items}, and which association is the strongest.
    crossed: To find out how {response} is associated with {items}, and whether the predictors interact.
    counted: To find out which of {count} predictors are associated with {response}, which most strongly, and by how much.
    curve: To describe the shape of the relation of {response} with {items}.
  strongest: To find out which of these variables is most strongly associated with {response}.
  fit:
    alone: To assess how well the model describes and predicts {response}.
    selection: To select the predictors, and assess how well the resulting model describes and predicts {response}.
    choice: To choose the best of the candidate models, and assess how well it describes and predicts {response}.
  assumptions: To check the assumptions of the model, and judge how far its results can be trusted.
  trust: To judge how far the results can be trusted.
  unanswered: Without a fit that converged, the objectives remain unanswered.
  best: Of the {count} models compared, {model:model} is the best by {criterion}.
  predicted:
    all: Across the {count} new cases, the lowest predicted {y} is {low} and the highest {high}.
    some:
      one: The model was applied to the new case.
      many: The model was applied to {count} new cases.
    outside: Where a case lies outside the range of the data, its prediction is an extrapolation.
    within: For {where}, the predicted {y} is {size}.
    beyond: For {where} the prediction is {size}, but that lies outside the data and is an extrapolation.
    between: '{size} ({level} interval: {low} to {high})'
    input: '{x} at {value}'
    numbered: new case {number}
  controls:
    one: Among the controls, {items} is significant.
    many: Among the controls, {items} are significant.
  in_model:
    one: '{items} is tested in {model:model}.'
    many: '{items} are tested in {model:model}.'
  violated_in:
    one: In {model:model}, the assumption of {items} is violated.
    many: In {model:model}, the assumptions of {items} are violated.
  basis: The conclusions rest on {model:model}, which uses {method}.
  equation: The fitted equation is
  hypothesis: 'To test {tag}: {statement}.'
  claimed: '{tag} states: {statement}.'
  answer:
    supported:
      one: '{finding} ({tag} is supported).'
      many: '{finding} ({tag} are supported).'
    not_significant:
      one: '{finding} ({tag} is not supported).'
      many: '{finding} ({tag} are not supported).'
    opposite:
      one: '{finding}, opposite to what was expected ({tag} is not supported).'
      many: '{finding}, opposite to what was expected ({tag} are not supported).'
  better: '{model:Model} is better than {other:model} by {criterion} ({own} against {theirs}).'
  barely_better: '{model:Model} is only slightly better than {other:model} by {criterion} ({own} against {theirs}).'
  overall: The model as a whole is significant ({p}).
  nested:
    objective: To test whether added terms improve the model significantly.
    first:
      significant: Against a model without predictors, adding {items} is a significant improvement ({p}).
      not_significant: Against a model without predictors, adding {items} is no significant improvement ({p}).
    after:
      significant: With {given} in the model, adding {items} is a significant improvement ({p}).
      not_significant: With {given} in the model, adding {items} is no significant improvement ({p}).
    to_model:
      significant: Adding {items} to {reduced:model} is a significant improvement ({p}).
      not_significant: Adding {items} to {reduced:model} is no significant improvement ({p}).
    freed:
      significant: '{full:Model} fits significantly better than {reduced:model} ({p}).'
      not_significant: '{full:Model} does not fit significantly better than {reduced:model} ({p}).'
  search:
    objective: To find the line by numerical search, and compare it with the exact solution.
    reached: For {loss}, {reached} came very close to the exact minimum.
    short: For {loss}, {short} fell short of the exact minimum.
    squared: squared errors
    absolute: absolute errors
    random: the random search
    grid: the grid search
    nelder_mead: the Nelder–Mead method
    both: For {loss}, {reached} came very close to the exact minimum, while {short} fell short of it.
  beside:
    objective: To compare these results with those of {method}.
    opening: For comparison, the analysis also used {method}.
    agrees: The tests of the predictors reach the same verdicts as in the main model.
    errors: Its mean absolute error is {own}, against {theirs} for the main model.
    next: Another comparison used {method}.
    differs: Its verdict differs from that of the main model for {items}.
  remedy:
    mended:
      one: The assumption of {items}, which the original model violates, is met after the remedy.
      many: The assumptions of {items}, which the original model violates, are met after the remedy.
    still_violated:
      one: The assumption of {items} is still violated.
      many: The assumptions of {items} are still violated.

matters:
  alone:
    up: The data show a significant positive association of {response} with {items}.
    down: The data show a significant negative association of {response} with {items}.
    either: The data show a significant association of {response} with {items}.
  only: Of the {count} predictors in the model, only {items} is significantly associated with {response}.
  related: A significant association with {response} was found for {items}.
  dominant: Of the significant associations with {response}, that of {items} is clearly the strongest.
  ahead: The strongest association with {response} appears to be that of {items}, though that of {rivals} may be as strong.
  alike: The strongest associations with {response} appear to be those of {items}, which are close in strength.
  all_alike: The associations of {response} with {items} are significant, and close in strength.
  among: This comparison leaves out the controls.
  unranked: No variable in the hypotheses has an established association of its own, so they are not ranked.
  untested: By the estimates, which are not tested, {response} varies most with {items}.
  way:
    up: '{x} (positive)'
    down: '{x} (negative)'
  also: The association is also significant for {items}.
  unproven: There is not enough evidence of an association with {items}, which does not show that there is none.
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
  directions:
    up: '{y} has a significant positive association with {up}.'
    down: '{y} has a significant negative association with {down}.'
    both: '{y} has a significant positive association with {up}, and a significant negative one with {down}.'
  strongest:
    clear: The strongest association is that with {items}.
    apparent: The association appears strongest with {items}.
  by_beta: The largest standardized coefficient is that of {first}, closely followed by {items}.
  crossed:
    one: The test is significant for {items}.
    many: The tests are significant for {items}.
  outside: The model does not include {items}.
  chance: the probability of {y}

trust:
  small: With only {n} observations, the estimates are imprecise and a weak association may go undetected.
  selected: The predictors were selected on the same data, so the findings should be confirmed on new data.
  small_and_selected: The predictors were selected and tested on the same {n} observations, which is few, so the findings should be confirmed on new data.
  not_causal: Regression shows association within the range of the data, and does not by itself show cause.
  caution: These findings call for caution.
  overfitted: The model predicts new observations much less well than it describes these.
