headings:
  moderation: Moderation

heads:
  r2_without: <i>R</i>² without the interaction
  r2_with: <i>R</i>² with the interaction
  r2_gained: Δ<i>R</i>²
  f_df1: df<sub>1</sub>
  f_df2: df<sub>2</sub>
  moderator: Moderator
  simple_slope: Slope

moderation:
  method: >-
    A variable moderates a relation when the slope of that relation depends on it. This is tested by the change in
    <i>R</i>² when the interaction is added to the model's other terms.
  cut: The model has {total} two-way interactions, and the first {count} are examined here.
  skipped:
    curved: No simple slopes are given for {items}, because a variable involved also enters the model as a power or in another form, so one straight line would misstate the relation.
    higher_order: No simple slopes are given for {items}, because the predictor is also part of a higher-order interaction.
    no_main_effect: Moderation is not tested for {items}, because the model lacks one or both of the main effects.
    many_levels: No simple slopes are given for {items}, because the moderator has too many levels.
    perfect_fit: Moderation cannot be tested for {items}, because the model fits the data perfectly.
    not_estimable: Moderation cannot be tested for {items}, because the data is not enough to estimate the slopes or their standard errors.
  heading: The slope on {x}, by {z}
  test_caption: Test of {z} as a moderator of the relation between {x} and {y}
  change: As {table} shows, adding the interaction between {x} and {z} takes <i>R</i>² from {without} to {full}, a change of {change}.
  slight_change: As {table} shows, adding the interaction between {x} and {z} raises <i>R</i>² by only {change}, so that it still rounds to {full}.
  significant: The interaction is significant at the {alpha} level ({test}), so {z} moderates the relation between {x} and {y}.
  not_significant: The interaction is not significant at the {alpha} level ({test}), so there is not enough evidence that {z} moderates the relation between {x} and {y}.
  own:
    significant: In this model the interaction is significant at the {alpha} level ({test}).
    not_significant: In this model the interaction is not significant at the {alpha} level ({test}).
  undecided: So this model does not decide whether {z} moderates the relation between {x} and {y}.
  rounded: Δ<i>R</i>² is computed before rounding.
  wald: The <i>F</i> statistic is a Wald test with {errors} standard errors.
  r2_weighted: <i>R</i>² is computed from the weighted sums of squares.
  r2_differenced: <i>R</i>² is computed on the data after the Cochrane–Orcutt transformation.
  r2_from_zero: The model has no intercept, so <i>R</i>² is measured from zero.
  slopes_caption: Simple slopes of {y} on {x}, by {z}
  slopes_spread: "{table} gives the slope of {y} on {x} at the mean of {z}, and one standard deviation below and above it."
  slopes_levels: "{table} gives the slope of {y} on {x} for each value of {z}."
  interval: "{level} confidence interval"
  sd_note: Low and high are one standard deviation below and above the mean.
  places:
    low: Low ({value})
    mean: Mean ({value})
    high: High ({value})
    level: "{value}"
    value: "{value}"
  where:
    low: at the low value of {z}
    mean: at the mean of {z}
    high: at the high value of {z}
    level: for {z}&nbsp;=&nbsp;{value}
    value: for {z}&nbsp;=&nbsp;{value}
  held: The slope also depends on other interactions, and is taken with {items}.
  held_mean: "{variable} at its mean"
  held_level: "{variable}&nbsp;=&nbsp;{level}"
  slope_at: "{place} (<i>b</i>&nbsp;=&nbsp;{b}; {p})"
  positive: The slope is positive and significant {items}.
  negative: The slope is negative and significant {items}.
  unclear: There is not enough evidence that the slope differs from zero {items}.
  untested: The data is not enough to test the slope {items}.
  outside: The slope {items} is an extrapolation, because the moderator does not reach that far in the data.
  patterns:
    strengthens_positive: Thus {z} strengthens the positive relation between {x} and {y}, which is steeper where {z} is higher.
    strengthens_negative: Thus {z} strengthens the negative relation between {x} and {y}, which is steeper where {z} is higher.
    weakens_positive: Thus {z} weakens the positive relation between {x} and {y}, which is flatter where {z} is higher.
    weakens_negative: Thus {z} weakens the negative relation between {x} and {y}, which is flatter where {z} is higher.
    reverses: Thus the relation between {x} and {y} reverses its direction, depending on {z}.
    differs: Thus the slope of {y} on {x} differs with {z}, but there is not enough evidence that it changes direction.
    not_significant: Since the interaction is not significant, the differences among these slopes may be due to chance.
  steepest: The estimated slope is steepest {place}.
  figure_caption: Predicted {y} against {x}, by {z}
  figure: "{figure} draws these slopes as lines, with any other predictors held fixed; the further the lines are from parallel, the larger the estimated interaction."

objectives:
  moderation: To test whether a moderator changes the relation between a predictor and the response.

method:
  moderation: Test for moderation, and work out the simple slopes.

theory:
  model:
    moderation: 'In moderation, the slope of <i>x</i> depends on a moderator <i>z</i> ({aiken}):'
    moderation_where: Moderation is tested through <i>β</i><sub>3</sub>, and <i>β</i><sub>1</sub>&nbsp;+&nbsp;<i>β</i><sub>3</sub><i>z</i> is the simple slope of <i>x</i> at a given value of <i>z</i>.

r_code:
  moderation: 'Moderation ({term}): the change in R-squared, and the simple slopes'
  helpers:
    simple_slopes: Each slope as a weighted sum of coefficients, with its t test
