spec: {models: {formula: measurement ~ x * g + x * z, moderator_test: both}}
printed: [moderation, difference_model]
figures: [r2_change]
