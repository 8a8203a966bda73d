thesis:
  selection:
    start: Starting model
    add: '{term} entered'
    drop: '{term} removed'
    caption: Model summary at each step in selecting {model}
    excluded: '{table} shows what each term that was not selected would give if it alone were added to {model}.'
    excluded_caption: Variables excluded from {model}
    classical: The tests in this table do not use robust standard errors.
    would_enter: The significance of {items} is below {alpha}; even so, the rule of selection ended at this model.
    none_would_enter: No significance value is below {alpha}, so none of them would add significantly to the model.
  regression:
    caption: Coefficients of {model}
    caption_alone: Coefficients
  t:
    title: Partial tests (<i>t</i> tests)
    rule: H<sub>0</sub> is rejected if the absolute <i>t</i> exceeds <i>t</i><sub>table</sub>, or equally if the significance is below {alpha}.
    limit: For a two-sided test with α&nbsp;=&nbsp;{alpha} and {n}&nbsp;−&nbsp;{used}&nbsp;=&nbsp;{df} degrees of freedom, <i>t</i><sub>table</sub> is {limit}.
    by_f: A variable with several coefficients has them tested together, by a partial <i>F</i> test.
    table: The results are in {table}.
    caption: <i>t</i> tests of {model}
    significant: Significant
    not: Not significant
    untested: Not testable
    caption_alone: Results of the <i>t</i> tests
    one_tailed: 'For {items} the test is one-tailed, with {df} degrees of freedom: <i>t</i><sub>table</sub> is {limit}, the significance is one-sided, and H<sub>0</sub> is rejected only in the direction hypothesized.'
    control: Control
    either:
      value: <i>t</i> or <i>F</i>
      limit: Table value
    opposite: Significant, opposite sign
    others:
      whole:
        significant: Outside the hypotheses, a significant effect was found for {items}.
        not: No significant effect was found for {items}.
      part:
        significant:
          one: The term for {items} is significant, and must be read with the rest of the model.
          many: The terms for {items} are significant, and must be read with the rest of the model.
        not:
          one: The term for {items} is not significant, but that is no test of the variable’s whole effect.
          many: The terms for {items} are not significant, but that is no test of a variable’s whole effect.
      control:
        significant: Among the controls, a significant effect was found for {items}.
        not: Among the controls, no significant effect was found for {items}.
    purpose:
      one: The <i>t</i> test examines H<sub>0</sub>:&nbsp;β&nbsp;=&nbsp;0, that the independent variable has no effect on {y}.
      many: For each independent variable, the <i>t</i> test examines H<sub>0</sub>:&nbsp;β<sub><i>j</i></sub>&nbsp;=&nbsp;0, that it has no effect on {y} when the others are held constant.
    of: The term tested here is {x}.
    moderator: Moderator
    all_terms: '{x}, all terms'
    elsewhere: The decision on {items} still rests on {models}, since here a variable’s own coefficient cannot be read alone.
    by_rule:
      beyond: For {items}, {statistic} exceeds {limit} and the significance is below {alpha}, so H<sub>0</sub> is rejected.
      within: For {items}, {statistic} is below {limit} and the significance is above {alpha}, so H<sub>0</sub> is not rejected.
      backward: For {items}, <i>t</i> is not on the side that was hypothesized, so H<sub>0</sub> is not rejected.
  f:
    title: Simultaneous test (<i>F</i> test)
    rule: H<sub>0</sub> is rejected if <i>F</i>&nbsp;&gt;&nbsp;<i>F</i><sub>table</sub>, or equally if the significance is below {alpha}.
    limit: With α&nbsp;=&nbsp;{alpha} and {df1} and {df2} degrees of freedom, <i>F</i><sub>table</sub> is {limit}.
    table: The result is in {table}.
    caption: ANOVA of {model}
    undefined: <i>F</i> is undefined for this model, so no decision can be reached.
    caption_alone: Result of the <i>F</i> test (ANOVA)
    rejected: Together, the independent variables have a significant effect on {y}.
    kept: Together, the independent variables have no significant effect on {y}.
    purpose: 'The <i>F</i> test examines H<sub>0</sub>: every β<sub><i>j</i></sub>&nbsp;=&nbsp;0, that the independent variables together have no effect on {y}.'
  f_single:
    title: Test of the model (<i>F</i> test)
    same: With one independent variable, the <i>F</i> test of the model is equivalent to the test of that variable.
    rejected: The model explains {y} better than the mean does.
    kept: There is not enough evidence that the model explains {y} better than the mean does.
  f_from_zero:
    title: Test of the model (<i>F</i> test)
    rejected: The model predicts {y} better than zero does.
    kept: There is not enough evidence that the model predicts {y} better than zero does.
    purpose: 'As the model has no constant, the <i>F</i> test examines H<sub>0</sub>: every coefficient is zero, which is to predict zero for {y} always.'
  determination:
    title: Coefficient of determination (<i>R</i>²)
    caption: Summary of {model}
    explained: An <i>R</i>² of {r2} means that the model explains {percent} of the variation in {y}, and leaves the other {rest} unexplained.
    adjusted: Allowing for the number of independent variables, the adjusted <i>R</i>² is {adj_r2}.
    adjusted_negative: The adjusted <i>R</i>² is negative ({adj_r2}), so the model explains no more than chance would be expected to.
    caption_alone: Model summary
    table: The model’s fit is given in {table}.
    overfitted: The predicted <i>R</i>², for which each observation is predicted from all the others, is only {r2}.
    brief: As {table} shows, this model explains {percent} of the variation in {y}.
    with_f: Coefficient of determination (<i>R</i>²) and <i>F</i> test
  contributions:
    title: Effective and relative contributions
    about: A variable’s effective contribution is its part of <i>R</i>², found as its Beta times its correlation with the dependent variable. Its relative contribution is that part divided by <i>R</i>². Both are given in {table}.
    caption: Effective and relative contributions in {model}
    rows: The correlations are those of the {n} observations in the model.
    summed: A variable with several coefficients has the sum of their contributions.
    largest: The largest comes from {x}, with an effective contribution of {effective} and a relative one of {relative}.
    negative: The contribution is negative for {items}, where the coefficient and the correlation have opposite signs because the independent variables are correlated (suppression).
    not_shares: A negative value does not mean that the variable lowers <i>R</i>²; it shows that this model’s contributions cannot be read as separate shares.
    unproven: Since the <i>F</i> test is not significant, this <i>R</i>² may be due to chance, and the contributions are not ranked.
    caption_alone: Effective and relative contributions
  heads:
    model: Model
    standardized: Standardized Coefficients
    beta: Beta
    beta_in: Beta In
    f: <i>F</i>
    sig_change: Sig. F Change
    partial: Partial Correlation
    sum_sq: Sum of Squares
    mean_sq: Mean Square
    r: <i>R</i>
    r2: R Square
    adj_r2: Adjusted R&nbsp;Square
    r2_change: R&nbsp;Square Change
    sigma: Std. Error of the Estimate
    correlation: Correlation (<i>r</i>)
    effective: Effective contribution
    relative: Relative contribution
  rows:
    regression: Regression
    residual: Residual
    total: Total
  notes:
    predictors: 'Predictors: constant, {items}.'
    from_zero: 'Predictors: {items}, with no constant; sums of squares are measured from zero.'
