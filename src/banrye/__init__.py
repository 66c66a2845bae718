"""banrye: tiny counterexamples for wrong coding-test solutions."""
