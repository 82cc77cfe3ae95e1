"""What a call leaves for people to read: log lines, events, callbacks, spans and usage."""
