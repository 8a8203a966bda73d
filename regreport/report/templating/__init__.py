"""Jinja templates, and what they are given."""
