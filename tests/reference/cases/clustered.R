d <- transform(read("grunfeld"), earlier = ave(value, firm, FUN = function(x) c(NA, head(x, -1))))
clustered <- function(m, by) {
  groups <- d[rownames(model.frame(m)), by]
  v <- sandwich::vcovCL(m, cluster = groups, type = "HC1")
  df <- length(unique(groups)) - 1
  slopes <- coef(m)[-1]
  f <- c(slopes %*% solve(v[-1, -1], slopes)) / length(slopes)
  table <- cbind(lmtest::coeftest(m, v, df = df)[, ], lmtest::coefci(m, vcov. = v, df = df))
  rownames(table) <- sub("earlier", "lag(value)", rownames(table))
  list(
    n = nobs(m), clusters = list(column = by, count = df + 1), coefficients = by_row(table, ESTIMATE),
    f = list(statistic = f, df1 = length(slopes), df2 = df, p_value = pf(f, length(slopes), df, lower.tail = FALSE))
  )
}

pooled <- lm(inv ~ value + capital, d)
by_firm <- clustered(pooled, "firm")
TEST <- c("statistic", "p_value")
expect("clustered", list(
  by_firm = by_firm,
  by_year = clustered(pooled, "year"),
  weighted = clustered(lm(inv ~ value + capital, d, weights = 1 / value), "firm"),
  lagged = clustered(lm(inv ~ earlier + capital, d), "firm"),
  plain = list(coefficients = coefficient_rows(pooled),
    by_unit = list(coefficients = lapply(by_firm$coefficients, `[`, TEST), overall = by_firm$f[TEST]))
))
