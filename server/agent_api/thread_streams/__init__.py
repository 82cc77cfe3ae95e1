"""Streams that follow a thread through all its runs, and the commands of `@langchain/react`."""
