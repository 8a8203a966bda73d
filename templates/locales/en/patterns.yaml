patterns:
  too_few: There are too few points in {figure} to show a pattern.
  no_pattern: In {figure} the residuals scatter around zero, with no clear curve and no clear change in their spread.
  apart:
    one: The residual of {rows} stands apart from the rest.
    many: The residuals of {rows} stand apart from the rest.
  over: over {limit}
  order_unknown: The autocorrelation matters only if the rows have a real order, such as time.
  linearity:
    rejected: In {figure}, any curve shows as stretches where the residuals lie mostly on one side of zero.
    none: In {figure} the residuals scatter around zero with no clear curve.
    up: "In {figure} the residuals curve like a U that is lowest near {at} on the horizontal axis: the model predicts too much there, and too little at the ends."
    down: "In {figure} the residuals form an arch that is highest near {at} on the horizontal axis: the model predicts too little there, and too much at the ends."
    wave: In {figure} the residuals form a wave, so the model predicts too much and too little by turns.
    faint:
      up: In {figure} the residuals hint at a U, but the pattern is not clear.
      down: In {figure} the residuals hint at an arch, but the pattern is not clear.
      wave: In {figure} the residuals hint at a wave, but the pattern is not clear.
    but_apart: In {figure} the residuals show no clear curve, but the plot is stretched by {rows}, far from zero.
  constant_variance:
    rejected: In {figure}, any uneven spread shows as stretches where the residuals are larger than elsewhere.
    none: The spread of the residuals in {figure} does not clearly widen or narrow from left to right.
    widens: "In {figure} the spread of the residuals widens as the fitted values rise: on the right they are on average {ratio} times as large as on the left."
    narrows: "In {figure} the spread of the residuals narrows as the fitted values rise: on the left they are on average {ratio} times as large as on the right."
    middle: In {figure} the residuals are largest in the middle, on average {ratio} times as large as at the two ends.
    ends: In {figure} the residuals are largest at the two ends, on average {ratio} times as large as in the middle.
    faint:
      widens: In {figure} the residuals are somewhat larger on the right, but the pattern is not clear.
      narrows: In {figure} the residuals are somewhat larger on the left, but the pattern is not clear.
      middle: In {figure} the residuals tend to be larger in the middle than at the two ends.
      ends: In {figure} the residuals tend to be larger at the two ends than in the middle.
    but_apart: Except for {rows}, the spread of the residuals in {figure} does not clearly widen or narrow.
    faint_but_apart:
      widens: In {figure} the largest residuals by far belong to {rows}; the rest are somewhat larger on the right, but that pattern is not clear.
      narrows: In {figure} the largest residuals by far belong to {rows}; the rest are somewhat larger on the left, but that pattern is not clear.
      middle: In {figure} the largest residuals by far belong to {rows}; the rest tend to be largest in the middle.
      ends: In {figure} the largest residuals by far belong to {rows}; the rest tend to be largest at the two ends.
  normality:
    none: The points in {figure} keep near the diagonal, and the histogram is not clearly skewed.
    right: "In {figure} the residuals are skewed to the right (skewness {skewness}): the histogram has a long right tail, and the points curve away from the diagonal."
    left: "In {figure} the residuals are skewed to the left (skewness {skewness}): the histogram has a long left tail, and the points curve away from the diagonal."
    heavy: "In {figure} the residuals have heavy tails: most crowd around zero, while the extreme ones lie further out than in a normal distribution."
    light: "In {figure} the residuals have short tails: the histogram lacks the central peak of the normal curve, and ends sooner."
    apart: In {figure} the largest departure from normality is that of {rows}, far from the rest.
    rejected: In {figure} any departure from normality is the distance of the points from the diagonal; it takes no one clear form.
    faint:
      right: In {figure} the residuals are somewhat skewed to the right (skewness {skewness}).
      left: In {figure} the residuals are somewhat skewed to the left (skewness {skewness}).
      heavy: In {figure} the tails of the residuals are somewhat longer than normal, but the pattern is not clear.
      light: In {figure} the tails of the residuals are somewhat shorter than normal, but the pattern is not clear.
    coarse: The points in {figure} keep near the diagonal; there are too few for the histogram to have a reliable shape.
  independence:
    rejected: In the order of the rows ({figure}), any autocorrelation shows as residuals that follow their neighbours or zigzag.
    none: In the order of the rows ({figure}), the residuals show no clear wave or drift.
    rises: In {figure} the residuals drift upward from the first rows to the last.
    falls: In {figure} the residuals drift downward from the first rows to the last.
    waves: "In {figure} the residuals move in waves: up to {run} in a row have the same sign, and neighbours have a correlation of {correlation}."
    alternates: In {figure} the residuals zigzag, changing sign more often than chance would have it; neighbours have a correlation of {correlation}.
    faint:
      waves: In {figure} neighbouring residuals are somewhat alike (correlation {correlation}), but the pattern is not clear.
      alternates: In {figure} the residuals tend to zigzag (correlation {correlation}), but the pattern is not clear.
  differs:
    few_rows: With only {n} rows a test can miss such a pattern, so the figure still calls for caution.
    not_sought: A test looks for one form of departure and can miss another, so the pattern in the figure still calls for caution.
    slight: With {n} rows a test detects even a slight departure.
    spread_in_predictor: The uneven spread is plainest against {items}.
    predictor: The pattern is plainest against {items}.
    missed: The test can, however, miss a curve along a single predictor, and the residuals show one against {items}.
    from_curve: The rows are sorted by their fitted values, so this is the missed curve showing again.
  by_predictor:
    linearity:
      none: In {figure} the residuals show no clear curve against any of the predictors drawn.
      up: In {figure} the residuals curve like a U against {items}.
      down: In {figure} the residuals form an arch against {items}.
      wave: In {figure} the residuals form a wave against {items}.
    constant_variance:
      none: In {figure} the size of the residuals does not clearly change with any of the predictors drawn.
      widens: In {figure} the residuals grow with {items}.
      narrows: In {figure} the residuals shrink with higher values of {items}.
      middle: In {figure} the residuals are largest at middle values of {items}.
      ends: In {figure} the residuals are largest at low and at high values of {items}.
  box:
    none: The box plot and the frequency polygon in {figure} are not clearly lopsided.
    right: In {figure} the box plot reaches further up than down, and the frequency polygon has a long right tail.
    left: In {figure} the box plot reaches further down than up, and the frequency polygon has a long left tail.
    heavy: In {figure} the box is narrow for the range of the residuals, and the frequency polygon is sharply peaked.
    light: In {figure} the whiskers are short for the box, and the frequency polygon has no high central peak.
    apart: In {figure} the box plot leaves {rows} far outside the box.
  one_row:
    linearity: "That finding hangs on {rows}: the other observations pass the test ({p})."
    constant_variance: "The cause is {rows}: the other observations pass the test ({p})."
    normality: Without {rows}, the residuals pass the test of normality ({p}).
  axes:
    weighted: Weighted residual
    differenced: Fitted value (transformed)

exploration:
  residual_distribution:
    caption: "Residuals of {model}: (a)&nbsp;box plot; (b)&nbsp;frequency polygon"
  residuals_by_predictor:
    caption: Residuals of {model} by predictor, with trend lines
  scale_by_predictor:
    caption: Scale–location plots of {model} by predictor

alt:
  vif: Bar chart of the VIF of {count} terms against the limit of {limit}. The largest is {value}, for {term}.
