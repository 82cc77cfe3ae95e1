"""Makes cells, with a reference in place of each long text and each list of messages."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Any

import orjson
from ormsgpack import Ext

from oxygraph.storage.messages import cells
from oxygraph.storage.messages.cells import PACKED, compressed, parsed, written
from oxygraph.support.codec import to_json

Write = tuple[str, Sequence[Any]]  # a statement and its parameters

CONVERSATION = ""
"""The holder of what lasts as long as its conversation. Any other holder is a trace's id."""

_SHORTEST_TEXT = 100  # a shorter one takes less space in place than a row of its own would
_SHORTEST_COMPRESSED_TEXT = 4096  # most messages are shorter, and can be read with SQL
_SHORTEST_LIST = 4
_DIGEST_BYTES = 16
_LISTS = ("messages", "tools")  # the keys of lists that later calls and events repeat
_OUTPUT = "output"  # the key of a result, whose JSON is also the text that a model reads
_DELTA = "delta"  # the key of a piece of streamed text, which nothing repeats

_TOO_DEEP = (TypeError, ValueError, RecursionError)  # such a value stays whole in its cell

# Each statement has a condition, so that a caller can add its own.
_ADD_TEXT = (
    "INSERT INTO oxy_texts SELECT ?, ?, ?, ? WHERE {} ON CONFLICT (digest) "
    "DO UPDATE SET trace_id = '' WHERE oxy_texts.trace_id NOT IN ('', excluded.trace_id)"
)
_ADD_LIST = "INSERT INTO oxy_lists SELECT ?, ?, ?, ? WHERE {} ON CONFLICT DO NOTHING"
_SHARE_TEXT = "UPDATE oxy_texts SET trace_id = '' WHERE digest = ? AND {}"


