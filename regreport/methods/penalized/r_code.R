# Each function's comment is `r_code.helpers.NAME` in the catalogue.

ridge <- function(formula, data, folds, lambda = NULL) {
  path <- function(x, y, lambda) {
    m <- lm.ridge(y ~ 0 + x, lambda = lambda)
    matrix(m$coef / m$scales, ncol(x))
  }
  grid <- function(x, y) {
    10^((ceiling(10 * log10(100 * nrow(x)) - 1e-9) - 0:80) / 10)
  }
  penalized(formula, data, folds, lambda, path, grid, match.call())
}

lasso <- function(formula, data, folds, lambda = NULL) {
  path <- function(x, y, lambda) {
    first <- colSums(abs(cor(x)) > 1 - 1e-12 & upper.tri(diag(ncol(x)))) == 0
    m <- glmnet(cbind(sweep(x, 2, first, "*"), 0), y, lambda = lambda,
      control = list(thresh = 1e-20, maxit = 1e8))
    as.matrix(m$beta)[seq_len(ncol(x)), , drop = FALSE]
  }
  grid <- function(x, y) {
    top <- if (ncol(x)) max(abs(cor(x, y))) * sqrt(mean((y - mean(y))^2)) else 1
    steps <- if (ncol(x) >= nrow(x)) 40 else 80
    10^((ceiling(20 * log10(top) - 1e-9) - 0:steps) / 20)
  }
  penalized(formula, data, folds, lambda, path, grid, match.call())
}

penalized <- function(formula, data, folds, lambda, path, grid, call) {
  frame <- model.frame(formula, data, drop.unused.levels = TRUE)
  x <- model.matrix(terms(frame), frame)
  y <- as.numeric(model.response(frame))
  intercept <- attr(terms(frame), "intercept")
  varies <- function(v) any(v != intercept * v[1])
  estimate <- function(rows, lambda) {
    used <- apply(x[rows, , drop = FALSE], 2, varies) & varies(y[rows])
    means <- intercept * colMeans(x[rows, , drop = FALSE])
    b <- matrix(0, ncol(x), length(lambda), dimnames = list(colnames(x), NULL))
    if (any(used)) {
      centred <- sweep(x[rows, used, drop = FALSE], 2, means[used])
      b[used, ] <- path(centred, y[rows] - intercept * mean(y[rows]), lambda)
    }
    if (intercept) b[1, ] <- mean(y[rows]) - means %*% b
    b
  }
  tried <- signif(grid(x[, apply(x, 2, varies), drop = FALSE], y), 3)
  tried <- sort(unique(c(tried, lambda[lambda > 0])), decreasing = TRUE)
  held <- Filter(any, lapply(folds, function(fold) rownames(x) %in% fold))
  squares <- function(rows) {
    colSums((y[rows] - x[rows, , drop = FALSE] %*% estimate(!rows, tried))^2)
  }
  rmse <- if (length(held) > 2) sqrt(rowSums(sapply(held, squares)) / length(y))
  best <- tried[which.max(rmse <= min(rmse, Inf) * (1 + 1e-9))]
  if (is.null(lambda)) lambda <- best
  m <- list(coefficients = estimate(TRUE, lambda)[, 1], lambda = lambda,
    best = best, tried = tried, rmse = rmse, trace = estimate(TRUE, tried),
    x = x, y = y, model = frame, terms = terms(frame), call = call,
    xlevels = .getXlevels(terms(frame), frame))
  m$fitted.values <- predict.penalized(m, data[rownames(frame), , drop = FALSE])
  structure(m, class = "penalized")
}

predict.penalized <- function(m, rows, ...) {
  right <- delete.response(m$terms)
  frame <- model.frame(right, rows, na.action = na.pass, xlev = m$xlevels)
  drop(model.matrix(right, frame) %*% m$coefficients)
}

ridge_vif <- function(x, lambda) {
  r <- cor(x[, apply(x, 2, sd) > 0])
  inverse <- solve(r + diag(lambda / nrow(x), ncol(r)), tol = 0)
  diag(inverse %*% r %*% inverse)
}
