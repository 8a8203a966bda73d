"""The spec's data steps, from the table as read to the one that is modelled."""
