paths:
  equation_name: '{number}'
  headings:
    title: Path analysis
    structure: The path diagram
    indirect: Indirect effects
    total: Total effects and mediation
    by_hand: The effects by hand
  heads:
    route: Route
    pair: Effect
    effect: Indirect effect
    sobel: Sobel’s test
    z: <i>z</i>
    bootstrap: '{level} bootstrap interval'
    r2: <i>R</i>²
    residual: Residual path (<i>e</i>)
    direct: Direct
    indirect: Indirect
    raw: Unstandardized
    standardized: Standardized
  introduction:
    one: The path analysis relates {x} to {y}, with {z} as the mediator. Its {count} equations are one system.
    many: The path analysis relates {x} to {y}, with {z} as the mediators. Its {count} equations are one system.
  shared_rows: All of them are fitted to the same {n} observations, which are complete in every variable.
  then: ' and then '
  evidence: '<i>B</i>&nbsp;=&nbsp;{b}; {level} bootstrap interval {lower} to {upper}'
  interval: '[{lower}, {upper}]'
  one_tailed:
    positive: ≥&nbsp;{limit}
    negative: ≤&nbsp;{limit}
    evidence: '<i>B</i>&nbsp;=&nbsp;{b}; one-sided {level} bootstrap interval {limit}'
  diagram:
    opening: '{figure} joins the equations, with each arrow’s standardized coefficient.'
    caption: Path diagram with standardized coefficients and residual paths (<i>e</i>); a solid arrow with * is significant at {alpha}, and a dotted one is not
    caption_without_controls: Path diagram without the controls, with standardized coefficients and residual paths (<i>e</i>); a solid arrow with * is significant at {alpha}, and a dotted one is not
    control: '{variable}, control'
    alt: 'A path diagram with these arrows: {items}.'
  all_clear: Every path is significant.
  unclear:
    one: The path {items} is not significant.
    many: The paths {items} are not significant.
  unclear_but_controls:
    one: Leaving the controls aside, the path {items} is not significant.
    many: Leaving the controls aside, the paths {items} are not significant.
  equations: With every variable standardized, the structural equations are
  residuals:
    caption: Explained variation and residual path of each equation
    about: A residual path, <i>e</i>&nbsp;=&nbsp;√(1&nbsp;−&nbsp;<i>R</i>²), stands for all that an equation leaves out ({table}).
    total: The total <i>R</i>², which is 1 less the product of the squared residual paths, is {r2}.
    caution: It describes the equations together, and is not the explained share of {y}.
  indirect:
    multiplied: For example, the effect along {route} is {product}&nbsp;≈&nbsp;{b}, or with standardized coefficients {standardized}&nbsp;≈&nbsp;{beta}.
    caption: Indirect effects, with Sobel’s test and the bootstrap interval
    about: An indirect effect is the product of the unstandardized coefficients along its route ({table}). It is significant if its {level} percentile bootstrap interval, from {draws} resamples, does not contain zero.
    grouped: Since the table is large, its observations were dealt at random into {groups} groups, and the groups were resampled.
    star: '* The bootstrap interval does not contain zero.'
    fewer: Some resamples could not estimate every path, so an interval rests on as few as {count}.
    clear:
      one: The indirect effect along {items} is significant.
      many: The indirect effects along {items} are significant.
    unclear:
      one: The interval for {items} contains zero, so there is not enough evidence of that indirect effect.
      many: The intervals for {items} contain zero, so there is not enough evidence of those indirect effects.
    one_tailed:
      one: '{items} is one-tailed, and is decided by the one-sided limit in the table of hypotheses.'
      many: '{items} are one-tailed, and are decided by the one-sided limits in the table of hypotheses.'
    agrees: Sobel’s test gives the same verdict.
    differs: Sobel’s test gives the other verdict on {items}. The bootstrap decides, since Sobel’s test takes a product of coefficients as normal, which it seldom is.
  borderline:
    one: The interval for {items} ends so near zero that other resamples could change its verdict.
    many: The intervals for {items} end so near zero that other resamples could change their verdicts.
  total:
    star: '* Significant at {alpha}: a direct effect by its <i>t</i> test, and the others by their bootstrap intervals.'
    caption: Direct, indirect and total effects
    about: A total effect is the direct effect plus every indirect one ({table}).
    no_path: A dash means that the model has no direct path.
    clear: The total effect of {x} on {y} is significant ({evidence}).
    unclear: The total effect of {x} on {y} is not significant ({evidence}).
  mediation:
    full_no_total: The direct effect of {x} on {y} is not significant, a pattern known as full mediation by {z}, though the total effect is not significant either.
    offsetting: The effect of {x} on {y} is positive through {up}, but negative through {down}. These routes offset each other (inconsistent mediation), and the total effect is not significant.
    opposing: The effect of {x} on {y} is positive through {up}, but negative through {down}. Although these routes run against each other (inconsistent mediation), the total effect is significant.
    none: There is not enough evidence that the effect of {x} on {y} runs through {z}.
    partial: The direct effect of {x} on {y} is significant as well as an indirect one, so the mediation by {z} is partial.
    competitive: The direct effect of {x} on {y} is significant and runs against an indirect one, so the mediation by {z} is partial and competitive.
    full: The direct effect of {x} on {y} is not significant, a pattern known as full mediation by {z}.
    assumed: The model has no direct path from {x} to {y}, so it cannot tell whether the mediation by {z} is full or partial.
    undecided: The direct effect of {x} on {y} is undecided, so the mediation by {z} cannot be called full or partial.
    one_tailed: The kind of mediation between {x} and {y} is left open, since one of the effects is significant only by a one-tailed test.
    not_proof: That does not prove that there is no direct effect; a larger sample might show one.
  summed:
    clear: The sum of the indirect effects of {x} on {y} is significant ({evidence}).
    unclear: The sum of the indirect effects of {x} on {y} is not significant ({evidence}).
  one_row:
    lost: Without {rows}, the direct effect of {x} on {y} ceases to be significant.
    gained: Without {rows}, the direct effect of {x} on {y} becomes significant.
    reversed: Without {rows}, the direct effect of {x} on {y} changes sign.
    route: The finding on the effect of {x} on {y} through {z} is therefore not firm.
  where:
    all: every equation
    numbered: {one: 'equation {items}', many: 'equations {items}'}
    named: {one: 'the equation for {items}', many: 'the equations for {items}'}
  checks:
    uneven: In {where} the variance is not constant, so the <i>t</i> tests and confidence intervals may mislead.
    violated:
      one: In {where}, the assumption of {items} is not met.
      many: In {where}, the assumptions of {items} are not met.
    met:
      one: In {where}, the tests do not reject the assumption of {items}.
      many: In {where}, the tests do not reject the assumptions of {items}.
    unchecked: In {where}, the assumptions were not tested.
    firm: Leaving out the most influential observations one at a time changes the significance of no direct effect.
  size:
    unit:
      higher: Along this route, a rise of {step} in {x} goes with a rise of about {change} in {y}.
      lower: Along this route, a rise of {step} in {x} goes with a fall of about {change} in {y}.
    level:
      higher: Along this route, the difference in {x} goes with {y} that is about {change} higher.
      lower: Along this route, the difference in {x} goes with {y} that is about {change} lower.
  abstract:
    question: This report examines how {y} is related to {x}, directly and through {z}, in {rows}.
    method: The method is path analysis by least squares, with bootstrap intervals for the indirect effects.
  direct:
    positive: {one: '{x} has a significant positive direct effect on {y}.', many: '{x} have significant positive direct effects on {y}.'}
    negative: {one: '{x} has a significant negative direct effect on {y}.', many: '{x} have significant negative direct effects on {y}.'}
    unclear: {one: 'The path from {x} to {y} is not significant.', many: 'The paths from {x} to {y} are not significant.'}
    undecided: {one: 'The path from {x} to {y} is undecided.', many: 'The paths from {x} to {y} are undecided.'}
  found:
    positive: Through {z}, {x} has a significant positive indirect effect on {y} ({evidence}).
    negative: Through {z}, {x} has a significant negative indirect effect on {y} ({evidence}).
  more_pairs:
    one: One more pair of variables has an indirect route.
    many: Another {count} pairs of variables have indirect routes.
  largest: In this sample, {x} has the largest standardized total effect on {y} of the independent variables ({beta}).
  share: '{percent} of the variation in {y}'
  explained: The equations explain {items}.
  total_r2: Their total <i>R</i>² is {r2}.
  fragile: A single observation can change a finding on the paths to {y}.
  dependent: The bootstrap takes the observations as independent, which is doubtful here, so its intervals may be too narrow.
  assumed_order: The directions of the paths are assumed and not tested, and an unmeasured common cause of two variables would bias the indirect effects.
  aims:
    direct: To estimate the direct effect along each path to {z}, and to {y}.
    indirect: To find out whether the effect of {x} on {y} runs through {z}, and whether it does so fully or in part.
    fit: To assess how much of the variation the equations explain.
  discussion:
    weak_link: The finding is not firm, however, since that on the path from {x} to {y} does not hold without {rows}.
    direct: This is the direct effect alone, apart from what runs through {z}.
    carried: This concerns the direct effect alone; an indirect effect is significant.
    link: from {x} to {y}
    weak:
      one: Along this route, the path {items} is not significant.
      many: Along this route, the paths {items} are not significant.
    open: The result does not prove that there is no mediation.
    borderline: The interval ends so near zero that other resamples could change this decision.
  worked:
    direct_only: In the path analysis this is the direct effect alone, without any indirect effect.
    product: For the route {route}, multiply the unstandardized coefficients of {items}, in that order.
    sobel: For Sobel’s standard error, replace one coefficient at a time by its own standard error, and add up the squares of those products. Then divide the effect by it.
    bootstrap: The bootstrap needs a computer. It draws {n} observations with replacement, fits every equation again and multiplies the coefficients, many times over. The interval holds the middle {level} of those products.
    total: For the total effect <i>c</i> of {x} on {y}, add the effects along all the routes between them.
    total_r2: The total <i>R</i>² follows from the <i>R</i>² of each equation.

