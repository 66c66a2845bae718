"""Looks inside the user's own program: the variable that first goes wrong, lines to look at, and a checked fix."""

from banrye.diagnose.inside.look import look_inside, user_states
from banrye.diagnose.inside.repair import find_fix

__all__ = ["find_fix", "look_inside", "user_states"]
