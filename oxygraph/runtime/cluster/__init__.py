"""Runs spread over several processes and machines, through PostgreSQL."""
