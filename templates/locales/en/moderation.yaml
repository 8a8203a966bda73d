headings:
  moderation: Moderation

heads:
  simple_slope: Slope

moderation:
  cut: The model has {total} two-way interactions, and the first {count} are examined here.
  skipped:
    curved: No simple slopes are given for {items}, because a variable involved also enters the model as a power or in another form, so one straight line would misstate the relation.
    higher_order: No simple slopes are given for {items}, because the predictor is also part of a higher-order interaction.
    no_main_effect: Moderation is not tested for {items}, because the model lacks one or both of the main effects.
    many_levels: No simple slopes are given for {items}, because the moderator has too many levels.
    perfect_fit: Moderation cannot be tested for {items}, because the model fits the data perfectly.
    not_estimable: Moderation cannot be tested for {items}, because the data is not enough to estimate the slopes or their standard errors.
  heading: The effect of {x}, by {z}
  significant: The interaction is significant at the {alpha} level ({test}), so {z} moderates the effect of {x} on {y}.
  not_significant: The interaction is not significant at the {alpha} level ({test}), so there is not enough evidence that {z} moderates the effect of {x} on {y}.
  own:
    significant: In this model the interaction is significant at the {alpha} level ({test}).
    not_significant: In this model the interaction is not significant at the {alpha} level ({test}).
  undecided: So this model does not decide whether {z} moderates the effect of {x} on {y}.
  wald: The <i>F</i> statistic is a Wald test with {errors} standard errors.
  r2_weighted: <i>R</i>² is computed from the weighted sums of squares.
  r2_differenced: <i>R</i>² is computed on the data after the Cochrane–Orcutt transformation.
  r2_from_zero: The model has no intercept, so <i>R</i>² is measured from zero.
  slopes_caption: The effect of {x} on {y}, by {z}
  slopes_spread: '{table} gives the effect of {x} on {y} (its simple slope) at a low, the mean and a high value of {z}.'
  slopes_levels: '{table} gives the effect of {x} on {y} (its simple slope) for each value of {z}.'
  interval: '{level} confidence interval'
  sd_note: Low and high are one standard deviation below and above the mean.
  places:
    low: Low ({value})
    mean: Mean ({value})
    high: High ({value})
    level: '{value}'
    value: '{value}'
  where:
    low: at the low value of {z}
    mean: at the mean of {z}
    high: at the high value of {z}
    level: for {z}&nbsp;=&nbsp;{value}
    value: for {z}&nbsp;=&nbsp;{value}
  held: The slope also depends on other interactions, and is taken with {items}.
  held_mean: '{variable} at its mean'
  held_level: '{variable}&nbsp;=&nbsp;{level}'
  positive: The slope is positive and significant {items}.
  negative: The slope is negative and significant {items}.
  unclear: There is not enough evidence that the slope differs from zero {items}.
  untested: The data is not enough to test the slope {items}.
  outside: The slope {items} is an extrapolation, because the moderator does not reach that far in the data.
  patterns:
    strengthens_positive: As a moderator, {z} strengthens the positive effect of {x} on {y}.
    strengthens_negative: As a moderator, {z} strengthens the negative effect of {x} on {y}.
    weakens_positive: As a moderator, {z} weakens the positive effect of {x} on {y}.
    weakens_negative: As a moderator, {z} weakens the negative effect of {x} on {y}.
    reverses: The effect of {x} on {y} reverses its direction, depending on {z}.
    differs: The effect of {x} on {y} differs with {z}.
    not_significant: Since the interaction is not significant, the differences among these slopes may be due to chance.
  figure_caption: Predicted {y} against {x}, by {z}
  one_tailed: The interaction is significant by the one-tailed test of its hypothesis, though not by this two-tailed one ({test}).
  everywhere: at each of these values
  steepest: The estimated slope is steepest {place}.
  lines:
    crosses: 'In {figure}, the lines {upper} and {lower} cross where {x} is about {at}: beyond that the first predicts the higher {y}, and before it the second.'
    widens: In {figure}, the line {upper} lies above that {lower}, and the gap widens from {first} to {last} as {x} rises.
    narrows: In {figure}, the line {upper} lies above that {lower}, and the gap narrows from {first} to {last} as {x} rises.
    parallel: In {figure} the lines are close to parallel, with the one {upper} about {last} above that {lower}.
    apart: In {figure}, the lines {upper} and {lower} cover different ranges of {x}, so their heights cannot be compared.
    above: In {figure}, the line {upper} lies above that {lower}, but their slopes do not differ significantly.
    chance: In {figure}, the lines {upper} and {lower} cross, but their slopes do not differ significantly.
  adds: The interaction between {x} and {z} accounts for Δ<i>R</i>²&nbsp;=&nbsp;{change} of the model’s <i>R</i>² of {full}.
  kinds:
    pure: Without its interactions, {z} has no significant effect of its own (type II <i>F</i> test; {p}), so it is a pure moderator.
    quasi: Without its interactions, {z} has a significant effect of its own too (type II <i>F</i> test; {p}), so it is a quasi-moderator.
    neither: Without its interactions, {z} has no significant effect of its own either (type II <i>F</i> test; {p}).
    predictor:
      positive: Without its interactions, {z} has a significant positive effect of its own on {y} (type II <i>F</i> test; {p}), so it acts as a predictor.
      negative: Without its interactions, {z} has a significant negative effect of its own on {y} (type II <i>F</i> test; {p}), so it acts as a predictor.
      significant: Without its interactions, {z} has a significant effect of its own on {y} (type II <i>F</i> test; {p}), so it acts as a predictor.
  leaning:
    strengthens_positive: '{z} strengthens the effect of {x} on {y}, which grows more positive as {z} rises.'
    strengthens_negative: '{z} strengthens the effect of {x} on {y}, which grows more negative as {z} rises.'
    weakens_positive: '{z} weakens the effect of {x} on {y}, which grows less positive as {z} rises.'
    weakens_negative: '{z} weakens the effect of {x} on {y}, which grows less negative as {z} rises.'
  sizes:
    some: The slope of {x} is {first} {first_place} and {last} {last_place}.
    none: The slope of {x} is {first} {first_place} and {last} {last_place}, though neither differs significantly from zero.

theory:
  model:
    moderation: 'In moderation, the slope of <i>x</i> depends on a moderator <i>z</i> ({aiken}):'
    moderation_where: Moderation is tested through <i>β</i><sub>3</sub>, and <i>β</i><sub>1</sub>&nbsp;+&nbsp;<i>β</i><sub>3</sub><i>z</i> is the simple slope of <i>x</i> at a given value of <i>z</i>.

r_code:
  moderation: 'Moderation ({term}): the change in R-squared, and the simple slopes'
  helpers:
    simple_slopes: Each slope as a weighted sum of coefficients, with its t test
