coefficients:
  incomplete:
    one: One row with a missing value was left out.
    many: "{count} rows with missing values were left out."
  equation: The equation estimated from {n} observations is
  table_only: "{table} lists the coefficients."
  after_selection: The terms were selected on these same data, so the <i>p</i>-values are optimistically small, and the estimates less certain than they look.
  caption: Coefficients of {model}
  limits: The limits are those of the {level} confidence interval.
  logged: The response is a logarithm, so its changes are given in percent.
  readings:
    one: The coefficients read as follows.
    many: The coefficients read as follows, each with the other predictors held constant.
  rescaled: The coefficients are on the transformed scale, not in the original unit of {response}.

meaning:
  baseline_one: Where {x} is {zero}, the model puts {y} at {value}.
  mean: The mean of {y} is {value}.
  constant: The model puts {y} at {value} in every row.
  baseline: With every term at zero, the model puts {y} at {value}.
  baseline_levels: For {items}, the model puts {y} at {value}.
  baseline_mixed: For {items}, with every numeric term at zero, the model puts {y} at {value}.
  group_baseline: For {items}, with every other term at zero, the model puts {y} at {value}.
  zero_unseen: That point lies outside the data, so the value has no practical meaning of its own.
  zero: The coefficient of {term} is exactly zero, so it does not change the prediction.
  one_sd: one standard deviation
  one_day: one day
  slope_up: An increase of {step} in {x} goes with an increase of {change} in the predicted {y}.
  slope_down: An increase of {step} in {x} goes with a decrease of {change} in the predicted {y}.
  level_up: The predicted {y} is {change} higher for {level} than for {reference}.
  level_down: The predicted {y} is {change} lower for {level} than for {reference}.
  only_where: This holds only for {items}.
  only_where_unseen: Because of the interaction, this holds only for {items}. That lies outside the data; within them the relation may have another size or sign.
  slope_by_level_up: The slope of {y} on {x} is {change} higher for {level} than for {reference}.
  slope_by_level_down: The slope of {y} on {x} is {change} lower for {level} than for {reference}.
  slope_by_number_up: The slope of {y} on {x} rises by {change} with each increase of {step} in {z}.
  slope_by_number_down: The slope of {y} on {x} falls by {change} with each increase of {step} in {z}.
  gap_by_level_up: The predicted {y} for {inner_level} minus that for {inner_reference} is {change} higher for {level} than for {reference}.
  gap_by_level_down: The predicted {y} for {inner_level} minus that for {inner_reference} is {change} lower for {level} than for {reference}.
  higher_order: The interaction of {items} has meaning only together with the other terms in those variables.
  polynomial: The part of degree {degree} of the polynomial in {x} helps to shape the curve and is not a change per unit.
  parabola_slope: At {x}&nbsp;=&nbsp;0, the slope of {y} is {value}.
  parabola_up: The fitted curve bends upward, and the predicted {y} is lowest at {x}&nbsp;=&nbsp;{turn}.
  parabola_down: The fitted curve bends downward, and the predicted {y} is highest at {x}&nbsp;=&nbsp;{turn}.
  no_turn_up: The curve rises throughout the data. Its turning point ({x}&nbsp;=&nbsp;{turn}) lies outside them and has no practical meaning.
  no_turn_down: The curve falls throughout the data. Its turning point ({x}&nbsp;=&nbsp;{turn}) lies outside them and has no practical meaning.
  aliased: The column of {term} is an exact linear combination of {items}.
  empty: The column of {term} is zero in every row used.
  absorbs: The coefficient of {term} also carries the contribution of {items}, which cannot be separated from it, so it is not interpreted alone.
  root: Because of the root, each further unit of {x} goes with a smaller change than the one before.

fit:
  perfect: "The fit is perfect: the model reproduces every observation, so standard errors and tests are not defined."
  not_converged: The fit did not converge, so its figures cannot be trusted.
  saturated: The model has as many coefficients as observations, so its perfect fit says nothing, and standard errors and tests are not defined.
  from_response:
    one: The predictor {items} shares its source with the response, so part or all of the fit may be an artefact.
    many: The predictors {items} share their source with the response, so part or all of the fit may be an artefact.
  aliased:
    one: The coefficient of {items} cannot be estimated and is left out of the equation.
    many: The coefficients of {items} cannot be estimated and are left out of the equation.
  opening: "{table} gives the measures of fit."
  caption: Goodness of fit of {model}
  mean_only: With no usable predictor, the model predicts the same {response} for every row and explains none of its variation.
  f: <i>F</i>({df1},&nbsp;{df2})&nbsp;=&nbsp;{f}; {p}
  anova_both: "{sequential} tests each term after those above it, so it depends on their order. {partial} tests each term after all the others."
  decided_alone:
    one: A coefficient rests on {rows} alone, as it does on the only row of a category. Its robust standard error is undefined, so that coefficient, and the joint tests that include it, have no test.
    many: Some coefficients each rest on a single row ({rows}), as on the only row of a category. Their robust standard errors are undefined, so those coefficients, and the joint tests that include them, have no test.

influence:
  none: none
