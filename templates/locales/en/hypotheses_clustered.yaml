hypotheses:
  clustered:
    item_sig: Sig., clustered
    p: <i>p</i>, clustered
    holds: The finding survives clustered standard errors ({p}).
    lost: '{finding}, but only with classical standard errors ({p}; with clustered ones, {clustered}), so the evidence for {tag} is not enough.'
    lost_opposite: '{finding}, but only with classical standard errors ({p}; with clustered ones, {clustered}), so {tag} is not supported, and the opposite direction is not established either.'
    gained: '{finding} by the classical standard errors ({p}); only the clustered ones support {tag} ({clustered}), so the decision depends on which are used.'
    gained_opposite: '{finding} by the classical standard errors ({p}), while with clustered ones the result is significant in the opposite direction ({clustered}), so neither supports {tag}.'
    why: The two results differ because classical standard errors take the errors of one unit to be independent and of equal variance, and clustered ones do not.
    count:
      some: Of the {total} hypotheses, the data support {count}, and another {apart} only with classical standard errors.
      none: Of the {total} hypotheses, the data support {apart}, but only with classical standard errors.
    same: Clustered standard errors change no decision.
    survive:
      one: With clustered standard errors, {items} is still supported.
      many: With clustered standard errors, {items} are still supported.
    cells:
      lost: Supported only by the classical errors
      gained: Supported only by the clustered errors
      lost_opposite: Not supported (opposite only by the classical errors)
      gained_opposite: Not supported (opposite only by the clustered errors)
thesis:
  t:
    limit_of_effects: For a two-sided test with α&nbsp;=&nbsp;{alpha} and {n}&nbsp;−&nbsp;{intercepts}&nbsp;−&nbsp;{slopes}&nbsp;=&nbsp;{df} degrees of freedom (observations less intercepts and slopes), <i>t</i><sub>table</sub> is {limit}.
