"""Python values as MessagePack, such that they come back equal and reading them runs no code.

An object is stored as its class's name and its state. It is rebuilt by putting that state into a
blank instance, so no constructor or validator runs again. Stored data can name only a class that
the program has loaded already and whose instances are plain values.
"""
