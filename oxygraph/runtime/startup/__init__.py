"""What a MAS builds once, when it starts."""
