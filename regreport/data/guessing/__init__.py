"""Guesses about a table that no spec describes yet."""
