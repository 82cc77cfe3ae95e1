"""Reads PDF, Word, Excel and PowerPoint files as a person sees them, and says what is left out.

`reading.py` is the way in. The readers themselves run only in the child process that it starts.
"""
