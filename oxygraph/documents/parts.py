"""An Office file is a ZIP archive of XML parts that link to each other. This opens them.

Elements and attributes lose their namespaces, so Strict Open XML reads like the usual kind.
An attribute that holds a link keeps the prefix `r:`.
"""

import posixpath
from collections.abc import Iterator
from functools import cache, cached_property
from typing import IO
from urllib.parse import unquote
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from oxygraph.documents.file_types import Unreadable

# More would exhaust the memory in the end, but only after many seconds.
_MOST_ELEMENTS_HELD = 1_000_000


class Part:
    """One file in the archive. The part with no name stands for the archive itself."""

    def __init__(self, archive: ZipFile, name: str = "") -> None:
        self._archive = archive
        self.name = name

    def open(self) -> IO[bytes]:
        """Raises `KeyError` if the archive lacks this part."""
        return self._archive.open(_names(self._archive)[unquote(self.name).lower()])

    def tree(self) -> Element:
        """Parses the whole part."""
        return next(self.elements(depth=0))

    def elements(self, depth: int) -> Iterator[Element]:
        """Yields the elements at one depth as they are parsed, and keeps none of them."""
        ancestors: list[Element] = []
        held = 0
        with self.open() as file:
            for event, element in iterparse(file, ("start", "end")):
                if event == "start":
                    if (held := held + 1) > _MOST_ELEMENTS_HELD:
                        raise Unreadable("A table, row or paragraph in it is too big. Split it up.")
                    ancestors.append(element)
                    continue
                ancestors.pop()
                element.tag = _short(element.tag)
                element.attrib = {_short(key): value for key, value in element.items()}
                if len(ancestors) == depth:
                    yield element
                    held = 0
                    if ancestors:
                        ancestors[-1].remove(element)

    def linked(self, link_id: str) -> "Part":
        """The part that an `r:` attribute of this part names."""
        target = posixpath.join("/", posixpath.dirname(self.name), self.address(link_id))
        return Part(self._archive, posixpath.normpath(target).lstrip("/"))

    def address(self, link_id: str) -> str:
        """Where a link leads, as it is written, or nothing if there is no such link."""
        return self._links[link_id].get("Target", "") if link_id in self._links else ""

    def related(self, role: str) -> list["Part"]:
        """The parts that this one links to in a role, such as "styles"."""
        return [
            self.linked(link_id)
            for link_id, link in self._links.items()
            if link.get("Type", "").endswith(f"/{role}") and link.get("TargetMode") != "External"
        ]

    def related_tree(self, role: str) -> Element:
        """Parses the part with that role. If there is none, the result is an empty element."""
        return next((part.tree() for part in self.related(role)), Element(role))

    @cached_property
    def _links(self) -> dict[str, Element]:
        folder, name = posixpath.split(self.name)
        links = Part(self._archive, posixpath.join(folder, "_rels", f"{name}.rels"))
        if links.name.lower() not in _names(self._archive):
            return {}
        return {link.get("Id", ""): link for link in links.tree()}


def value_at(parent: Element, path: str, default: str = "") -> str:
    """The `val` attribute of the first element at a path."""
    found = parent.find(path)
    return default if found is None else found.get("val", default)


def is_true(value: str | None) -> bool:
    """Reads an attribute that is a flag."""
    return value in ("1", "true", "on")


def is_on(parent: Element, path: str) -> bool:
    """Reads an element that is a flag, such as `<strike/>` or `<strike val="0"/>`."""
    found = parent.find(path)
    return found is not None and is_true(found.get("val", "1"))


def children(parent: Element) -> Iterator[Element]:
    """Yields an element's children. Of content that is stored in two forms, it yields one."""
    for child in parent:
        if child.tag != "AlternateContent":
            yield child
        elif len(child):
            # An emoji's newer form is a code, and its older form is the character itself.
            yield from children(child[-1 if child[0].get("Requires") == "w16se" else 0])


@cache
def _names(archive: ZipFile) -> dict[str, str]:
    return {unquote(name).replace("\\", "/").lower(): name for name in archive.namelist()}


@cache
def _short(name: str) -> str:
    namespace, _, local = name.rpartition("}")
    is_link = namespace.endswith("/relationships") and "/package/" not in namespace
    return f"r:{local}" if is_link else local
