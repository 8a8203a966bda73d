theory:
  headings:
    loess: Local regression
  fits:
    loess: Loess assumes no equation for the whole range of the data ({cleveland}). Around each point it fits a quadratic to the nearest observations, with the weights
    loess_where: 'Here <i>d</i> is an observation’s distance from the point, and <i>D</i> the largest distance in the neighbourhood. The span is the share of the data in a neighbourhood: the larger it is, the smoother the curve.'
