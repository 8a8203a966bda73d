form:
  labels:
    effects: Effects
  effects: {unit: Of each unit, time: Of each period, both: Of both}

rubric:
  ask:
    chow: What is the F statistic of the Chow test for {model}?
    hausman: What is the statistic of the Hausman test for {model}?
    lagrange_multiplier: What is the statistic of Breusch and Pagan’s Lagrange multiplier test for {model}?
    panel_fit: Which fit do the tests pick for {model}?

class:
  task:
    model:
      panel_effects:
        unit: The effects are those of the units.
        time: The effects are those of the periods. In place of <code>pwfdtest</code>, Wooldridge’s test regresses each residual on the one before it in its unit, and tests a slope of 0 with errors clustered by unit (HC0).
        both: The effects are those of both the units and the periods. In place of <code>pwfdtest</code>, Wooldridge’s test regresses each difference of the fixed-effects residuals on the one before it in its unit, and tests a slope of −0.5 with errors clustered by unit (HC0).
      two_way_errors: If the panel is unbalanced, multiply <code>vcov()</code> of the random-effects fit by its idiosyncratic variance, which <code>plm</code> leaves out.
      swamy_arora: Estimate the variances of random effects by Swamy and Arora’s method.
      panel_choice: >-
        Fit the common (<code>"pooling"</code>), fixed-effects (<code>"within"</code>) and random-effects
        (<code>"random"</code>) models, and run the Chow (<code>pFtest</code>), Hausman (<code>phtest</code>) and Lagrange
        multiplier (<code>plmtest(type = "bp")</code>) tests. Pick fixed effects if Chow and Hausman both reject; otherwise
        random effects if Chow or the Lagrange multiplier test rejects; otherwise the common model. Answer for the one that you pick.
    defined:
      panel_r2: Give <i>R</i>² as <code>plm</code> does. For fixed effects that is the within <i>R</i>², which does not count what the intercepts explain.
      panel_t: Use <i>t</i> and <i>F</i> tests for random effects too, as <code>lmtest::coeftest()</code> and <code>plm::pwaldtest(test = "F")</code> do. <i>F</i> tests the slopes only.
      panel_vif: Take the VIF from <code>lm()</code> with the same terms, since a fixed-effects fit has no intercept.
  mistakes:
    r2_with_effects: This <i>R</i>² counts what the intercepts explain. The question asks for the within <i>R</i>².
    clustered_for_classical: This rests on clustered standard errors, and the question asks for the classical ones.
    of_pooled: This is from the common model, which the tests do not pick.
    of_fixed_effects: This is from the fixed-effects model, which the tests do not pick.
    of_random_effects: This is from the random-effects model, which the tests do not pick.

r_code:
  panel:
    picked: The fit that the tests below pick
    pooled: The common (pooled) model
    fixed_effects: Fixed effects. In the second table, the intercept is the mean of the rows' intercepts
    random_effects: Random effects. summary() tests by z, and the report by t, as in the second table
    tests: The tests that choose among the fits
    own: The F test of each of the model's terms, its intercepts, and its AIC and BIC
    checks: "The panel's own checks: one variance in all units, serial correlation, and dependence between units"
    clustered: The same model with standard errors that are clustered by unit
  helpers:
    fit_panel: A fit by plm(), kept with its rows so that predict() and AIC() work on it
    random_by_hand: Random effects where plm() stops, and two-way ones on an unbalanced panel, for which it leaves the errors' variance out of the covariance matrix
    swamy_arora: The variances of random effects by Swamy and Arora's method, as ercomp()
    panel_r2_change: What these columns add to the R-squared of the transformed rows
    pick_panel: The fit that the Chow, Hausman and Lagrange multiplier tests pick
    auxiliary_hausman: Hausman's hypothesis by an auxiliary regression, as phtest(method = "aux")
    panel_errors: The coefficients with the constant, and their covariance. Clustered by unit, that of the slopes is vcovHC(type = "sss")
    panel_table: t tests and intervals
    panel_f: Wald's F test of these coefficients; by default, of all slopes
    panel_f_added: The F test of a term after all others, except the interactions that contain it
    panel_nested: Wald's F test of what the full model adds
    panel_effects: Each unit's or period's effect, as fixef() and ranef() give it, and what an interval needs of it
    panel_intercepts: The units' or periods' intercepts; of many, the highest and the lowest
    predict_panel: Predictions. A unit or period that the fit has not seen gets the average intercept
    panel_likelihood: The normal log-likelihood; for random effects, at the estimated shares of the variances
    bartlett_by_unit: Bartlett's test, among the units whose residuals vary
    wooldridge_test: Wooldridge's test of the residuals' autocorrelation, which is -0.5 after differencing if the errors have none
    pesaran_test: Pesaran's CD test, as pcdtest(), but quick for many units

comparison:
  cautions:
    other_intercepts: These models treat the intercepts of units and periods differently, so each <i>R</i>² is a share of different variation. No measure of fit shows whether such effects are related to the predictors; the Hausman test does.
