# A topic's formulas, if it has any, stand between its entry and its `_where`. {akaike} cites bibliography.yaml.
theory:
  headings:
    model: The regression model
    remedies: Remedies
    selection: Choosing a model
    diagnostics: Checking the model
    accuracy: Accuracy of prediction
  model:
    constant: 'The simplest regression model describes a response <i>y</i> by a constant <i>β</i><sub>0</sub> and a random error <i>ε</i> ({montgomery}):'
    constant_where: Here <i>i</i> runs over the <i>n</i> observations, and the number of coefficients is <i>k</i>&nbsp;=&nbsp;1.
    simple: 'Simple linear regression relates a response <i>y</i> to one predictor <i>x</i> ({montgomery}):'
    simple_where: Here <i>β</i><sub>0</sub> is the intercept, <i>β</i><sub>1</sub> the slope and <i>ε</i> the error. There are <i>n</i> observations and <i>k</i> coefficients.
    multiple: 'Multiple linear regression relates a response <i>y</i> to <i>m</i> predictors <i>x</i> ({montgomery}):'
    multiple_where: Here the <i>β</i> are the <i>k</i> coefficients, <i>ε</i> is the error, and <i>i</i>&nbsp;=&nbsp;1, …, <i>n</i> numbers the observations.
    no_intercept: A model without an intercept leaves out <i>β</i><sub>0</sub>.
    dummies: A categorical predictor enters as 0/1 dummy variables, which compare each category with a reference.
    interactions: An interaction is a product of predictors, which lets the slope of one depend on the value of another.
    polynomials: Powers of a predictor let the model follow a curve while it stays linear in its coefficients. The parabola <i>b</i><sub>0</sub>&nbsp;+&nbsp;<i>b</i><sub>1</sub><i>x</i>&nbsp;+&nbsp;<i>b</i><sub>2</sub><i>x</i>² turns at <i>x</i>&nbsp;=&nbsp;−<i>b</i><sub>1</sub>/(2<i>b</i><sub>2</sub>).
    logged_predictor: The coefficient of a logged predictor goes with a relative change in that predictor, not with a change of one unit.
  search:
    about: A line can also be found by trial, by keeping the intercept and slope with the smallest error.
    random: A random search draws its candidates uniformly from a range.
    grid: A grid search tries every pair of evenly spaced values.
    nelder_mead: The Nelder–Mead method moves a triangle of candidates away from the worst of them ({nelder}).
  remedies:
    transformed: Transforming the response can straighten a relation and even out the variance. Predictions are turned back to the original scale with no bias correction, so they estimate a median.
    box_cox: The Box–Cox method ({box}) picks the power <i>λ</i>, here between −2 and 2, that gives the highest likelihood to a model of
    box_cox_where: At <i>λ</i>&nbsp;=&nbsp;0 this is ln&nbsp;<i>y</i>, and <i>λ</i>&nbsp;=&nbsp;1 leaves the shape of the response as it is.
    weights: Weighted least squares gives each observation a weight <i>w</i>, ideally the inverse of its variance, and minimizes Σ<i>we</i>² ({montgomery}). With the weights on the diagonal of <i>W</i>,
    weights_where: The sums of squares of such a model are weighted likewise.
    standard_errors: Robust standard errors keep the coefficients and replace their covariance matrix ({white}) with
    standard_errors_where: Here <i>Ω</i> stands for the covariance of the errors. Each <i>F</i> test then becomes a Wald test.
    exclude: Refitting without some observations shows how far the results depend on them. It does not show that those observations are wrong.
  errors:
    hc0: HC0 puts <i>e</i>² on the diagonal of <i>Ω</i>.
    hc1: HC1 puts <i>ne</i>²/(<i>n</i>&nbsp;−&nbsp;<i>k</i>) on the diagonal of <i>Ω</i> ({mackinnon}).
    hc2: HC2 puts <i>e</i>²/(1&nbsp;−&nbsp;<i>h</i>) on the diagonal of <i>Ω</i>, where <i>h</i> is the leverage ({mackinnon}).
    hc3: HC3 puts <i>e</i>²/(1&nbsp;−&nbsp;<i>h</i>)² on the diagonal of <i>Ω</i>, where <i>h</i> is the leverage ({mackinnon}).
    newey_west: 'The Newey–West estimator ({newey}) also allows for autocorrelation: <i>Ω</i> holds the products of residuals that are <i>l</i>&nbsp;≤&nbsp;<i>L</i> rows apart, with the weight 1&nbsp;−&nbsp;<i>l</i>/(<i>L</i>&nbsp;+&nbsp;1), where <i>L</i> is 4(<i>n</i>/100)<sup>2/9</sup> rounded down.'
  selection:
    backward: Backward elimination starts from all predictors and drops one at a time.
    forward: Forward selection adds one predictor at a time.
    both: Stepwise selection may add or drop one at each step.
    all_subsets: All-subsets regression fits every combination of the predictors ({montgomery}).
    best_subset: Best-subset selection finds the model with the highest <i>R</i>² of each size, and then compares the sizes ({montgomery}).
  criteria:
    p_value: By <i>p</i>-value, a term enters or leaves when its partial <i>F</i> test passes a set threshold.
    aic: Akaike’s criterion, AIC&nbsp;=&nbsp;−2&nbsp;ln&nbsp;<i>L</i>&nbsp;+&nbsp;2<i>q</i>, weighs the likelihood <i>L</i> against the number of parameters <i>q</i>; lower is better ({akaike}).
    bic: BIC&nbsp;=&nbsp;−2&nbsp;ln&nbsp;<i>L</i>&nbsp;+&nbsp;<i>q</i>&nbsp;ln&nbsp;<i>n</i>, for likelihood <i>L</i> and <i>q</i> parameters, penalizes size more as the sample grows; lower is better ({schwarz}).
    adj_r2: Adjusted <i>R</i>²&nbsp;=&nbsp;1&nbsp;−&nbsp;(1&nbsp;−&nbsp;<i>R</i>²)(<i>n</i>&nbsp;−&nbsp;1)/(<i>n</i>&nbsp;−&nbsp;<i>k</i>) rises only if a new term lowers <i>s</i>².
    cp: Mallows’s <i>C</i><sub><i>p</i></sub>&nbsp;=&nbsp;Σ<i>e</i>²/<i>s</i>²&nbsp;−&nbsp;<i>n</i>&nbsp;+&nbsp;2<i>k</i> takes <i>s</i>² from the model with every candidate; a good subset has a small value, near <i>k</i> ({mallows}).
    press: PRESS&nbsp;=&nbsp;Σ[<i>e</i>/(1&nbsp;−&nbsp;<i>h</i>)]², with leverage <i>h</i>, sums the squared errors of predicting each observation from the others; lower is better ({allen}).
    rmse: Ranking by RMSE on held-out observations favours the model that makes the fewest large errors.
    mae: Ranking by MAE on held-out observations favours the model whose errors are smallest on average.
  assumptions:
    linearity: <b>Linearity</b> means that the form of the model fits the data.
    normality: <b>Normality</b> of the errors makes the <i>t</i> and <i>F</i> tests exact.
    constant_variance: <b>Constant variance</b> of the errors is needed for the usual standard errors.
    independence: <b>Independence</b> means that successive errors are not correlated.
    no_collinearity: <b>Multicollinearity</b>, a strong correlation among the predictors, makes coefficients unstable.
    no_outliers: One <b>outlier</b> can move a least-squares fit far.
  tests:
    reset: RESET is an <i>F</i> test of <i>ŷ</i>² and <i>ŷ</i>³ as further predictors ({ramsey}).
    lack_of_fit: The lack-of-fit <i>F</i> test sets the distance of group means from a line against the pure error among repeats ({montgomery}).
    shapiro_wilk: The Shapiro–Wilk <i>W</i> is near 1 for a normal sample ({shapiro}).
    kolmogorov_smirnov: The Kolmogorov–Smirnov statistic is <i>D</i>&nbsp;=&nbsp;max|<i>F</i><sub><i>n</i></sub>&nbsp;−&nbsp;<i>F</i><sub>0</sub>|, for the empirical distribution function <i>F</i><sub><i>n</i></sub> and a fully specified normal one <i>F</i><sub>0</sub> ({massey}).
    lilliefors: When the parameters are estimated, the largest gap between the empirical and the normal distribution function needs smaller critical values, which the Lilliefors test supplies ({lilliefors}).
    anderson_darling: The Anderson–Darling <i>A</i>² is a weighted integral of the squared gap between the empirical and the normal distribution function ({anderson}).
    jarque_bera: For skewness <i>S</i> and kurtosis <i>K</i>, JB&nbsp;=&nbsp;<i>n</i>[<i>S</i>²/6&nbsp;+&nbsp;(<i>K</i>&nbsp;−&nbsp;3)²/24] is about <i>χ</i>² with 2 degrees of freedom in a large sample ({jarque}).
    breusch_pagan: The studentized Breusch–Pagan statistic is <i>nR</i>² from the regression of <i>e</i>² on the predictors, compared with <i>χ</i>² ({breusch_pagan}; {koenker}).
    white: White’s <i>nR</i>² comes from a second-degree regression of <i>e</i>², so it needs no guess at the form of the variance ({white}).
    glejser: Glejser’s test looks for a trend in |<i>e</i>| ({glejser}).
    park: Park’s test looks for a trend in ln&nbsp;<i>e</i>² ({park}), here against predictors that it does not log.
    goldfeld_quandt: The Goldfeld–Quandt <i>F</i> is <i>s</i>² of the half with the higher fitted values over <i>s</i>² of the other half ({goldfeld}).
    durbin_watson: The Durbin–Watson statistic, Σ(<i>e</i><sub><i>i</i></sub>&nbsp;−&nbsp;<i>e</i><sub><i>i</i>−1</sub>)²/Σ<i>e</i><sub><i>i</i></sub>², is near 2 without autocorrelation ({durbin}).
    breusch_godfrey: The Breusch–Godfrey statistic is <i>nR</i>² from the regression of <i>e</i><sub><i>i</i></sub> on <i>e</i><sub><i>i</i>−1</sub> and the predictors, and stays valid with a lagged response among them ({breusch}; {godfrey}).
    runs: With <i>n</i><sub>1</sub> residuals below their median and <i>n</i><sub>2</sub> others, a random order gives 1&nbsp;+&nbsp;2<i>n</i><sub>1</sub><i>n</i><sub>2</sub>/<i>n</i> runs on average; the runs test measures the departure from that ({wald}).
    vif: It is measured by VIF&nbsp;=&nbsp;1/(1&nbsp;−&nbsp;<i>R</i><sub><i>j</i></sub>²) or its reciprocal, the tolerance, where <i>R</i><sub><i>j</i></sub>² comes from regressing predictor <i>j</i> on the others ({fox_monette}).
    bonferroni_outlier: A studentized residual follows <i>t</i> with <i>n</i>&nbsp;−&nbsp;<i>k</i>&nbsp;−&nbsp;1 degrees of freedom, and Bonferroni’s correction allows for picking the largest ({fox}).
    grubbs: Grubbs’s statistic is <i>G</i>&nbsp;=&nbsp;max|<i>e</i>&nbsp;−&nbsp;<i>ē</i>|/<i>s</i><sub><i>e</i></sub>, for residuals with mean <i>ē</i> and standard deviation <i>s</i><sub><i>e</i></sub> ({grubbs}).
    chi_square_outlier: The chi-square outlier test holds the largest squared standard score of the residuals against <i>χ</i>² with 1 degree of freedom, and is only a rough screen ({dixon}).
  accuracy:
    split: Errors on the observations that built a model are too small, so some are held back from the fit.
    validation: Validation data serve to compare models.
    test: Test data are used once, on the chosen model.
    cross_validation: Cross-validation divides the data into folds and predicts each from a model built on the others, so no observation helps to predict itself ({stone}).
    intervals: A confidence interval is for the mean response at given predictors. A prediction interval is for one new observation, and is wider.
    measures: Predictions are judged on the original scale, by MAE&nbsp;=&nbsp;Σ|<i>y</i>&nbsp;−&nbsp;<i>ŷ</i>|/<i>n</i>, its percentage form MAPE, and RMSE, the root of Σ(<i>y</i>&nbsp;−&nbsp;<i>ŷ</i>)²/<i>n</i>.
