# Writes what R computes for each spec in cases/. Each block below says in R what its spec says in YAML.
# A case may instead have its block beside its spec, in cases/NAME.R.
# From the project's root: Rscript tests/reference/expected.R FOLDER

source("tests/reference/figures.R")
options(alpha = 0.05)

read <- function(name) read.csv(file.path("specs/data", paste0(name, ".csv")), stringsAsFactors = TRUE)

# One line for each part of a model, so that a change shows which part it is in.
as_json <- function(x, depth = 3) {
  if (depth == 0 || is.null(names(x))) return(jsonlite::toJSON(x, auto_unbox = TRUE, digits = I(10), na = "null"))
  paste0("{\n", paste0('"', names(x), '": ', sapply(x, as_json, depth - 1), collapse = ",\n"), "\n}")
}

expect <- function(case, models, data = list(), ...) {
  results <- list(data = c(list(rows = nrow(d)), data), models = models, ...)
  writeLines(as_json(results), file.path(commandArgs(TRUE), paste0(case, ".json")))
}

# The first model with the least `key`. Models with the same terms in another order differ only by rounding.
least <- function(models, key, sign = 1) names(which.min(round(sign * sapply(models, `[[`, key), 8)))

square <- function(x) x^2

d <- read("mtcars")
expect("assumptions", list(
  plain = least_squares(lm(mpg ~ wt + hp, d), EVERY_TEST),
  grouped = least_squares(lm(log(mpg) ~ wt + factor(cyl) + am, d), EVERY_TEST, undo = exp),
  saturated = least_squares(lm(qsec ~ mpg + disp + hp + drat + wt + carb + gear, d), EVERY_TEST)
))

d <- read("birthwt")
options(alpha = 0.1)
expect("assumptions_long", list(model = least_squares(lm(bwt ~ age + lwt + smoke, d), EVERY_TEST)))
options(alpha = 0.05)

cars <- transform(read("mtcars")[-1], cyl = factor(cyl), gear = factor(gear), am = factor(am))
some_tests <- c(USUAL_TESTS, "jarque_bera")

d <- transform(cars, straight = vs == 1)
new <- data.frame(cyl = "6", gear = "4", am = "1", wt = 3, hp = 110, disp = 160, carb = 4, straight = TRUE)
coded <- function(m, tests = some_tests, ...) least_squares(m, tests, new = new, interval = "prediction", ...)
expect("coding", list(
  empty_cell = coded(lm(mpg ~ cyl * gear, d), setdiff(some_tests, c("reset", "vif"))),
  cells = coded(lm(mpg ~ cyl:am - 1, d), c("shapiro_wilk", "jarque_bera", "durbin_watson")),
  slopes = coded(lm(mpg ~ wt:cyl + am, d)),
  within = coded(lm(mpg ~ am + wt %in% am, d)),
  boolean = coded(lm(mpg ~ straight * wt, d)),
  raw = coded(lm(mpg ~ poly(hp, 2, raw = T) + I(disp / 100000), d)),
  orthogonal = coded(lm(log(mpg) ~ poly(hp, 2) * am + scale(wt), d), undo = exp),
  branches = coded(lm(sqrt(mpg) ~ ifelse(hp > 120, "strong", "mild") + I(carb %in% c(1, 2)) + wt, d), undo = square)
))

d <- setNames(read("crime")[-1], c(
  "percent_m", "is_south", "mean_education", "police_exp60", "police_exp59", "labour_participation", "m_per1000f",
  "state_pop", "nonwhites_per1000", "unemploy_m24", "unemploy_m39", "gdp", "inequality", "prob_prison", "time_prison",
  "crime_rate"
))
d$is_south <- factor(d$is_south)
full <- lm(crime_rate ~ ., d)
empty <- lm(crime_rate ~ 1, d)
tests <- setdiff(USUAL_TESTS, "reset")
models <- list(
  potential = least_squares(lm(crime_rate ~ police_exp59 + police_exp60 + gdp + prob_prison, d), tests),
  full = least_squares(full, tests),
  backward = selected(stepwise(full, "backward"), tests),
  forward = selected(stepwise(empty, "forward", formula(full)), tests),
  both_all = selected(stepwise(full, "both"), tests),
  both_none = selected(stepwise(empty, "both", formula(full)), tests)
)
expect("crime", models, chosen = least(models, "adj_r2", sign = -1))

