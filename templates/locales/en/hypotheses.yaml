hypotheses:
  title: Hypothesis tests
  caption: Results of the hypothesis tests
  table:
    one: '{table} gives the decision on the hypothesis, at a significance level of {level}.'
    many: '{table} gives the decision on each hypothesis, at a significance level of {level}.'
  count:
    all: The data support all of them.
    some:
      one: Of the {total} hypotheses, {count} is supported.
      many: Of the {total} hypotheses, {count} are supported.
    none: None of them is supported.
  heads:
    statement: Statement
    estimate: Coefficient
    statistic: Test statistic
  notes:
    model: '{items}: tested in {model}.'
    one_tailed: '{items}: one-tailed.'
    by_likelihood: '{items}: by the likelihood-ratio test.'
    reversed: For {items}, the transformation makes the coefficient’s sign the opposite of the effect’s direction.
    part: '{items}: a test of one part of the variable’s effect only.'
    joint: '{items}: by a joint test of the variable’s terms.'
  one_row:
    note: '* Leaving out a single observation can reverse the decision.'
    lost: 'However, {tag} is no longer supported if a single observation is left out, such as {rows}.'
    gained: 'However, {tag} is supported if a single observation is left out, such as {rows}.'
    lead:
      one: The finding on {items}, however, does not hold without {rows}.
      many: The findings on {items}, however, do not hold without {rows}.
  all: the independent variables
  contrast: '{x} ({level} compared with {reference})'
  in_model: '{model} ({p})'
  statements:
    effect:
      any: '{x} has an effect on {y}'
      positive: '{x} has a positive effect on {y}'
      negative: '{x} has a negative effect on {y}'
    part:
      any: The coefficient of {x} differs from zero
    moderated:
      any: '{z} moderates the effect of {x} on {y}'
      positive: '{z} positively moderates the effect of {x} on {y}'
      negative: '{z} negatively moderates the effect of {x} on {y}'
      strengthens: '{z} strengthens the effect of {x} on {y}'
      weakens: '{z} weakens the effect of {x} on {y}'
      more_positive: The effect of {x} on {y} grows more positive as {z} rises
      more_negative: The effect of {x} on {y} grows more negative as {z} rises
    together:
      any: There is a joint effect of {x} on {y}
    bend:
      any: The relation of {y} to {x} is curved
      positive: The relation of {y} to {x} bends like a U
      negative: The relation of {y} to {x} bends like an inverted U
  findings:
    effect:
      positive:
        one: The effect of {x} on {y} is positive and significant.
        many: The effects of {x} on {y} are positive and significant.
      negative:
        one: The effect of {x} on {y} is negative and significant.
        many: The effects of {x} on {y} are negative and significant.
      significant:
        one: The effect of {x} on {y} is significant.
        many: The effects of {x} on {y} are significant.
      not_significant: No significant effect on {y} was found for {x}.
    part:
      positive:
        one: The coefficient of {x} shows a significant positive effect.
        many: The coefficients of {x} show significant positive effects.
      negative:
        one: The coefficient of {x} shows a significant negative effect.
        many: The coefficients of {x} show significant negative effects.
      significant: The coefficients of {x} are significant.
      not_significant:
        one: The term for {x} is not significant.
        many: The terms for {x} are not significant.
    moderated:
      positive: The interaction is positive and significant, so {z} moderates the effect of {x} on {y}.
      negative: The interaction is negative and significant, so {z} moderates the effect of {x} on {y}.
      significant: The interaction is significant, so {z} moderates the effect of {x} on {y}.
      not_significant: There is not enough evidence that {z} moderates the effect of {x} on {y}.
    together:
      significant: The joint effect of {x} on {y} is significant.
      not_significant: The joint effect of {x} on {y} is not significant.
    bend:
      positive: The relation of {y} to {x} has the shape of a U.
      negative: The relation of {y} to {x} has the shape of an inverted U.
      unseen: The relation of {y} to {x} is significantly curved, but it turns only outside the data.
      not_significant: There is too little evidence that the relation of {y} to {x} bends like a U, either way up.
  decisions:
    supported: The data therefore support {tag}.
    not_significant:
      one: So {tag} is not supported.
      many: So {tag} are not supported.
    opposite:
      one: Although significant, the effect is in the opposite direction to the one hypothesized, so {tag} is not supported.
      many: Although significant, the effects for {tag} are in the opposite direction to the one hypothesized, so these are not supported.
    opposite_one_tailed: For {tag}, the effect is significant by a two-tailed test but in the opposite direction to the one hypothesized, so the one-tailed test gives no support.
    left_out:
      one: The selection left {x} out of the model, so {tag} is not supported.
      many: The selection left {x} out of the model, so {tag} are not supported.
    overturned: For {tag}, the result changes in {items}, so no conclusion can be drawn.
    inseparable: The effect of {x} cannot be estimated apart from the other variables, so {tag} cannot be tested.
    untested: The model gives no significance test for {tag}, so no decision can be reached.
  part: The term for {x} must be read with the rest of the model, so {tag} is no test of the variable’s whole effect.
  within: Because of the interaction, the test of {tag} holds only at {items}.
  within_unseen: Because of the interaction, the test of {tag} holds only at {items}. That lies outside the data, so it is no test of the whole effect of {x}.