class MessageWriter:
    """Makes the cells of one conversation's rows, and the writes that store what they refer to.

    `take_writes` must be committed with the rows, or before them.
    """

    def __init__(self, thread_id: str) -> None:
        self.thread_id = thread_id
        self._salt = sha256(thread_id.encode(errors="replace")).digest()
        self._writes: list[Write] = []
        self._holder = CONVERSATION  # of the cell that is being made
        self._references = 0  # in the cell that is being made
        self._texts: dict[bytes, str] = {}  # by digest: the holder that this writer has stored
        self._lists: set[bytes] = set()  # the digests of the lists that are known to be stored
        # By the digest of its first item: the latest list, and the digest of all of it.
        self._latest: dict[bytes, tuple[list[object], bytes]] = {}

    def know_lists(self, digests: Iterable[bytes]) -> None:
        """Notes lists that are stored already, so that later ones can continue them."""
        self._lists.update(digests)

    def take_writes(self, condition: str = "TRUE", *params: object) -> list[Write]:
        """Returns the writes for the cells made so far. They do nothing unless the SQL holds."""
        writes, self._writes = self._writes, []
        return [(sql.format(condition), (*own, *params)) for sql, own in writes]

    def json_cell(self, json: bytes, holder: str) -> bytes:
        """Returns the cell for a JSON object or array."""
        if len(json) < _SHORTEST_TEXT:
            return json
        return self._json_cell(orjson.loads(json), holder) or compressed(json)

    def arguments_cell(self, arguments: Mapping[str, object], holder: str) -> bytes:
        """Returns the cell for a call's arguments. Of a long prompt, only what is new is read."""
        lists = {key: arguments[key] for key in _LISTS if _is_long_list(arguments.get(key))}
        json = to_json({**arguments, **dict.fromkeys(lists)})
        cell = self._json_cell(orjson.loads(json) | lists, holder)
        return cell or compressed(to_json(arguments) if lists else json)

    def packed_cell(self, packed: bytes, holder: str) -> bytes:
        """Returns the cell for a packed value, which is read back byte for byte."""
        self._holder, self._references = holder, 0
        if len(packed) >= _SHORTEST_TEXT and packed.startswith(PACKED):
            with suppress(*_TOO_DEEP):
                rest = self._packed(packed[len(PACKED) :])
                if self._references:
                    return compressed(cells.PACKED_WITH_REFERENCES + rest)
        return compressed(packed)

    def _json_cell(self, tree: object, holder: str) -> bytes | None:
        """Returns None if the tree refers to nothing."""
        self._holder, self._references = holder, 0
        with suppress(*_TOO_DEEP):
            self._refer_in_json(tree)
            if self._references:
                return compressed(cells.JSON_WITH_REFERENCES + written(tree))
        return None

    def _refer_in_json(self, tree: Any, may_list: bool = True) -> None:
        for key, item in tree.items() if type(tree) is dict else enumerate(tree):
            kind = type(item)
            if kind is str:
                if len(item) >= _SHORTEST_TEXT and key != _DELTA:
                    tree[key] = self._text(cells.TEXT, item.encode())
            elif kind is dict or kind is list:
                if key == _OUTPUT and len(json := orjson.dumps(item)) >= _SHORTEST_TEXT:
                    tree[key] = self._text(cells.JSON, json)
                elif key in _LISTS and may_list and _is_long_list(item):
                    tree[key] = self._list(item)
                else:
                    self._refer_in_json(item, may_list)

    def _packed(self, data: bytes) -> bytes:
        before, tree = self._references, [parsed(data, self._extension)]
        self._refer_in_packed(tree)
        return written(tree[0]) if self._references > before else data

    def _extension(self, code: int, data: bytes) -> Ext:
        return Ext(code, data if len(data) < _SHORTEST_TEXT else self._packed(data))

    def _refer_in_packed(self, tree: Any) -> None:
        for key, item in tree.items() if type(tree) is dict else enumerate(tree):
            kind = type(item)
            if kind is dict or kind is list:
                self._refer_in_packed(item)
            elif kind is str and len(item) >= _SHORTEST_TEXT:
                tree[key] = self._text(cells.TEXT, item.encode())
            elif kind is bytes and len(item) >= _SHORTEST_TEXT:
                is_nested = item.startswith(PACKED) and _is_as_we_write(item[len(PACKED) :])
                tree[key] = (
                    Ext(cells.NESTED, self._packed(item[len(PACKED) :]))
                    if is_nested
                    else self._text(cells.BYTES, item)
                )

    def _text(self, code: int, text: bytes) -> Ext:
        digest, holder = _digest(self._salt, text), self._holder
        if digest not in self._texts:
            self._texts[digest] = holder
            stored = compressed(text, _SHORTEST_COMPRESSED_TEXT)
            self._writes.append((_ADD_TEXT, (digest, self.thread_id, holder, stored)))
        elif self._texts[digest] not in (holder, CONVERSATION):
            self._texts[digest] = CONVERSATION
            self._writes.append((_SHARE_TEXT, (digest,)))
        self._references += 1
        return Ext(code, digest)

    def _list(self, items: list[object]) -> Ext:
        """The first and the last item stay in the cell, since prompts differ most at their ends."""
        first, last = self._items([items[0], items[-1]])
        self._references += 1
        return Ext(cells.LIST, written([first, self._stored_list(items[1:-1]), last]))

    def _stored_list(self, items: list[object]) -> bytes:
        """Stores the items that follow the longest stored beginning, and returns the digest.

        A list's digest is a hash of its last item and of the digest of the items before that.
        """
        start = _digest(self._salt, to_json(items[0]))
        copies, digest = self._latest.pop(start, ([], self._salt))
        if items[: len(copies)] != copies:
            copies, digest = [], self._salt
        stored, earlier = len(copies), digest if copies else None
        for count, item in enumerate(items[stored:], stored + 1):
            copies.append(item.copy() if type(item) is dict else item)  # its owner may change it
            if (digest := _digest(digest, to_json(item))) in self._lists:
                stored, earlier = count, digest
        if stored < len(items):
            holder, self._holder = self._holder, CONVERSATION
            added = compressed(cells.JSON_WITH_REFERENCES + written(self._items(items[stored:])))
            self._holder = holder
            self._lists.add(digest)
            self._writes.append((_ADD_LIST, (digest, self.thread_id, earlier, added)))
        self._latest[start] = (copies, digest)
        return digest

    def _items(self, items: list[object]) -> Any:
        tree = orjson.loads(to_json(items))
        self._refer_in_json(tree, may_list=False)
        return tree


def _digest(earlier: bytes, content: bytes) -> bytes:
    hasher = sha256(earlier)
    hasher.update(content)
    return hasher.digest()[:_DIGEST_BYTES]


def _is_long_list(value: object) -> bool:
    return type(value) is list and len(value) >= _SHORTEST_LIST


def _is_as_we_write(data: bytes) -> bool:
    """Whether bytes, which may be a user's, are MessagePack that is written again unchanged."""

    def extension(code: int, inner: bytes) -> Ext:
        if code >= cells.TEXT or not _is_as_we_write(inner):
            raise ValueError(code)
        return Ext(code, inner)

    with suppress(*_TOO_DEEP):
        return written(parsed(data, extension)) == data
    return False
