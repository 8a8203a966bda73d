headings:
  relations: Relations between the variables
  sample: Data and sample
  spec: Specification of the analysis
  data_table: Listing of the data

sample:
  whole:
    rows: The data consist of {count} observations.
    respondents: The data consist of the answers of {count} respondents.
    labelled: The data consist of {count} observations, one for each {label}.
  at_first:
    rows: The original data hold {count} observations.
    respondents: Answers were collected from {count} respondents.
    labelled: The original data hold {count} observations, one for each {label}.
  summaries:
    one: A row of the source that summarizes the others is not counted as an observation.
    many: The source’s {count} rows that summarize others are not counted as observations.
  filter:
    one: The analysis is limited to those with {condition}, which leaves out one and keeps {kept}.
    many: The analysis is limited to those with {condition}, which leaves out {count} and keeps {kept}.
  filter_respondents: The analysis is limited to the {kept} respondents with {condition}, which leaves out {count}.
  screened: The analysis is limited to the {kept} respondents who answered “{answer}” to “{question}”, which leaves out {count}.
  screened_all: Every one of them answered “{answer}” to “{question}”, as the analysis requires.
  filter_all: The analysis requires {condition}, which holds for every one of them.
  undecided:
    one: One was left out because a missing value left that condition undecided.
    many: Of those left out, {count} had a missing value that left that condition undecided.
  group: Lags, means and scales come from this report’s group alone.
  gaps_in:
    one: A value of {items} is missing for {rows}.
    many: Values of {items} are missing for {rows}.
  gaps: Values of {items} are missing, so that {count} observations are incomplete.
  complete: The regression uses the {count} complete observations.
  own_rows:
    one: The regression uses only complete observations.
    many: Each model uses the observations that are complete in its own variables.
  no_value:
    one: One observation is left out because a term of the model cannot be computed for it.
    many: "{count} observations are left out because a term of the model cannot be computed for them."
  split: The rows were divided at random into {items}. The descriptive statistics cover all rows, but models are estimated from the training rows alone.
  missing: a missing value
  recoded: "The values of {items} were recoded: {changes}."
  recoded_many: The values of {items} were recoded before the analysis.
  answers_scored: "The answers to {count} items were scored: {changes}."
  score:
    every_sum: Each scale’s score is the sum of its items.
    every_mean: Each scale’s score is the mean of its items.
    sum:
      one: The score of {items} is the sum of its items.
      many: The scores of {items} are the sums of their items.
    mean:
      one: The score of {items} is the mean of its items.
      many: The scores of {items} are the means of their items.
  derived: The variable {name} is defined as {expression}.
  simulated: The variable {name} is simulated, with normal random numbers.
  replaced: In place of {name}, the analysis uses {expression}.
  derived_others:
    one: The variable {items} is also computed from others.
    many: The variables {items} are also computed from others.
  unanswered:
    items:
      one: One respondent did not answer {items}.
      many: Answers to {items} are missing for {count} respondents.
    one_each: One item each ({items}) was skipped by {count} respondents.
    some:
      one: One respondent did not answer every item.
      many: Some items were left unanswered by {count} respondents.
    rest: The regression uses the {count} respondents whose answers are complete.
  role:
    moderator:
      one: The moderator is {items}.
      many: The moderators are {items}.
    control: The analysis controls for {items}.
    also_moderator:
      one: The predictor {items} also serves as a moderator.
      many: The predictors {items} also serve as moderators.
  logged:
    one: The analysis takes the logarithm of {items}, so that its differences are relative ones (in percent).
    many: The analysis takes the logarithms of {items}, so that their differences are relative ones (in percent).

describe:
  table: "{table} gives the descriptive statistics."
  skewed_right:
    one: "The distribution of {items} is skewed to the right: a few values lie far above the rest."
    many: "The distributions of {items} are skewed to the right: a few values lie far above the rest."
  skewed_left:
    one: "The distribution of {items} is skewed to the left: a few values lie far below the rest."
    many: "The distributions of {items} are skewed to the left: a few values lie far below the rest."
  level: "{count} ({share}) in the category “{level}”"
  levels: By {variable}, the observations divide into {items}.
  many_levels: The variable {variable} has {count} categories, the largest of which has a count of {most}.
  spread: The average {variable} is {mean}, with a standard deviation of {sd} and a range from {min} to {max}.
  mean: The average {variable} is {mean}, with a standard deviation of {sd}.
  extremes: It is lowest for {lowest} ({min}) and highest for {highest} ({max}).
  tail_right: The distribution of {variable} is skewed to the right, with its highest value for {rows} ({value}).
  tail_left: The distribution of {variable} is skewed to the left, with its lowest value for {rows} ({value}).
  all_logged: Taking logarithms draws the high values in.
  logged: Taking the logarithm of {items} draws those high values in.
  replicates: The variable {variable} takes {count} values, from {low} to {high}, with {each} observations at each.
  even_levels: The variable {variable} has {count} categories, each with a count of {most}.
  uneven_levels: The variable {variable} has {count} categories, with {least} to {most} observations each.

rerun:
  command: The command {command} makes this report again (version {version}, random seed {seed}, data’s SHA-256 {checksum}…).
  filter: The rows were filtered by {expression}.
  replaced:
    one: The score {items} replaces the data’s own column of that name.
    many: The scores {items} replace the data’s own columns of those names.
  columns: "{table} gives the column of each variable."
  columns_caption: The variables and their columns
  column: Column
  origin: Made from
  formula: The model’s formula is {formula}.
  models: "{table} gives each model’s name and formula in the specification."
  models_caption: The models and their formulas
  key: Name
data_table:
  about: "{table} lists the values that were analysed."
  caption: The data
  missing: A dash stands for a missing value.
  cut: These are the first {count} observations.
