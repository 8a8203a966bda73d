exploration:
  first_only: Only the first {count} are drawn.
  box_alt: Box plot of {y}
  response:
    about: "{figure} shows the distribution of {response}, whose skewness is {skewness}."
    caption: "Distribution of {response}: (a)&nbsp;histogram with a normal curve; (b)&nbsp;box plot; (c)&nbsp;normal Q–Q plot"
    shapiro_wilk: Shapiro–Wilk <i>W</i>&nbsp;=&nbsp;{statistic}; {p}
    jarque_bera: Jarque–Bera JB&nbsp;=&nbsp;{statistic}; {p}
    normal: There is no evidence that the distribution departs from a normal one ({test}).
    not_normal: The distribution departs significantly from a normal one ({test}).
    right: Its long tail is on the side of the high values.
    left: Its long tail is on the side of the low values.
    rows: It covers the {count} rows that the model uses.
    not_assumed: This model does not assume a normal response, so this is only a description.
    not_needed: Regression assumes that the errors are normal, not the response itself, so this is only a description.
  scatter_matrix:
    about: "{figure} plots the numeric variables of the model against one another."
    caption: Scatter matrix of the numeric variables

alt:
  heat_map: Grid of the correlations between {count} variables.
  scatter_matrix: A scatter plot for each pair of {items}.
  subject: "{plot}."
  histogram: Histogram of {x} from {low} to {high}, with its tallest bar between {start} and {end}.
  points: Its {count} points run from {low} to {high} on the vertical axis.
  key: The key names {items}.
  marks: "Rows singled out: {items}."
