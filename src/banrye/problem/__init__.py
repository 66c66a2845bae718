"""What a problem is."""
