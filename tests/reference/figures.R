# R's figures for a fitted model, under the names that results.json gives them. expected.R uses these.

ESTIMATE <- c("estimate", "std_error", "statistic", "p_value", "lower", "upper")

# A table as a list of its rows, whose first columns are called `keys`.
by_row <- function(table, keys) {
  table <- setNames(as.data.frame(table)[seq_along(keys)], keys)
  sapply(rownames(table), function(row) as.list(table[row, , drop = FALSE]), simplify = FALSE)
}

# Tells test_cases.py that these figures need agree only so closely.
roughly <- function(tolerance, figures) c(list(`~tolerance` = tolerance), figures)

term_names <- function(m) labels(terms(m))
has_intercept <- function(m) attr(terms(m), "intercept") == 1
response <- function(m) model.response(model.frame(m))

# ---- Least squares ----

# `undo` takes the response back to its own scale, and `new` holds the rows to predict.
least_squares <- function(m, tests = USUAL_TESTS, undo = NULL, new = NULL, ...) {
  s <- summary(m)
  y <- response(m)
  out <- list(
    terms = I(term_names(m)), n = nobs(m), df_residual = df.residual(m), r2 = s$r.squared, adj_r2 = s$adj.r.squared,
    sigma = sigma(m), log_lik = as.numeric(logLik(m)), aic = AIC(m), bic = BIC(m), coefficients = coefficient_rows(m),
    errors = list(train = if (is.null(undo)) errors(y, fitted(m)) else errors(undo(y), undo(fitted(m))))
  )
  if (max(hatvalues(m)) < 1 - 1e-8) {
    out$press <- press(m)
    out$predicted_r2 <- 1 - press(m) / sum((y - has_intercept(m) * mean(y))^2)
  }
  if (!is.null(new)) out$predictions <- predictions(predict(m, new, ...), undo)
  if (length(term_names(m)) == 0) return(out)

  f <- s$fstatistic
  p_value <- pf(f[[1]], f[[2]], f[[3]], lower.tail = FALSE)
  out$f <- list(statistic = f[[1]], df1 = f[[2]], df2 = f[[3]], p_value = p_value)
  sums <- function(table) {
    tested <- !is.na(table$`F value`) # neither the residuals nor a wholly aliased term
    by_row(table[tested, c("Df", "Sum Sq", "F value", "Pr(>F)")], c("df", "sum_sq", "statistic", "p_value"))
  }
  out$anova <- list(sequential = sums(anova(m)), partial = sums(car::Anova(m)))
  out$most_influential <- most_influential(m, studentized = rstudent(m), dffits = dffits(m))
  if (length(tests)) out$tests <- assumption_tests(m, tests)
  out
}

coefficient_rows <- function(m, alpha = getOption("alpha")) {
  table <- cbind(coef(m), NA, NA, NA, confint(m, level = 1 - alpha), NA) # an aliased coefficient keeps its empty row
  table[!is.na(coef(m)), 1:4] <- coef(summary(m))
  spread <- apply(model.matrix(m), 2, sd)
  table[, 7] <- ifelse(spread > 0, coef(m) * spread / sd(response(m)), NA)
  by_row(table, c(ESTIMATE, "standardized"))
}

press <- function(m) sum(rstandard(m, type = "predictive")^2)

errors <- function(observed, predicted) {
  miss <- abs(observed - predicted)
  list(mae = mean(miss), mse = mean(miss^2), rmse = sqrt(mean(miss^2)), mape = mean(miss / abs(observed)))
}

most_influential <- function(m, ...) {
  row <- as.integer(names(resid(m)))
  table <- data.frame(row, cooks_distance = cooks.distance(m), leverage = hatvalues(m), ...)
  as.list(table[which.max(table$cooks_distance), ])
}

predictions <- function(table, undo = NULL) {
  rows <- unname(by_row(table, c("fit", "lower", "upper")[seq_len(NCOL(table))]))
  if (is.null(undo)) rows else lapply(rows, function(row) c(row, list(original = lapply(row, undo))))
}

# ---- Tests of assumptions ----

