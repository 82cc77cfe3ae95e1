"""Tells `count + 1` from any other new number, so that two processes' additions both count."""

from typing import Any, Self


class Count(int):
    """An integer of `global_data`, or a sum with it. Other arithmetic gives an `int`."""

    key: str
    start: int
    """The value before any of the additions."""

    @classmethod
    def of(cls, key: str, start: int, value: int) -> Self:
        """Returns `value`, as the result of adding to `start`."""
        count = cls(value)
        count.key, count.start = key, start
        return count

    def __add__(self, other: Any) -> Any:
        is_step = type(other) in (int, bool)
        return self.of(self.key, self.start, int(self) + other) if is_step else int(self) + other

    def __radd__(self, other: Any) -> Any:
        return self + other if type(other) is int else other + int(self)

    def __sub__(self, other: Any) -> Any:
        return self + -other if type(other) is int else int(self) - other

    def __reduce__(self) -> tuple[type[int], tuple[int]]:
        return int, (int(self),)

    def stored_form(self) -> int:
        """Returns what a journal or a checkpoint keeps."""
        return int(self)


def as_count(key: str, value: Any) -> Any:
    """Returns an integer that was read under `key` as a `Count`, and any other value as it is."""
    return Count.of(key, value, value) if type(value) is int else value
