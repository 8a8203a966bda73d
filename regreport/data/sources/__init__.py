"""Where the data comes from: files, archives, the web and databases."""