USUAL_TESTS <- c("shapiro_wilk", "breusch_pagan", "durbin_watson", "reset", "vif")
EVERY_TEST <- c(
  USUAL_TESTS, "kolmogorov_smirnov", "lilliefors", "anderson_darling", "jarque_bera", "white", "glejser", "park",
  "goldfeld_quandt", "breusch_godfrey", "runs", "lack_of_fit", "bonferroni_outlier", "grubbs", "chi_square_outlier",
  "breusch_pagan_original", "cook_weisberg", "spearman", "zero_mean"
)

assumption_tests <- function(m, names, alpha = getOption("alpha")) {
  e <- resid(m)
  x <- model.matrix(m)[, m$assign > 0, drop = FALSE]
  outcome <- function(value, p, ...) list(statistic = value[[1]], p_value = p[[1]], passed = p[[1]] >= alpha, ...)
  htest <- function(found, ...) outcome(found$statistic, found$p.value, ...)
  each_term <- function(rows) list(by_term = by_row(rows, c("statistic", "p_value")), passed = all(rows[, 2] >= alpha))
  slopes_of <- function(size) each_term(coef(summary(lm(size ~ x)))[-1, 3:4] |> `rownames<-`(colnames(x)))

  sapply(names, simplify = FALSE, function(name) switch(name,
    shapiro_wilk = roughly(1e-5, htest(shapiro.test(e))),
    kolmogorov_smirnov = roughly(1e-4, htest(ks.test(e, "pnorm", sd = sd(e)))),
    lilliefors = htest(nortest::lillie.test(e)),
    anderson_darling = htest(nortest::ad.test(e)),
    jarque_bera = htest(tseries::jarque.bera.test(e)),
    breusch_pagan = with(lmtest::bptest(m), outcome(statistic, p.value, df = parameter[[1]])),
    breusch_pagan_original = htest(lmtest::bptest(m, studentize = FALSE)),
    cook_weisberg = with(car::ncvTest(m), outcome(ChiSquare, p, df = Df)),
    spearman = each_term(t(apply(x, 2, function(v) {
      unlist(cor.test(v, round(abs(e), 9), method = "spearman", exact = FALSE)[c("estimate", "p.value")])
    }))),
    zero_mean = with(t.test(e), outcome(round(statistic, 9), p.value, df = parameter[[1]])),
    white = {
      squares <- lm(e^2 ~ do.call(cbind, c(list(x), lapply(seq_len(ncol(x)), function(i) x[, i] * x))))
      df <- squares$rank - 1
      score <- length(e) * summary(squares)$r.squared
      outcome(score, pchisq(score, df, lower.tail = FALSE), df = df)
    },
    glejser = slopes_of(abs(e)),
    park = slopes_of(log(e^2)),
    # Rounding keeps equal fitted values in the order of their rows.
    goldfeld_quandt = htest(lmtest::gqtest(m, order.by = signif(fitted(m), 10), alternative = "two.sided")),
    durbin_watson = {
      estimable <- model.matrix(m)[, !is.na(coef(m))] # dwtest stops at an aliased column
      found <- htest(lmtest::dwtest(response(m) ~ 0 + estimable, iterations = 100))
      found$passed <- min(found$p_value, 1 - found$p_value) >= alpha
      roughly(1e-3, found)
    },
    breusch_godfrey = htest(lmtest::bgtest(m)),
    runs = htest(tseries::runs.test(factor(e >= median(e)))),
    reset = htest(lmtest::resettest(m)),
    lack_of_fit = each_term(lack_of_fit(m)),
    vif = inflation(m),
    bonferroni_outlier = with(car::outlierTest(m, n.max = 1), {
      outcome(rstudent, if (is.na(bonf.p)) 1 else bonf.p, row = as.integer(names(rstudent))) # NA stands for above 1
    }),
    grubbs = htest(outliers::grubbs.test(e)),
    chi_square_outlier = htest(outliers::chisq.out.test(e)),
    stop("no such test: ", name)
  ))
}

