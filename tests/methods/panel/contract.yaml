spec: {data: {panel: {unit: firm, time: year}}}
printed: [panel, term_tests]
figures: [r2_with_effects, effect, variance]
