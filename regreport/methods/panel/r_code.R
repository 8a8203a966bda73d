fit_panel <- function(formula, data, index, model, effect, periods = NULL,
  by_hand = NULL, subset = TRUE) {
  if (all.names(formula[[2]])[1] %in% c("+", "-", "*", "/", "^",
      "(")) formula[[2]] <- call("identity", formula[[2]])
  data$.unit <- factor(data[[index[1]]], unique(data[[index[1]]]))
  data$.time <-
    if (is.null(periods)) factor(data[[index[2]]]) else factor(data[[index[2]]],
    periods)
  plain <- do.call(lm, list(formula, data,
      subset = rep_len(subset, nrow(data))))
  used <- rownames(data) %in% rownames(plain$model)
  rows <- droplevels(data[used, ])
  groups <- list(unit = rows$.unit, time = rows$.time)[c(effect != "time",
      effect != "individual")]
  plain_scale <- function(x, ...) c(scale(as.numeric(x), ...))
  environment(formula) <- list2env(list(scale = plain_scale),
    parent = environment(formula))
  by_plm <- function(model) {
    fit <- do.call(plm, list(formula, data, used, effect = effect,
        model = model, index = c(".unit", ".time")))
    fit$call <- call("plm", formula = formula, model = model, effect = effect)
    fit
  }
  m <- list(call = match.call(), formula = formula, kind = model, index = index,
    rows = rows, groups = groups,
    model = plain$model, terms = terms(plain), xlevels = plain$xlevels)
  m$plm <- if (model == "random") tryCatch(by_plm(model), error = function(e)
    NULL) else by_plm(model)
  m$by_hand <- is.null(m$plm) || (model == "random" && length(groups) ==
    2 && !pdim(m$plm)$balanced)
  if (m$by_hand) m$plm <- by_plm("pooling")
  m$raw <- model.matrix(plain)[, names(coef(m$plm)), drop = FALSE]
  m$x <- model.matrix(m$plm)[, names(coef(m$plm)), drop = FALSE]
  m$residuals <- as.numeric(resid(m$plm))
  m$df.residual <- df.residual(m$plm)
  m$variance <- sum(m$residuals^2) / m$df.residual
  m$sigma2 <- m$plm$ercomp$sigma2
  if (m$by_hand) m <- by_hand(m)
  m$coefficients <- coef(m$plm)
  m$overall <- m$model[[1]] - c(m$raw %*% coef(m))
  registerS3method("predict", "panel_fit", function(...) predict_panel(...))
  registerS3method("logLik", "panel_fit",
    function(object, ...) panel_likelihood(object))
  registerS3method("vcov", "panel_fit", function(object, ...) vcov(object$plm))
  registerS3method("summary", "panel_fit",
    function(object,
      ...) if (object$by_hand) object$r2 else summary(object$plm))
  structure(m, class = "panel_fit")
}

random_by_hand <- function(m) {
  z <- cbind(m$model[[1]], m$raw)
  n <- nrow(z)
  balanced <- all(table(m$rows[c(".unit", ".time")]) == 1)
  m$sigma2 <- swamy_arora(z, m$groups)
  by_size <- order(-sapply(m$groups, nlevels))
  groups <- m$groups[by_size]
  ratios <- m$sigma2[-1][by_size] / m$sigma2[[1]]
  theta <- 1 - (1 + c(table(groups[[1]]))[groups[[1]]] * ratios[[1]])^-0.5
  less_means <- function(z) z - theta * apply(z, 2, ave, groups[[1]])
  z <- less_means(z)
  if (length(ratios) == 2) {
    dummies <- less_means(model.matrix(~ 0 + groups[[2]]))
    parts <- eigen(crossprod(dummies), symmetric = TRUE)
    roots <- sqrt(1 + ratios[[2]] * parts$values)
    axes <- dummies %*% parts$vectors
    z <- z - axes %*% (ratios[[2]] / (roots * (1 + roots)) * crossprod(axes, z))
  }
  m$x <- z[, -1, drop = FALSE]
  gls <- lm.fit(m$x, z[, 1])
  m$residuals <- unname(gls$residuals)
  as_they_are <- length(ratios) == 2 && !balanced
  m$variance <-
    if (as_they_are) m$sigma2[[1]] else sum(m$residuals^2) / m$df.residual
  m$plm$coefficients <- coef(gls)
  m$plm$vcov[] <- m$variance * chol2inv(qr.R(gls$qr))
  r2 <- if (as_they_are) c(cor(m$model[[1]],
      m$raw %*% coef(gls)))^2 else cor(z[, 1], gls$fitted.values)^2
  m$r2 <- c(rsq = r2, adjrsq = 1 - (1 - r2) * (n - 1) / m$df.residual)
  m
}

