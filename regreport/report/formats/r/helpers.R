# A script gets only the functions that it calls, each under its comment from the catalogue.
# A blank line ends a function. A method's own functions are in its folder.

lag <- function(x, n = 1) x[ifelse(seq_along(x) > n, seq_along(x) - n, NA)]

lag_within <- function(unit, x, n = 1) {
  x[ave(seq_along(x), addNA(unit), FUN = function(rows) lag(rows, n))]
}

lag_period <- function(unit, period, x, n = 1) {
  x[match(paste(unit, period - n), paste(unit, period))]
}

stretches <- function(unit, period) {
  cumsum(c(TRUE, tail(unit, -1) != head(unit, -1) | diff(period) != 1))
}

panel_bgtest <- function(m, stretch) {
  e <- resid(m)
  before <- ave(e, stretch, FUN = function(e) c(0, head(e, -1)))
  explained <- fitted(lm(e ~ 0 + model.matrix(m) + before))
  statistic <- length(e) * sum(explained^2) / sum(e^2)
  data.frame(LM = statistic, df = 1, p = 1 - pchisq(statistic, 1))
}

panel_newey_west <- function(m, stretch, lag) {
  scores <- sandwich::estfun(m)
  meat <- crossprod(scores)
  for (l in seq_len(lag)) {
    later <- l + which(diff(stretch, l) == 0)
    s <- crossprod(scores[later, , drop = FALSE],
      scores[later - l, , drop = FALSE])
    meat <- meat + (1 - l / (lag + 1)) * (s + t(s))
  }
  sandwich::sandwich(m, meat. = meat / nrow(scores))
}

tail_limits <- function(x, p) quantile(x[is.finite(x)], c(p, 1 - p))

winsorize <- function(x, limits) pmin(pmax(x, limits[1]), limits[2])

year <- function(x) as.numeric(format(as.Date(x), "%Y"))

month <- function(x) as.numeric(format(as.Date(x), "%m"))

replace_values <- function(x, from, to) {
  ifelse(x %in% from, to[match(x, from)], x)
}

describe <- function(columns) {
  t(sapply(columns, function(x) {
    x <- x[is.finite(x)]
    c(n = length(x), mean = mean(x), sd = sd(x), quantile(x))
  }))
}

correlation_p <- function(columns) {
  n <- crossprod(!is.na(columns))
  r <- cor(columns, use = "pairwise.complete.obs")
  df <- ifelse(n > 2, n - 2, NA)
  2 * pt(-abs(r) * sqrt(df / (1 - r^2)), df)
}

errors <- function(observed, predicted) {
  known <- is.finite(observed - predicted)
  e <- (observed - predicted)[known]
  data.frame(MAE = mean(abs(e)), MAPE = mean(abs(e / observed[known])),
    MSE = mean(e^2), RMSE = sqrt(mean(e^2)))
}

classified <- function(observed, predicted) {
  known <- !is.na(observed) & !is.na(predicted)
  observed <- as.character(observed)[known]
  predicted <- as.character(predicted)[known]
  print(table(observed, predicted))
  data.frame(accuracy = mean(observed == predicted),
    majority = max(table(observed)) / length(observed))
}

press <- function(m) sum((weighted.residuals(m) / (1 - hatvalues(m)))^2)

jacobian <- function(transformed, y) sum(log(abs(eval(D(transformed, "y")))))

predictors <- function(m) {
  model.matrix(m)[, m$assign > 0 & !is.na(coef(m)), drop = FALSE]
}

n_r2_test <- function(auxiliary) {
  statistic <- nobs(auxiliary) * summary(auxiliary)$r.squared
  df <- auxiliary$rank - 1
  data.frame(nR2 = statistic, df, p = pchisq(statistic, df, lower.tail = FALSE))
}

score_test <- function(auxiliary) {
  scaled <- fitted(auxiliary) / mean(fitted(auxiliary))
  statistic <- sum((scaled - 1)^2) / 2
  df <- auxiliary$rank - 1
  data.frame(statistic, df, p = pchisq(statistic, df, lower.tail = FALSE))
}

spearman_test <- function(e, x) {
  size <- round(abs(e) / sqrt(mean(e^2)), 8)
  t(apply(signif(x, 10), 2, function(x) {
    test <- cor.test(x, size, method = "spearman", exact = FALSE)
    c(test$estimate, p = test$p.value)
  }))
}

estimate_spread <- function(ols, trace = TRUE) {
  size <- abs(resid(ols))
  fit <- fitted(ols)
  tiny <- 1e-8 * mean(size)
  line <- lm(size ~ fit)
  undo <- identity
  if (min(fitted(line)) <= tiny) {
    line <- lm(log(size) ~ fit, subset = size > tiny)
    undo <- exp
  }
  if (trace) print(line)
  at <- function(fit) undo(predict(line, data.frame(fit)))
  function(rows) pmax(at(predict_known(ols, rows)), min(at(fit)))
}

white_test <- function(e, x) {
  x <- cbind(1, scale(x))
  products <- do.call(cbind, lapply(2:ncol(x), function(j) x[, 1:j] * x[, j]))
  n_r2_test(lm(e^2 ~ products))
}

spss_runs <- function(high) {
  n <- length(high)
  expected <- 1 + 2 * sum(high) * sum(!high) / n
  gap <- length(rle(high)$lengths) - expected
  if (n < 50) gap <- sign(gap) * max(abs(gap) - 0.5, 0)
  z <- gap / sqrt((expected - 1) * (expected - 2) / (n - 1))
  data.frame(z, p = 2 * pnorm(-abs(z)))
}

