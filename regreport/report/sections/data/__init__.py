"""The data: where it came from, what was done to it, and what it looks like."""
