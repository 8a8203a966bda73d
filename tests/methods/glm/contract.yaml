printed: [theta, theta_std_error, against_poisson, penalized, cox_snell_r2, nagelkerke_r2, wald_tests, marginal_effects]
figures: [theta, theta_std_error, cox_snell_r2, nagelkerke_r2]
named_in: {negative_binomial: [results/checks.py], firth: [results/checks.py, report/naming.py], poisson: [report/naming.py]}
