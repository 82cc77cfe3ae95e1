"""Agent patterns: one file each, with its declaration and its StateGraph."""
