data:
  from_file: The data were read from {file}, which has {rows} rows and {columns} columns.
  from_frame: The data were given as a data frame of {rows} rows and {columns} columns.
  prepared: They were prepared as follows.
  rows: "{rows} rows are available for the analysis."
  complete: No value is missing.
  missing: "Values are missing from {items}; the counts are in brackets. Each model uses the rows that are complete in its own formula."
  text_columns:
    one: The text column {items} is a predictor only where a formula names it.
    many: The text columns {items} are predictors only where a formula names them.
  steps:
    change: "{old} to {new}"
    rename:
      one: "One column was renamed: {items}."
      many: "{count} columns were renamed: {items}."
    recode:
      one: "In {column}, one value was recoded: {items}."
      many: "In {column}, {count} values were recoded: {items}."
    type:
      number: The column {column} was treated as numeric.
      integer: The column {column} was treated as whole numbers.
      factor: The column {column} was treated as categorical.
      boolean: The column {column} was treated as true or false.
      date: The column {column} was treated as dates.
      text: The column {column} was treated as text.
    up: "{column} (ascending)"
    down: "{column} (descending)"
    sort: The rows were sorted by {items}.
    split: The rows were divided at random (seed {seed}) into {items}. Models, means and scales are learned from the training rows alone.
    sort_for_series: The rows were sorted by {items}, because the analysis takes each row to follow the one before it in time.
    split_in_order: Because the rows are a series, they were divided in order of time, the earliest first, into {items}. Models, means and scales are learned from the training rows alone.
    series: The table stacks a series for each {items}, so the row before is always taken from the same series, and the first row of each has none.
    reverse: By {items} the rows were newest first. Their order was reversed, because the analysis takes each row to follow the one before it in time.
    from_all_rows: All the rows were still used to compute {items}.
    group: Only the {kept} rows with {expression} were kept, so that lags, means and scales come from this group alone.
    train: "{count} for training"
    validation: "{count} for validation"
    test: "{count} for testing"
    derive: The column {column} was computed as {expression}.
    filter: The rows were filtered by {expression}, which kept {kept} and removed {removed}.
    undecided:
      one: One row was removed because a missing value left the condition undecided.
      many: Of those removed, {count} had a missing value that left the condition undecided.
    drop:
      one: The column {items} was dropped.
      many: The columns {items} were dropped.
  kinds: {number: numeric, factor: categorical, boolean: true or false, date: date, text: text}
  variables: "{table} describes the variables."
  variables_caption: The variables in the analysis
  numbers: "{table} summarizes the numeric variables."
  numbers_caption: Descriptive statistics of the numeric variables
  share_of_ones: The value of {variable} is 1 in {share} of the rows that have one, and 0 in the rest.
  spread: The values of {variable} run from {min} to {max}, with a mean of {mean} and a standard deviation of {sd}; the quartiles are {q1} and {q3}.
  dates: The dates in {variable} run from {first} to {last}.
  levels: "{table} counts the observations in each category."
  levels_caption: Frequencies of the categorical variables
  levels_cut: Only the commonest categories of {items} are shown.
  heat_map: "{figure} shows Pearson’s correlation for each pair of numeric variables."
  heat_map_caption: Heat map of the correlations between the numeric variables
  heat_map_cut: It is limited to the {count} variables most strongly correlated with {variable}.
  pairwise: Each correlation uses the rows that have both values.
  strongest: The variable most strongly correlated with {a} is {b} (<i>r</i>&nbsp;=&nbsp;{r}).
  only_pair: Pearson’s correlation between {a} and {b} is {r}.
  overlap: Among the other variables, the closest pair is {a} and {b} (<i>r</i>&nbsp;=&nbsp;{r}), which carry much the same information.
  roles:
    one: The response is {response}, and the predictor is {items}.
    many: The response is {response}, and the predictors are {items}.
  roles_counted: The response is {response}, and {count} variables serve as predictors.
  commonest:
    one: The commonest category of {variable} is {items}, with a count of {count} ({share}).
    many: The commonest categories of {variable} are {items}, each with a count of {count} ({share}).
  balanced: Every category of {variable} has the same count, {count} ({share}).

questionnaire:
  step:
    sum: The score {column} is the sum of the items {items}.
    mean: The score {column} is the mean of the items {items}.
    reversed:
      one: The item {items} is scored in reverse, so that an answer of {low} counts as {high} and {high} as {low}.
      many: The items {items} are scored in reverse, so that an answer of {low} counts as {high} and {high} as {low}.
    replaces: The score replaces the data's own column of that name.
