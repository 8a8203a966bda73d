tutorial:
  headings:
    guide: How to use this tutorial
    objectives: Objectives
    theory: Background
    method: Method
    t: Testing one coefficient
    interval: A confidence interval
    readings: Reading the coefficients
    partial_f: Testing one model against another
    aic: Akaike’s information criterion
    prediction: A prediction by hand
    exercises: Exercises
    answers: Answers to the exercises
  axes:
    density: Density
    under_h0: If H₀ is true
    score: Residual in standard deviations (z)
    cumulative: Cumulative proportion
    normal: Normal distribution
    critical: critical {symbol} = {value}
  guide:
    worked: This tutorial follows one regression from the data to the conclusion. Each main statistic is explained, and worked out first in symbols and then in numbers, which you can check on a calculator.
    not_worked: This tutorial follows one analysis from the data to the conclusion. The estimates of its model do not come from a formula that can be worked by hand, so the results are explained without that working.
    chosen: The working is shown once, for {name:model}.
    digits: A number gains digits in a formula where the result needs them.
    p: Each test starts from a null hypothesis, H<sub>0</sub>. Its <i>p</i>-value is the probability, if H<sub>0</sub> is true, of a result at least as extreme as that in the data. With <i>p</i> below {alpha}, H<sub>0</sub> is rejected and the result is called significant.
  numbering: The coefficients <i>b</i> and the values <i>x</i> are numbered in the order of the equation, so <i>x</i><sub>1</sub> is {first}.
  decision:
    reject: As {symbol}&nbsp;=&nbsp;{value} is larger than {critical}, H<sub>0</sub> is rejected ({p}).
    keep: As {symbol}&nbsp;=&nbsp;{value} is not larger than {critical}, H<sub>0</sub> is not rejected ({p}).
  regions:
    inside: The shaded area of {figure}, {alpha} of the whole, is the rejection region, and the statistic falls in it.
    outside: The shaded area of {figure}, {alpha} of the whole, is the rejection region, and the statistic falls short of it.
    beyond: The shaded area of {figure}, {alpha} of the whole, is the rejection region; the statistic lies in it, beyond the edge of the plot.
  t:
    about: Another sample would give another estimate, and the standard error (se) says by how much it would typically differ. To test H<sub>0</sub>:&nbsp;<i>β<sub>j</sub></i>&nbsp;=&nbsp;0, that a coefficient is zero in the population, divide its estimate by its standard error.
    critical_t: The test is two-sided; with df&nbsp;=&nbsp;{df}, the critical value of <i>t</i> at the {alpha} level is {critical}.
    critical_z: The test is two-sided; from the standard normal distribution, the critical value of <i>z</i> at the {alpha} level is {critical}.
    for: "For the coefficient of {term}:"
    caption: Rejection regions of the <i>{symbol}</i> test of {term}
    others: The coefficients that are not worked here are tested in the same way.
  interval:
    about: A confidence interval extends the critical value times the standard error on each side of the estimate. For the coefficient of {term}, the {level} limits are
    excludes: The interval from {lower} to {upper} does not contain zero, which agrees with the test. If the model is right, about {level} of the intervals made in this way contain the true coefficient.
    includes: The interval from {lower} to {upper} contains zero, which agrees with the test. If the model is right, about {level} of the intervals made in this way contain the true coefficient.
  aic:
    about: AIC weighs how well a model fits, measured by its log-likelihood <i>ℓ</i>, against the number of parameters <i>q</i> that it needs.
    with_variance: Here <i>q</i>&nbsp;=&nbsp;{q}, which counts the coefficients and one parameter for the variance.
    coefficients: Here <i>q</i>&nbsp;=&nbsp;{q}, the number of coefficients.
    reading: One AIC alone says nothing. Among models of the same response on the same rows, the smallest is preferred, and a difference of less than about 2 is slight.
    transformed: This value belongs to the transformed response, and needs a correction before it is compared with that of a model on another scale.
  distance:
    sort: "Sort the residuals from the smallest to the largest, and divide each by their standard deviation (SD), whose divisor is <i>n</i>&nbsp;−&nbsp;1 where that of <i>s</i> is <i>n</i>&nbsp;−&nbsp;<i>k</i>. For the residual in place <i>i</i>&nbsp;=&nbsp;{i}:"
    sides: At the <i>i</i>-th residual the cumulative proportion steps up from (<i>i</i>&nbsp;−&nbsp;1)/<i>n</i> to <i>i</i>/<i>n</i>, whereas a normal distribution gives Φ(<i>z</i>). So each step has two gaps, one at its top and one at its foot, as in {table}.
    caption: Gaps between the cumulative proportion of the residuals and the normal distribution
    note: The largest gap of each kind, over all residuals, is in bold.
    heads:
      i: <i>i</i>
      e: <i>e</i><sub>(<i>i</i>)</sub>
      z: <i>z</i>
      normal: Φ(<i>z</i>)
      above: <i>i</i>/<i>n</i>&nbsp;−&nbsp;Φ(<i>z</i>)
      below: Φ(<i>z</i>)&nbsp;−&nbsp;(<i>i</i>&nbsp;−&nbsp;1)/<i>n</i>
    gap:
      above: In {figure}, the steps are furthest from the normal curve at <i>z</i>&nbsp;=&nbsp;{z}, where they lie above it.
      below: In {figure}, the steps are furthest from the normal curve at <i>z</i>&nbsp;=&nbsp;{z}, where they lie below it.
    figure_caption: Cumulative distribution of the residuals beside a normal one, with the largest gap <i>D</i> between the two rings
    worked_there: Its <i>D</i> is that of the Lilliefors test, and is worked out there.
    centred_there: Its <i>D</i> is worked out like that of the Lilliefors test, but without first subtracting the mean of the residuals, which is not zero here.
    about: Its <i>D</i> is the largest gap between the cumulative distribution of the residuals and a normal one.
    uncorrected: Without the Lilliefors correction the <i>p</i>-value would be too large ({p}), so that value is not used.
    widest: The statistic <i>D</i> is the largest of all, at <i>i</i>&nbsp;=&nbsp;{i}.
  breusch_pagan:
    about: If the variance is constant, the predictors should say nothing about the size of a residual. The statistic is the number of observations times the <i>R</i>² of that auxiliary regression, which is not the <i>R</i>² of the model.
  durbin_watson:
    about: Keep the residuals in the order of the rows, take from each the one before it, and square the difference. The first pair gives
    sum: Add up all {count} of these squares, and divide by the sum of the squared residuals.
  vif:
    about: To find the VIF of a predictor, regress it on all the other predictors and take the <i>R</i>² of that regression, <i>R<sub>j</sub></i>². The better they reproduce it, the larger its VIF.
    weighted: That regression uses the same weights as the model.
    generalized:
      one: The term {items} has several columns and so no single <i>R<sub>j</sub></i>²; its generalized VIF comes from determinants and is not worked out here.
      many: The terms {items} have several columns each and so no single <i>R<sub>j</sub></i>²; their generalized VIFs come from determinants and are not worked out here.
    for: The other predictors account for {share} of the variation in {term}, so
  prediction:
    about: To predict case {case}, put its values into the equation, coded and transformed as the model’s columns are.
    original: The model describes a transformation <i>g</i> of {response}, so the prediction is carried back to the original scale. The limits of an interval are carried back in the same way.
  exercises:
    model: These exercises are about {name:model}.
    opening: Use a calculator, and take the coefficients with the digits of the worked examples.
    response: Below, <i>y</i> stands for {y}.
    number: <b>{number}.</b>
    of_row:
      row:
        ask: For {row}, {given}, and <i>y</i>&nbsp;=&nbsp;{y}. Calculate its fitted value and its residual.
        answer: Put the values into the equation, and subtract the result from the observed value.
      differenced_residual:
        ask: After differencing, {row} has <i>y</i>&nbsp;=&nbsp;{y} and a fitted value of {fitted}. Calculate its residual, and say what the sign means.
        answer: A positive residual means that the model’s value is too low, and a negative one that it is too high.
      probability:
        ask: For {row}, {given}. Calculate the probability that the model gives it.
        answer: Find the log odds from the equation, and turn it into a probability.
      mean:
        ask: For {row}, {given}. Calculate the mean that the model gives it.
        answer: Find the linear predictor from the equation, and take its exponential.
      residual:
        ask: For {row}, <i>y</i>&nbsp;=&nbsp;{y} and the fitted value is {fitted}. Calculate its residual, and say what the sign means.
        answer: A positive residual means that the model’s value is too low, and a negative one that it is too high.
    change:
      ask: Two cases differ only in {x}, which is {step} higher in the second. By how much does the predicted {y} change from the first to the second?
      answer: Everything else in the equation cancels, which leaves the coefficient times the difference.
      rises: So the predicted {y} rises by {size}.
      falls: So the predicted {y} falls by {size}.
    curve:
      ask: By how much does the predicted {y} change if {x} alone rises from <i>u</i>&nbsp;=&nbsp;{u} to <i>v</i>&nbsp;=&nbsp;{v}? Would an equal rise from another value change it by as much?
      answer: No, an equal rise elsewhere would not. On a curve the change depends on where the rise starts, because the square changes along with the variable.
    odds:
      ask: Two cases differ only in {x}, which is {step} higher in the second. What is the odds ratio of the second to the first?
      answer: The log odds differ by the coefficient times the difference, and the exponential turns that into a ratio.
      so: So the odds of the second case are {size} times those of the first.
    factor:
      ask: Two cases differ only in {x}, which is {step} higher in the second. What is the ratio of the second’s predicted mean to the first’s?
      answer: The logarithms of the means differ by the coefficient times the difference, and the exponential turns that into a ratio.
      so: So the prediction for the second case is {size} times that for the first.
    level:
      ask: Calculate the {level} confidence interval for the coefficient of {term} (<i>b</i>&nbsp;=&nbsp;{b}; se&nbsp;=&nbsp;{se}); the critical value is {critical}. Is it wider or narrower than its {usual} interval ({lower} to {upper}), and does it contain zero?
      wider: The interval is wider, which is the price of more confidence.
      narrower: The interval is narrower, since it asks for less confidence.
      includes: It contains zero.
      excludes: It does not contain zero.
      answer: Only the critical value changes.
    rival:
      ask: Suppose that an earlier study put the coefficient of {term} at {rival}. Test that value as H<sub>0</sub>, two-sided, at the {alpha} level.
      answer: Measure the distance of the estimate from {rival}, instead of from zero, in standard errors.
      reject: In absolute value this is larger than {critical}, so H<sub>0</sub> is rejected.
      keep: In absolute value this is not larger than {critical}, so H<sub>0</sub> is not rejected. That does not prove the earlier value right.
    small_p:
      ask: The coefficient of {term} has {p}. A classmate says that this is the probability that the true coefficient is zero. Is that right?
      answer: No. The <i>p</i>-value assumes that the coefficient is zero, and is the probability of then getting a statistic at least as far from zero as this one. Nor does a small <i>p</i>-value show that the coefficient is large enough to matter.
    large_p:
      ask: The coefficient of {term} has {p}. A classmate concludes that the true coefficient is zero. Is that right?
      answer: No. The data give too little evidence against zero, but they also agree with many other values, as the confidence interval shows.
    rescaled:
      ask: Suppose that every <i>y</i> were multiplied by 10. What would the coefficient of {term} and <i>s</i> become, and what would happen to <i>t</i> and <i>R</i>²?
      answer: The coefficients, their standard errors and <i>s</i> are all multiplied by 10. The factor cancels in <i>t</i> and <i>R</i>², so they stay as they are.
    more_rows:
      ask: Suppose that the same model had the same <i>R</i>² with {n} observations. Write <i>F</i> in terms of <i>R</i>² and calculate it. What does that say about significance in large samples?
      answer: Dividing both sums of squares in <i>F</i> by SST gives
      so: So <i>F</i> grows from {was} to {f} while the fit is no better. In a large enough sample, even a weak relation is significant.
    inflation:
      ask: By what factor does its correlation with the other predictors enlarge the standard error of the coefficient of {term}?
      answer: The VIF multiplies the variance, and a standard error is the root of a variance.
      so: So the standard error is {times} times what it would be without that correlation.
    neighbours:
      ask: The Durbin–Watson statistic is about 2(1&nbsp;−&nbsp;<i>r</i>), where <i>r</i> is the correlation between neighbouring residuals. Estimate <i>r</i> from DW. Which DW goes with <i>r</i>&nbsp;=&nbsp;0?
      answer: Solve the relation for <i>r</i>.
      so: So the correlation is about {r}. A correlation of zero goes with DW&nbsp;=&nbsp;2.
    missing:
      ask: Rows with a missing value are left out of a fit. When does that only cost precision, and when can it mislead?
      answer: If values are missing by pure chance, the remaining rows are still a fair sample, only a smaller one. If being missing depends on the response, the estimates can be biased.
    cause:
      ask: Can this analysis alone tell whether changing {x} would change {y}? What else would you need to know?
      answer: No. A regression measures association, which can also come from a variable that was left out, or from an influence in the other direction. You would need to know whether the data on {x} come from a randomized experiment or from observation.
    outlier:
      ask: Over {n} observations the model has MAE&nbsp;=&nbsp;{mae} and RMSE&nbsp;=&nbsp;{rmse}. Suppose that it misses one further observation by {e}. Without refitting, calculate both measures again. Which rises more, and why?
      answer: RMSE rises more, because squaring gives a large error more weight.
    new_rows:
      ask: Would you expect a model to predict new observations as well as those that it was fitted on? How could you find out?
      answer: Usually not, since the fit has also adapted to chance features of its own rows. Set some rows aside before fitting, and measure the errors on those.
    extrapolation:
      ask: A classmate wants a prediction for a case whose predictors lie far outside this data. What would you advise?
      answer: Not to rely on it. The data say nothing about the form of the relation out there, and a model’s intervals do not allow for its form being wrong.
    population:
      ask: To which population can the results of this analysis be generalized, and on what does that depend?
      answer: Only to one that these rows represent. That depends on how they were sampled, and on whether any rows that were left out differ from the rest.
    opposite:
      ask: The coefficient of {term} is significant. A classmate concludes that {name} is supported. Is that right?
      answer: No. Significance shows only that the coefficient differs from zero. {name} also states a direction, and the data go the other way.
  symbols: {sst: SST, ssr: SSR, sse: SSE, msr: MSR, mse: MSE, df: df}
  f:
    critical: With {df1} and {df2} degrees of freedom, the critical value of <i>F</i> at the {alpha} level is {critical}.
    caption: Rejection region of the <i>F</i> test with {df1} and {df2} degrees of freedom
  symbol: "{symbol} is {name}"
  key: Here {items}.
  shapiro_wilk: Its <i>W</i>, which the computer works out, is 1 for a perfect match.
  terms:
    correlation: "Pearson’s correlation <i>r</i> runs from −1 to 1: its sign is the direction of a straight-line relation, and 0 means that there is none."
    adj_r2: <i>R</i>² is the share of the variation that a model explains, and the adjusted <i>R</i>² lowers it for each coefficient used.
    aic: AIC adds a penalty for each coefficient to a measure of misfit.
    bic: BIC is like it, with a penalty that grows with the sample.
    press: PRESS adds up the squared errors when each observation is predicted from all the others.
    rmse: RMSE is the root of the mean squared error of the predictions.
    mae: MAE is the mean size of an error, whatever its sign.
    partial_f: "The partial <i>F</i> test asks whether the added terms lower the residual sum of squares by more than chance would. Write SSE for that sum and df for its degrees of freedom, with 0 for {reduced:model} and 1 for {full:model}:"
    same_f: This is the value of <i>F</i> that decided the test between the two models.
    influence: A studentized residual is a residual divided by its standard error, and leverage <i>h</i> says how unusual a row’s predictors are. Cook’s distance measures how far all the fitted values move when the row is left out, and DFFITS how far its own does. A row that stands out should be checked against its source, not simply deleted.
