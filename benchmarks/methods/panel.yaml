fixed_effects: {periods: 10, large: [200000, 10]}
random_effects: {periods: 10, large: [200000, 10]}
panel: {periods: 10, large: [200000, 10]}
panel_two_way: {fit: panel, effects: both, periods: 20, large: [200000, 10]}