d <- subset(read("prestige"), select = -c(occupation, census))
d <- transform(d, type = relevel(type, "prof"), thousands = income / 1000)
full <- lm(prestige ~ (education + thousands + women) * type, na.omit(d))
expect("formulas", list(
  mean_only = least_squares(lm(prestige ~ 1, d)),
  no_intercept = least_squares(lm(prestige ~ 0 + education, d), tests = NULL),
  cell_means = least_squares(lm(prestige ~ type - 1, d), tests = NULL),
  logs = least_squares(lm(log(prestige) ~ log2(income) + sqrt(women), d), undo = exp),
  square = least_squares(lm(prestige ~ education + I(education^2), d)),
  polynomial = least_squares(lm(prestige ~ poly(thousands, 3) + scale(education), d)),
  crossed = least_squares(lm(prestige ~ education * type, d)),
  second_order = least_squares(lm(prestige ~ (education + thousands + women)^2, d)),
  nested = least_squares(lm(prestige ~ type / education, d)),
  all_but = least_squares(lm(prestige ~ . - income, d)),
  aliased = least_squares(lm(prestige ~ income + thousands + education, d), tests = NULL),
  stepwise = selected(stepwise(full, "both", k = log(nobs(full))))
))

d <- transform(read("birthwt"), race = factor(race))
new <- data.frame(age = 25, lwt = 120, race = "2", smoke = 1)
expect("glm", list(
  logistic = logistic(glm(low ~ age + log(lwt) + race * smoke, binomial, d), new),
  poisson = counts(glm(ftv ~ age + race + smoke, poisson, d), new),
  gamma = generalized(glm(bwt ~ lwt + race * smoke, Gamma("log"), d), "mean_ratio", new),
  no_intercept = counts(glm(ftv ~ 0 + race + age, poisson, d), new)
))

d <- read("hald")[-1]
full <- lm(y ~ ., d)
models <- list(
  forward = selected(stepwise(lm(y ~ 1, d), "forward", formula(full), k = log(nrow(d)))),
  both = selected(stepwise(lm(y ~ 1, d), "both", formula(full), k = log(nrow(d)))),
  full = least_squares(full)
)
expect("hald", models, chosen = least(models, "bic"))

d <- read("airquality")
new <- data.frame(Wind = c(10, 7.5), Temp = c(80, 91), Solar.R = c(200, 250), Day = c(12, 20))
expect("loess", list(
  one = local_fit(loess(Ozone ~ Temp, d), new),
  logged = local_fit(loess(log(Ozone) ~ Wind + Temp, d, span = 0.5), new, undo = exp),
  three = local_fit(loess(Ozone ~ Wind + Temp + sqrt(Solar.R), d, span = 1), new),
  four = local_fit(loess(Ozone ~ Wind + Temp + Solar.R + Day, d), new)
))

d <- transform(read("airquality"), solar = Solar.R, Month = factor(Month), yesterday = c(NA, Temp[-length(Temp)]))
d <- subset(d, Temp > 57 & Day != 31)
complete <- na.omit(d[c("Ozone", "solar", "Wind", "Temp", "Month", "Day")])
new <- data.frame(Wind = 10, Temp = 80, solar = 200, Month = "7", Day = 15, yesterday = 78)
with_mean <- function(describe, m, ...) describe(m, ..., new = new, interval = "confidence", level = 0.9)
options(alpha = 0.1)
expect("missing", list(
  wind = with_mean(least_squares, lm(Ozone ~ Wind, d), setdiff(USUAL_TESTS, "vif")),
  weather = with_mean(least_squares, lm(sqrt(Ozone) ~ Wind + Temp + solar + Month, d), undo = square),
  lagged = with_mean(least_squares, lm(Ozone ~ yesterday, d), setdiff(USUAL_TESTS, "vif")),
  picked = with_mean(selected, stepwise(lm(Ozone ~ Day, complete), "forward", formula(complete), lower = ~Day))
))
options(alpha = 0.05)

moderated <- function(...) list(moderation = c(...))

d <- read("prestige")
two <- lm(prestige ~ income * education + income * type, d)
hc1 <- function(m) sandwich::vcovHC(m, "HC1")
expect("moderation_levels", list(
  plain = moderated(moderation(lm(prestige ~ type * income + education, d), "type:income", "income", "type")),
  robust = moderated(moderation(lm(prestige ~ income * type, d), "income:type", "income", "type", hc1)),
  origin = moderated(moderation(lm(prestige ~ 0 + type * income, d), "type:income", "income", "type")),
  two = moderated(
    moderation(two, "income:education", "income", "education"), moderation(two, "income:type", "income", "type")
  )
))

