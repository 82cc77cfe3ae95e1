"""What only programs written for OxyGent need. Each module here loads when it is first used."""

from collections.abc import Callable, Collection, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from typing import Any


def load(module: str) -> Any:
    """One module of this package. The core reaches them by name, since they build on it."""
    return import_module(f"{__name__}.{module}")


def names_from(source: str, names: Collection[str], owner: str) -> Callable[[str], Any]:
    """A `__getattr__` for the module `owner`, which takes these names from a module here."""

    def find(name: str) -> Any:
        if name not in names:
            raise AttributeError(f"module {owner!r} has no attribute {name!r}")
        return getattr(load(source), name)

    return find


class PathFinder:
    """Finds OxyGent's module paths, such as `oxygraph.log_setup`, when no real module has them."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: Any = None) -> ModuleSpec | None:
        """Returns the spec of one of OxyGent's module paths, or None for any other name."""
        if not name.startswith("oxygraph.") or name.startswith(__name__):
            return None
        spec: ModuleSpec | None = load("paths").spec_of(name)
        return spec
