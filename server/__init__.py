"""The HTTP server: chat routes, the LangGraph API and the web page."""
