influence:
  full_leverage:
    one: "One row has a leverage of 1: it decides a coefficient by itself, so its other measures are not defined."
    many: "{count} rows have a leverage of 1: each decides a coefficient by itself, so their other measures are not defined."
  caption: Unusual rows in {model}
  measures: {studentized: Studentized residual, leverage: Leverage, cooks_distance: Cook’s distance, dffits: DFFITS}
  limits:
    studentized: "|<i>t</i>|&nbsp;&gt;&nbsp;2"
    leverage: <i>h</i>&nbsp;&gt;&nbsp;2<i>k</i>/&#8288;<i>n</i>&nbsp;=&nbsp;{limit}
    cooks_distance: <i>D</i>&nbsp;&gt;&nbsp;4/&#8288;<i>n</i>&nbsp;=&nbsp;{limit}
    dffits: "|DFFITS|&nbsp;&gt;&nbsp;2√(<i>k</i>/&#8288;<i>n</i>)&nbsp;=&nbsp;{limit}"
  cook_caption: Cook’s distance of each row in {model}
  leverage_caption: "Leverage in {model}: (a)&nbsp;against the residuals, with contours of Cook’s distance where they fall in view; (b)&nbsp;against Cook’s distance, with contours of the standardized residual"
  kinds: {outlying: outlying, leverage: high leverage, influential: influential}
  usual: No row passes the usual cut-offs for an outlier, a high leverage or influence.
  passing:
    one: Of the {n} rows, one passes a usual cut-off ({table}).
    many: Of the {n} rows, {count} pass a usual cut-off ({table}).
  most:
    plain: The most influential is {row}, with a Cook’s distance of {cook}.
    outlying: The most influential is {row}, whose residual is large; its Cook’s distance is {cook}.
    leverage: The most influential is {row}, whose predictors are unusual; its Cook’s distance is {cook}.
    outlying_leverage: The most influential is {row}, which has both a large residual and a high leverage; its Cook’s distance is {cook}.
  towering:
    one: In {figure}, the distance of {rows} stands well above all others.
    many: In {figure}, the distances of {rows} stand well above all others.
  level: In {figure} no distance stands far apart from the next.
  cut: The table shows {shown} of the rows. In all, {studentized} pass by the residual, {leverage} by leverage, {cooks_distance} by Cook’s distance and {dffits} by DFFITS.
  cut_offs: "A value in bold passes its cut-off: outlying, {studentized}; high leverage, {leverage}; influential, {cooks_distance} or {dffits}, where <i>k</i> is the number of coefficients."
  pair_caption: "Influence in {model}: (a)&nbsp;Cook’s distance of each row; (b)&nbsp;residuals against leverage, with any contours of Cook’s distance in view"
