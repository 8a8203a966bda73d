pooled_rows:
  correlations: A correlation of the pooled rows mixes differences between units ({unit}) with changes over time, so the relation within a unit, which a fixed effects model estimates, may differ in size and sign.
  tests: The tests in the table ignore the panel, so they are only a rough guide.
  points: The points pool all units and periods, so the pattern within a unit may differ.
  units_compared: The Bartlett test compares only the {units} units whose residuals vary over time.
  flat: There is hardly any linear trend with {items}.
predictions:
  mean_of_units_beaten: Guessing one mean for all units and periods would give an RMSE of {baseline}, and the model’s is {gain} smaller.
