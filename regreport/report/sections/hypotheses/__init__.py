"""The research hypotheses, in every template: their wording, their outcomes and their table."""
