"""A results chapter in SPSS's manner."""
