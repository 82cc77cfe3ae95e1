"""Text files, within one folder."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from pydantic import Field

from oxygraph.errors import CallFailed
from oxygraph.nodes.tools.function import FunctionHub
from oxygraph.preset_tools.roots import Root
from oxygraph.support.codec import clean_text

MAX_FILE_BYTES = 32 * 2**20
MAX_REPLY_CHARACTERS = 1_000_000

FilePath = Annotated[str, Field(min_length=1, description="A path, relative to the root folder.")]
LineRange = Annotated[list[int], Field(min_length=2, max_length=2)]


def make_file_tools(root: str | os.PathLike[str] | None = None, **fields: Any) -> FunctionHub:
    """File tools that stay inside `root`, and away from the program's own files.

    Without a root they use the working folder, and in a user's turn a folder of that user's.
    `fields` are the hub's, such as `name` or `needs_approval`.
    """
    files = Files(root)
    fields = {"name": "file_tools", "desc": "Reads and writes text files."} | fields
    hub = FunctionHub(**fields)
    for method in (files.read_file, files.write_file, files.delete_file, files.view_text_file):
        hub.tool(method)
    return hub


class Files:
    """The file tools of one folder. A model reads the docstrings of the methods that are tools."""

    def __init__(self, root: str | os.PathLike[str] | None) -> None:
        self._root = Root(root)

    def read_file(self, path: FilePath) -> str:
        """Read a whole text file."""
        return _bounded(self._read(path), path)

    def write_file(self, path: FilePath, content: Annotated[str, "The file's whole text."]) -> str:
        """Create a text file and its folders, or replace all that an existing file holds."""
        with explained(path):
            file = self._root.to_write(path)
            if file.exists() and not file.is_file():
                raise CallFailed(f"{path!r} is not a file.")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(clean_text(content).encode())
        return f"Wrote {len(content)} characters to {path}."

    def delete_file(self, path: FilePath) -> str:
        """Delete a file, or a folder with all that is in it."""
        with explained(path):
            target = self._root.to_delete(path)
            if target.is_dir() and not target.is_symlink():
                shutil.rmtree(target)
            else:
                target.unlink()
        return f"Deleted {path}."

    def view_text_file(
        self,
        file_path: FilePath,
        ranges: Annotated[
            LineRange | None, "The first and last line, counted from 1. -1 is the last line."
        ] = None,
    ) -> str:
        """Show a text file, or some of its lines, with line numbers."""
        text = self._read(file_path)
        lines = text.removesuffix("\n").split("\n") if text else []
        first, last = (n if n >= 0 else len(lines) + n + 1 for n in ranges or (1, -1))
        numbers = range(max(first, 1), min(last, len(lines)) + 1)
        if ranges and not numbers:
            raise CallFailed(f"{file_path!r} has {len(lines)} lines, and none in {ranges}.")
        return _bounded("\n".join(f"{n} | {lines[n - 1]}" for n in numbers), file_path)

    def _read(self, path: str) -> str:
        with explained(path):
            file = self._root.to_read(path)
            if file.stat().st_size > MAX_FILE_BYTES:
                raise CallFailed(f"{path!r} is larger than {MAX_FILE_BYTES // 2**20} MiB.")
            if not file.is_file():
                raise CallFailed(f"{path!r} is not a file.")
            return file.read_text(encoding="utf-8-sig")


@contextmanager
def explained(path: str) -> Iterator[None]:
    """Turns a file error into a `CallFailed` whose text a model can act on."""
    try:
        yield
    except UnicodeDecodeError:
        raise CallFailed(f"{path!r} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise CallFailed(f"Cannot use {path!r}: {error.strerror}.") from None
    except (ValueError, RuntimeError):  # a NUL in the name, or a loop of links
        raise CallFailed(f"{path!r} is not a usable path.") from None


def _bounded(text: str, path: str) -> str:
    if len(text) > MAX_REPLY_CHARACTERS:
        raise CallFailed(
            f"That is more than {MAX_REPLY_CHARACTERS:,} characters of {path!r}. "
            "Ask view_text_file for a range of lines."
        )
    return text


file_tools = make_file_tools()
"""Tools that read, write and delete text files in the working folder, or a user's own."""
