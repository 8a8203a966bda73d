fits:
  ordinal: ordinal logistic regression
  multinomial: multinomial logistic regression

heads:
  accuracy: Classified rightly

categorical:
  ordinal:
    title: Ordinal logistic regression
    opening: "The model is an ordinal logistic regression, in which <i>Y</i> stands for {y}. Its {count} categories run from low to high: {items}."
    equations: Fitted to {n} rows, it has one equation for each threshold, which gives the log odds of being in that category or a lower one.
    direction: The coefficients are subtracted in these equations, so a positive one, with an odds ratio above 1, goes with the higher categories. The ratios compare odds, not probabilities.
    odds: the odds of a higher category of {y}
    scale: the log odds of a higher category of {y}
    group: Parameter
    note: An odds ratio is that of being above any given category.
  multinomial:
    title: Multinomial logistic regression
    opening: "The model is a multinomial logistic regression, in which <i>Y</i> stands for {y}. Its {count} categories are taken in no order: {items}. The reference is {reference}."
    equations: Fitted to {n} rows, it has one equation for each other category, which gives the log odds of that category against the reference.
    direction: An odds ratio above 1 means that a category becomes likelier relative to the reference, though its own probability need not rise.
    odds: the odds of {level} against {reference}
    scale: the log odds of {level} against {reference}
    group: Category
    note: Each category is compared with {reference}.
  ratio: odds ratio
  interaction: The interaction shows in {odds}.
  shares_only: With no predictors, the model gives each category of {y} its share of the rows.
  empty:
    one: The category {items} has no rows here, so it is left out.
    many: The categories {items} have no rows here, so they are left out.
  rare:
    one: The category {items} has fewer than {least} rows, so the estimates that concern it are imprecise and their p-values rough. Joining it to a like category would help.
    many: The categories {items} each have fewer than {least} rows, so the estimates that concern them are imprecise and their p-values rough. Joining like categories would help.
  references:
    one: The predictor’s reference category is {items}.
    many: The predictors’ reference categories are {items}.
  limits: The limits form a {level} Wald interval for the odds ratio.
  held: Each odds ratio below holds with the other predictors fixed.
  unread: The table also gives the odds ratios of {items}, for which there is evidence too.
  unproven: The likelihood-ratio test gives no evidence for {items}, whose odds ratios are therefore not interpreted.
  explained: Nagelkerke’s pseudo-<i>R</i>² is {r2}, on a scale from 0 to 1; it measures the gain in likelihood, and is not a share of variance.
  fit_note: −2LL is minus twice the log-likelihood. The null model has no predictors. The three pseudo-<i>R</i>² are named after their authors.
  headings:
    figure: Probabilities of the categories
    tests: Tests of the model and its terms
    goodness: Goodness-of-fit tests
    parallel: Parallel lines
  heads:
    thresholds: Threshold
    locations: Location
    z: <i>z</i>
    chi: <i>χ</i>²
    ratio: Odds ratio
    test: Test
    "null": −2LL, null
    fitted: −2LL
    cox_snell: Cox and Snell
    nagelkerke: Nagelkerke
    mcfadden: McFadden
  separation:
    complete: "The separation is complete: the predictors tell the category of every row without error, so no finite estimates exist."
    partial:
      one: "There is separation: some category never occurs at certain values of the predictors, so {items} has no finite estimate."
      many: "There is separation: some category never occurs at certain values of the predictors, so {items} have no finite estimates."
    tests: The other estimates stand, and each term still has its likelihood-ratio test, though the p-value of a separating term is rough.
    advice: Check that no predictor is made from the response; then join rare categories, leave out the separating predictor, or add data.
    predictions: Because of the separation, a probability of 0% or 100% says only that the data held no case to the contrary.
  sizes:
    range: As {x} goes from {start} to {end}, the probability that {y} is {up} rises from {up_before} to {up_after}, while that of {down} falls from {down_before} to {down_after}.
    levels: The probability that {y} is {up} is {up_after} for {x} {end}, against {up_before} for {start}; that of {down} is {down_after}, against {down_before}.
    range_brief: As {x} goes from {start} to {end}, the probability that {y} is {up} rises from {up_before} to {up_after}.
    levels_brief: The probability that {y} is {up} is {up_after} for {x} {end}, against {up_before} for {start}.
  figure:
    caption: Probability of each category of {y} in {model}
    axis: Probability
    about: "{figure} shows how the probability of each category of {y} varies with {items}."
    averaged: Each probability is a mean over all the rows, which keep their own values of the other predictors.
    crossed: The model has an interaction with {items}, so this mean pattern need not hold for every row.
    commonest: Only the {count} commonest categories are drawn.
  terms:
    caption: Likelihood-ratio tests of the terms of {model}
    about: "{table} tests each term by comparing the model with and without it, and the conclusions rest on these tests."
    clear:
      one: At the {alpha} level, {items} is significant.
      many: At the {alpha} level, {items} are significant.
    none: At the {alpha} level, no term is significant.
    only_term: No single coefficient of {items} is significant by Wald’s test; the conclusion follows the likelihood-ratio test, which is.
    only_wald: Wald’s test finds {items} significant, but the likelihood-ratio test of the whole term does not, and the conclusion follows the latter.
  goodness:
    caption: Goodness-of-fit tests of {model}
    pearson: Pearson
    deviance: Deviance
    about: "{table} compares the observed and expected counts of each category in the {count} distinct combinations of the predictors, with H<sub>0</sub> that the model fits."
    passed: Neither test rejects H<sub>0</sub> at the {alpha} level, so there is no evidence of a lack of fit.
    failed: H<sub>0</sub> is rejected at the {alpha} level by at least one test, so the model misses something, such as an interaction or a curve, and its estimates should be read with care.
    sparse: However, {share} of the expected counts are below {least}, so these statistics do not follow the chi-square distribution and decide nothing about the fit.
    brief: A goodness-of-fit test shows that the model misses part of the pattern in the data.
  parallel:
    name: Parallel lines
    caption: Test of parallel lines for {model}
    all: Whole model
    about: The model assumes that each coefficient is the same at every threshold (parallel lines, or proportional odds). {table} tests this as H<sub>0</sub>, at the {alpha} level.
    score: The model with free coefficients has no valid estimate on these data, so the score test stands in for the likelihood-ratio test. With few rows in a category, it rejects too readily.
    likelihood_ratio_note: "Likelihood-ratio test of the whole model: −2 log likelihood is {parallel} with parallel lines and {general} with free coefficients."
    score_note: The whole model has a score test.
    by_term: Each term has a score test of its own coefficients.
    passed: H<sub>0</sub> is not rejected ({test}), so there is no evidence against using one odds ratio for all thresholds.
    failed: H<sub>0</sub> is rejected ({test}), so the assumption does not hold.
    differing: The coefficients of {items} differ between the thresholds.
    consequence: One odds ratio then only summarizes ratios that differ between thresholds, the probabilities may be off, and a term that acts in opposite ways at two thresholds can seem not to matter.
    agrees: A multinomial model, which does not make this assumption, finds the same terms significant.
    gained: A multinomial model, which does not make this assumption, does find evidence for {items}, so the ordinal model’s lack of it should not be relied on.
    lost: The evidence for {items} does not hold in a multinomial model, which does not make this assumption but has less power.
    advice: The sizes of the effects are better reported from a multinomial logistic regression.
    see: The sizes of the effects are better read from {model}, which is multinomial.
    untested: Because of the separation, the assumption of parallel lines cannot be tested.
    brief_passed: There is no evidence against the assumption of parallel lines ({p}).
    brief_failed: The assumption of parallel lines fails ({p}), so each odds ratio only summarizes ratios that may differ between thresholds.
  thesis:
    parallel: Test of parallel lines
    goodness: Goodness-of-fit tests
    caption: Parameter estimates of {model}
    table: "{table} gives the estimates, each with Wald’s test and its odds ratio, Exp(B)."
    df: Each Wald statistic has one degree of freedom.
    heads: {b: B, error: Std. Error, wald: Wald, sig: Sig., exp: Exp(B), lower: Lower, upper: Upper}

