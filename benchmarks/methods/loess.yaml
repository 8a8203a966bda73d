loess: {large: [20000, 2]}
