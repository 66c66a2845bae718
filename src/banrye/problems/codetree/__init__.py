"""Samsung's problems on CodeTree, one file each."""
