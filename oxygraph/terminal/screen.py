"""Writes to the terminal. Whatever the text holds, it stays text."""

from rich.console import Console

from oxygraph.support.notices import harmless


class Screen:
    """The terminal's output. Control characters are shown as escapes."""

    def __init__(self) -> None:
        self._console = Console(force_jupyter=False)
        self.is_mid_line = False

    def write(self, text: str, style: str | None = None) -> None:
        """Writes text, with no line break after it."""
        encoding = self._console.encoding
        if text := harmless(text).encode(encoding, "replace").decode(encoding):
            self._console.out(text, style=style, highlight=False, end="")
            self.is_mid_line = not text.endswith("\n")

    def end_line(self) -> None:
        """Ends the current line, if one has been begun."""
        if self.is_mid_line:
            self.write("\n")

    def line(self, text: str = "", style: str | None = None) -> None:
        """Writes on a line of its own."""
        self.end_line()
        self.write(f"{text}\n", style)
