"""What banrye found, as terminal text, JSON, Markdown or a web page."""
