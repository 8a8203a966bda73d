"""What an analysis hands to everything that reads it.

results.json is typed with TypedDicts, so that one plain structure serves mypy, the JSON Schema, the paths, the stored
runs and the templates' sandbox. A key's docstring is its description in the schema. What grows with the number of
rows sits beside it, in `rows.py` and `model_data.py`.
"""
