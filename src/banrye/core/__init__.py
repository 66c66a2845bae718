"""Plain data that every other part shares. It imports nothing else of banrye."""
