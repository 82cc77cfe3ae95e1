"""The optional features of agents, one module each. `base.py` has their interface."""
