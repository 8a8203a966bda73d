wald_f <- function(m, covariance, df = df.residual(m),
                   tested = m$assign > 0 & !is.na(coef(m))) {
  b <- coef(m)[tested]
  f <- c(b %*% solve(covariance[names(b), names(b)], b)) / length(b)
  data.frame(F = f, p = pf(f, length(b), df, lower.tail = FALSE))
}

wald_terms <- function(tests, df) {
  tests <- as.data.frame(tests)[!is.na(tests$F), c("Df", "F")]
  cbind(tests, p = pf(tests$F, tests$Df, df, lower.tail = FALSE))
}

unusual_rows <- function(m) {
  n <- nobs(m)
  measures <- cbind(rstudent = rstudent(m), leverage = hatvalues(m),
    cook = cooks.distance(m), dffits = dffits(m))
  limits <- c(2, 2 * m$rank / n, 4 / n, 2 * sqrt(m$rank / n))
  beyond <- sweep(abs(measures), 2, limits, ">")
  print(rbind(limit = limits, count = colSums(beyond, na.rm = TRUE)))
  cook <- measures[, "cook"]
  shown <- union(which.max(cook), which(rowSums(beyond, na.rm = TRUE) > 0))
  head(measures[shown[order(-cook[shown])], , drop = FALSE], 50)
}

cochrane_orcutt <- function(m, unit = rep(1, nobs(m))) {
  x <- model.matrix(m)
  y <- model.response(m$model)
  before <- ave(seq_along(y), addNA(unit), FUN = function(i) c(NA, head(i, -1)))
  now <- which(!is.na(before))
  before <- before[now]
  rho <- Inf
  for (i in 1:2000) {
    e <- y - x %*% replace(coef(m), is.na(coef(m)), 0)
    previous <- rho
    rho <- sum(e[now] * e[before]) / sum(e[before]^2)
    m$x <- x[now, , drop = FALSE] - rho * x[before, , drop = FALSE]
    m$y <- y[now] - rho * y[before]
    attr(m$x, "assign") <- attr(x, "assign")
    fit <- lm.fit(m$x, m$y)
    m[names(fit)] <- fit
    if (abs(rho - previous) < 1e-9) break
  }
  m$rho <- rho
  m
}

contributions <- function(m) {
  x <- predictors(m)
  w <- if (is.null(weights(m))) rep(1, nrow(x)) else weights(m)
  moments <- cov.wt(cbind(fitted(m) + resid(m), x), w, cor = TRUE)
  spread <- sqrt(diag(moments$cov))
  beta <- coef(m)[colnames(x)] * spread[-1] / spread[1]
  r <- moments$cor[-1, 1]
  cbind(beta, r, effective = beta * r, relative = beta * r / sum(beta * r))
}

term_contributions <- function(m) {
  term <- labels(terms(m))[m$assign[!is.na(coef(m))]]
  rowsum(contributions(m)[, 3:4, drop = FALSE], term, reorder = FALSE)
}

excluded_variables <- function(m, upper) {
  t(sapply(add.scope(m, update(formula(m), upper)), function(term) {
    larger <- refit(m, paste(". ~ . +", term))
    test <- anova(m, larger)
    beta <- tolerance <- NA
    partial <- sqrt(1 - deviance(larger) / deviance(m))
    sign <- 1
    if (test$Df[2] == 1) {
      new <- setdiff(colnames(predictors(larger)), names(coef(m)))[1]
      b <- coef(larger)[[new]]
      sign <- sign(b)
      x <- predictors(larger)[, new]
      w <- if (is.null(weights(m))) rep(1, length(x)) else weights(m)
      centred <- x - attr(terms(m), "intercept") * weighted.mean(x, w)
      tolerance <- test$`Sum of Sq`[2] / b^2 / sum(w * centred^2)
      if (attr(terms(m), "intercept")) beta <- contributions(larger)[new, 1]
    }
    c(beta_in = beta, t = sign * sqrt(test$F[2]), F = test$F[2],
      p = test$`Pr(>F)`[2], partial = sign * partial, tolerance = tolerance)
  }))
}
