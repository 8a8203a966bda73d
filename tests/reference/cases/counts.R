d <- read("articles")
new <- data.frame(fem = "Women", mar = "Single", kid5 = 1, phd = 3, ment = 10)
precise <- glm.control(1e-12, 100)
of_counts <- function(m, ...) list(
  coefficients = apply(coef(summary(m)), 1, function(row) list(estimate = row[[1]])),
  deviance = deviance(m), null_deviance = m$null.deviance, aic = AIC(m),
  predictions = list(list(fit = predict(m, new, type = "response")[[1]])), ...)
with_theta <- function(f) {
  m <- MASS::glm.nb(f, d, control = precise)
  ratio <- 2 * c(logLik(m) - logLik(glm(f, poisson, d)))
  partial <- apply(drop1(m, test = "LRT")[-1, ], 1, function(row) list(statistic = row[["LRT"]]))
  of_counts(m, `~tolerance` = 1e-4, theta = m$theta, theta_std_error = m$SE.theta, deviance_tests = list(partial = partial),
    against_poisson = list(statistic = ratio, p_value = pchisq(ratio, 1, lower.tail = FALSE) / 2))
}

kept <- art ~ fem + mar + kid5 + phd + ment + offset(log(phd))
repeat {
  tests <- drop1(MASS::glm.nb(kept, d), test = "LRT")[-1, ]
  if (max(tests$`Pr(>Chi)`) <= 0.1) break
  kept <- update(kept, paste(". ~ . -", rownames(tests)[which.max(tests$`Pr(>Chi)`)]))
}

expect("counts", list(
  negative_binomial = with_theta(art ~ fem + mar + kid5 + phd + ment),
  rates = with_theta(art ~ fem + kid5 + offset(log(phd))),
  poisson_rates = of_counts(glm(art ~ 0 + fem + kid5 + offset(log(phd)), poisson, d)),
  by_p_value = with_theta(kept)
))
