"""`banrye web`: a local page for people whose code lives in the judge's editor."""
