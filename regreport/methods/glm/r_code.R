firth_at <- function(design, b) {
  y <- design$y
  eta <- c(design$x %*% b) + design$offset
  p <- plogis(eta)
  w <- pmax(dlogis(eta), .Machine$double.eps)
  parts <- qr(design$x * sqrt(w), tol = 0)
  h <- rowSums(qr.Q(parts)^2)
  deviance <- -2 * sum(plogis((2 * y - 1) * eta, log.p = TRUE))
  list(b = b, eta = eta, p = p, w = w * (1 + h), deviance = deviance,
    score = y - p + h * (0.5 - p),
    penalized = deviance - 2 * sum(log(abs(diag(parts$qr)))))
}

firth_climb <- function(design, free = rep(TRUE, ncol(x))) {
  x <- design$x
  now <- firth_at(design, numeric(ncol(x)))
  for (i in seq_len(2000 * any(free))) {
    step <- 0 * now$b
    step[free] <- lm.wfit(x[, free, drop = FALSE], now$score / now$w, now$w,
      tol = 0)$coefficients
    if (sum(x %*% step * now$score) < 1e-13) break
    step <- step * min(1, 5 / max(abs(x %*% step)))
    repeat {
      new <- firth_at(design, now$b + step)
      if (new$penalized <= now$penalized + 1e-9) break
      step <- step / 2
    }
    now <- new
  }
  now
}

firth_fit <- function(x, y, offset = NULL, family, intercept = TRUE, ...) {
  y <- y + 0
  fit <- suppressWarnings(glm.fit(x, y, offset = offset, family = family,
    intercept = intercept))
  kept <- !is.na(lm.fit(x, y)$coefficients)
  fit$design <- list(x = x[, kept, drop = FALSE], y = y,
    offset = if (is.null(offset)) 0 else offset)
  fit$assign <- attr(x, "assign")[kept]
  top <- firth_climb(fit$design)
  fit$coefficients[] <- replace(NA * kept, kept, top$b)
  fit$linear.predictors[] <- top$eta
  fit$fitted.values[] <- top$p
  fit$residuals[] <- (y - top$p) / dlogis(top$eta)
  fit$weights[] <- top$w
  modifyList(fit, list(qr = qr(x * sqrt(top$w)), rank = sum(kept), aic = NA,
    deviance = top$deviance, penalized = top$penalized, converged = TRUE))
}

firth_limit <- function(j, m, side, alpha) {
  x <- m$design$x
  b <- c(na.omit(coef(m)))
  for (i in 0:1999) {
    now <- firth_at(m$design, b)
    v <- chol2inv(qr.R(qr(x * sqrt(now$w), tol = 0)))
    u <- c(now$score %*% x)
    room <- m$penalized + qchisq(1 - alpha, 1) - now$penalized + u %*% v %*% u
    u[j] <- u[j] + side * sqrt(max(room, 0) / v[j, j])
    if (u %*% v %*% u < 1e-11) return(b[j])
    step <- c(v %*% u) / (1 + i %/% 200)
    b <- b + step * min(1, 5 / max(abs(x %*% step)))
  }
  NA
}

firth_table <- function(m, alpha) {
  b <- c(na.omit(coef(m)))
  each <- seq_along(b)
  without <- sapply(each, function(j)
    firth_climb(m$design, each != j)$penalized)
  chisq <- pmax(without - m$penalized, 0)
  data.frame(estimate = b, se = sqrt(diag(vcov(m, complete = FALSE))), chisq,
    z = sign(b) * sqrt(chisq), p = pchisq(chisq, 1, lower.tail = FALSE),
    lower = sapply(each, function(j) firth_limit(j, m, -1, alpha)),
    upper = sapply(each, function(j) firth_limit(j, m, 1, alpha)))
}

firth_test <- function(m, tested, absent = NULL) {
  without <- function(terms) {
    firth_climb(m$design, !m$assign %in% terms)$penalized
  }
  both <- c(without(c(tested, absent)), without(absent))
  df <- sum(m$assign %in% tested)
  c(without = both[1], with = both[2], chisq = -diff(both), df = df,
    p = pchisq(-diff(both), df, lower.tail = FALSE))
}

firth_tests <- function(m) {
  parts <- attr(terms(m), "factors") > 0
  inside <- crossprod(parts) == colSums(parts)
  all <- setNames(seq_len(ncol(parts)), colnames(parts))
  list(overall = firth_test(m, all),
    sequential = t(sapply(all, function(j) firth_test(m, j, all[all > j]))),
    partial = t(sapply(all, function(j) {
      firth_test(m, j, all[inside[j, ] & all != j])
    })))
}

hosmer_lemeshow <- function(m) {
  p <- fitted(m)
  deciles <- unique(quantile(p, 0:10 / 10))
  group <- droplevels(cut(p, deciles, include.lowest = TRUE))
  expected <- rowsum(cbind(p, 1 - p), group)
  observed <- rowsum(cbind(m$y, 1 - m$y), group)
  chi_square <- sum((observed - expected)^2 / expected)
  df <- nlevels(group) - 2
  data.frame(chi_square, df, p = pchisq(chi_square, df, lower.tail = FALSE),
    row.names = "Hosmer-Lemeshow")
}

likelihood_r2 <- function(m, null = m$null.deviance) {
  cox_snell <- 1 - exp((deviance(m) - null) / nobs(m))
  data.frame(block_0 = null, block_1 = deviance(m), cox_snell,
    nagelkerke = cox_snell / (1 - exp(-null / nobs(m))),
    row.names = "-2LL, pseudo R2")
}

wald_test <- function(m, term) {
  b <- na.omit(coef(m)[attr(model.matrix(m), "assign") == term])
  covariance <- vcov(m)[names(b), names(b)]
  z <- b / sqrt(diag(covariance))
  wald <- sum(z * solve(cov2cor(covariance), z))
  df <- length(b)
  data.frame(wald, df, p = pchisq(wald, df, lower.tail = FALSE),
    row.names = labels(terms(m))[term])
}

marginal_effects <- function(m, columns, alpha) {
  x <- model.matrix(m)
  term <- attr(x, "assign")
  b <- replace(coef(m), is.na(coef(m)), 0)
  errors <- sqrt(diag(vcov(m)))
  rest <- m$linear.predictors - x %*% b
  effect <- function(j, b) {
    eta <- x %*% b + rest
    own <- term == term[j]
    if (!all(x[, own] %in% 0:1)) return(b[[j]] * mean(dnorm(eta)))
    reference <- eta - x[, own, drop = FALSE] %*% b[own]
    mean(pnorm(reference + b[j]) - pnorm(reference))
  }
  error <- function(j) {
    slopes <- sapply(which(!is.na(errors)), function(k) {
      step <- replace(0 * b, k, 1e-6 * errors[k])
      (effect(j, b + step) - effect(j, b - step)) / (2 * step[k])
    })
    sqrt(sum(slopes * vcov(m, complete = FALSE) %*% slopes))
  }
  found <- data.frame(effect = sapply(columns, effect, b),
    error = sapply(columns, error), row.names = names(b)[columns])
  reach <- qnorm(1 - alpha / 2) * found$error
  transform(found, z = effect / error, p = 2 * pnorm(-abs(effect / error)),
    lower = effect - reach, upper = effect + reach)
}
