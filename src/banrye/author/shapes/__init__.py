"""An input's shape and limits, declared once. They give reading, printing, validating, drawing and shrinking."""