swamy_arora <- function(z, groups) {
  z[, -2] <- scale(z[, -2], scale = FALSE)
  means <- function(z, g) (rowsum(z, g) / c(table(g)))[g, , drop = FALSE]
  left <- z - means(z, groups[[1]])
  if (length(groups) == 2) {
    dummies <- model.matrix(~ 0 + groups[[2]])
    left <- qr.resid(qr(dummies - means(dummies, groups[[1]])), left)
  }
  regress <- function(part) {
    varies <- colSums(part^2) > 1e-16 * colSums(z^2)
    lm.fit(part[, -1, drop = FALSE][, varies[-1], drop = FALSE], part[, 1])
  }
  within <- regress(left)
  error <- sum(resid(within)^2) / (within$df.residual -
    sum(sapply(groups, nlevels) - 1) - 1)
  equations <- t(sapply(groups, function(g) {
    between <- regress(means(z, g))
    stopifnot(between$rank < nlevels(g))
    q <- qr.Q(between$qr)[, seq_len(between$rank), drop = FALSE]
    shares <- sapply(groups, function(h)
      (if (identical(g, h)) nrow(z) else nlevels(g)) - sum(rowsum(q, h)^2))
    c(sum(resid(between)^2) - error * (nlevels(g) - between$rank), shares)
  }))
  found <- pmax(solve(equations[, -1, drop = FALSE], equations[, 1]), 0)
  c(idios = error, setNames(found, c(unit = "id",
        time = "time")[names(groups)]))
}

pick_panel <- function(pooled, fixed, random, alpha) {
  rejects <- function(test) isTRUE(tryCatch(test$p.value < alpha,
      error = function(e) FALSE)[1])
  chow <- rejects(pFtest(fixed$plm, pooled$plm))
  if (is.null(random)) return(if (chow) fixed else pooled)
  if (chow && rejects(phtest(fixed$plm, random$plm))) return(fixed)
  if (chow || rejects(plmtest(pooled$plm, pooled$call$effect,
        type = "bp"))) random else pooled
}

auxiliary_hausman <- function(fixed, random) {
  larger <- lm(random$residuals ~ 0 + random$x + fixed$x)
  df <- larger$rank - ncol(random$x)
  chisq <- (sum(random$residuals^2) - deviance(larger)) / sigma(larger)^2
  data.frame(chisq, df, p = pchisq(chisq, df, lower.tail = FALSE))
}

panel_errors <- function(m, cluster = NULL) {
  n <- nrow(m$x)
  weights <- m$x %*% chol2inv(qr.R(qr(m$x)))
  colnames(weights) <- colnames(m$x)
  b <- coef(m$plm)
  if (m$kind == "within") {
    weights <- cbind(`(Intercept)` = c(1 / n - weights %*% colMeans(m$raw)),
      weights)
    b <- c(`(Intercept)` = mean(m$overall), b)
  }
  if (is.null(cluster)) return(list(b = b, v = m$variance * crossprod(weights),
      df = df.residual(m$plm)))
  sums <- rowsum(weights * m$residuals, m$rows[[cluster]])
  g <- nrow(sums)
  list(b = b, v = crossprod(sums) * g / (g - 1) * (n - 1) / (n - ncol(m$x)),
    df = g - 1)
}

