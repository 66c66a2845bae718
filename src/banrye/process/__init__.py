"""Starting, limiting, measuring and ending a process tree, on each system."""
