printed: [theta, theta_std_error, against_poisson, penalized]
figures: [theta, theta_std_error]
named_in: {negative_binomial: [results/checks.py], firth: [results/checks.py]}
