printed: [thresholds, likelihood_ratios, parallel_lines, goodness_of_fit, mcfadden_r2, cox_snell_r2, nagelkerke_r2]
figures: [mcfadden_r2, cox_snell_r2, nagelkerke_r2]
named_in:
  ordinal: [data/reading/formats/stored.py]  # SPSS's level of measurement
