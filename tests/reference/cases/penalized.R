d <- read("crime")[-1]
x <- model.matrix(y ~ ., d)
set.seed(1)
fold <- (rank(runif(nrow(d))) - 1) %% 10 + 1
precise <- list(thresh = 1e-20, maxit = 1e8)
shrunken <- function(b, ...) list(coefficients = setNames(lapply(b, function(b) list(estimate = b)), colnames(x)), ...)
ridge_at <- function(lambda, rows = TRUE) coef(MASS::lm.ridge(y ~ ., d[rows, ], lambda = lambda))
lasso_at <- function(lambda) coef(glmnet::glmnet(x[, -1], d$y, lambda = lambda, control = precise))[, 1]

lambdas <- signif(10^(37:-43 / 10), 3)
squares <- sapply(1:10, function(k) colSums((d$y - x %*% t(ridge_at(lambdas, fold != k)))[fold == k, ]^2))
rmse <- sqrt(rowSums(squares) / nrow(d))
best <- lambdas[which.min(rmse)]
cv <- glmnet::cv.glmnet(x[, -1], d$y, lambda = signif(10^(49:-31 / 20), 3), foldid = fold, control = precise)

expect("penalized", list(
  ridge = shrunken(ridge_at(3), unpenalized = list(largest_vif = max(car::vif(lm(y ~ ., d))))),
  lasso = shrunken(lasso_at(20), dropped = names(which(lasso_at(20) == 0))),
  tuned_ridge = shrunken(ridge_at(best), penalty = best, tuning = list(least_rmse = min(rmse))),
  tuned_lasso = shrunken(lasso_at(cv$lambda.min), penalty = cv$lambda.min, tuning = list(least_rmse = sqrt(min(cv$cvm))))
))
