"""What sections are written with: blocks, tables, sentences and numbers."""
