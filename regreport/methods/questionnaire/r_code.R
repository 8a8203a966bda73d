cronbach_alpha <- function(items) {
  variances <- sapply(items, var)
  k <- sum(variances > 0)
  k / (k - 1) * (1 - sum(variances) / var(rowSums(items)))
}

item_analysis <- function(items, scale, alpha) {
  total <- rowSums(items)
  df <- nrow(items) - 2
  r <- cor(items, total)[, 1]
  print(data.frame(mean = colMeans(items), sd = sapply(items, sd), r,
    p = 2 * pt(-abs(r) * sqrt(df / (1 - r^2)), df),
    corrected_r = sapply(items, function(x) cor(x, total - x)),
    alpha_if_deleted = sapply(seq_along(items), function(j) {
      cronbach_alpha(items[-j])
    })))
  t <- qt(1 - alpha / 2, df)
  data.frame(scale, r_table = t / sqrt(t^2 + df), alpha = cronbach_alpha(items))
}
