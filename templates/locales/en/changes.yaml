headings:
  changes: What changed

changes:
  first: This is the first run, so there is nothing to compare it with yet.
  alone: No earlier run is at hand to compare this one with.
  intercept: the intercept
  coefficient: the coefficient of {name}
  of_model: "For {name:model}:"
  alerts:
    below: "Alert: {what} is {value}, below the limit of {limit}."
    above: "Alert: {what} is {value}, above the limit of {limit}."
    equals: "Alert: {what} is {value}, which is the value being watched for."
    changes_by: "Alert: {what} went from {before} to {value}, and the limit is a change of {limit}."
    missing: "Alert: {what} is being watched, but is not in these results."
    redefined: "Alert: {what} is {value}, but it does not mean what it meant in the run before, so it was not judged. Check that the alert still asks what you want."
    restated: Both figures come from models of the same form, so one of them differs from the figure in its own report.
    empty: empty
  faults:
    alert: "Alert: the data has a fault."
    column: There are no values under {columns} in {files}, so the rows from there ({count}) cannot be used. If the column has another name there, join the two names under <code>data.rename</code>.
    spelling: The column {spelling} stands in place of {columns} in {files}, so the rows from there ({count}) cannot be used. If they are one column, put {rename} under <code>data.rename</code>.
    standing: It was found in run {run}, and has not been mended.
    accept: If the data is right as it is, put {setting} under <code>monitor</code>.
    still_unusable: Some rows cannot be used ({count}, from row {first}).
    still_outside: Some rows were outside the window when they came ({count}, from row {first}). Check the dates.
    still_repeated: Some rows are copies of others, and are counted again ({count}, from row {first}). Remove the copies.
    missing: Values are missing in {columns}, and {count} of the {of} new rows cannot be used.
    filter: The filter leaves out {count} of the {of} new rows, a far larger share than before. Check how their values are written.
    window: The window leaves out {count} of the {of} new rows. Check the dates.
    other: The model cannot use {count} of the {of} new rows.
    repeated: Copies of other rows make up {count} of the {of} new rows, and are counted again. Remove the copies.
    shrunk: The number of rows fell from {of} to {count}. Check that the data is complete.
    moved: The number of rows fell from {of} to {count}, in a window that ends on {newest}. Check the dates.
    cut_off: The file has grown, but only its first {count} rows are read. Remove <code>data.rows</code>.
    retyped: The type of {columns} has changed, so the model could not be tested against the earlier one. Set the type under <code>data.types</code>.
  subjects:
    path: the value of {path}
    in_model: "{what} in {model:model}"
    r2: <i>R</i>²
    adj_r2: the adjusted <i>R</i>²
    sigma: the residual standard error
    n: the number of observations
    estimate: "{coefficient}"
    p_value: the <i>p</i>-value of {coefficient}
  headline:
    moved: The conclusion has moved since run {run} ({date}).
    in_doubt: "The conclusion of run {run} ({date}) is in doubt: its model does not describe the new rows as it did the old."
    faulty: Until the data is mended, this run neither confirms nor overturns run {run} ({date}).
    steady: There is no evidence that the conclusion has moved since run {run} ({date}).
    differs: The conclusion differs from that of run {run} ({date}).
    same: The conclusion is much the same as in run {run} ({date}).
    untested: Whether the conclusion has moved since run {run} ({date}) could not be tested.
  causes:
    spec: The spec now asks for a different analysis, so the differences cannot be put down to the data and were not tested against chance.
    version: This version of the software gives other results for that run’s own data and spec, so the differences cannot be put down to the data and were not tested against chance.
    unknown: That run could not be made again from its stored spec and data, so only its stored results were compared.
    wording: The spec was edited too, but not its models or its preparation of the data.
    harmless_version: The version of the software changed, but it gives the same estimates for that run’s data.
    recomputed: This version of the software gives other figures for that run’s data, but the same conclusion. The comparison uses those figures.
    also_version: The version of the software changed too.
  rows:
    added: {one: One row was added., many: "{count} rows were added."}
    removed: {one: One row was removed., many: "{count} rows were removed."}
    edited: {one: "One row was edited, in {items}.", many: "{count} rows were edited, in {items}."}
    window: {one: One older row left the window., many: "{count} older rows left the window."}
    left:
      one: One row is still in the data but is no longer analysed.
      many: "{count} rows are still in the data but are no longer analysed."
    same: No row was added, removed or edited.
    total: The number of rows analysed went from {before} to {now}.
    same_total: The number of rows analysed is still {now}.
  columns:
    added: {one: "The column {items} is new.", many: "The columns {items} are new."}
    removed: {one: "The column {items} is gone.", many: "The columns {items} are gone."}
    retyped: {one: "The column {items} holds another type of value.", many: "The columns {items} hold another type of value."}
  levels:
    added: {one: "The category {items} of {name} is new.", many: "The categories {items} of {name} are new."}
    removed:
      one: The category {items} of {name} no longer occurs.
      many: The categories {items} of {name} no longer occur.
  drift:
    mean: "The values of {name} have drifted: their mean is {now} in the new rows, against {before} before."
    spread: "The spread of {name} has changed: its standard deviation is {now} in the new rows, against {before} before."
    share: "The mix of {name} has changed: {level} makes up {now} of the new rows, against {before} before."
    others: There is drift in {items} too.
  chosen:
    plain: '{now:Model} is now chosen in place of {before:model}.'
    chance: '{now:Model} is now chosen in place of {before:model}, but there is no evidence that either has changed by more than chance.'
  fit: The method is now {now} in place of {before}.
  response: The response is now {now} in place of {before}, so the coefficients cannot be compared.
  power: The Box-Cox power was estimated anew, so the coefficients are on another scale.
  rebased: The reference category of {variable} is now {now} in place of {before}, so the coefficients that depend on it have another meaning.
  restated: To compare the coefficients, today’s rows were also fitted with the terms, scales and reference categories of the earlier run.
  wild_rows:
    one: Row {items} of the earlier run lies far from the rest. The tests leave it out, but the model does not, so check its values.
    many: Rows {items} of the earlier run lie far from the rest. The tests leave them out, but the model does not, so check their values.
  converges: The fit now converges, which it did not before.
  diverges: The fit no longer converges, so its estimates cannot be relied on.
  separated: There is now separation, so some coefficients have no finite estimate.
  not_separated: There is no longer any separation.
  moves:
    tested: "{coefficient} moved from {before} to {now}, which is more than chance would explain."
    outside: "{coefficient} moved from {before} to {now}, outside its earlier confidence interval."
    plain: "{coefficient} moved from {before} to {now}."
    sign: Its sign has changed.
    gained: It is now significant ({now}), which it was not before ({before}).
    lost: It was significant before ({before}), and no longer is ({now}).
    others: There are changes in {items} too.
  terms:
    added: The model now includes {items}.
    removed: The model no longer includes {items}.
  verdicts:
    violated:
      one: The assumption of {items} is now rejected.
      many: The assumptions of {items} are now rejected.
    met:
      one: The assumption of {items} is no longer rejected.
      many: The assumptions of {items} are no longer rejected.
  chance:
    opening: What follows is within the range of chance, and is not news.
    unclear: What follows may be no more than chance.
    significance:
      one: The <i>p</i>-value of {items} crossed the {alpha} level.
      many: The <i>p</i>-values of {items} crossed the {alpha} level.
    sign:
      one: The sign of {items} changed.
      many: The signs of {items} changed.
  prediction:
    error:
      one: The previous model missed the one new row by {now}, against a typical error (RMSE) of about {before}.
      many: The previous model predicted {count} new rows with a typical error (RMSE) of {now}, where about {before} was to be expected.
    bare:
      one: The previous model missed the one new row by {now}.
      many: The previous model predicted {count} new rows with a typical error (RMSE) of {now}.
    accuracy: Of the new rows (<i>n</i>&nbsp;=&nbsp;{count}) the previous model classified {now} correctly, against {before} of its own rows.
    accuracy_held_out: Of the new rows (<i>n</i>&nbsp;=&nbsp;{count}) the previous model classified {now} correctly, against {before} of its held-out rows.
    too_high: On average its predictions were {size} too high.
    too_low: On average its predictions were {size} too low.
    coverage: Its {level} prediction intervals held {share} of the new values.
    left_out:
      one: The previous model could not predict one new row, which is incomplete or has a category or value that the model does not cover.
      many: The previous model could not predict {count} new rows, which are incomplete or have a category or value that the model does not cover.
  departure:
    chow: The new rows depart from the earlier relationship by more than chance would explain (Chow-type test, {p}).
    errors: The errors on the new rows are larger than chance would explain ({p}).
    none: There is no clear evidence that the new rows follow a different relationship.
  trend:
    about: "{figure} follows the model on which the conclusion rests, over {count} runs."
    cut: It shows only {shown} of the coefficients.
    gaps: A gap is a run whose model did not have that figure, or had it on another scale or from another reference category.
    captions:
      intervals: The coefficients with their confidence intervals, and the fit, in each run
      estimates: The coefficients and the fit in each run
      fit: The fit in each run
    run: Run
    r2: R²
    deviance_explained: Share of the deviance explained
    rmse: RMSE on the fitted rows
