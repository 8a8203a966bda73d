"""The opening of a monitored report: alerts, what changed, and the course of the runs."""
