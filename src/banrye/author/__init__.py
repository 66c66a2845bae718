"""All that a problem file imports."""
