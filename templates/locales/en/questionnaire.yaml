headings:
  respondents: The respondents
  instrument: Quality of the questionnaire
  validity: Item validity
  reliability: Reliability
  item_answers: Answers to each item
  item_statistics: Item–total statistics

heads:
  item: Item
  item_wording: Statement
  item_r: Item–total <i>r</i>
  item_critical_r: Critical <i>r</i>
  item_verdict: Verdict
  item_count: Items
  item_counts: Respondents with each score
  item_counts_of_100: Count (= %)
  item_corrected_r: Corrected item–total <i>r</i>
  cronbach_alpha: Cronbach’s alpha
  alpha_if_deleted: Alpha if item deleted

respondents:
  level: “{level}”
  blank: No answer
  only: By {variable}, all {count} respondents who answered are in the group {items}.
  equal: By {variable}, the groups are equally large, each with {count} of the respondents ({percent}).
  majority: By {variable}, most respondents, {count} ({percent}), are in the group {items}.
  most:
    one: By {variable}, the largest group is {items}, with {count} respondents ({percent}).
    many: By {variable}, the largest groups are {items}, each with {count} respondents ({percent}).
  missing:
    one: One respondent did not answer this question.
    many: "{count} respondents did not answer this question."
  characteristic: Characteristic
  all_caption: The respondents (<i>n</i>&nbsp;=&nbsp;{count})
  shown: "{table} and {figure} describe the respondents."
  question: answer to “{question}”
  even: By {variable}, the respondents are spread almost evenly, with {fewest} to {most} in each group.
  figure_caption: Respondents by {items}
  axis: Respondents by {variable} (%)
  alt: Bar chart of the percentage of respondents by {variable}
  half: By {variable}, more than half of the respondents, {count} ({percent}), are in the group {items}.
  two_sexes: The respondents are almost evenly divided, {most} {larger} and {fewest} {smaller}.
  majority_sex: Most respondents, {count} ({percent}), are {level}.
  half_sex: More than half of the respondents, {count} ({percent}), are {level}.
  majority_age: Most respondents, {count} ({percent}), are aged {level}.
  half_age: Over half of the respondents, {count} ({percent}), are aged {level}.

validity:
  method: >-
    Each item is correlated (Pearson’s <i>r</i>) with the total score of its scale. An item counts as valid when
    this correlation is positive and above the critical <i>r</i> of a two-sided test at the {alpha} level, with
    <i>n</i>&nbsp;−&nbsp;2 degrees of freedom.
  skipped: The items of {variable} cannot be tested, because fewer than three respondents answered all of them.
  incomplete:
    one: One respondent left an item of {variable} unanswered, and so has no score for it.
    many: "{count} respondents left an item of {variable} unanswered, and so have no score for it."
  valid: Valid
  not_valid: Not valid
  all: All {count} items are valid, since each correlation is above the critical value; the lowest is {lowest}.
  some:
    one: Of the {total} items, one is valid.
    many: Of the {total} items, {count} are valid.
  none: None of the items is valid.
  weak:
    one: The item {items} is not valid, because its correlation does not exceed the critical value.
    many: The items {items} are not valid, because their correlations do not exceed the critical value.
  negative:
    one: The item {items} is not valid, because it correlates negatively with the total, as an item does that is worded the other way round and not reversed.
    many: The items {items} are not valid, because they correlate negatively with the total, as items do that are worded the other way round and not reversed.
  constant:
    one: Everyone gave the same answer to {items}, so it has no correlation and cannot count as valid.
    many: Everyone gave the same answer to each of {items}, so they have no correlation and cannot count as valid.
  constant_total: In {items}, the total that an item is held against is the same for every respondent, so there is no correlation.
  still_scored:
    one: That item is not shown to measure what the rest of its scale does, but it still counts in the score, which limits the findings that use it.
    many: Those items are not shown to measure what the rest of their scale does, but they still count in the score, which limits the findings that use it.
  corrected_method: Each item is correlated with the sum of the other items of its scale (the corrected item–total correlation). An item counts as valid when this correlation is positive and above the critical <i>r</i> of a two-sided test at the {alpha} level, with <i>n</i>&nbsp;−&nbsp;2 degrees of freedom.
  all_caption: Validity of the items
  shown: "{table} gives the results."
  sample: With {n} respondents (df&nbsp;=&nbsp;{df}), the critical <i>r</i> is {limit}.
  samples_differ: Each scale’s critical <i>r</i> follows from the number who answered all its items.
  kinds:
    total: its correlation with the total that includes it
    corrected: its correlation with the sum of the other items
  level: Each item was tested at the {alpha} level, two-sided.
  lone: The item {item} is not valid, because its correlation ({r}) does not exceed the critical value ({limit}).
  lone_scored: It still counts in the score for {variable}, whose alpha is {alpha} with it and {without} without it.

