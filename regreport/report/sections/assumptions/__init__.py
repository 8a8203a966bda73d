"""A model's assumptions: their tests and the verdicts."""
