"""Runs a spec: prepares the data, fits and judges each model, and gathers the results."""
