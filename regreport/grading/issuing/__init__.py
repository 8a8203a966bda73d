"""Making each student's data and key."""
