spec: {models: measurement ~ x * g}
printed: [moderation]
figures: [r2_change]
