"""Each statistic worked out with this data's own numbers, and exercises."""