# A line against a mean at each value, for each number with three values or more, of which one recurs.
lack_of_fit <- function(m) {
  y <- response(m)
  numbers <- Filter(is.numeric, model.frame(m)[-1])
  testable <- Filter(function(v) length(unique(v)) %in% 3:(length(v) - 1), numbers)
  t(sapply(testable, function(v) unlist(anova(lm(y ~ v), lm(y ~ factor(v)))[2, c("F", "Pr(>F)")])))
}

inflation <- function(m) {
  table <- cbind(suppressMessages(car::vif(m)), 1) # the second column is the df, which car leaves out if all are 1
  out <- list(by_term = by_row(table, "vif"))
  # With products or powers the verdict is that of a simpler model.
  if (!any(grepl(":|\\^|poly", term_names(m)))) out$passed <- all(table[, 1]^(1 / table[, 2]) < 10)
  out
}

# ---- Selection. Each function returns the model that it ends with, and its path as the element `selection`. ----

# `lower` and `upper` are the formulas of the smallest and the largest model allowed.
stepwise <- function(start, direction, upper = formula(start), lower = ~1, k = 2) {
  scope <- list(lower = lower, upper = upper)
  m <- step(start, scope, direction = direction, k = k, trace = 0, keep = function(fit, aic) list(fit))
  candidates <- function(fit) {
    moves <- function(action, try, terms) {
      if (length(terms) == 0) return(NULL)
      table <- try(fit, terms, k = k)[-1, ]
      data.frame(action, term = rownames(table), df = table$Df, rss = table$RSS, criterion = table$AIC)
    }
    table <- rbind(
      if (direction != "forward") moves("drop", drop1, drop.scope(fit, lower)),
      if (direction != "backward") moves("add", add1, add.scope(fit, update(formula(fit), upper)))
    )
    if (is.null(table)) list() else table[order(table$criterion), ] |> `rownames<-`(NULL)
  }
  steps <- lapply(seq_len(nrow(m$anova) - 1), function(i) {
    move <- as.character(m$anova$Step[i + 1])
    action <- if (startsWith(move, "-")) "drop" else "add"
    out <- list(action = action, term = substring(move, 3), criterion = m$anova$AIC[i + 1])
    # An aliased term goes first, with no contest.
    if (m$anova$Df[i + 1] != 0) out$candidates <- candidates(m$keep[[i]])
    out
  })
  m$selection <- list(start_criterion = m$anova$AIC[1], steps = steps, last_candidates = candidates(m))
  m
}

# Drops the weakest term while its F test is above `remove`, and otherwise adds the strongest that is below `enter`.
by_p_value <- function(m, upper = formula(m), enter = 0, remove, steps = list()) {
  p_values <- function(try, terms) if (length(terms)) setNames(try(m, terms, test = "F")$`Pr(>F)`[-1], terms)
  leaving <- p_values(drop1, drop.scope(m))
  entering <- p_values(add1, add.scope(m, upper))
  if (any(leaving > remove)) {
    move <- list(action = "drop", term = names(which.max(leaving)), p_value = max(leaving))
  } else if (any(entering < enter)) {
    move <- list(action = "add", term = names(which.min(entering)), p_value = min(entering))
  } else {
    m$selection <- list(steps = steps)
    return(m)
  }
  change <- paste("~ .", c(drop = "-", add = "+")[move$action], move$term)
  by_p_value(update(m, change), upper, enter, remove, c(steps, list(move)))
}

# Fits each subset that holds `keep`, and the main effects of its interactions.
subsets <- function(full, by, keep = NULL, best_of_each_size = FALSE) {
  terms <- term_names(full)
  chosen <- expand.grid(rep(list(c(FALSE, TRUE)), length(terms)))[-1, ]
  sets <- apply(chosen, 1, function(row) terms[row], simplify = FALSE)
  sets <- Filter(function(set) all(c(keep, unlist(strsplit(set, ":"))) %in% set), sets)
  fits <- lapply(sets, function(set) update(full, reformulate(set, ".")))
  table <- do.call(rbind, lapply(fits, function(m) data.frame(
    terms = I(list(I(term_names(m)))), size = m$rank - 1, r2 = summary(m)$r.squared, adj_r2 = summary(m)$adj.r.squared,
    cp = extractAIC(m, scale = sigma(full)^2)[2], aic = AIC(m), bic = BIC(m), press = press(m)
  )))
  listed <- order(table$size, -table$r2)
  if (best_of_each_size) listed <- listed[!duplicated(table$size[listed])]
  m <- fits[[listed[which.min(table[listed, by])]]]
  m$selection <- list(subsets = table[listed, ] |> `rownames<-`(NULL))
  m
}

