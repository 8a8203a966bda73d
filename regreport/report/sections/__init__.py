"""Each section's content. These modules choose sentences and fill tables; the verdicts are the results'."""
