"""Private helpers that every layer may use. They know nothing of agents or runs."""
