influence:
  opening: "{table} lists the rows that pass the customary cut-offs. A few such rows are usual in any data; they are worth checking, but that is no reason to delete them."
  top: Row {row} has the most influence, with a Cook’s distance of {cook} (leverage {leverage}; studentized residual {studentized}; DFFITS {dffits}).
  top_unscaled: Row {row} has the most influence, with a Cook’s distance of {cook} (leverage {leverage}); without it, no residual variation is left.
  full_leverage:
    one: "One row has a leverage of 1: it decides a coefficient by itself, so its other measures are not defined."
    many: "{count} rows have a leverage of 1: each decides a coefficient by itself, so their other measures are not defined."
  caption: Unusual rows in {model}
  note: Rows are numbered as in the data file; <i>k</i> is the number of estimated coefficients.
  measures: {studentized: Studentized residual, leverage: Leverage, cooks_distance: Cook’s distance, dffits: DFFITS}
  limits:
    studentized: "|<i>t</i>|&nbsp;&gt;&nbsp;2"
    leverage: <i>h</i>&nbsp;&gt;&nbsp;2<i>k</i>/<i>n</i>&nbsp;=&nbsp;{limit}
    cooks_distance: <i>D</i>&nbsp;&gt;&nbsp;4/<i>n</i>&nbsp;=&nbsp;{limit}
    dffits: "|DFFITS|&nbsp;&gt;&nbsp;2√(<i>k</i>/<i>n</i>)&nbsp;=&nbsp;{limit}"
  cook_caption: Cook’s distance of each row in {model}
  leverage_caption: "Leverage in {model}: (a)&nbsp;against the residuals, with contours of Cook’s distance where they fall in view; (b)&nbsp;against Cook’s distance, with contours of the standardized residual"
  kinds: {outlying: outlying, leverage: high leverage, influential: influential}
  flagged:
    all:
      one: One row passes at least one cut-off, and {table} gives its measures.
      many: In all, {count} rows pass at least one cut-off, and {table} gives their measures.
    some: In all, {count} rows pass at least one cut-off; {table} gives the measures of {shown} of them, the most extreme by each measure.
    caption: Measures of the rows that pass a cut-off in {model}
    note: A value in bold passes its cut-off. A row is outlying by its studentized residual, and influential by Cook’s distance or DFFITS. The cut-offs are rules of thumb, not tests.
  figures: Their place among the other rows is shown in {items}.
