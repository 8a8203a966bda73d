findings:
  explained: The model accounts for {percent} of the variation in {response}.

theory:
  headings:
    inference: Tests and goodness of fit
  fits:
    ols: Least squares minimizes the sum of the squared residuals <i>e</i>, the differences between <i>y</i> and its fitted value <i>ŷ</i>. With design matrix <i>X</i>, the estimates <i>b</i> and the error variance <i>s</i>² are
    cochrane_orcutt: If each error is correlated by <i>ρ</i> with the one before, the Cochrane–Orcutt method ({cochrane}) applies least squares to the differences
    cochrane_orcutt_where: The slope of each residual on the one before gives <i>ρ</i>, and the two steps are repeated until it settles. The first observation is lost.
    line: Least squares minimizes the sum of the squared residuals <i>e</i>, the differences between <i>y</i> and its fitted value <i>ŷ</i>. It estimates the error variance by <i>s</i>²&nbsp;=&nbsp;Σ<i>e</i>²/(<i>n</i>&nbsp;−&nbsp;2), and the coefficients by
  inference:
    t: A coefficient is tested by <i>t</i>&nbsp;=&nbsp;<i>b</i>/SE(<i>b</i>), its ratio to its standard error, with <i>n</i>&nbsp;−&nbsp;<i>k</i> degrees of freedom. It is significant if its <i>p</i>-value is below the significance level <i>α</i>.
    f: '<i>R</i>² is the share of the variation around the mean <i>ȳ</i> that the model accounts for, and <i>F</i> tests all slopes together:'
    from_zero: Without an intercept, variation is measured from zero, and the 1 is dropped from <i>k</i>&nbsp;−&nbsp;1 and <i>n</i>&nbsp;−&nbsp;1.
    nested: 'A model is tested against a larger one that contains it by the partial <i>F</i> test: the fall in Σ<i>e</i>² for each added coefficient, over <i>s</i>² of the larger model.'
    f_line: '<i>R</i>² is the share of the variation around the mean <i>ȳ</i> that the line accounts for, and <i>F</i> tests whether that share is more than chance:'
    f_where: The predicted <i>R</i>² replaces Σ<i>e</i>² by PRESS, the sum of squared errors when each observation is predicted from the others.
    f_line_where: The predicted <i>R</i>² replaces Σ<i>e</i>² by PRESS, the sum of squared errors when each observation is predicted from the others.
  influence:
    rows: An observation is unusual if its studentized residual or its leverage is large. Cook’s distance ({cook}) and DFFITS ({belsley}) measure how far it moves the fit.