panel_table <- function(found, alpha) {
  se <- sqrt(diag(found$v))
  margin <- qt(1 - alpha / 2, found$df) * se
  t <- found$b / se
  data.frame(estimate = found$b, se, t, p = 2 * pt(-abs(t), found$df),
    lower = found$b - margin, upper = found$b + margin)
}

panel_f <- function(found, places = seq_along(found$b)[-1]) {
  b <- found$b[places] / sqrt(diag(found$v)[places])
  f <- tryCatch(c(b %*% solve(cov2cor(found$v[places, places, drop = FALSE]),
        b)) / length(b),
    error = function(e) NA)
  data.frame(F = f, df1 = length(b), df2 = found$df,
    p = pf(f, length(b), found$df, lower.tail = FALSE))
}

panel_f_added <- function(m, found, own, containing = NULL) {
  x <- cbind(if (m$kind == "within") 0, m$x)
  kept <- setdiff(seq_len(ncol(x)), c(own, containing))
  added <- qr.resid(qr(x[, kept, drop = FALSE]), x[, own, drop = FALSE])
  weights <- crossprod(added, x)
  panel_f(list(b = c(weights %*% found$b),
      v = weights %*% found$v %*% t(weights), df = found$df), seq_along(own))
}

panel_r2_change <- function(m, own) {
  y <- m$residuals + c(m$x %*% coef(m))
  rss <- function(columns) sum(qr.resid(qr(m$x[, columns, drop = FALSE]), y)^2)
  total <- if (m$kind == "within") sum(y^2) else rss(1)
  c(R2_change = (rss(-own) - sum(m$residuals^2)) / total)
}

panel_nested <- function(reduced, full, found) {
  columns <- function(m) if (m$kind == "within") cbind(1, m$x) else m$raw
  made_of <- qr.coef(qr(columns(full)), columns(reduced))
  weights <- t(qr.Q(qr(made_of), complete = TRUE)[, -seq_len(ncol(made_of)),
      drop = FALSE])
  tested <- list(b = c(weights %*% found$b),
    v = weights %*% found$v %*% t(weights), df = found$df)
  panel_f(tested, seq_len(nrow(weights)))
}

panel_effects <- function(m) {
  if (m$kind == "pooling") return(list())
  z <- cbind(m$overall, m$raw)
  if (m$kind == "within") z <- scale(z, scale = FALSE)
  left <- z
  if (m$kind == "within") left <- z - cbind(m$residuals, m$x)
  Map(function(side, g) {
    size <- c(table(g))
    if (m$kind == "random") {
      variance <- m$sigma2[[c(unit = "id", time = "time")[[side]]]]
      trust <- 1 - 1 / (1 + size * variance / m$sigma2[["idios"]])
      return(list(z = rowsum(z, g) / size * trust,
          variance = c(variance * (1 - trust), variance)))
    }
    own <- rowsum(left, g) / size
    if (length(m$groups) == 2) {
      periods <- Within(structure(model.matrix(~ 0 + m$groups$time),
          index = index(m$plm)), "individual")
      by_period <- qr.coef(qr(periods), left)
      by_period[is.na(by_period)] <- 0
      by_row <- scale(by_period[m$groups$time, , drop = FALSE], scale = FALSE)
      own <- rowsum(if (side == "time") by_row else left - by_row, g) / size
    }
    list(z = own, variance = c(m$variance * (1 / size - 1 / nrow(z)),
        var(own[, 1])))
  }, names(m$groups), m$groups)
}

panel_intercepts <- function(m) {
  constant <- panel_errors(m)$b[[1]]
  lapply(panel_effects(m), function(own) {
    table <- data.frame(effect = own$z[, 1], intercept = constant + own$z[, 1])
    if (nrow(table) <= 60) table else table[order(-table$effect)[c(1:10,
          nrow(table) - 9:0)], ]
  })
}

