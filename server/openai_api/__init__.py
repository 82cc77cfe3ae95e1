"""OpenAI's responses and chat completions, with agents as models."""

from oxygraph.server.openai_api.routes import router

__all__ = ["router"]
