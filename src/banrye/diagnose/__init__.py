"""Why a program fails. There is one file for each kind of evidence, and a folder for what its code shows."""