d <- read("mtcars")
two <- lm(mpg ~ wt * hp + wt * qsec, d)
by_hp <- function(m, term = "wt:hp", ...) moderated(moderation(m, term, "wt", "hp", ...))
newey_west <- function(m) sandwich::NeweyWest(m, lag = floor(4 * (nobs(m) / 100)^(2 / 9)), prewhite = FALSE)
expect("moderation_numbers", list(
  plain = by_hp(lm(mpg ~ wt * hp, d)),
  named_first = by_hp(lm(mpg ~ hp + wt + wt:hp, d), "hp:wt"),
  weighted = by_hp(lm(mpg ~ wt * hp + qsec, d, weights = 1 / disp)),
  robust = by_hp(lm(mpg ~ wt * hp, d, weights = 1 / disp), covariance = function(m) sandwich::vcovHC(m, "HC3")),
  serial = by_hp(lm(mpg ~ wt * hp, d), covariance = newey_west),
  dummy = moderated(moderation(lm(log(mpg) ~ wt * am, d), "wt:am", "wt", "am")),
  product = by_hp(lm(mpg ~ wt + hp + I(wt * hp), d), "I(wt * hp)"),
  two = moderated(moderation(two, "wt:hp", "wt", "hp"), moderation(two, "wt:qsec", "wt", "qsec")),
  square = by_hp(lm(mpg ~ wt * hp + I(hp^2), d)),
  origin = by_hp(lm(mpg ~ 0 + wt * hp, d))
))

d <- subset(read("kuesioner"), usia != "46 tahun ke atas")
d$PH2[d$PH2 == 1] <- NA
answers <- list(
  quality = transform(d[paste0("KP", 1:5)], KP4 = 6 - KP4),
  unreversed = d[paste0("KP", 1:5)],
  price = d[paste0("PH", 1:4)],
  satisfaction = d[paste0("KN", 1:5)]
)
scores <- transform(data.frame(lapply(answers, rowSums)), satisfaction = rowMeans(answers$satisfaction))
expect("questionnaire", list(model = least_squares(lm(satisfaction ~ quality + price, scores))), data = list(
  scales = lapply(answers, item_analysis), respondents = list(pekerjaan = list(levels = as.list(table(d$pekerjaan))))
))

d <- read("stackloss")
expect("robust", robust_fits(stack.loss ~ ., d))

d <- read("prestige")
expect("robust_factors", robust_fits(prestige ~ education + log(income) + type, d))

d <- transform(cars, both = wt + qsec)
expect("selection", list(
  factors = selected(stepwise(lm(mpg ~ . - both, d), "backward"), some_tests),
  interactions = selected(stepwise(lm(mpg ~ 1, d), "both", ~ (wt + hp + am + cyl)^2, k = log(nrow(d))), some_tests),
  kept = selected(
    stepwise(lm(mpg ~ gear + drat, d), "forward", ~ wt * am + qsec + drat + gear, lower = ~ gear + drat), some_tests
  ),
  aliased = selected(stepwise(lm(mpg ~ wt + qsec + both + drat + hp, d), "backward"), some_tests)
))

d <- read("sim3")
new <- data.frame(x1 = 1:2, x2 = c("a", "c"))
models <- list(
  groups = least_squares(lm(y ~ x2, d), setdiff(USUAL_TESTS, c("reset", "vif")), new = new, interval = "prediction"),
  additive = least_squares(lm(y ~ x1 + x2, d), new = new, interval = "prediction"),
  interaction = least_squares(lm(y ~ x1 * x2, d), new = new, interval = "prediction")
)
expect("sim3", models, chosen = least(models, "aic"))

d <- cars
straight <- lm(mpg ~ hp, d)
bent <- lm(mpg ~ poly(hp, 2) + cyl, d)
nested <- anova(straight, bent)[2, ]
tests <- "shapiro_wilk"
expect("subsets", list(
  factors = selected(subsets(lm(mpg ~ wt + hp + qsec + cyl + gear + am, d), "bic", best_of_each_size = TRUE), tests),
  margins = selected(subsets(lm(mpg ~ wt * am + qsec, d), "cp", keep = "qsec"), tests),
  curved = selected(subsets(lm(log(mpg) ~ poly(hp, 2) + log(wt) * cyl, d), "press"), tests, undo = exp),
  backward = selected(by_p_value(lm(mpg ~ wt * am + hp + cyl + drat, d), remove = 0.1), tests),
  stepwise = selected(by_p_value(lm(mpg ~ 1, d), mpg ~ wt * cyl + hp + disp, enter = 0.1, remove = 0.15), tests),
  nothing_left = selected(by_p_value(lm(qsec ~ drat + am, d), remove = 0.01)),
  straight = least_squares(straight, tests),
  bent = least_squares(bent, tests)
), comparisons = list(list(reduced = "straight", full = "bent", statistic = nested$F, p_value = nested$`Pr(>F)`)))

for (block in Sys.glob("tests/reference/cases/*.R")) source(block)
