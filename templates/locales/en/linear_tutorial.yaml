tutorial:
  headings:
    estimates: Estimating the coefficients
    residuals: Fitted values and residuals
    sums: Sums of squares and mean squares
    r2: How much the model explains
    f: Testing the model as a whole
  residuals:
    first: A fitted value <i>ŷ</i> is what the equation gives for a row, and the residual <i>e</i> is the observed value less the fitted one. Take {row} as an example.
    above: So this observation lies {size} above its fitted value.
    below: So this observation lies {size} below its fitted value.
    "on": The model gives this observation exactly.
    table: "{table} does the same for the first rows, and gives the totals over all rows."
    cancel: The residuals add up to zero, which is why their size is measured by their squares.
    caption: Fitted values, residuals and squared deviations
    note: The totals are over all {n} observations.
    mean: The mean <i>ȳ</i> is {mean}.
    values: It has {values} and <i>y</i>&nbsp;=&nbsp;{y}.
    logged: Its {symbol} is ln({value}), the natural logarithm of its {x}.
  sums:
    about: "The distance of an observation from the mean has two parts: from the mean to the fitted value, which the model explains, and from there to the observation, which it does not. Squared and added up, the whole distance and its two parts give the total (SST), regression (SSR) and error (SSE) sums of squares."
    from_zero: "Without an intercept, an observation is measured from zero instead of from the mean. That distance has two parts: the fitted value, which the model explains, and the residual, which it does not. Squared and added up, the whole distance and its two parts give the total (SST), regression (SSR) and error (SSE) sums of squares."
    mean_only: With no predictor nothing is explained, so all of the variation is in the error sum of squares (SSE), the last total in {table}.
    larger:
      model: Here SSR ({figure}b) is larger than SSE (c), so the model explains more than half of the variation.
      residuals: Here SSR ({figure}b) is no larger than SSE (c), so the model explains at most half of the variation.
    caption: "The distances behind the three sums of squares (solid line: the fitted values; dashed: {level})"
    caption_some: "The distances behind the three sums of squares, for {count} observations picked evenly from left to right (solid line: the fitted values; dashed: {level})"
    level: {mean: the mean <i>ȳ</i>, zero: zero}
    totals: The sums are the last three totals in {table}.
    s:
      plain: So an observed value of {y} typically lies about {s} from its fitted value.
      weighted: So {s} estimates the standard deviation of the error for an observation of weight 1. A larger weight goes with a smaller error.
      differenced: So {s} estimates the standard deviation of the part of the error that the row before does not predict.
    mean_squares: A mean square is a sum of squares divided by its degrees of freedom, which follow from <i>n</i> and from the number of coefficients, <i>k</i>&nbsp;=&nbsp;{k}. The root of the error mean square (MSE) is the residual standard error <i>s</i>.
  r2:
    about: The coefficient of determination <i>R</i>² is the share of the total sum of squares that the model explains. It runs from 0 to 1.
    adjusted: Adding a predictor never lowers <i>R</i>², even if the predictor is useless. The adjusted <i>R</i>² charges for each coefficient, so it is fairer between models of different sizes.
  f:
    hypothesis: The <i>F</i> test asks whether the model does better than the mean alone. Its H<sub>0</sub> is that every coefficient but the intercept is zero.
    hypothesis_from_zero: The <i>F</i> test asks whether the model does better than always predicting zero. Its H<sub>0</sub> is that every coefficient is zero.
    ratio: If so, both mean squares estimate the same variance, and their ratio should be near 1.
    table: "{table} gathers these figures as an analysis of variance."
    wald: With {kind} standard errors, <i>F</i> is a Wald statistic and not the ratio of the mean squares, so it is not worked out by hand.
  estimates:
    about: Least squares chooses the coefficients that make the sum of the squared residuals as small as possible. Here <i>y</i> is the response ({y}), and the sums run over <i>n</i>&nbsp;=&nbsp;{n} observations.
    transformed: The response is transformed, so <i>y</i> and everything worked out from it are on the transformed scale.
    weighted: Each observation enters every sum and mean with its weight <i>w</i>, so one with a larger weight pulls harder on the fit.
    aliased:
      one: The column {items} adds nothing to the other columns, so it is left out of the calculation.
      many: The columns {items} add nothing to the other columns, so they are left out of the calculation.
    differenced: The Cochrane–Orcutt method first takes <i>ρ</i>&nbsp;=&nbsp;{rho} times the row before from each row, which loses the first row. Every column is treated alike, including any column of ones. In the working below, <i>y</i> and <i>x</i> are these differenced values, such as
    mean: With no predictor, the best single value is the mean.
    means: The one predictor ({x}) is <i>x</i>. Start with the two means.
    sums: Next, <i>S<sub>xx</sub></i> measures how much <i>x</i> varies about its mean, and <i>S<sub>xy</sub></i> how <i>x</i> and <i>y</i> vary together.
    line: The slope is their ratio. The intercept then makes the line pass through the point of the two means.
    origin: The one predictor ({x}) is <i>x</i>. Without an intercept the line passes through the origin, so the means play no part in its slope.
    matrix: The calculation is shortest with matrices. The matrix <i>X</i> has a row for each observation and a column for each coefficient.
    ones: The intercept’s column holds only ones.
    dummies: A term such as a factor or a polynomial is first coded as one or more columns of numbers.
    diagonal: The diagonal matrix <i>W</i> holds the weights.
    normal: The vector of coefficients <i>b</i> solves the normal equations, of which there is one for each coefficient.
    too_large: With {count} coefficients the matrices are too large to print, so solving the equations is left to the computer.
    products: The matrix {xtx} and the vector {xty}
    inverse: The inverse of {xtx}
    tables: "{products} holds the sums of squares and products for this data, and {inverse} the inverse of the matrix."
    rows: For each coefficient, multiply its row of the inverse by {xty}, element by element, and add up.
    population: In the population, the model gives the response <i>y</i> from unknown coefficients <i>β</i> and a random error <i>ε</i>. The sample gives an estimate <i>b</i> of each <i>β</i>.
    equation: The fitted equation, with the digits that the working below needs, is
    others: The coefficients that are not shown are found in the same way.
    its_diagonal: The diagonal of the inverse, which the standard errors need, is {values}.
  t:
    line: The standard error of a slope is smaller when the residuals are small and the predictor is widely spread.
    mean: The standard error of a mean shrinks as observations are added.
    matrix: The standard error of <i>b<sub>j</sub></i> comes from <i>s</i> and from <i>c<sub>jj</sub></i>, that coefficient’s element on the diagonal of the inverse matrix.
    robust: The standard errors here are {kind}. They are built from each row’s own residual and not from <i>s</i>, so they are taken as the computer gives them.
  aic:
    normal: With normal errors, the log-likelihood follows from SSE.
    stepwise: The steps of the selection print AIC without a constant that all candidates share, so their values differ from this one but rank the models alike.
  prediction:
    position: A prediction is less certain the further the case lies from the bulk of the data, which <i>h</i> measures.
    prediction: A new observation also has an error of its own, which is the 1 under the root. The limits of the {level} prediction interval are
    confidence: The limits of the {level} confidence interval for the mean of <i>y</i> in such cases are
    own_weight: The prediction interval also depends on the weight of the new case, so the usual formula does not apply and it is not worked out here.
    whole_process: The prediction interval also allows for the autocorrelation of the errors, so the usual formula does not apply and it is not worked out here.
    vector: The case’s columns are <i>x</i>&nbsp;=&nbsp;({x}). Multiply each row of the inverse by <i>x</i>, and then those results by <i>x</i> again.
    by_computer: The computer finds it from the case’s columns <i>x</i> and the inverse matrix.
  terms:
    standardized: Slopes in different units are compared by their betas, which measure both <i>x</i> and <i>y</i> in standard deviations.
    predicted_r2: The predicted <i>R</i>² is 1&nbsp;−&nbsp;PRESS/SST, where PRESS adds up the squared errors when each observation is predicted from all the others. AIC and BIC serve only to compare models.
  derived:
    log: A logarithm turns ratios into differences. To raise {x} by {percent} is to multiply it by <i>f</i>&nbsp;=&nbsp;{f}, which adds ln(<i>f</i>) to its logarithm, so
    vertex: In numbers, the value of {x} at which the curve turns is