hypotheses:
  heads:
    interval: Bootstrap interval
  notes:
    indirect: '{items}: decided by the {level} bootstrap interval.'
  statements:
    direct:
      any: '{x} has a direct effect on {y}'
      positive: '{x} has a positive direct effect on {y}'
      negative: '{x} has a negative direct effect on {y}'
    indirect:
      any: '{x} has an effect on {y} through {z}'
      positive: '{x} has a positive effect on {y} through {z}'
      negative: '{x} has a negative effect on {y} through {z}'
  findings:
    direct:
      positive: {one: '{x} has a significant positive direct effect on {y}.', many: '{x} have significant positive direct effects on {y}.'}
      negative: {one: '{x} has a significant negative direct effect on {y}.', many: '{x} have significant negative direct effects on {y}.'}
      significant: {one: '{x} has a significant direct effect on {y}.', many: '{x} have significant direct effects on {y}.'}
      not_significant: {one: 'The direct effect of {x} on {y} is not significant.', many: 'The direct effects of {x} on {y} are not significant.'}
    indirect:
      positive: {one: '{x} has a significant positive indirect effect on {y} through {z}.', many: '{x} have significant positive indirect effects on {y} through {z}.'}
      negative: {one: '{x} has a significant negative indirect effect on {y} through {z}.', many: '{x} have significant negative indirect effects on {y} through {z}.'}
      not_significant: There is not enough evidence of an effect of {x} on {y} through {z}.

