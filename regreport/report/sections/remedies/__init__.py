"""Remedies: what was done, what came of it, and which findings it overturns."""
