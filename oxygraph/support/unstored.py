"""What comes back from storage in place of a value that could not be stored or rebuilt."""

from typing import Any, NoReturn, Self

from oxygraph.errors import NotStored

_OPERATORS = "add sub mul matmul truediv floordiv mod pow and or xor lshift rshift"
_USES = (
    "str repr format bytes bool int float index round neg pos abs invert fspath call len iter "
    "next aiter await contains getitem setitem delitem enter exit aenter aexit eq ne lt le gt ge"
)


class Unstored:
    """Stands in for a lost value. Any use of it raises `NotStored`, even turning it into text.

    The engine can still pass it along, store it again, and show a model or a client what they
    were shown of the value itself. Its attributes have names that the value's will not have.
    """

    __slots__ = ("unstored_json", "unstored_packed", "unstored_source", "unstored_type")

    def __init__(self, type_name: str, json: Any, source: str = "", packed: Any = None) -> None:
        self.unstored_type = type_name
        self.unstored_json = json
        self.unstored_source = source  # such as "the result of 'lookup'"
        self.unstored_packed = packed  # the stored form, if only its class is missing

    def unstored_error(self, source: str = "") -> NotStored:
        """The error that names where the value came from, its type and the way forward."""
        what = f"In {source or self.unstored_source or 'stored data'} was a {self.unstored_type}"
        if self.unstored_packed is not None:
            return NotStored(
                f"{what}, which this process cannot rebuild: the class is not loaded, or no longer "
                "fits what was stored. Stored data never imports a module, so import that class "
                "when the program starts."
            )
        return NotStored(
            f"{what}, which cannot be stored, so it is gone after a pause, a crash or the end of "
            "its turn. Use plain data, a dataclass or a pydantic model, or give the class an "
            "__eq__ method and attributes that can be stored."
        )

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_"):  # libraries probe for their protocols
            raise AttributeError(name)
        raise self.unstored_error()

    def __hash__(self) -> int:
        return id(self)

    def __deepcopy__(self, memo: object) -> Self:
        return self


def _refuse(self: Unstored, *args: object, **kwargs: object) -> NoReturn:
    raise self.unstored_error()


for _name in [*_USES.split(), *(side + name for name in _OPERATORS.split() for side in ("", "r"))]:
    setattr(Unstored, f"__{_name}__", _refuse)
