"""The parts of each built-in template."""
