printed: [penalty, tuning, largest_vif, unpenalized]
figures: [penalty, best_penalty, least_rmse, weakest_rmse, strongest_rmse, largest_vif]
named_in:  # as kinds of remedy
  ridge: [results/checks.py, analysis/advice.py]
  lasso: [results/checks.py, analysis/advice.py]
