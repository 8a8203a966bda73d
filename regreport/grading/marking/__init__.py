"""From answers to points, by rule and by hand."""
