"""Where attached files come from, and which of them no model has read."""
