"""oxygraph."""
