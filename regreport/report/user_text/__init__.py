"""The user's own Markdown, with formulas and live values."""
