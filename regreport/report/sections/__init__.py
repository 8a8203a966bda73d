"""Each section's content. These modules choose sentences and fill tables; they compute no statistics."""
