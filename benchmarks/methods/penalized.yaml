ridge: {large: [100000, 30]}
lasso: {large: [100000, 30]}
lasso-wide: {fit: lasso, large: [2000, 150]}