categories:
  heading: Classification
  coefficient: "{term} for “{level}”"
  probability: Probability
  likeliest: Likeliest
  captions:
    alone: Classification by {model}
    train: Classification of the training rows by {model}
    cross_validation: Classification by {model} in cross-validation
    validation: Classification of the validation rows by {model}
    test: Classification of the test rows by {model}
  tables:
    train: In {table}, each row is predicted to be in its likeliest category.
    cross_validation: In {table}, each of {folds} folds is classified by a model that was fitted without it.
    validation: "{table} classifies the validation rows, which the model was not fitted on."
    test: "{table} classifies the test rows, which took no part in fitting or choosing the model."
  rows:
    alone: the rows
    train: the training rows
    cross_validation: the rows in cross-validation
    validation: the validation rows
    test: the test rows
  better: The model classifies {accuracy} of {rows} rightly, against {majority} for always guessing the commonest category.
  no_better: The model classifies {accuracy} of {rows} rightly, which is no better than the {majority} of always guessing the commonest category.
  never:
    one: The category {items} is never the likeliest, so no row is predicted to be in it.
    many: The categories {items} are never the likeliest, so no row is predicted to be in them.
  in_sample: These are the rows that the model was fitted on, so it may do less well on new ones.
  which_better: Higher is better for the share classified rightly, and lower for the other measures.
  held_out_reading: For categories, the measure is the share of rows classified rightly. One that is much lower on held-out rows marks a model that follows its own rows too closely.
  new:
    one: "{table} gives the probability of each category of {response} for one new case."
    many: "{table} gives the probability of each category of {response} for {count} new cases."
  case: For {where}, the likeliest category of {y} is {level}, with a probability of {chance}.
  predicted:
    one: The probabilities of the categories of {y} were sought for one new case.
    many: The probabilities of the categories of {y} are tabled for {count} new cases.

