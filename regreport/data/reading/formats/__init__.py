"""Each format of file as a grid of cells."""
