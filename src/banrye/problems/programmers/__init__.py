"""Function problems of Programmers, one file each."""
