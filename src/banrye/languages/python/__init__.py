"""Python and PyPy."""
