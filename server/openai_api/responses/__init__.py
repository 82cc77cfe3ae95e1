"""The Responses API. A response is a turn, or the part of one between two of its pauses."""
