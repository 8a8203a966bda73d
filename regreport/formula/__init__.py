"""R's formulas and expressions: parsed, expanded into terms and turned into a design matrix, never run as code."""
