"""What a model predicts, and how well."""