reliability:
  method: Reliability is measured by Cronbach’s alpha, which shows how consistently the items of a scale are answered. A scale counts as reliable when its alpha is at least {limit}.
  caption: Reliability of the scales
  table: The results are in {table}.
  verdicts: {reliable: Reliable, not_reliable: Not reliable, undefined: Undefined}
  reliable:
    one: The scale for {items} reaches that limit, and is reliable.
    many: The scales for {items} reach that limit, and are reliable.
  not_reliable:
    one: The scale for {items} falls below the limit and is not reliable, so results that use its score call for caution.
    many: The scales for {items} fall below the limit and are not reliable, so results that use their scores call for caution.
  undefined: Alpha cannot be computed for {items}, because it needs a total and at least two items that vary.
  negative: The negative alpha for {items} means that the items, on average, run against one another.
  constant:
    one: The item {items} does not vary, and is not counted in alpha.
    many: The items {items} do not vary, and are not counted in alpha.
  items_caption: Item–total statistics
  items: >-
    {table} gives each item’s correlation with the sum of the other items (the corrected item–total correlation), and
    the alpha that its scale would have without it.
  weak:
    one: In {variable}, the item {items} passes the validity test, but its corrected correlation does not exceed the critical value, so it is only weakly tied to the other items.
    many: In {variable}, the items {items} pass the validity test, but their corrected correlations do not exceed the critical value, so each is only weakly tied to the other items.
  opposed:
    one: In {variable}, the item {items} passes the validity test but correlates negatively with the sum of the other items, so it may be scored in the wrong direction.
    many: In {variable}, the items {items} pass the validity test but each correlates negatively with the sum of the other items, so they may be scored in the wrong direction.
  mended: Without the item {item}, the alpha for {variable} would be {alpha}, which reaches the limit.
  all: "Every scale is reliable: even the lowest alpha, {alpha} for {variable}, reaches that limit."

item_answers:
  caption: Answers to the items of {variable}
  table: "{table} summarizes the answers of {n} respondents to the items of {variable}."
  reversed: The scores of {items} are shown after reversal, so a high score stands for a low answer.
  equal: Every item has the same mean score, {mean}.
  highest:
    one: The item {items} has the highest mean score, {mean}.
    many: The items {items} share the highest mean score, {mean}.
  lowest:
    one: The item {items} has the lowest, {mean}.
    many: The items {items} share the lowest, {mean}.
  quoted: "{item} (“{statement}”)"
  quoted_reversed: "{item} (“{statement}”, scored in reverse)"
  leaning: On {variable} ({table}), {above} of the answers score above the middle of the range ({middle}) and {below} below it.
  invalid:
    one: The item {items}, however, is not valid.
    many: The items {items}, however, are not valid.
  lowest_of_all:
    one: The item with the lowest mean, {mean}, is {items}.
    many: The items with the lowest mean, {mean}, are {items}.
  lowest_valid:
    one: Of the valid items, {items} has the lowest mean, {mean}.
    many: Of the valid items, {items} have the lowest mean, {mean}.

instrument_doubts:
  unreliable:
    one: The scale for {items} is not reliable, so findings that use its score call for caution.
    many: The scales for {items} are not reliable, so findings that use their scores call for caution.
  invalid:
    one: The score for {items} still includes at least one item that is not valid.
    many: The scores for {items} still include items that are not valid.
  invalid_items:
    one: The item {items} is not valid, and still counts in the score for {variable}.
    many: The items {items} are not valid, and still count in the scoring of {variable}.

objectives:
  scales: To test the validity and reliability of the questionnaire.


theory:
  headings:
    questionnaire: Validity and reliability
  questionnaire:
    validity: 'An item is taken as valid if its Pearson correlation <i>r</i> with the total score exceeds the critical value <i>r</i>*, which follows from the <i>t</i> distribution with <i>n</i>&nbsp;−&nbsp;2 degrees of freedom for <i>n</i> respondents:'
    reliability: 'Cronbach’s alpha measures how consistently the <i>q</i> items of a scale agree ({cronbach}):'
    reliability_where: Here <i>s</i><sub><i>j</i></sub>² is the variance of item <i>j</i>, and <i>s</i><sub><i>T</i></sub>² that of the sum of the items.
    corrected: "An item is taken as valid if its Pearson correlation <i>r</i> with the sum of the other items exceeds the critical value <i>r</i>*, which follows from the <i>t</i> distribution with <i>n</i>&nbsp;−&nbsp;2 degrees of freedom for <i>n</i> respondents:"

r_code:
  sections:
    questionnaire: Validity and reliability
  helpers:
    cronbach_alpha: Cronbach's alpha
    item_analysis: Each item against the total, and the scale's reliability
    score_categories: The mean answer, and the respondents whose own is low, medium and high

class:
  task:
    defined:
      valid_item: an item is valid if {correlation} exceeds the two-sided critical value.

categories:
  names:
    low: low
    medium: medium
    high: high
  head: Category
  mean: Mean answer
  counted: Respondents in each category
  caption: Score categories
  method: Mean answers, whether of an item or of a respondent, are put into three categories of equal width.
  rule: "With answers from {low} to {high}, the width is ({high}&nbsp;−&nbsp;{low})/3&nbsp;=&nbsp;{width}: low is up to {first}, medium is above that up to {second}, and high is above {second}."
  observed_rule: "The answers that were given run from {low} to {high}, so the width is {width}: low is up to {first}, medium is above that up to {second}, and high is above {second}."
  rule_for: The intervals for {items} are as follows. {rule}
  table: "{table} gives each scale’s category and how its respondents are spread."
  of_means: The mean answer is {category} for {items}.
  all_alike: The mean answer is {category} for every scale.
  largest: On {items}, however, the largest group of respondents is in the {category} category.
  of_scale: The answers on {variable} are {category} on average ({mean} per item).
  of_items:
    one: The mean of {items} is {category}.
    many: The means of {items} are {category}.
  of_all_items: The mean of every item is {category}.
instrument_answer:
  all: All {total} items of the questionnaire are valid.
  some: Of the questionnaire’s {total} items, {count} passed the validity test.
  all_reliable:
    one: All {total} items of the questionnaire are valid, and the scale is reliable (Cronbach’s alpha {low}).
    many: All {total} items of the questionnaire are valid, and every scale is reliable (Cronbach’s alpha {low} to {high}).
  some_reliable:
    one: Of the questionnaire’s {total} items, {count} passed the validity test, and the scale is reliable (Cronbach’s alpha {low}).
    many: Of the questionnaire’s {total} items, {count} passed the validity test, and every scale is reliable (Cronbach’s alpha {low} to {high}).
