data:
  from_file: The data were read from {file}, which has {rows} rows and {columns} columns.
  from_frame: The data were given as a data frame of {rows} rows and {columns} columns.
  steps:
    change: "{old} to {new}"
    type:
      number:
        one: The column {column} was treated as numeric.
        many: The columns {column} were treated as numeric.
      integer:
        one: The column {column} was treated as whole numbers.
        many: The columns {column} were treated as whole numbers.
      factor:
        one: The column {column} was treated as categorical.
        many: The columns {column} were treated as categorical.
      boolean:
        one: The column {column} was treated as true or false.
        many: The columns {column} were treated as true or false.
      date:
        one: The column {column} was treated as dates.
        many: The columns {column} were treated as dates.
      text:
        one: The column {column} was treated as text.
        many: The columns {column} were treated as text.
    up: "{column} (ascending)"
    down: "{column} (descending)"
    sort: The rows were sorted by {items}.
    sort_for_series: The rows were sorted by {items}, because the analysis takes each row to follow the one before it in time.
    split_in_order: Because the rows are a series, they were divided in order of time, the earliest first, into {items}. The descriptive statistics cover all rows, but models are estimated from the training rows alone.
    series: The table stacks a series for each {items}, so the row before is always taken from the same series, and the first row of each has none.
    reverse: By {items} the rows were newest first. Their order was reversed, because the analysis takes each row to follow the one before it in time.
    from_all_rows: All the rows were still used to compute {items}.
    train: "{count} for training"
    validation: "{count} for validation"
    test: "{count} for testing"
  variables_caption: The variables in the analysis
  numbers: "{table} summarizes the numeric variables."
  numbers_caption: Descriptive statistics of the numeric variables
  share_of_ones: The value of {variable} is 1 in {share} of the rows that have one, and 0 in the rest.
  dates: The dates in {variable} run from {first} to {last}.
  levels: "{table} counts the observations in each category."
  levels_caption: Frequencies of the categorical variables
  heat_map: "{figure} shows Pearson’s correlation for each pair of numeric variables."
  heat_map_caption: Heat map of the correlations between the numeric variables
  heat_map_cut: It is limited to the {count} variables most strongly correlated with {variable}.
  strongest: The numeric variable most strongly correlated with {a} is {b} (<i>r</i>&nbsp;=&nbsp;{r}).
  closest_pair: The closest straight-line relation is between {a} and {b} (<i>r</i>&nbsp;=&nbsp;{r}).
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
    reversed:
      one: The item {items} is scored in reverse, so that an answer of {low} counts as {high} and {high} as {low}.
      many: The items {items} are scored in reverse, so that an answer of {low} counts as {high} and {high} as {low}.
