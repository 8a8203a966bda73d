discussion:
  open_clustered:
    first: 'This does not prove that there is no effect: with clustered standard errors, the {level} confidence interval ({measure} from {lower} to {upper}) takes in effects in both directions.'
    barely: 'This does not prove that there is no effect: with clustered standard errors, the {level} confidence interval ({measure} from {lower} to {upper}) only just takes in the value of no effect.'
    again: With clustered standard errors, the {level} confidence interval leaves both directions open ({measure} from {lower} to {upper}).
readings:
  clustered:
    count: That count rests on classical standard errors; with clustered ones it is {count}.
    none: That count rests on classical standard errors; with clustered ones none is significant.
    lost:
      one: However, {items} is not significant with clustered standard errors, so its size cannot be relied on.
      many: However, {items} are not significant with clustered standard errors, so their sizes cannot be relied on.
  elasticity: '{b} with respect to {x}'
  elasticities: The elasticity of {y}, its percentage change for a rise of 1%, is {items}.
panel_fit:
  omitted:
    absorbed: The effect of {items} is absorbed by the fixed {side} effects.
    singleton: One {side} ({member}) has a single observation, which has no bearing on the slopes.
    by_random: The REM gives {x} a coefficient of {b} ({p}), but that only describes the data, since the tests did not choose the REM.
  intercepts:
    ratio: So at the same values of the predictors, the predicted {y} for {top} is about {ratio} times that for {bottom}.
