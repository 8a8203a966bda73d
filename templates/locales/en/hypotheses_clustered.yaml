hypotheses:
  clustered:
    item_sig: Sig., clustered
    p: <i>p</i>, clustered
    holds: The finding survives clustered standard errors ({p}).
    lost: With clustered standard errors, however, {tag} is no longer supported ({p}), so the finding cannot be relied on.
    gained: With clustered standard errors, however, {tag} is supported ({p}), so the decision depends on which errors are used.
    same: Clustered standard errors change no decision.
    no_change: With clustered standard errors, the decision on every hypothesis is the same.
    survive:
      one: With clustered standard errors, {items} is still supported.
      many: With clustered standard errors, {items} are still supported.
    cells:
      lost: Supported only by the classical errors
      gained: Supported only by the clustered errors
