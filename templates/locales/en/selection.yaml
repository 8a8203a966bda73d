selection:
  lone: The model is specified by the formula {formula}.
  candidates: "{table} lists the {count} models that were considered."
  candidates_caption: The candidate models
  dot: In a formula, a dot stands for all the other columns.
  least_squares:
    one: Its coefficients were estimated by ordinary least squares, and tests use a significance level of {alpha}.
    many: Their coefficients were estimated by ordinary least squares, and tests use a significance level of {alpha}.
  names:
    none: none
    backward: backward, by {criterion}
    forward: forward, by {criterion}
    both_full: both ways from the full model, by {criterion}
    both_empty: both ways from the smallest model, by {criterion}
  about:
    aic: Selection by AIC makes, at each step, the change that lowers the AIC most. Here the AIC is <i>n</i>&nbsp;ln(RSS/<i>n</i>)&nbsp;+&nbsp;2<i>k</i>, where RSS is the residual sum of squares and <i>k</i> the number of coefficients. It differs by a constant from the AIC reported for a finished model, and ranks models in the same order.
    bic: Selection by BIC makes, at each step, the change that lowers the BIC most. Here the BIC is <i>n</i>&nbsp;ln(RSS/<i>n</i>)&nbsp;+&nbsp;<i>k</i>&nbsp;ln(<i>n</i>), where RSS is the residual sum of squares and <i>k</i> the number of coefficients. It differs by a constant from the BIC reported for a finished model, and ranks models in the same order.
  starts:
    backward: The search for {model} starts with every candidate term and removes them one at a time.
    forward: The search for {model} starts from the smallest model and adds terms one at a time.
    both_full: The search for {model} starts with every candidate term, and at each step may remove a term or put one back.
    both_empty: The search for {model} starts from the smallest model, and at each step may add a term or remove one.
  kept:
    one: The term {items} is kept throughout.
    many: The terms {items} are kept throughout.
  no_steps: No step was taken.
  course:
    one: In one step ({table}), the {criterion} went from {start} to {end}.
    many: In {count} steps ({table}), the {criterion} went from {start} to {end}.
  course_undefined:
    one: It took one step ({table}).
    many: It took {count} steps ({table}).
  stops:
    no_improvement: The search ended because no available change would lower the {criterion}.
    no_candidates: The search ended because no term was left to try.
    perfect_fit: The search ended because the fit is perfect, which leaves the {criterion} undefined.
  result:
    one: The final model has the single term {items}.
    many: The final model has the terms {items}.
  nothing_left: The final model has the intercept only.
  actions: {start: Start, add: Add, drop: Remove}
  steps_caption: Selection steps of {model}

traces:
  about: In {items}, each numbered column is one step. A cell holds the criterion that would result from removing that term or, in italics, from adding it. The choice that was made is in bold.
  too_long: The trace of {items} is too long to print; it is in <code>results.json</code>.
  caption: "{criterion} of every candidate in the selection of {model}"
  unchanged: No change
