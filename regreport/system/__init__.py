"""The machine: files, HTTP, secrets and processes."""
