simple_slopes <- function(m, at, terms, weights, alpha, covariance = vcov(m),
                          df = df.residual(m)) {
  b <- coef(m)[terms]
  slope <- c(weights %*% b)
  se <- sqrt(diag(weights %*% covariance[names(b), names(b)] %*% t(weights)))
  margin <- se * qt(1 - alpha / 2, df)
  data.frame(at, slope, se, t = slope / se,
    p = 2 * pt(-abs(slope / se), df),
    lower = slope - margin, upper = slope + margin)
}
