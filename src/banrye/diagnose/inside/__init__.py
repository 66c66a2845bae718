"""Looks inside the user's own program: the variable that first goes wrong, lines to look at, and a checked fix."""
