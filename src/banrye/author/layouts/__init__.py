"""How an input is written as text: as lines on stdin, or as the arguments of a call."""
