clustered: {standard_errors: clustered, periods: 10, large: [200000, 10]}
ols_on_a_panel: {periods: 10, large: [200000, 10]}
