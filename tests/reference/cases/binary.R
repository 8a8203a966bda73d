d <- transform(read("birthwt"), race = factor(race))
new <- data.frame(age = 25, lwt = 120, race = "2", smoke = 1, ui = 0)

binary <- function(formula, link) {
  m <- eval(bquote(glm(.(formula), binomial(.(link)), d)))
  found <- generalized(m, "odds_ratio", new)
  if (link == "probit") found$coefficients <- by_row(coef(summary(m)), ESTIMATE[1:4])
  p <- fitted(m)
  group <- droplevels(cut(p, unique(quantile(p, 0:10 / 10)), include.lowest = TRUE))
  expected <- xtabs(cbind(p, 1 - p) ~ group)
  chi <- sum((xtabs(cbind(m$y, 1 - m$y) ~ group) - expected)^2 / expected)
  df <- nlevels(group) - 2
  null <- as.numeric(logLik(glm(low ~ 1, binomial, d)))
  cox_snell <- 1 - exp(2 * (null - as.numeric(logLik(m))) / nrow(d))
  wald <- car::Anova(m, type = 3, test.statistic = "Wald")["race", ]
  c(found, list(
    tests = list(hosmer_lemeshow = list(statistic = chi, df = df, p_value = pchisq(chi, df, lower.tail = FALSE))),
    wald_tests = list(race = list(statistic = wald$Chisq, df = wald$Df, p_value = wald[[3]])),
    cox_snell_r2 = cox_snell, nagelkerke_r2 = cox_snell / (1 - exp(2 * null / nrow(d))),
    mcfadden_r2 = 1 - as.numeric(logLik(m)) / null
  ))
}

# The mean prediction with every row at one value, less that at another. The error is by numerical derivatives.
marginal <- function(formula, name, to, from, step = 1) {
  m <- glm(formula, binomial("probit"), d)
  at <- function(value, b) {
    m$coefficients <- b
    mean(predict(m, replace(d, name, list(value)), type = "response"))
  }
  change <- function(b) (at(to, b) - at(from, b)) / step
  slopes <- apply(diag(1e-5, length(coef(m))), 1, function(h) change(coef(m) + h) - change(coef(m) - h)) / 2e-5
  roughly(1e-5, list(estimate = change(coef(m)), std_error = sqrt(sum(slopes * vcov(m) %*% slopes))))
}

crossed <- low ~ age + log(lwt) + race * smoke
tied <- low ~ race + smoke + ui
expect("binary", list(
  logistic = binary(low ~ age + lwt + race + smoke, "logit"),
  probit = c(binary(crossed, "probit"), list(marginal_effects = list(
    age = marginal(crossed, "age", d$age + 0.005, d$age - 0.005, 0.01)
  ))),
  tied = c(binary(tied, "probit"), list(marginal_effects = list(
    race3 = marginal(tied, "race", "3", "1"), smoke = marginal(tied, "smoke", 1, 0)
  )))
))
