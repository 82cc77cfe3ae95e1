"""One program per framework. Each runs in its own environment, driven over a pipe."""
