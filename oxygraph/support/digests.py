"""Ids that are hashes, and so are the same in every process and every attempt."""

from hashlib import blake2b


def digest(*parts: str | bytes) -> str:
    """Returns a 128-bit hash of the parts, in hex."""
    data = [part if isinstance(part, bytes) else part.encode(errors="replace") for part in parts]
    return blake2b(b"\0".join(data), digest_size=16).hexdigest()


def node_id_of(trace_id: str, call_key: str) -> str:
    """Returns a call's id, which is the same in every attempt."""
    return digest(trace_id, call_key)
