"""What every layer uses: problems, phrases, the typed table and exit statuses."""
