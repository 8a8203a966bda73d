"""Settling how the numbers, dates and categories of a column are written."""
