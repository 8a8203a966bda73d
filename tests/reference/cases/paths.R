d <- read("media")
formulas <- list(import ~ cond + age, pmi ~ cond + age + import, reaction ~ cond + age + import + pmi)

# The three slopes of the longest route, each with its standard error.
links <- function(d) mapply(function(f, x) coef(summary(lm(f, d)))[x, 1:2], formulas, c("cond", "import", "pmi"))
b <- links(d)[1, ]
se <- abs(prod(b)) * sqrt(sum((links(d)[2, ] / b)^2))
set.seed(1)
x <- cbind(1, as.matrix(d[c("cond", "age", "import", "pmi", "reaction")]))
drawn <- replicate(5000, {
  r <- x[sample.int(nrow(d), replace = TRUE), ]
  slopes <- function(k) .lm.fit(r[, 1:k], r[, k + 1])$coefficients
  slopes(3)[2] * slopes(4)[4] * slopes(5)[5]
})
limits <- unname(quantile(drawn, c(0.025, 0.975, 0.05)))
r2 <- sapply(formulas, function(f) summary(lm(f, d))$r.squared)
total <- unname(coef(lm(reaction ~ cond + age, d))["cond"])
to_sd <- sd(d$cond) / sd(d$reaction)

expect("paths", list(reaction = list(r2 = r2[3])), chosen = "reaction", path_analysis = list(
  n = nrow(d),
  indirect = list(`cond -> import -> pmi -> reaction` = list(
    estimate = prod(b), standardized = prod(b) * to_sd,
    sobel = list(std_error = se, p_value = 2 * pnorm(-abs(prod(b) / se))),
    bootstrap = list(lower = limits[1], upper = limits[2], one_tailed_lower = limits[3])
  )),
  total = list(`cond -> reaction` = list(estimate = total, standardized = total * to_sd)),
  equations = list(influence = list(residual_path = sqrt(1 - r2[2]))),
  total_r2 = 1 - prod(1 - r2)
))
