"""Where the file and document tools may go. Every path of theirs is found here."""

import os
import re
from hashlib import sha256
from pathlib import Path

from oxygraph.config import settings
from oxygraph.errors import CallFailed
from oxygraph.nodes.attachments import lent_copies
from oxygraph.nodes.policies.trust import current_trust
from oxygraph.preset_tools.own_files import OwnFiles
from oxygraph.support.folders import make_private_folder


class Root:
    """The folder of a set of tools: the one that was given, or else that of the running turn."""

    def __init__(self, given: str | os.PathLike[str] | None) -> None:
        self._given = None if given is None else Path(given).expanduser().absolute()

    def to_read(self, path: str) -> Path:
        """Where `path` really leads. It may also be an attachment that this call was given."""
        return Path(path) if path in lent_copies.get() else self.to_write(path)

    def to_write(self, path: str) -> Path:
        """Where `path` really leads."""
        folder = self._folder()
        found = (folder / path).resolve()
        _check(path, found, folder, OwnFiles(folder))
        return found

    def to_delete(self, path: str) -> Path:
        """Where `path` leads, if all that is in it may go. A link at its end stands for itself."""
        folder = self._folder()
        given, own = folder / path, OwnFiles(folder)
        found = given.parent.resolve() / given.name if given.is_symlink() else given.resolve()
        if found == folder:
            raise CallFailed("The root folder itself cannot be deleted.")
        _check(path, found, folder, own)
        for parent, folders, files in () if found.is_symlink() else os.walk(found):
            for name in (*folders, *files):
                if what := own.describe(Path(parent, name)):
                    raise CallFailed(f"{path!r} holds {what}, so nothing was deleted.")
        return found

    def _folder(self) -> Path:
        if self._given or not current_trust().is_user:
            return (self._given or Path.cwd()).resolve()
        folder = _folder_of(current_trust().user)
        make_private_folder(folder)
        return folder


def _folder_of(user: str) -> Path:
    """The hash keeps apart names that a file system would take for the same."""
    readable = re.sub(r"[^a-z0-9]+", "_", user.lower())[:40]
    digest = sha256(user.encode(errors="surrogatepass")).hexdigest()[:32]
    return Path(settings.tool.user_files_dir, f"{readable}-{digest}").resolve()


def _check(path: str, found: Path, folder: Path, own: OwnFiles) -> None:
    if not found.is_relative_to(folder):
        raise CallFailed(f"{path!r} is outside the root folder. Use a path inside it.")
    # The program may know a file by the name of a link to it.
    if what := own.describe(found) or own.describe(Path(os.path.normpath(folder / path))):
        raise CallFailed(f"{path!r} is {what}, so the file tools leave it alone.")
