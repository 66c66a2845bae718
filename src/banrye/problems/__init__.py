"""One folder for each problem. They are found by folder, and listed nowhere."""
