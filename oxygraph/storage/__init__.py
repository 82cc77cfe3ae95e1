"""The checkpointer, the store, and the few tables that sit beside them."""
