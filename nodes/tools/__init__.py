"""Tools, and the hubs and clients that provide them."""
