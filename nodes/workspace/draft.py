"""`Draft`: the changes that one call is making, which nobody else sees until it has its result."""

import asyncio
import stat
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from oxygraph.config import settings
from oxygraph.errors import CallFailed
from oxygraph.nodes.workspace.listing import EMPTY_FOLDER, Changes, File, folders_of, obstacle
from oxygraph.nodes.workspace.quota import OverQuota, Quota
from oxygraph.nodes.workspace.state import Workspace, in_batches
from oxygraph.schemas import OxyRequest
from oxygraph.storage.contents import digest_of

if TYPE_CHECKING:
    from oxygraph.nodes.workspace.folder import Folder, Scan


def folders_home() -> Path:
    """Returns where the copies on disk are."""
    return Path(settings.cache.save_dir, "workspaces").absolute()


class Staged:
    """The changes that a call's work has finished. They are applied with its result."""

    changes: Changes | None = None


class Draft:
    """One try of a call that may change files. Its call holds the workspace's lock."""

    def __init__(self, request: OxyRequest, quota: Quota, files: dict[str, File]) -> None:
        self.workspace: Workspace = request.frame.run.workspace
        self.files = files
        """The files as the call has found them."""
        self.changes = Changes()
        self.left_out: list[str] = []
        """What a command has left that a workspace cannot hold."""
        self._request, self._quota = request, quota
        self._sizes = {path: file.size for path, file in files.items()}
        self._known = {file.digest: file for file in files.values()}
        self._room: tuple[int, str] | None = None

    @classmethod
    async def open(cls, request: OxyRequest, quota: Quota) -> "Draft":
        """Begins with the files as they are now."""
        request.frame.state(Staged).changes = None
        return cls(request, quota, await request.frame.run.workspace.files())

    async def write(self, path: str, data: bytes) -> None:
        """Creates or replaces a file. It is the call's only change."""
        if reason := obstacle(self.files, path):
            raise CallFailed(reason)
        filled = [f"{folder}/" for folder in folders_of(path) if f"{folder}/" in self.files]
        sizes = {other: size for other, size in self._sizes.items() if other not in filled}
        self._quota.check(self._sizes, sizes | {path: len(data)})
        digest = await asyncio.to_thread(digest_of, data)
        await self._store({digest: data})
        is_executable = path in self.files and self.files[path].is_executable
        self.changes.files = {
            **dict.fromkeys(filled),
            path: self._file(digest, data, is_executable),
        }
        self._request.frame.state(Staged).changes = self.changes

    @asynccontextmanager
    async def on_disk(self) -> AsyncIterator[Path]:
        """Yields a folder with the files. If the block succeeds, its changes are the call's."""
        workspace, is_reusable = self.workspace, False
        try:
            folder = await self._mirror()
            yield folder.path
            scan = await asyncio.to_thread(folder.scan, self._quota)
            self._quota.check(self._sizes, scan.sizes)
            after = await self._take(folder, scan)
            folder.accept(after, scan)
            is_reusable, self.left_out = scan.is_plain, scan.left_out
        except OSError as error:
            raise CallFailed(
                f"The workspace's folder in {folders_home()} cannot be used: "
                f"{error.strerror or error}. No file was changed."
            ) from None
        finally:
            if not is_reusable:
                await workspace.drop_folder()
        self.changes.files = {
            **dict.fromkeys(sorted(self.files.keys() - after.keys())),
            **{path: after[path] for path in sorted(after) if after[path] != self.files.get(path)},
        }
        self._request.frame.state(Staged).changes = self.changes

    async def _mirror(self) -> "Folder":
        from oxygraph.nodes.workspace.folder import Folder  # it needs POSIX

        workspace = self.workspace
        if workspace.folder and not workspace.folder.can_become(self.files):
            await workspace.drop_folder()
        folder = workspace.folder = workspace.folder or Folder(folders_home())
        missing = {p: file for p, file in self.files.items() if folder.files.get(p) != file}
        async for files, contents in workspace.batches(missing):
            await asyncio.to_thread(folder.write, files, contents)
        return folder

    async def _take(self, folder: "Folder", scan: "Scan") -> dict[str, File]:
        """Stores the contents that are new, and returns the folder's listing."""
        after = dict.fromkeys(scan.empty_folders, EMPTY_FOLDER)
        after |= {p: self.files[p] for p, s in scan.files.items() if folder.is_unchanged(p, s)}

        def read(paths: list[str]) -> dict[str, bytes]:
            contents = {}
            for path in paths:
                data = folder.read(path, found := scan.files[path])
                contents[digest := digest_of(data)] = data
                after[path] = self._file(digest, data, bool(found.st_mode & stat.S_IXUSR))
            return contents

        for paths in in_batches({p: s.st_size for p, s in scan.files.items() if p not in after}):
            await self._store(await asyncio.to_thread(read, paths))
        return after

    def _file(self, digest: str, data: bytes, is_executable: bool) -> File:
        known = self._known.get(digest) or File(digest, len(data))
        return known._replace(is_executable=is_executable)

    async def _store(self, contents: Mapping[str, bytes]) -> None:
        """Stores contents ahead of the result. No listing names them until that is committed."""
        if new := {digest: data for digest, data in contents.items() if digest not in self._known}:
            room, refusal = self._room or await self._find_room()
            self._room = room - sum(map(len, new.values())), refusal
            if self._room[0] < 0:
                raise OverQuota(refusal)
            await self.workspace.contents.add(new)

    async def _find_room(self) -> tuple[int, str]:
        """Returns how many more bytes may be stored, and what to say if that is too few."""
        contents, limit = self.workspace.contents, self._quota.max_stored_bytes
        room = (
            limit - await contents.bytes_of_conversation(),
            f"With their earlier versions, this conversation's files would exceed {limit:,} bytes "
            "(max_stored_bytes). Deleting files frees nothing. Go on in a new conversation.",
        )
        if not self._request.frame.run.trust.is_user:
            return room
        limit = settings.quota.upload_bytes
        refusal = (
            f"The user's workspaces would exceed their quota of {limit:,} bytes "
            "(quota.upload_bytes). Earlier versions and deleted files count too, so deleting files "
            "frees nothing. The user can delete conversations that have files."
        )
        return min(room, (limit - await contents.bytes_of_owner(), refusal))
