spec: {models: {formula: measurement ~ x * z + g, moderator_test: both}}
printed: [moderation, difference_model]
figures: [r2_change]
