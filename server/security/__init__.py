"""Who may send what, and who may see what."""