box_cox_power <- function(m, alpha, trace = TRUE) {
  y <- m$model[[1]] / exp(mean(log(m$model[[1]])))
  root <- if (is.null(weights(m))) 1 else sqrt(weights(m))
  log_lik <- Vectorize(function(power) {
    -length(y) / 2 * log(sum(qr.resid(m$qr, root * bcPower(y, power))^2))
  })
  best <- optimize(log_lik, c(-2, 2), maximum = TRUE, tol = 1e-8)
  p <- function(power) 1 - pchisq(2 * (best$objective - log_lik(power)), 1)
  limit <- function(end) {
    if (p(end) > alpha) return(NA)
    uniroot(function(x) p(x) - alpha, c(best$maximum, end), tol = 1e-8)$root
  }
  if (trace) print(data.frame(lambda = best$maximum, lower = limit(-2),
    upper = limit(2), p_lambda_0 = p(0), p_lambda_1 = p(1)))
  round(best$maximum, 3)
}

undo_box_cox <- function(z, lambda) {
  if (lambda == 0) exp(z) else (lambda * z + 1)^(1 / lambda)
}

refit <- function(m, formula) {
  eval(update(m, formula, evaluate = FALSE), environment(formula(m)))
}

step_by_p <- function(m, upper, enter = 0, remove = 1, keep = NULL,
                      trace = TRUE) {
  test <- if (inherits(m, c("glm", "polr", "multinom"))) "Chisq" else "F"
  repeat {
    change <- NULL
    leaving <- setdiff(drop.scope(m), keep)
    entering <- add.scope(m, update(formula(m), upper))
    if (remove < 1 && length(leaving)) {
      tests <- drop1(m, leaving, test = test)
      if (trace) print(tests)
      p <- tests[[ncol(tests)]]
      if (any(p > remove, na.rm = TRUE)) {
        change <- paste("-", rownames(tests)[which.max(p)])
      }
    }
    if (is.null(change) && enter > 0 && length(entering)) {
      tests <- add1(m, entering, test = test)
      if (trace) print(tests)
      p <- tests[[ncol(tests)]]
      if (any(p < enter, na.rm = TRUE)) {
        best <- order(p, -tests[[ncol(tests) - 1]])[1]
        change <- paste("+", rownames(tests)[best])
      }
    }
    if (is.null(change)) return(m)
    m <- refit(m, paste(". ~ .", change))
  }
}

term_sets <- function(m, keep = NULL) {
  labels <- labels(terms(m))
  parts <- attr(terms(m), "factors") > 0
  inside <- crossprod(parts) == colSums(parts)
  sets <- do.call(c, lapply(seq_along(labels), combn, x = labels,
    simplify = FALSE))
  Filter(function(set) {
    all(keep %in% set) && !any(inside[setdiff(labels, set), set])
  }, sets)
}

best_of_subsets <- function(full, sets, by, each_size = FALSE, trace = TRUE) {
  intercept <- attr(terms(full), "intercept")
  fit <- function(set) refit(full, reformulate(set, ".", intercept == 1))
  table <- do.call(rbind, lapply(sets, function(set) {
    m <- fit(set)
    c(size = m$rank - intercept, r2 = summary(m)$r.squared,
      adj_r2 = summary(m)$adj.r.squared,
      cp = deviance(m) / sigma(full)^2 - nobs(m) + 2 * m$rank,
      aic = AIC(m), bic = BIC(m), press = press(m))
  }))
  rownames(table) <- sapply(sets, paste, collapse = " ")
  listed <- order(table[, "size"], -table[, "r2"])
  if (each_size) listed <- listed[!duplicated(table[listed, "size"])]
  if (trace) print(table[listed, , drop = FALSE])
  score <- table[listed, by] * if (by == "adj_r2") -1 else 1
  fit(sets[[listed[which.min(score)]]])
}

predict_known <- function(m, rows, ...) {
  values <- model.frame(delete.response(terms(m)), rows, na.action = na.pass)
  known <- rep(TRUE, nrow(rows))
  for (name in names(m$xlevels)) {
    known <- known & values[[name]] %in% m$xlevels[[name]]
  }
  predicted <- rep(NA, nrow(rows))
  rows <- rows[known, , drop = FALSE]
  if (any(known)) predicted[known] <- as.vector(predict(m, rows, ...))
  predicted
}

cross_validate <- function(folds, data_for, model, predict_fold, judge = NULL,
                           scored = folds, measure = errors) {
  pairs <- do.call(rbind, lapply(scored, function(held) {
    others <- as.integer(setdiff(unlist(folds), held))
    d <- if (is.function(data_for)) data_for(others) else data_for
    rows <- function(numbers) d[rownames(d) %in% numbers, , drop = FALSE]
    predict_fold(rows(others), rows(held))
  }))
  if (!is.null(judge)) print(judge(na.omit(pairs)[, 1], na.omit(pairs)[, 2]))
  cbind(model, measure(pairs[, 1], pairs[, 2]))
}

classification <- function(y, p) {
  print(table(observed = y, predicted = as.numeric(p > 0.5)))
  c(accuracy = mean((p > 0.5) == y), sensitivity = mean(p[y == 1] > 0.5),
    specificity = mean(p[y == 0] <= 0.5), majority = max(mean(y), 1 - mean(y)),
    AUC = (mean(rank(p)[y == 1]) - (sum(y) + 1) / 2) / sum(y == 0))
}

original_scale <- function(m, undo) {
  z <- m$model[[1]]
  variance <- sum((undo(z) - undo(fitted(m)))^2) / df.residual(m)
  list(adj_r2 = 1 - variance / var(undo(z)),
    press = sum((undo(z) - undo(z - resid(m) / (1 - hatvalues(m))))^2))
}
