"""Creates the tables, and brings those of an earlier format up to date.

Only this package knows how earlier formats laid their rows out.
"""
