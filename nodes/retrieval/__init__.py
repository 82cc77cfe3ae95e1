"""Searching tools by their names and descriptions. Loaded only if an agent asks for it."""
