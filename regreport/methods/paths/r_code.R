path_effects <- function(equations, alpha, draws, groups = NULL) {
  # Every route to a variable: each of its predictors, and what leads to that.
  routes_to <- function(to) {
    starts <- lapply(equations[[to]]$from, function(x) c(list(x), routes_to(x)))
    lapply(do.call(c, starts), c, to)
  }
  routes <- do.call(c, lapply(names(equations), routes_to))
  keys <- sapply(routes, paste, collapse = " -> ")
  ends <- sapply(routes, function(r) paste(r[1], "->", r[length(r)]))
  links <- lapply(routes, function(r) paste(r[-length(r)], "->", r[-1]))
  paths <- unlist(Map(function(e, to) paste(e$from, "->", to), equations,
    names(equations)))
  each <- function(f) setNames(unlist(lapply(equations, f)), paths)
  along <- function(b) setNames(sapply(links, function(l) prod(b[l])), keys)
  summed <- function(effects) rowsum(effects, ends, reorder = FALSE)
  for (to in names(equations)) {
    equations[[to]]$x <- model.matrix(equations[[to]]$fit)
    equations[[to]]$y <- c(model.response(model.frame(equations[[to]]$fit)))
  }
  b <- each(function(e) coef(e$fit)[-1])
  se <- each(function(e) sqrt(diag(e$covariance))[-1])
  beta <- b * each(function(e) apply(e$x, 2, sd)[-1] / sd(e$y))
  df <- each(function(e) rep(df.residual(e$fit), length(e$from)))
  sobel <- sapply(links, function(l) {
    sqrt(sum(sapply(seq_along(l), function(i) prod(b[l[-i]]) * se[l[i]])^2))
  })
  # A resample counts each row, or each group of rows, as often as it is drawn.
  n <- length(equations[[1]]$y)
  units <- min(n, groups)
  unit <- if (n > units) sample.int(units, n, replace = TRUE) else seq_len(n)
  drawn <- replicate(draws, {
    w <- tabulate(sample.int(units, units, replace = TRUE), units)[unit]
    along(each(function(e) lm.wfit(e$x, e$y, w)$coefficients[-1]))
  })
  limits <- function(effects) {
    shares <- c(alpha / 2, 1 - alpha / 2, alpha, 1 - alpha)
    t(apply(effects, 1, quantile, shares, na.rm = TRUE))
  }
  effects <- cbind(estimate = along(b), standardized = along(beta))
  z <- along(b) / sobel
  is_indirect <- lengths(links) > 1
  r2 <- sapply(equations, function(e) summary(e$fit)$r.squared)
  list(
    direct = cbind(b, se, beta, t = b / se, p = 2 * pt(-abs(b / se), df)),
    indirect = cbind(effects, sobel_se = sobel, z, p = 2 * pnorm(-abs(z)),
      limits(drawn))[is_indirect, , drop = FALSE],
    sum_of_indirect = cbind(summed(effects * is_indirect),
      limits(summed(replace(drawn, !is_indirect, 0)))),
    total = cbind(summed(effects), limits(summed(drawn))),
    equations = cbind(r2, residual_path = sqrt(1 - r2)),
    total_r2 = 1 - prod(1 - r2))
}
