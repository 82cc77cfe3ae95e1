"""Webhooks: a signed POST to an allowed host, once a run has ended."""
