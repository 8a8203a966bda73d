influence:
  full_leverage:
    one: "One row has a leverage of 1: it decides a coefficient by itself, so its other measures are not defined."
    many: "{count} rows have a leverage of 1: each decides a coefficient by itself, so their other measures are not defined."
  caption: Unusual rows in {model}
  measures: {studentized: Studentized residual, leverage: Leverage, cooks_distance: Cook’s distance, dffits: DFFITS}
  limits:
    studentized: "|<i>t</i>|&nbsp;&gt;&nbsp;2"
    leverage: <i>h</i>&nbsp;&gt;&nbsp;2<i>k</i>/&#8288;<i>n</i>&nbsp;=&nbsp;{limit}
    cooks_distance: <i>D<sub>i</sub></i>&nbsp;&gt;&nbsp;4/&#8288;<i>n</i>&nbsp;=&nbsp;{limit}
    dffits: "|&#8288;DFFITS&#8288;|&nbsp;&gt;&nbsp;2√(<i>k</i>/&#8288;<i>n</i>)&nbsp;=&nbsp;{limit}"
  usual: No row exceeds the usual cut-offs for an outlier, a high leverage or influence.
  passing:
    one: Of the {n} rows, one exceeds a usual cut-off ({table}).
    many: Of the {n} rows, {count} exceed a usual cut-off ({table}).
  most:
    plain: The most influential is {row}, with a Cook’s distance of {cook}.
    outlying: The most influential is {row}, whose residual is large; its Cook’s distance is {cook}.
    leverage: The most influential is {row}, whose predictors are unusual; its Cook’s distance is {cook}.
    outlying_leverage: The most influential is {row}, which has both a large residual and a high leverage; its Cook’s distance is {cook}.
    end: The most influential is {row}, which lies at an end of the predictor’s range; its Cook’s distance is {cook}.
    outlying_end: The most influential is {row}, which has a large residual and lies at an end of the predictor’s range; its Cook’s distance is {cook}.
    within: The largest Cook’s distance, {cook} for {row}, is within its cut-off.
  towering:
    one: In {figure}, the distance of {rows} stands well above all others.
    many: In {figure}, the distances of {rows} stand well above all others.
  level: In {figure} no distance stands far apart from the next.
  cut_offs: "A value in bold exceeds its cut-off: large residual, {studentized}; high leverage, {leverage}; influential, {cooks_distance} or {dffits}, where <i>k</i> is the number of coefficients. A studentized residual is scaled by the fit without its row."
  kinds: {outlying: large residual, leverage: high leverage, influential: influential}
  only_leverage: The highest leverage is that of {row} ({leverage}), but its Cook’s distance ({cook}) is under the cut-off.
  against_fitted: Its observed value is {observed}, against a fitted value of {fitted}.
  cut: The table shows {shown} of the {count} rows that exceed a cut-off, in order of Cook’s distance. In all, {studentized} exceed the cut-off by the residual, {leverage} by leverage, {cooks_distance} by Cook’s distance and {dffits} by DFFITS.
  cook_caption: Cook’s distances in {model}, with the cut-off 4/<i>n</i>
  pair_caption: "Influence in {model}: (a)&nbsp;Cook’s distances, with the cut-off 4/<i>n</i>; (b)&nbsp;standardized residuals against leverage"
  pair_contours_caption: "Influence in {model}: (a)&nbsp;Cook’s distances, with the cut-off 4/<i>n</i>; (b)&nbsp;standardized residuals against leverage, with contours of Cook’s distance"
  leverage_caption: "Leverage in {model}: (a)&nbsp;against the residuals; (b)&nbsp;against Cook’s distance, with contours of the standardized residual"
  leverage_contours_caption: "Leverage in {model}: (a)&nbsp;against the residuals, with contours of Cook’s distance; (b)&nbsp;against Cook’s distance, with contours of the standardized residual"
