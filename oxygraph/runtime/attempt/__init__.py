"""One attempt at one run, from its claim to its last commit."""
