cronbach_alpha <- function(items) {
  variances <- sapply(items, var)
  k <- sum(variances > 0)
  k / (k - 1) * (1 - sum(variances) / var(rowSums(items)))
}

item_analysis <- function(items, scale, alpha, corrected = FALSE) {
  total <- rowSums(items)
  df <- nrow(items) - 2
  t <- qt(1 - alpha / 2, df)
  r_table <- t / sqrt(t^2 + df)
  p_of <- function(r) 2 * pt(-abs(r) * sqrt(df / (1 - r^2)), df)
  r <- cor(items, total)[, 1]
  corrected_r <- sapply(items, function(x) cor(x, total - x))
  print(data.frame(mean = colMeans(items), sd = sapply(items, sd), r,
    p = p_of(r), corrected_r, corrected_p = p_of(corrected_r),
    alpha_if_deleted = sapply(seq_along(items), function(j) {
      cronbach_alpha(items[-j])
    }),
    valid = (if (corrected) corrected_r else r) > r_table))
  data.frame(scale, r_table, alpha = cronbach_alpha(items))
}

score_categories <- function(items, limits = range(items)) {
  means <- rowMeans(items)
  edges <- round(limits[1] + diff(limits) * (1:2) / 3, 10)
  print(c(mean = mean(means), above_middle = mean(items > mean(limits)),
    below_middle = mean(items < mean(limits))))
  table(cut(round(means, 10), c(-Inf, edges, Inf)))
}
