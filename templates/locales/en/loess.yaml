fits:
  loess: local regression (loess)

headings:
  loess_curve: The smooth curve
  loess_fit: Goodness of fit
  loess_residuals: Residuals

heads:
  equivalent_parameters: Equivalent parameters

loess:
  about: Loess assumes no shape for the relation. Around each point it fits a quadratic by weighted least squares, giving nearer observations more weight, and joins these local fits into one smooth curve.
  span: With a span of {span}, each local fit uses the nearest {near} of the {n} observations.
  figure:
    one: "{figure} shows the curve beside the least-squares line."
    many: "{figure} shows the curve along each predictor beside the least-squares line. The other predictors are held at their medians for both, so the points need not lie close to either."
  caption:
    one: The loess curve of {model} and the least-squares line
    many: The loess curve of {model} and the least-squares line along each predictor, with the others at their medians
  key: Loess
  line_key: Least squares
  no_equation: Loess has no coefficients to interpret or test, and it gives no prediction outside the range of the data.
  singular: Some neighbourhoods have too few different values to determine a local fit well, so the curve is unreliable.
  table: "{table} compares the curve with a linear fit to the same predictors. The equivalent number of parameters measures how flexible the curve is."
  r2_note: <i>R</i>² is one minus the residual sum of squares over the total sum of squares. It tends to favour the more flexible fit.
  approximate: Above {limit} rows, the equivalent number of parameters is a rough approximation from the span.
  explained: The loess curve accounts for {percent} of the variation in {response}.
  unexplained: The loess curve lies no closer to the values of {response} than their mean does.
  closer: Its residual standard error of {curve} is below the {line} of the linear fit, which suggests that the relation is not linear.
  little_closer: Its residual standard error of {curve} is only slightly below the {line} of the linear fit, so the curve gains little over it.
  no_closer: Its residual standard error of {curve} is not below the {line} of the linear fit, so the extra flexibility brings no gain.
  no_intervals:
    singular: No intervals are given for the predictions, because some local fits are poorly determined.
    too_many_rows: No intervals are given for the predictions, because for this model they are computed only up to {limit} rows.
  residuals_caption: Residuals from the loess curve of {model}
  beside_line:
    closer: Its residual standard error is below that of the linear fit, which suggests that the relation is not linear.
    little_closer: Its residual standard error is only slightly below that of the linear fit, so the curve gains little over it.
    no_closer: Its residual standard error is not below that of the linear fit, so the extra flexibility brings no gain.

one_page:
  curve: The relation of {response} with {items} is described by a smooth curve, so no single figure sums it up.

class:
  task:
    model:
      span: The span is {value}.
