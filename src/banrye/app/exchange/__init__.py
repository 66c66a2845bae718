"""Tests in the layouts of other tools: writing them, and reading them back."""

from banrye.app.exchange.reading import read_tests

__all__ = ["read_tests"]
