thesis:
  symbols:
    chi: <i>χ</i>²
  heads:
    chi_table: <i>χ</i>²<sub>table</sub>
    chi: Chi-square
    block: Block
    minus_2ll: −2 Log likelihood
    cox_snell_r2: Cox &amp; Snell R&nbsp;Square
    nagelkerke_r2: Nagelkerke R&nbsp;Square
    mcfadden_r2: McFadden R&nbsp;Square
    df1: df1
    df2: df2
  blocks:
    title: Overall model fit
    caption: −2 log likelihood before and after the independent variables enter {model}
    caption_alone: −2 log likelihood before and after the independent variables enter
    before: Block 0, without the independent variables
    after: Block 1, with the independent variables
    about: The smaller its −2 log likelihood (−2LL), the better a model fits the data. {table} compares the model before and after the independent variables enter.
    significant: The −2LL falls from {before} to {after}. The omnibus test finds this fall of {fall} significant ({p}), so the independent variables improve the fit.
    not_significant: The −2LL goes from {before} to {after}. Any added variable lowers it somewhat, and the omnibus test does not find this fall of {fall} significant ({p}), so there is not enough evidence that the independent variables improve the fit.
  fitting:
    caption: Model fitting information of {model}
    caption_alone: Model fitting information
    before: Intercept Only
    after: Final
  pseudo_table:
    caption: Pseudo R-Square of {model}
    caption_alone: Pseudo R-Square
  omnibus:
    title: Simultaneous test (omnibus test)
    caption: Omnibus test of the coefficients of {model}
    caption_alone: Omnibus test of the model’s coefficients
    purpose: 'The omnibus test examines H<sub>0</sub>: every β<sub><i>j</i></sub>&nbsp;=&nbsp;0, that the independent variables together have no effect on {y}.'
    from_zero: As the model has no constant, the omnibus test compares it with a model in which every coefficient is zero, and not with one that has only a constant.
    rejected_from_zero: At least one coefficient differs from zero.
    kept_from_zero: There is not enough evidence that any coefficient differs from zero.
    single: With one independent variable, the omnibus test is the same as the test of that variable.
    rule: H<sub>0</sub> is rejected if <i>χ</i>²&nbsp;&gt;&nbsp;<i>χ</i>²<sub>table</sub>, or equally if the significance is below {alpha}.
    limit: With α&nbsp;=&nbsp;{alpha} and df&nbsp;=&nbsp;{df}, <i>χ</i>²<sub>table</sub> is {limit}.
  pseudo:
    title: Coefficient of determination (pseudo-<i>R</i>²)
    about: A model that is fitted by maximum likelihood has no ordinary <i>R</i>², so {table} gives pseudo-<i>R</i>² values. Cox and Snell’s cannot reach 1, and Nagelkerke’s rescales it to run from 0 to 1.
    reading: Nagelkerke’s <i>R</i>² is {r2}. It is often read as {percent} explained and {rest} unexplained, but it measures how much the independent variables improve the prediction of {y}, and is not a true share of variation.
    caution: The figure rests on the likelihood and not on sums of squares, so it cannot be compared with the <i>R</i>² of a linear regression.
    brief: As {table} shows, this model’s Nagelkerke <i>R</i>² is {r2}.
    from_zero: As the model has no constant, these values are measured against a model in which every coefficient is zero, and cannot be compared with the usual ones.
  terms:
    title: Partial tests
    caption: Test of each variable in {model}
    caption_alone: Test of each variable
    likelihood_ratio: likelihood-ratio test
    purpose: Each variable is tested with the {test}, which compares the model with and without it, under the H<sub>0</sub> that it has no effect on {y}. H<sub>0</sub> is rejected if the significance is below {alpha}.
    one_tailed: 'For {items} the test is one-tailed: the significance is one-sided, and H<sub>0</sub> is rejected only in the direction hypothesized.'
    by_wald: '{item} (Wald test)'
    note: The figures are those of the {test}.
    wald_note: The figures are those of the {test}. A row that is marked as a Wald test has the square of the coefficient over its standard error.
    beyond: For {items}, the significance is below {alpha}, so H<sub>0</sub> is rejected.
    within: For {items}, the significance is above {alpha}, so H<sub>0</sub> is not rejected.
    backward: For {items}, the coefficient is not on the side that was hypothesized, so H<sub>0</sub> is not rejected.

classified:
  observed: Observed
  predicted: Predicted
  right: Correct
  overall: Overall
