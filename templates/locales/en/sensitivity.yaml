sensitivity:
  without: Without {rows}, {changes}.
  and: "{first}, and {last}"
  gained: {one: "{items} becomes significant", many: "{items} become significant"}
  lost: {one: "{items} ceases to be significant", many: "{items} cease to be significant"}
  reversed: {one: "the effect of {items} changes sign", many: "the effects of {items} change sign"}
  overall_gained: the model as a whole becomes significant
  overall_lost: the model as a whole ceases to be significant
  supported: {one: "{items} is supported", many: "{items} are supported"}
  unsupported: {one: "{items} loses its support", many: "{items} lose their support"}
  fragile: That decision is therefore not firm.
  hypotheses:
    one: The decision on {items} is not firm, since a single observation can change it.
    many: The decisions on {items} are not firm, since a single observation can change them.
  not_firm:
    one: The finding on {items} is therefore not firm.
    many: The findings on {items} are therefore not firm.
  borderline: "In all, {items}."
  one_of: leaving out any one of {count} changes the decision on {term}
  stays:
    one: The effect of {items} stays significant in every refit.
    many: The effects of {items} stay significant in every refit.
  firm:
    one: Leaving out the most influential observation ({rows}) changes no term’s significance.
    many: Leaving out the most influential observations ({rows}) one at a time changes no term’s significance.
  only_sizes: The size of the estimates depends heavily on {row}, but no term’s significance changes without it.
  dominant: The estimates depend heavily on {row}.
  shifted: "The size of the coefficients depends on {row}: without it, {items}."
  shift: that of {term} goes from {before} to {after}
  outliers:
    one: The residual of {rows} marks it as an outlier, but it is kept in the analysis.
    many: The residuals of {rows} mark them as outliers, but they are kept in the analysis.
  distances:
    one: Cook’s distance measures how far one observation moves the fit; its usual cut-off is 4/<i>n</i>&nbsp;=&nbsp;{limit}. The model was refitted without the observation that bears most on its results, {items}.
    many: Cook’s distance measures how far one observation moves the fit; its usual cut-off is 4/<i>n</i>&nbsp;=&nbsp;{limit}. The model was refitted in turn without each of the observations that bear most on its results, {items}.
