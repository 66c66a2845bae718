"""The jobs, each a function from a request to a result."""
