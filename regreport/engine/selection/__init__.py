"""Ways to select terms."""