theory:
  headings:
    categorical: Logistic regression with several categories
  fits:
    ordinal: "Ordinal logistic regression models a response <i>Y</i> whose categories have an order, through the odds of being in category <i>j</i> or a lower one ({fox}):"
    ordinal_where: Each threshold <i>θ</i> belongs to one cut between categories, while the coefficients of the <i>m</i> predictors are shared. So exp(<i>β</i>) is the odds ratio of a higher category for one more unit of a predictor.
    multinomial: "Multinomial logistic regression models a response <i>Y</i> whose categories need have no order, by comparing each category <i>j</i> with the first ({fox}):"
    multinomial_where: Each category has its own coefficients for the <i>m</i> predictors, and exp(<i>β</i>) is the odds ratio of that category against the reference for one more unit of a predictor.
  categorical:
    parallel: The test of parallel lines compares this model with one that has its own coefficients at each threshold.
    tests: The parameters are estimated by maximum likelihood. The likelihood-ratio test of a term, or of all terms together, is the fall in −2 log likelihood that it brings, which is compared with the chi-square distribution. Wald’s test divides one coefficient by its standard error ({hosmer}).
    goodness: Pearson’s statistic and the deviance test the fit, by comparing observed with expected counts.
    pseudo: The pseudo-<i>R</i>² of Cox and Snell, Nagelkerke and McFadden each compare the model’s likelihood with that of a model without predictors.
  accuracy:
    categories: A classification table sets each row’s category against its likeliest one. The share classified rightly is judged against always guessing the commonest category.

groups:
  scale:
    ordinal: The coefficients are on the scale of the log odds of a higher category.
    multinomial: The coefficients are on the scale of the log odds of a category against the reference.

tutorial:
  headings:
    categories: From the equations to probabilities
  categories:
    row: Take {row}, where {given}.
    ordinal: Number the categories {items}. First add each coefficient times its predictor to get <i>η</i>. With each threshold <i>θ</i>, this gives the probability of that category or a lower one.
    differences: The first of these is already the probability of category 1. Each other category’s is the difference of two neighbours, the last of which is 1.
    multinomial: Number the categories {items}. First work out each equation, which gives the log odds <i>η</i> of its category against category 1.
    shares: The probabilities add up to 1, which fixes that of the reference. Each other one is its odds times that.
  exercises:
    categories:
      row:
        ask: For {row}, {given}. Work out the probability of each category.
        answer: The steps are those of the worked row.
      ratio:
        ask: The coefficient of {term} is {b}. What is its odds ratio?
        answer: Raise <i>e</i> to the power of the coefficient.
      pseudo:
        ask: Work out McFadden’s pseudo-<i>R</i>² from the two values of −2 log likelihood.
        answer: It is the share by which the predictors lower the null model’s value.
      ordinal_idea:
        ask: What would become of the coefficients if the categories were listed from high to low?
        answer: Each would change its sign, and each odds ratio would become its reciprocal. The tests and the probabilities would stay the same.
      multinomial_idea:
        ask: What would change if another category were the reference?
        answer: The coefficients and their Wald tests would, since they compare other pairs of categories. The likelihood-ratio tests and the probabilities would stay the same.
      codes:
        ask: Why not number the categories 1, 2, 3 and fit a straight line by least squares?
        answer: The numbers would be only codes. A line would take the steps between them as equal amounts, and would predict values that are no category.

rubric:
  ask:
    odds_ratio: What is the odds ratio of {term} in {model}?
    omnibus: What is the likelihood-ratio statistic of {model} against the model without predictors?
    nagelkerke: What is Nagelkerke’s pseudo-R² of {model}?

class:
  mistakes:
    lower_categories: This is the figure for the lower categories. Check the order of the categories, and that a positive coefficient goes with the higher ones.
  task:
    model:
      ordinal: From low to high, the categories are {items}. A positive coefficient goes with the higher ones.
      multinomial: The categories are {items}, and the first is the reference.

r_code:
  classified: The observed categories against the likeliest ones.
  categories:
    estimates: The estimates with Wald’s tests and odds ratios, then the omnibus test and the pseudo R-squared.
    terms: The likelihood-ratio test of each term.
    goodness: Pearson’s and the deviance’s test of the fit. They hold only if few expected counts are below 5.
    unordered: The same terms in a multinomial model, which does not assume parallel lines.
    redundant: multinom() would share an effect among terms that make each other up, so the later ones are left out.
    refitting: So that a selection refits this kind of model as it does any other.
    aliased: A column that the others make up gets a coefficient of zero, which predict() needs.
    parallel: The test of parallel lines, for the whole model and for each term.
  helpers:
    classified: The classification table, with the share of rows that it has right and that of the commonest category.
    with_zeros: The coefficients, with a zero for each column that polr() left out.
    exact_errors: The standard errors. Those of summary() are rough when a predictor has large values.
    wald_table: Each estimate with Wald’s test, its interval and its odds ratio.
    likelihood_summary: The model against one without predictors.
    goodness_of_fit: Observed against expected counts, for each distinct row of predictors.
    parallel_lines: Score tests of equal slopes at every threshold. With free = TRUE, the first row is the likelihood-ratio test.
    mean_probabilities: The mean probability of each category, if every row had this value in one column.
