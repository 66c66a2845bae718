"""Running, comparing, searching and shrinking. It is handed a program, and starts no process itself."""
