"""Tells the user about OxyGent's settings and fields whose job something else does here."""

import logging
from collections import defaultdict
from collections.abc import Mapping

logger = logging.getLogger("oxygraph")

_named: set[str] = set()


def warn_replaced(replacements: Mapping[str, str]) -> None:
    """Logs one warning that says, by name, what replaces each. A name is mentioned only once."""
    names_by_replacement = defaultdict(list)
    for name, replacement in replacements.items():
        if name not in _named:
            _named.add(name)
            names_by_replacement[replacement].append(repr(name))
    if names_by_replacement:
        lines = (f"  {', '.join(names)}: {text}" for text, names in names_by_replacement.items())
        logger.warning(
            "These have no effect in oxygraph, which replaces them:\n%s", "\n".join(lines)
        )


def forget_warnings() -> None:
    """Lets every name be mentioned again."""
    _named.clear()
