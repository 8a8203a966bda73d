heads:
  lines_tried: Lines tried
  search_intercept: Intercept
  search_slope: Slope

search:
  about: A line can also be found by trial. Each pair of an intercept and a slope is scored by its distance from the data, and the pair with the smallest distance is kept.
  squared:
    loss: The distance used here is the root mean squared error (RMSE), whose exact minimum is reached by least squares.
    exact: Least squares (exact)
  absolute:
    loss: The distance used here is the mean absolute error (MAE), whose exact minimum is reached by least absolute deviations.
    exact: Least absolute deviations (exact)
    not_comparable: A line’s MAE is never above its RMSE, so these values can be compared only with the MAE of another line.
  other_loss: The model itself was fitted by another criterion, so its line can differ from the one sought here.
  ranges: The candidates have intercepts from {intercept_low} to {intercept_high} and slopes from {slope_low} to {slope_high}.
  outside: The exact line lies outside these ranges, so a search confined to them cannot find it.
  random:
    name: Random search
    about:
      one: The random search draws a single line from these ranges.
      many: The random search draws {count} lines uniformly from these ranges.
    caption: "Random search for {model}: (a)&nbsp;the best lines over the data; (b)&nbsp;all candidates, with the best ones ringed"
  grid:
    name: Grid search
    about: The grid search tries {count} evenly spaced pairs within the ranges.
    caption: "Grid search for {model}: (a)&nbsp;the best lines over the data; (b)&nbsp;the grid, with the best candidates ringed"
  nelder_mead:
    name: Nelder–Mead
    about: The Nelder–Mead method needs no ranges. It starts from an intercept and a slope of zero and moves a triangle of candidates toward smaller distances, trying {count} lines on the way.
    not_converged: It reached its limit on the number of trials before it converged.
    caption: "Nelder–Mead search for {model}: (a)&nbsp;lines from along the way, over the data; (b)&nbsp;the path of the best candidate"
  perfect: The exact line passes through every point, so its {measure} is zero.
  table:
    one: "{table} sets the result of the search beside the exact solution."
    many: "{table} sets the result of each search beside the exact solution."
  caption: Lines found by searching and the exact line for {model}
  data_key: Data
  best_key: Best line
  tried_key: Candidate
  path_key: Path
  exact_key: Exact
  near: "Its best line is practically as good as the exact one: the {measure} is within {margin} of the minimum."
  short: Its best line still has an {measure} {excess} above that of the exact one.
  best_lines:
    one: "{figure} shows the best line, whose slope is {low}, among the candidates."
    many: In {figure}, the best {count} lines have slopes from {low} to {high}.
  path: In {figure}, the slope of the best candidate moves from {first} to {last}.
