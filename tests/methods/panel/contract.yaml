spec: {data: {panel: {unit: firm, time: year}}}
printed: [panel]
figures: [r2_with_effects, effect, variance]