selected <- function(m, ...) c(least_squares(m, ...), list(selection = m$selection))

# ---- Generalized linear models ----

# `ratio` names exp(coefficient). Gamma's dispersion is estimated, so its tests are t and F.
generalized <- function(m, ratio, new) {
  is_gamma <- family(m)$family == "Gamma"
  limits <- function(estimate, error, by_t = is_gamma) {
    margin <- qt(0.975, if (by_t) df.residual(m) else Inf) * error
    cbind(estimate, estimate - margin, estimate + margin)
  }
  table <- coef(summary(m))
  ratios <- exp(limits(table[, 1], table[, 2]))
  test <- if (is_gamma) "F" else "Chisq"
  null <- update(m, if (has_intercept(m)) ~1 else ~0)
  overall <- anova(null, m, test = test)
  sequential <- anova(m, test = test)[term_names(m), ]
  partial <- car::Anova(m, test.statistic = if (is_gamma) "F" else "LR")[term_names(m), ]
  drops <- function(rows, deviance) by_row(cbind(rows["Df"], deviance, rev(rows)[1]), c("df", "deviance", "p_value"))
  link <- predict(m, new, se.fit = TRUE, dispersion = if (overdispersed(m)) pearson(m) / df.residual(m))
  list(
    coefficients = by_row(cbind(table, ratios), c(ESTIMATE[1:4], paste0(ratio, c("", "_lower", "_upper")))),
    deviance = deviance(m), null_deviance = m$null.deviance, df_null = m$df.null, aic = AIC(m), bic = BIC(m),
    dispersion = summary(m)$dispersion, iterations = m$iter,
    deviance_tests = roughly(1e-5, list(
      overall = list(df = overall$Df[2], p_value = overall[2, ncol(overall)]),
      sequential = drops(sequential, sequential$Deviance), partial = drops(partial, partial[[1]])
    )),
    most_influential = most_influential(m, deviance_residual = resid(m)),
    predictions = predictions(family(m)$linkinv(limits(link$fit, link$se.fit, is_gamma || overdispersed(m))))
  )
}

pearson <- function(m) sum(resid(m, "pearson")^2)
pearson_p <- function(m) pchisq(pearson(m), df.residual(m), lower.tail = FALSE)
overdispersed <- function(m) family(m)$family == "poisson" && pearson_p(m) < getOption("alpha")

logistic <- function(m, new) {
  event <- m$y == 1
  called <- fitted(m) > 0.5
  pairs_in_order <- wilcox.test(fitted(m)[event], fitted(m)[!event], exact = FALSE)$statistic[[1]]
  c(generalized(m, "odds_ratio", new), list(classification = list(
    true_positive = sum(called & event), false_positive = sum(called & !event), accuracy = mean(called == event),
    sensitivity = mean(called[event]), specificity = mean(!called[!event]),
    auc = pairs_in_order / sum(event) / sum(!event)
  )))
}

counts <- function(m, new) {
  quasi <- update(m, family = quasipoisson)
  c(generalized(m, "rate_ratio", new), list(overdispersion = list(
    statistic = pearson(m), p_value = pearson_p(m),
    quasi_poisson = roughly(1e-3, list(
      coefficients = by_row(coef(summary(quasi))[, c(2, 4)], c("std_error", "p_value")),
      partial = by_row(car::Anova(quasi, test.statistic = "F")[term_names(m), 3:4], c("statistic", "p_value"))
    ))
  )))
}

# ---- Robust fits and loess ----

