panel_fit:
  lesson:
    demeaning:
      title: Subtracting the means
      about: Each {inside} has features of its own that no predictor measures. If they stay the same in all its rows, subtracting its mean from every value removes them. This is called demeaning.
      mean: Write <i>y</i> for {y}. The {count} observations of {member} have the mean
      first: Its first value then becomes
      table: '{table} does the same for its other rows, and for {x}, written <i>x</i>.'
      both: With effects of each {time} too, their means are removed as well.
      then: Least squares on the demeaned values of all rows gives the slopes of the fixed effects model.
      caption: Demeaning the values of {member}
      heads: {y: <i>y</i>, less_y: <i>y</i>&nbsp;−&nbsp;<i>ȳ</i>, x: <i>x</i>, less_x: <i>x</i>&nbsp;−&nbsp;<i>x̄</i>}
    chow: The residual sum of squares falls from {sse}<sub>0</sub>&nbsp;=&nbsp;{a} in the CEM to {sse}<sub>1</sub>&nbsp;=&nbsp;{b} in the FEM. That costs df<sub>1</sub>&nbsp;=&nbsp;{df1} further parameters, and leaves df<sub>2</sub>&nbsp;=&nbsp;{df2} degrees of freedom. <i>F</i> compares the fall per parameter with the variance that is left.
    equation: The equation of the model
    theta: 'Random effects subtract only a share <i>θ</i> of each mean. It follows from the variance of the errors, <i>s<sub>e</sub></i>², and that of the effects, <i>s<sub>u</sub></i>². A share of 0 would give the common effects model, and 1 the fixed effects model. For one {inside} with <i>T</i>&nbsp;=&nbsp;{count} observations:'
    slope: With one predictor, the slope is a ratio of two sums over all rows. A tilde marks a demeaned value.
    intercept: The intercepts are recovered from the means. For {member}, multiply the mean of each predictor by its slope, and take the sum <i>S</i> from its mean of <i>y</i>.
    errors: The standard errors come from least squares on the rows as the model has transformed them.
    prediction:
      fixed_effects: To that sum <i>S</i>, add the intercept <i>a</i> of the case’s {side}, or the constant if it has none in the data.
      random_effects: To that sum <i>S</i>, add the predicted effect <i>a</i> of the case’s {side}, which is zero if it has none in the data.
  exercises:
    demean:
      ask: The mean {y} of {member} is {mean}, and its last value is {value}. Calculate the demeaned value. What does its sign say?
      answer: Subtract the mean. A positive result lies above the mean of {member}, and a negative one below it; neither says how it compares with any other {inside}.
    chow:
      ask: The CEM has <i>R</i><sub>0</sub>²&nbsp;=&nbsp;{before}, and the FEM with its intercepts has <i>R</i><sub>1</sub>²&nbsp;=&nbsp;{after}. Write Chow’s <i>F</i> in terms of these two, and calculate it.
      answer: Divide every sum of squares in <i>F</i> by the total one. Apart from rounding, the result is the same as before.
    constant:
      ask: A classmate adds a predictor that never changes within the same {inside} to a fixed effects model. Why does it get no coefficient?
      answer: Every one of its values equals the mean of its {inside}, so demeaning turns it into a column of zeros. Its effect is part of the intercepts.
    clustered:
      ask: Why do clustered standard errors leave the coefficients as they are, and yet sometimes change a finding?
      answer: They change only the estimate of a coefficient’s uncertainty. Correlated rows of one {unit} hold less information than as many independent rows, so the standard error often grows and <i>t</i> shrinks.
    hausman:
      ask: Suppose that a Hausman test does not reject H<sub>0</sub>. Does that prove that the {side} effects are uncorrelated with the predictors?
      answer: No. It shows only that the two sets of coefficients are too close, for their uncertainty, to be told apart. In a small panel the test can miss a real correlation.