discussion:
  titles:
    effect: The effect of {x} on {y}
    moderated: '{z} as a moderator of the effect of {x} on {y}'
    together: The joint effect of {x} on {y}
  others: The other hypotheses
  limits: Limitations
  rests_on: The evidence on {items} comes from {model}.
  closing: The main findings and limitations
  no_evidence: This does not prove that there is no effect, only that these {n} observations do not show one.
  correlated: Ignoring the other variables, {x} is significantly correlated with {y} (<i>r</i>&nbsp;=&nbsp;{r}), but that relation is no longer clear once they are allowed for.
  hidden: By itself, {x} is hardly correlated with {y} (<i>r</i>&nbsp;=&nbsp;{r}), so its effect appears only once the other variables are allowed for.
  turned: Ignoring the other variables, {x} is correlated with {y} the other way (<i>r</i>&nbsp;=&nbsp;{r}), so this direction appears only once they are allowed for.
  explained: The model explains {percent} of the variation in {y}.
  at_least_one: This means that at least one of them is related to {y}, and not that each is.
  differs:
    lost: In {items}, however, the effect is not significant, so the finding depends on which other terms are in the model.
    gained: In {items}, however, the effect is significant, so the finding depends on which other terms are in the model.
  further: Further discussion
  leads:
    first:
      positive: The effect of {x} on {y} is positive and significant ({evidence}), which supports {tag}.
      negative: The effect of {x} on {y} is negative and significant ({evidence}), which supports {tag}.
      significant: The effect of {x} on {y} is significant ({evidence}), which supports {tag}.
    like:
      positive: Like {other}, {x} has a significant positive effect on {y} ({evidence}), as {tag} expects.
      negative: Like {other}, {x} has a significant negative effect on {y} ({evidence}), as {tag} expects.
    next:
      positive: 'The data also support {tag}: the effect of {x} on {y} is positive and significant ({evidence}).'
      negative: 'The data also support {tag}: the effect of {x} on {y} is negative and significant ({evidence}).'
      significant: 'The data also support {tag}: the effect of {x} on {y} is significant ({evidence}).'
    opposite:
      positive: The effect of {x} on {y} is significant but positive ({evidence}), the opposite of {tag}, which is therefore not supported.
      negative: The effect of {x} on {y} is significant but negative ({evidence}), the opposite of {tag}, which is therefore not supported.
    unproven: There is too little evidence that {x} has an effect on {y} ({evidence}), so {tag} is not supported.
    unproven_too: Nor is {tag} supported, since the effect of {x} on {y} is not significant ({evidence}).
    leaning: The effect of {x} on {y} leans the way that {tag} expects, but is not significant ({evidence}), so the hypothesis is not supported.
  verdicts:
    supported: The test ({evidence}) supports {tag}.
    not_significant: The test ({evidence}) does not support {tag}.
    opposite: The result ({evidence}) is the opposite of {tag}, which is therefore not supported.
  measures:
    coefficient: <i>B</i>
    odds_ratio: odds ratio
    rate_ratio: rate ratio
    mean_ratio: ratio of means
  open:
    first: 'This does not prove that there is no effect: the {level} confidence interval ({measure} from {lower} to {upper}) takes in effects in both directions.'
    barely: 'This does not prove that there is no effect: the {level} confidence interval ({measure} from {lower} to {upper}) only just takes in the value of no effect.'
    again: The {level} confidence interval leaves both directions open ({measure} from {lower} to {upper}).
  agrees: The plain correlation of {x} with {y} points the same way (<i>r</i>&nbsp;=&nbsp;{r}), so the unexpected direction does not come from the other variables in the model.

headings:
  small_words: '*'