robust_fits <- function(formula, data) {
  reweighted <- function(m) {
    list(sigma = m$s, iterations = length(m$conv), coefficients = by_row(coef(summary(m)), ESTIMATE[1:3]))
  }
  with_term_tests <- function(m) {
    c(reweighted(m), list(term_tests = by_row(car::Anova(m)[term_names(m), ], c("df1", "statistic", "p_value"))))
  }
  set.seed(1)
  mm <- MASS::rlm(formula, data, method = "MM", maxit = 200, lqs.control = list(nsamp = 50000))
  lts <- robustbase::ltsReg(formula, data, nsamp = 5000)
  lad <- summary(quantreg::rq(formula, data = data), se = "nid")
  list(
    huber = with_term_tests(MASS::rlm(formula, data, maxit = 200)),
    bisquare = with_term_tests(MASS::rlm(formula, data, psi = MASS::psi.bisquare, maxit = 200)),
    mm = roughly(1e-3, reweighted(mm)),
    lts = list(
      sigma = lts$raw.scale, rows_kept = lts$quan,
      coefficients = by_row(setNames(lts$raw.coefficients, names(coef(mm))), "estimate")
    ),
    lad = roughly(1e-5, list(coefficients = by_row(coef(lad), ESTIMATE[1:3])))
  )
}

local_fit <- function(m, new, undo = NULL) {
  list(n = m$n, sigma = m$s, equivalent_parameters = m$enp, predictions = predictions(predict(m, new), undo))
}

# ---- Moderation and questionnaires ----

# The test of `term`, and the slope of `focal` at each value of `moderator`.
moderation <- function(m, term, focal, moderator, covariance = vcov) {
  without <- update(m, paste("~ . -", term))
  test <- lmtest::waldtest(without, m, vcov = covariance(m))
  used <- get_all_vars(m, eval(m$call$data))[names(resid(m)), ]
  typical <- lapply(used, function(v) if (is.factor(v)) levels(v)[1] else mean(v))
  z <- used[[moderator]]
  values <- if (is.factor(z)) levels(z) else if (length(unique(z)) == 2) range(z) else mean(z) + -1:1 * sd(z)
  slopes <- lapply(values, function(value) {
    ends <- data.frame(modifyList(typical, setNames(list(0:1, value), c(focal, moderator))))
    x <- model.matrix(delete.response(terms(m)), ends, xlev = m$xlevels)
    rise <- x[2, ] - x[1, ]
    slope <- sum(rise * coef(m))
    error <- sqrt(drop(rise %*% covariance(m) %*% rise))
    margin <- qt(0.975, df.residual(m)) * error
    list(
      value = value, estimate = slope, std_error = error, statistic = slope / error,
      p_value = 2 * pt(-abs(slope / error), df.residual(m)), lower = slope - margin, upper = slope + margin,
      intercept = sum(x[1, ] * coef(m))
    )
  })
  r2_without <- summary(without)$r.squared
  setNames(nm = term, list(list(
    focal = focal, moderator = moderator, r2_without = r2_without, r2_change = summary(m)$r.squared - r2_without,
    f = list(statistic = test$F[2], df1 = test$Df[2], df2 = df.residual(m), p_value = test$`Pr(>F)`[2]), slopes = slopes
  )))
}

# `answers` has a column for each item, answered from 1 to 5.
item_analysis <- function(answers) {
  answers <- na.omit(answers)
  cronbach <- function(items) ncol(items) / (ncol(items) - 1) * (1 - sum(diag(var(items))) / sum(var(items)))
  df <- nrow(answers) - 2
  r_critical <- qt(0.975, df) / sqrt(qt(0.975, df)^2 + df)
  items <- sapply(names(answers), simplify = FALSE, function(name) {
    item <- answers[[name]]
    others <- answers[names(answers) != name]
    with_total <- cor.test(item, rowSums(answers))
    list(
      mean = mean(item), sd = sd(item), counts = as.list(table(factor(item, 1:5))), r = with_total$estimate[[1]],
      p_value = with_total$p.value, corrected_r = cor(item, rowSums(others)), alpha_if_deleted = cronbach(others),
      valid = with_total$estimate[[1]] > r_critical
    )
  })
  list(
    n = nrow(answers), df = df, r_critical = r_critical, cronbach_alpha = cronbach(answers),
    reliable = cronbach(answers) >= 0.6, items = items
  )
}
