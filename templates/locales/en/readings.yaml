readings:
  t: <i>t</i>&nbsp;=&nbsp;{t}; {p}
  beta: By Beta, {x} has the strongest relation ({first}), followed by {z} ({second}).
  bend: The squared term of {x} is significant ({test}).
  vertex: The two coefficients of {x} are read together, as a parabola that turns at −<i>b</i><sub>{line}</sub>/(2<i>b</i><sub>{square}</sub>), where <i>b</i><sub>{line}</sub> is the linear coefficient and <i>b</i><sub>{square}</sub> the quadratic.
  unread:
    one: The coefficient of {items} is not significant, so its size is not interpreted.
    many: The coefficients of {items} are not significant, so their sizes are not interpreted.
  unread_interactions: None of the interactions is significant, so their sizes are not interpreted.
  not_alone: Because of the interaction, {items}. Such a coefficient is not the variable’s overall effect.
  holds:
    one: the coefficient of {items} holds only for {where}
    many: the coefficients of {items} hold only for {where}
  held: "{places}"
  held_unseen: "{places} (outside the data)"
  only: At the {alpha} level, {x} is significantly related to {y} ({test}).
  all: At the {alpha} level, each predictor is significantly related to {y}, with the others held constant.
  some:
    one: At the {alpha} level, one of the {total} predictors is significantly related to {y}, with the others held constant.
    many: At the {alpha} level, {count} of the {total} predictors are significantly related to {y}, with the others held constant.
  others_fixed: Each coefficient is read with the other predictors held constant.
  size: by {change} when {x} is {step} higher
  also_up: The model also predicts {y} to rise {items}.
  also_down: The model also predicts {y} to fall {items}.
  against_up: In contrast, the model predicts {y} to rise {items}.
  against_down: In contrast, the model predicts {y} to fall {items}.
  more_up:
    one: The coefficient of {items} is positive too.
    many: The coefficients of {items} are positive too.
  more_down:
    one: The coefficient of {items} is negative too.
    many: The coefficients of {items} are negative too.
  unproven:
    one: There is not enough evidence that {items} is related to {y}.
    many: There is not enough evidence that {items} are related to {y}.
  unproven_beside: For {items}, there is not enough evidence of a relation with {y} once the other predictors are allowed for.
  no_bend: There is not enough evidence that the relation of {y} with {x} is curved.
  joint: Taken as a whole, {x} is significantly related to {y} ({test}).
  main_effect: Leaving aside the interactions that it is part of, {x} is significantly related to {y} ({test}).
  f: <i>F</i>&nbsp;=&nbsp;{f}; {p}
  together: Its coefficients shape the relation together, so they are not read one by one.
  levels: Compared with the reference category of {x}, {reference}, the model puts {y} {items}.
  level_up: "{change} higher for category {level}"
  level_down: "{change} lower for category {level}"
  levels_unproven:
    one: There is not enough evidence that category {items} differs from {reference}.
    many: There is not enough evidence that categories {items} differ from {reference}.
  in_interaction:
    one: Because of the interaction, the coefficient of {items} holds only where the other variable is zero or at its reference category, so it is not read alone.
    many: Because of the interaction, the coefficients of {items} hold only where the other variable is zero or at its reference category, so they are not read alone.
  in_product:
    one: Because of the interaction, the coefficient of {items} holds only where the other variable is zero, so it is not read alone.
    many: Because of the interaction, the coefficients of {items} hold only where the other variable is zero, so they are not read alone.
  entangled:
    one: The coefficient of {items} is not a change per unit, since that term cannot change while the others stay fixed.
    many: The coefficients of {items} are not changes per unit, since one of these terms cannot change while the others stay fixed.
  pairs: Against the reference category of each, the model puts {y} {items}.
  pair_up: "{change} higher for {level}"
  pair_down: "{change} lower for {level}"
  baseline: "{value} for category {level}"
  baselines: By {x}, the model puts {y} at {items}.
  baselines_at_rest: With the other predictors at zero or at their reference, the model puts {y} by {x} at {items}.
  level_times: "{ratio} times as high for category {level}"
  pair_times: "{ratio} times as high for {level}"
  weaker_up: There is a weaker positive relation with {items}.
  weaker_down: There is a weaker negative relation with {items}.

dummies:
  row: "{term} ({count} dummy variables)"
  note: For {items}, the <i>p</i>-value is that of one test of all the dummy variables together.
  table: "{table} gives the coefficient of each category of {term}."
  reference: Each is a comparison with the reference, {items}.
  caption: Coefficients of the categories of {term} in {model}

headings:
  dummies: Coefficients by category

equation:
  key: where {items}.
  symbol: "{symbol} is {variable}"
  symbol_with_unit: "{symbol} is {variable} ({unit})"
  sums: The sign Σ adds up the dummy variables of {items}, each with its own coefficient (<i>b<sub>j</sub></i>).
  original: On the original scale, the equation becomes
  original_of_eta: With <i>η</i> for the right side of that equation, the prediction on the original scale is
  probability: As a probability, the equation becomes
  probability_of_eta: With <i>η</i> for the right side of that equation, the probability is
  mean: Solved for the mean, the equation becomes
  mean_of_eta: With <i>η</i> for the right side of that equation, the mean is
  lead: Its equation is

course:
  ends: At the end of the data, where {x} is {last_x}, the prediction is {last_y}.
  flat: The predicted {y} stays at {first_y} for every value of {x}.
  rising: As {x} goes from {first_x} to {last_x}, the predicted {y} rises from {first_y} to {last_y}.
  falling: As {x} goes from {first_x} to {last_x}, the predicted {y} falls from {first_y} to {last_y}.
  peak: The predicted {y} rises from {first_y} to a peak of {highest_y} where {x} is about {highest_x}, and then falls to {last_y}.
  trough: The predicted {y} falls from {first_y} to a low of {lowest_y} where {x} is about {lowest_x}, and then rises to {last_y}.
  wavy: "The curve turns more than once: the predicted {y} is highest ({highest_y}) where {x} is about {highest_x}, and lowest ({lowest_y}) at about {lowest_x}."
  steeper: The curve is steeper in its right half than in its left.
  flatter: The curve is flatter in its right half than in its left.
