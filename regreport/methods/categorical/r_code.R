exact_errors <- function(m) {
  information <- m$Hessian
  if (!is.null(m$zeta)) {
    x <- model.matrix(terms(m), m$model)[, names(coef(m)), drop = FALSE]
    y <- as.integer(m$model[[1]])
    side <- function(j) {
      below <- plogis(c(-Inf, m$zeta, Inf)[j + 1] - m$lp)
      z <- cbind(-x, outer(j, seq_along(m$zeta), "=="))
      slope <- z * below * (1 - below) / fitted(m)[cbind(seq_along(y), y)]
      list(slope = slope, bend = crossprod(slope * (1 - 2 * below), z))
    }
    upper <- side(y)
    lower <- side(y - 1)
    information <- crossprod(upper$slope - lower$slope) - upper$bend +
      lower$bend
  }
  size <- sqrt(pmax(diag(information), 1e-100))
  errors <- sqrt(diag(MASS::ginv(information / outer(size, size), 1e-14)))
  setNames(errors / size, rownames(m$Hessian))
}

wald_table <- function(m, alpha) {
  estimate <- c(t(coef(m)), m$zeta)
  error <- exact_errors(m)
  z <- estimate / error
  reach <- qnorm(1 - alpha / 2) * c(lower = -1, upper = 1)
  limits <- estimate + outer(error, reach)
  data.frame(error, estimate, z, Wald = z^2, p = 2 * pnorm(-abs(z)), limits,
    ratio = exp(cbind(odds = estimate, limits)))[, c(2, 1, 3:10)]
}

with_zeros <- function(m) {
  columns <- colnames(model.matrix(terms(m), m$model))[-1]
  setNames(ifelse(columns %in% names(coef(m)), coef(m)[columns], 0), columns)
}

likelihood_summary <- function(m) {
  counts <- table(m$model[[1]])
  n <- sum(counts)
  null <- -2 * sum(counts * log(counts / n))
  G <- null - deviance(m)
  df <- m$edf - (length(counts) - 1)
  cox_snell <- 1 - exp(-G / n)
  data.frame(null, deviance = deviance(m), G, df,
    p = pchisq(G, df, lower.tail = FALSE), McFadden = G / null, cox_snell,
    Nagelkerke = cox_snell / (1 - exp(-null / n)), AIC = AIC(m),
    BIC = deviance(m) + log(n) * m$edf)
}

goodness_of_fit <- function(m) {
  pattern <- apply(model.matrix(terms(m), m$model), 1, paste, collapse = " ")
  y <- m$model[[1]]
  observed <- rowsum(diag(nlevels(y))[y, ], pattern)
  expected <- rowsum(fitted(m), pattern)
  statistic <- c(
    Pearson = sum((observed - expected)^2 / expected, na.rm = TRUE),
    deviance = 2 * sum(observed * log(observed / expected), na.rm = TRUE))
  df <- nrow(observed) * (nlevels(y) - 1) - m$edf
  data.frame(statistic, df, p = pchisq(statistic, df, lower.tail = FALSE),
    small_cells = mean(expected < 5))
}

parallel_lines <- function(m, free = FALSE) {
  design <- model.matrix(terms(m), m$model)
  kept <- colnames(design) %in% c("(Intercept)", names(coef(m)))
  x <- design[, kept]
  y <- as.integer(m$model[[1]])
  cuts <- length(m$zeta)
  at <- function(b) {
    below <- plogis(x %*% matrix(b, ncol = cuts))
    p <- cbind(below, 1) - cbind(0, below)
    own <- p[cbind(seq_along(y), y)]
    score <- information <- 0
    for (k in 1:(cuts + 1)) {
      d <- do.call(cbind, lapply(1:cuts, function(j) {
        x * below[, j] * (1 - below[, j]) * ((j == k) - (j == k - 1))
      }))
      score <- score + colSums(d[y == k, , drop = FALSE] / own[y == k])
      information <- information + crossprod(d, d / pmax(abs(p[, k]), 1e-16))
    }
    list(deviance = -2 * sum(log(pmax(own, 0))), score = score,
      information = information)
  }
  b <- c(rbind(m$zeta, matrix(-coef(m), ncol(x) - 1, cuts)))
  start <- at(b)
  by_score <- function(columns) {
    own <- seq_len(ncol(x)) %in% c(1, columns)
    unit <- diag(ncol(x))
    span <- cbind(diag(cuts) %x% unit[, own],
      rep(1, cuts) %x% unit[, !own, drop = FALSE])
    score <- crossprod(span, start$score)
    information <- t(span) %*% start$information %*% span
    c(statistic = sum(score * solve(information, score, tol = 0)),
      df = length(columns) * (cuts - 1))
  }
  term <- attr(design, "assign")[kept][-1]
  by_term <- split(2:ncol(x), labels(terms(m))[term])
  tests <- t(sapply(c(list(all = 2:ncol(x)), by_term), by_score))
  if (free) {
    whiten <- backsolve(chol(start$information), diag(length(b)))
    general <- optim(0 * b, function(v) at(b + whiten %*% v)$deviance / 2,
      function(v) -at(b + whiten %*% v)$score %*% whiten, method = "BFGS",
      control = list(reltol = 1e-14, maxit = 1000))
    print(c(general_deviance = 2 * general$value))
    tests["all", "statistic"] <- deviance(m) - 2 * general$value
  }
  cbind(tests, p = pchisq(tests[, 1], tests[, 2], lower.tail = FALSE))
}

mean_probabilities <- function(m, rows, column, values) {
  rows <- rows[rownames(m$model), ]
  sapply(setNames(values, paste(column, "=", values)), function(value) {
    rows[[column]][] <- value
    colMeans(predict(m, rows, type = "probs"))
  })
}
