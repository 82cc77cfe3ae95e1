"""What is done to a whole conversation: copying, queueing, files and deletion."""
