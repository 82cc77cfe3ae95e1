"""How much a workspace may hold."""

from collections.abc import Mapping
from dataclasses import dataclass

from oxygraph.errors import CallFailed


class OverQuota(CallFailed):
    """A call's changes are too large, so none of them is kept."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} No file was changed.")


@dataclass(frozen=True, slots=True)
class Quota:
    """The limits of `make_workspace_tools`."""

    max_files: int
    max_file_bytes: int
    max_bytes: int
    max_stored_bytes: int

    def check(self, before: Mapping[str, int], after: Mapping[str, int]) -> None:
        """Raises `OverQuota`, given the files' sizes by path before and after a call.

        Attachments may have filled a workspace beyond its quota. A call may then still shrink it.
        """
        self.check_count(len(before), len(after))
        for path, size in after.items():
            if size > max(self.max_file_bytes, before.get(path, 0)):
                raise OverQuota(
                    f"{path!r} would have {size:,} bytes, and a file may have "
                    f"{self.max_file_bytes:,} (max_file_bytes). Split it, or compress it."
                )
        if (total := sum(after.values())) > max(self.max_bytes, sum(before.values())):
            raise OverQuota(
                f"The workspace would hold {total:,} bytes, and may hold {self.max_bytes:,} "
                "(max_bytes). Delete the files that are no longer needed."
            )

    def check_count(self, before: int, after: int) -> None:
        """Raises `OverQuota` if a call leaves too many files."""
        if after > max(self.max_files, before):
            raise OverQuota(
                f"The workspace would hold more than {self.max_files:,} files (max_files). "
                "Make fewer, or delete some."
            )
