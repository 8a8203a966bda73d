"""Remedies: what to try, what was done, and what came of it."""
