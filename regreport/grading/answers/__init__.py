"""Reading what was handed in, keeping it, and settling whose it is and which answers count."""
