"""Starts, follows, resumes and stops runs."""
