parts:
  title: Regression analysis
