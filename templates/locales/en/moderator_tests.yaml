moderator_tests:
  absolute_difference:
    name: the absolute-difference test
    title: The absolute-difference test
    about: This test standardizes the predictor and the moderator, and puts the absolute difference of the two scores in place of their product.
    rule: By the textbook’s rule, a variable is a moderator if the coefficient of that difference in {table} is significant at the {alpha} level.
    caption: Absolute-difference test of {model}
    score: Z({variable})
    gap: "|Z({x}) − Z({z})|"
    note: Z is the standardized score. The response is {y}, and <i>R</i>²&nbsp;=&nbsp;{r2}.
    moderates: The absolute difference of {x} and {z} has a significant coefficient (<i>{symbol}</i>&nbsp;=&nbsp;{b}; {p}), so by this rule {z} moderates the relation of {x} with {y}.
    not_significant: The absolute difference of {x} and {z} has no significant coefficient (<i>{symbol}</i>&nbsp;=&nbsp;{b}; {p}), so this test gives no evidence that {z} moderates the relation of {x} with {y}.
    limits: The test shows whether {y} differs where one score is high and the other low. It does not measure how the slope changes, so its sign cannot be read as strengthening or weakening, and a curve in either variable can also make it significant.
  residual:
    name: the residual test
    title: The residual test
    about: This test regresses the moderator on the predictor, takes the absolute residual |<i>e</i>| as their lack of fit, and then regresses |<i>e</i>| on {y}.
    rule: By the textbook’s rule, a variable is a moderator if the coefficient of {y} in {table} is negative and significant at the {alpha} level.
    caption: Residual test of {model}
    step: Regression
    first: "{z} on {x}"
    second: "|<i>e</i>| of {x} and {z} on {y}"
    moderates: For {x} and {z}, the coefficient of {y} is negative and significant (<i>{symbol}</i>&nbsp;=&nbsp;{b}; {p}), so by this rule {z} moderates the relation of {x} with {y}.
    positive: For {x} and {z}, the coefficient of {y} is positive (<i>{symbol}</i>&nbsp;=&nbsp;{b}; {p}), so by this rule {z} does not count as a moderator.
    not_significant: For {x} and {z}, the coefficient of {y} is negative but not significant (<i>{symbol}</i>&nbsp;=&nbsp;{b}; {p}), so this test gives no evidence that {z} is a moderator.
    limits: The test shows only whether a poor fit between the two variables goes with a lower {y}. It estimates no change in the slope and allows for no other predictor, so it can miss a moderator, or name one where the slope does not change.
  constant: Intercept
  plain: It uses ordinary least squares, without the model’s weights or robust standard errors.
  untested: For {x} and {z} the test cannot be computed from these data.
  dissent:
    finds: Unlike the interaction test, {items} would count {z} as a moderator of the relation of {x} with {y}, so that verdict depends on the test.
    denies: That {z} moderates the relation of {x} with {y} shows in the interaction test, but not in {items}.
  pair: "{x} with {z}"
  agrees: Its verdict agrees with that of the interaction test, on which the conclusions rest.
  differs: For {items}, its verdict differs from that of the interaction test. The conclusions follow the interaction test, which tests the change in the slope directly.

theory:
  model:
    absolute_difference: The absolute-difference test replaces the product with the absolute difference of the standardized <i>x</i> and <i>z</i> ({ghozali}).
    residual: The residual test regresses <i>z</i> on <i>x</i>, and then the absolute residuals on <i>y</i>; a significant negative slope is read as moderation ({ghozali}).

bibliography:
  edition:
    "9": 9th ed.

form:
  labels:
    moderator_test: Further test of a moderator
  moderator_test: {none: None, absolute_difference: Absolute difference, residual: Residual, both: Both}

r_code:
  difference_test: 'The absolute-difference test: standardized scores, and their absolute difference in the column of each product'
  residual_test: 'The residual test ({term}): the moderator on the predictor, then the absolute residuals on the response'
