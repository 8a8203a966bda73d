comparison:
  no_overdispersion: No overdispersion

selection:
  overdispersed: The counts are overdispersed, which the {criterion} does not allow for, so a term that was kept need not matter.
  not_borne_out: The quasi-Poisson <i>F</i> test does not find {items} significant.

nested:
  about:
    likelihood_ratio: The likelihood-ratio test in {table} takes as H<sub>0</sub> that the reduced model, a special case of the full one, is adequate. It refers the fall in deviance to the χ² distribution, and assumes that there is no overdispersion.
    quasi_poisson: The quasi-Poisson <i>F</i> test in {table} takes as H<sub>0</sub> that the reduced model, a special case of the full one, is adequate. It divides the fall in deviance, per degree of freedom, by the dispersion of the full model.
    gamma: The <i>F</i> test in {table} takes as H<sub>0</sub> that the reduced gamma model, a special case of the full one, is adequate. It divides the fall in deviance, per degree of freedom, by the dispersion of the full model.
  caption:
    likelihood_ratio: Likelihood-ratio tests between nested models
    quasi_poisson: Quasi-Poisson <i>F</i> tests between nested models
    gamma: <i>F</i> tests between nested gamma models
