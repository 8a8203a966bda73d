d <- read("womenlf")
d$partic <- factor(d$partic, c("not.work", "parttime", "fulltime"))
estimates <- function(b, errors) Map(function(b, error) list(estimate = b, std_error = error), setNames(b, names(errors)), errors)
fitted_by <- function(m, ...) {
  tests <- car::Anova(m)
  partial <- Map(function(statistic, df) list(statistic = statistic, df = df), setNames(tests[[1]], rownames(tests)), tests$Df)
  list(deviance = deviance(m), aic = AIC(m), likelihood_ratios = list(partial = partial), ..., "~tolerance" = 1e-3)
}
ordered <- MASS::polr(partic ~ hincome * children, d, Hess = TRUE, control = list(reltol = 1e-14))
errors <- sqrt(diag(vcov(ordered)))
unordered <- nnet::multinom(partic ~ log(hincome) + children + region, d, Hess = TRUE, trace = FALSE, reltol = 1e-14, maxit = 1000)

expect("categorical", list(
  ordered = fitted_by(ordered, coefficients = estimates(coef(ordered), errors[1:3]), thresholds = estimates(ordered$zeta, errors[4:5])),
  unordered = fitted_by(unordered, coefficients = estimates(c(t(coef(unordered))), sqrt(diag(vcov(unordered)))))
))
