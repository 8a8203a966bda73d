hypotheses:
  clustered:
    item_sig: Sig., clustered
    p: <i>p</i>, clustered
    holds: The finding survives clustered standard errors ({p}).
    lost: With clustered standard errors, however, {tag} is no longer supported ({p}), so the finding cannot be relied on.
    gained: With clustered standard errors, however, {tag} is supported ({p}), so the decision depends on which errors are used.
    same: Clustered standard errors change no decision.
    cells:
      lost: Supported only by the classical errors
      gained: Supported only by the clustered errors
