"""The ways to run in a terminal: a chat, and a batch with a progress bar."""