predict_panel <- function(m, rows = m$rows, interval = "none", level = 0.95) {
  x <- m$raw
  if (!missing(rows)) {
    terms <- delete.response(m$terms)
    x <- model.matrix(terms, model.frame(terms, rows, na.action = na.pass,
        xlev = m$xlevels))
    x <- x[, colnames(m$raw), drop = FALSE]
  }
  fixed <- m$kind == "within"
  fit <- c(x %*% coef(m$plm)) + fixed * mean(m$overall)
  x <- sweep(x, 2, fixed * colMeans(m$raw))
  variance <- m$variance * (fixed / nrow(m$raw) + (interval == "prediction"))
  effects <- panel_effects(m)
  for (side in names(effects)) {
    z <- rbind(effects[[side]]$z, 0)
    given <- rows[[m$index[match(side, c("unit", "time"))]]]
    at <- if (is.null(given)) rep(nrow(z),
      nrow(x)) else match(as.character(given), rownames(z), nrow(z))
    fit <- fit + z[at, 1]
    x <- x - z[at, -1, drop = FALSE]
    variance <- variance + effects[[side]]$variance[at]
  }
  if (interval == "none") return(unname(fit))
  margin <- qt((1 + level) / 2, df.residual(m$plm)) *
    sqrt(variance + rowSums(x %*% vcov(m$plm) * x))
  cbind(fit, lwr = fit - margin, upr = fit + margin)
}

panel_likelihood <- function(m) {
  n <- nrow(m$x)
  value <- -n / 2 * (log(2 * pi * mean(m$residuals^2)) + 1)
  if (m$kind == "random") {
    ratios <- m$sigma2[-1] / m$sigma2[[1]]
    size <- c(table(m$groups[[1]]))
    value <- value - sum(log1p(size * ratios[[1]])) / 2
    if (length(ratios) == 2) {
      cells <- unclass(table(m$groups))
      products <- diag(colSums(cells)) -
        crossprod(cells, cells * ratios[[1]] / (1 + size * ratios[[1]]))
      value <- value - c(determinant(diag(ncol(cells)) + ratios[[2]] *
          products)$modulus) / 2
    }
  }
  df <- n - df.residual(m$plm) + 1 + (m$kind == "random") * length(m$groups)
  structure(value, df = df, nobs = n, class = "logLik")
}

bartlett_by_unit <- function(m) {
  varies <- ave(m$residuals, m$rows$.unit, FUN = function(e)
    sum((e - mean(e))^2)) > 1e-16 * mean(m$residuals^2)
  bartlett.test(m$residuals[varies], m$rows$.unit[varies])
}

wooldridge_test <- function(e, unit, differenced) {
  follows <- function() duplicated(unit)
  if (differenced) {
    e <- c(NA, diff(e))[follows()]
    unit <- unit[follows()]
  }
  auxiliary <- lm(e ~ c(NA, head(e, -1)), subset = follows())
  before <- c(scale(auxiliary$model[[2]], scale = FALSE))
  se <- sqrt(sum(rowsum(before * resid(auxiliary),
        unit[follows()])^2)) / sum(before^2)
  f <- ((coef(auxiliary)[[2]] + differenced / 2) / se)^2
  data.frame(F = f, df2 = df.residual(auxiliary),
    p = pf(f, 1, df.residual(auxiliary), lower.tail = FALSE))
}

pesaran_test <- function(m, count = nlevels(m$rows$.unit)) {
  wide <- tapply(m$residuals, m$rows[c(".time", ".unit")], c)
  wide <- wide[, ((1:count - 1) * ncol(wide)) %/% count + 1]
  wide <- wide[, which(apply(wide, 2, sd, na.rm = TRUE) > 1e-8 *
      sd(m$residuals))]
  if (anyNA(wide)) {
    r <- suppressWarnings(cor(wide, use = "pairwise.complete.obs"))
    terms <- na.omit((sqrt(crossprod(!is.na(wide))) * r)[upper.tri(r)])
    z <- sum(terms) / sqrt(length(terms))
  } else {
    total <- (sum(rowSums(scale(wide))^2) / (nrow(wide) - 1) - ncol(wide)) / 2
    z <- total * sqrt(nrow(wide) / choose(ncol(wide), 2))
  }
  data.frame(z, p = 2 * pnorm(-abs(z)))
}
