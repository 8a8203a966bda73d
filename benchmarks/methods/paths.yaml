paths:
  large: [200000, 10]
  spec:
    models: {first: x1 ~ x0 + x3, second: x2 ~ x0 + x1 + x3, third: y ~ x0 + x1 + x2 + x3}
    path_analysis: [first, second, third]
