d <- transform(read("grunfeld"), group = firm > 4,
  gapped = ifelse(value > 2000 & year < 1940 | capital > 100 & capital < 120, NA, inv))
by_plm <- function(formula, model, effect = "individual") {
  do.call(plm::plm, list(formula, d, model = model, effect = effect, index = c("firm", "year")))
}
tested <- function(test) list(statistic = as.numeric(test$statistic), p_value = as.numeric(test$p.value))
t_tests <- function(m, ...) by_row(lmtest::coeftest(m, ...)[, , drop = FALSE], ESTIMATE[1:4])
panel_fit <- function(m) list(
  coefficients = t_tests(m), r2 = plm::r.squared(m), adj_r2 = plm::r.squared(m, dfcor = TRUE),
  f = tested(plm::pwaldtest(m, test = "F")), df_residual = df.residual(m)
)
variances <- function(m) {
  found <- plm::ercomp(m)$sigma2
  setNames(lapply(found, function(v) list(variance = v)), c(idios = "error", id = "unit", time = "time")[names(found)])
}
listed <- function(values, key) list(listed = lapply(as.numeric(values), function(value) setNames(list(value), key)))
all_three <- function(effect) {
  m <- sapply(c("pooling", "within", "random"), by_plm, formula = inv ~ value + capital, effect = effect, simplify = FALSE)
  list(
    fits = list(pooled = panel_fit(m$pooling), fixed_effects = panel_fit(m$within),
      random_effects = c(panel_fit(m$random), list(components = variances(m$random)))),
    tests = list(chow = tested(plm::pFtest(m$within, m$pooling)), hausman = tested(plm::phtest(m$within, m$random)),
      lagrange_multiplier = tested(plm::plmtest(m$pooling, effect, type = "bp")))
  )
}
panel_checks <- function(m) list(
  jarque_bera = tested(tseries::jarque.bera.test(as.numeric(resid(m)))),
  bartlett = tested(bartlett.test(as.numeric(resid(m)), plm::index(m)[[1]])),
  wooldridge = tested(plm::pwfdtest(by_plm(update(formula(m), . ~ value + capital), "fd"), h0 = "fe")),
  pesaran_cd = tested(plm::pcdtest(m))
)
# A dummy for each firm gives the same fit, and R can predict from that.
by_dummies <- function(formula) {
  m <- lm(formula, d)
  new <- data.frame(firm = 3, year = 1950, value = 1500, capital = 300)
  list(aic = AIC(m), predictions = predictions(predict(m, new, interval = "prediction"), NULL))
}
sss <- function(m) t_tests(m, plm::vcovHC(m, type = "sss"), df = 9)

random <- by_plm(inv ~ value + capital, "random")
by_time <- by_plm(inv ~ value + capital, "random", "time")
fixed <- by_plm(gapped ~ value + group + capital, "within")
two_way <- by_plm(gapped ~ value + capital, "within", "twoways")
gapped <- by_plm(gapped ~ value + group + capital, "random")
crossed <- by_plm(gapped ~ value + capital, "random", "twoways")
constant <- plm::within_intercept(by_plm(gapped ~ value + capital, "within"))
expect("panel", list(
  tested = c(panel_fit(random), list(tests = panel_checks(random), panel = c(all_three("individual"), list(
    chosen = "random_effects", intercepts = list(unit = listed(plm::ranef(random), "effect"))
  )))),
  two_way = c(by_dummies(inv ~ value + capital + factor(firm) + factor(year)),
    list(panel = c(all_three("twoways"), chosen = "fixed_effects"))),
  by_time = c(panel_fit(by_time), list(panel = list(fits = list(random_effects = list(components = variances(by_time)))))),
  fixed_gapped = c(panel_fit(fixed), by_dummies(gapped ~ value + capital + factor(firm)), list(
    tests = panel_checks(fixed),
    panel = list(balanced = FALSE, intercepts = list(unit = listed(plm::fixef(fixed), "intercept")),
      fits = list(fixed_effects = list(constant = list(estimate = c(constant)[[1]], std_error = attr(constant, "se")[[1]]))))
  )),
  two_way_gapped = list(coefficients = sss(two_way), r2 = plm::r.squared(two_way)),
  random_gapped = c(panel_fit(gapped), list(tests = panel_checks(gapped),
    panel = list(fits = list(random_effects = list(components = variances(gapped)))))),
  # plm leaves the errors' variance out of this covariance matrix.
  random_two_way_gapped = list(r2 = plm::r.squared(crossed),
    coefficients = t_tests(crossed, vcov(crossed) * plm::ercomp(crossed)$sigma2[["idios"]]),
    panel = list(fits = list(random_effects = list(components = variances(crossed)))))
))
