"""A game step by step, right beside wrong, for a terminal or a web page."""
