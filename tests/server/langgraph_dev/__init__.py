"""Checks against LangGraph's own server. They install it, so pytest runs them only by name."""
