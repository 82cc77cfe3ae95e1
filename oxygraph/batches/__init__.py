"""Many queries at once, for batches and evals: reading them from a file, and running them."""
