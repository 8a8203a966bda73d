"""The statistics: arrays in, frozen results out. No files and no prose."""
