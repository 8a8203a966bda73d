"""From results to pages: sentences, tables and figures, laid out by Jinja templates."""
