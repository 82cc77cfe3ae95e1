"""Keeps a command's output within bounds."""

KEPT_BYTES = 32_000  # half from the start, and half from the end


class BoundedOutput:
    """Keeps the start and the end of a stream of any length. `str` gives them as text."""

    def __init__(self) -> None:
        self._kept = bytearray()
        self._dropped = 0

    def add(self, data: bytes) -> None:
        """Adds output. Past the limit, the middle is dropped."""
        self._kept += data
        if len(self._kept) > KEPT_BYTES:
            self._dropped += len(self._kept) - KEPT_BYTES
            del self._kept[KEPT_BYTES // 2 : -KEPT_BYTES // 2]

    def __str__(self) -> str:
        gap = f"\n[… {self._dropped:,} bytes left out …]\n".encode() if self._dropped else b""
        middle = KEPT_BYTES // 2
        return (self._kept[:middle] + gap + self._kept[middle:]).decode(errors="replace")
