"""Stores each message of a conversation once. Runs, calls, events and checkpoints refer to it.

`oxy_texts` has a row for each long text, and `oxy_lists` one for each list of messages: the list
that it continues, and the messages that it adds. Both are keyed by a hash of their content and of
the conversation's id, so two conversations share nothing.

A text that only one trace refers to is deleted with that trace. Everything else is deleted with
the conversation.
"""