discussion:
  titles:
    direct: The direct effect of {x} on {y}
    indirect: The effect of {x} on {y} through {z}

thesis:
  t:
    others:
      link:
        significant:
          one: The path from {items} to {y}, which is part of a hypothesis on mediation, is significant.
          many: The paths from {items} to {y}, which are parts of the hypotheses on mediation, are significant.
        not:
          one: The path from {items} to {y}, which is part of a hypothesis on mediation, is not significant.
          many: The paths from {items} to {y}, which are parts of the hypotheses on mediation, are not significant.
  constant_variance:
    again: '{table} gives Glejser’s test.'
  runs:
    again: '{table} gives the runs test.'
  contributions:
    again: '{table} gives the contributions to {y}.'

steps:
  path_analysis: The indirect effects were found by multiplying the coefficients along each route, and judged by bootstrap intervals, with Sobel’s test beside them.

theory:
  paths:
    model: 'Path analysis joins regressions into one system ({wright}). In the simplest, <i>x</i> acts on <i>y</i> directly and through a mediator <i>z</i> ({baron}):'
    model_where: The direct effect is <i>c</i>′, the indirect effect <i>ab</i>, and the total effect their sum. With several mediators, each route has its own product of coefficients.
    sobel: 'Sobel’s test compares an indirect effect with its standard error, and refers the ratio to the normal distribution ({sobel}):'
    bootstrap: A product of coefficients is seldom normal, so the decision rests on a percentile bootstrap interval, for which the equations are fitted again to many resamples of the observations ({preacher}).
    kinds: Mediation is called partial if the direct effect is significant beside the indirect one, competitive if their signs differ, inconsistent if two indirect effects differ in sign, and full if only the indirect effect is significant. It does not need a significant total effect ({zhao}).
    residual: 'Each of the <i>q</i> equations has a residual path, and together these give the total <i>R</i>² ({pedhazur}):'

tutorial:
  exercises:
    sobel:
      ask: Suppose that a sample four times as large gave the same coefficients, with half the standard errors. What would Sobel’s <i>z</i> be for the route {route}?
      answer: The indirect effect stays the same and its standard error halves, so <i>z</i> doubles.

rubric:
  ask:
    indirect: What is the unstandardized indirect effect along {term}?
    sobel: What is Sobel’s z for the indirect effect along {term}?
    total_effect: What is the unstandardized total effect {term}?
    total_r2: What is the total R² of the path analysis?

class:
  task:
    defined:
      path_effects: fit all the equations to the rows that are complete in all; an indirect effect is the product of the coefficients along its route, and a total effect the sum over all routes
      sobel: Sobel’s standard error is the first-order one, √(<i>b</i>²<i>s</i><sub>a</sub>²&nbsp;+&nbsp;<i>a</i>²<i>s</i><sub>b</sub>²) for two paths, with a two-sided normal test
      bootstrap: use the {level} percentile interval of 5,000 bootstrap resamples
      total_r2: the total <i>R</i>² is 1 less the product of 1&nbsp;−&nbsp;<i>R</i>² over the equations

form:
  labels:
    path_analysis: Equations of a path analysis
  help:
    path_analysis: Tick the model of each mediator and the model of the outcome.

r_code:
  system_rows: The rows that are complete in every equation
  sections:
    path_analysis: Path analysis
  helpers:
    path_effects: Direct, indirect and total effects, with Sobel's test and percentile bootstrap limits (two-sided, then one-sided)
