findings:
  robust: The coefficients come from {method}, which limits the pull of outlying rows.
  down_weighted:
    one: One of the {n} rows departs from the pattern of the rest and is down-weighted.
    many: '{count} of the {n} rows depart from the pattern of the rest and are down-weighted.'

theory:
  headings:
    robust: Robust regression
  fits:
    huber: 'Huber’s weight, with <i>c</i>&nbsp;=&nbsp;{huber_constant}, falls for large residuals but never reaches zero:'
    bisquare: The bisquare weight ({venables}) is zero beyond |<i>u</i>|&nbsp;=&nbsp;<i>c</i>&nbsp;=&nbsp;{bisquare_constant}, and within that it is
    mm: MM-estimation ({yohai}) first finds the S-estimate, the fit with the smallest robust scale, which withstands outliers in the predictors too. With that scale fixed, it then iterates with bisquare weights (<i>c</i>&nbsp;=&nbsp;{bisquare_constant}) to gain efficiency.
    lts: 'Least trimmed squares ({rousseeuw}) minimizes the sum of only the <i>h</i> smallest squared residuals, where <i>h</i> is (<i>n</i>&nbsp;+&nbsp;<i>k</i>&nbsp;+&nbsp;1)/2 rounded down:'
    lad: Least absolute deviations minimizes Σ|<i>e</i>|, and so describes the median of the response and not its mean ({koenker_bassett}).
  robust:
    about: Robust methods limit the pull of outlying observations on the coefficients, by giving less weight to large residuals <i>e</i>.
    m: An M-estimate repeats weighted least squares ({huber}). Each time, the weights <i>w</i> follow from <i>u</i>&nbsp;=&nbsp;<i>e</i>/<i>s</i>, with the scale <i>s</i>&nbsp;=&nbsp;median|<i>e</i>|/{mad}.
    tests: A robust coefficient is tested by its ratio to its standard error, which roughly follows the <i>t</i> distribution with <i>n</i>&nbsp;−&nbsp;<i>k</i> degrees of freedom.
