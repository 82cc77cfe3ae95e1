"""The files of a conversation, which its agents share."""
