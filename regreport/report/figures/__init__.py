"""Figures are first described as plain data, then drawn."""
