"""A type for numeric options."""

import math
from argparse import ArgumentTypeError
from collections.abc import Callable


def number(
    kind: Callable[[str], float], lowest: int, highest: float = math.inf
) -> Callable[[str], float]:
    """Reads a number of that kind within the bounds."""

    def number(text: str) -> float:
        if not lowest <= (value := kind(text)) <= highest:
            limit = "up" if highest == math.inf else f"to {highest}"
            raise ArgumentTypeError(f"{text} is not from {lowest} {limit}")
        return value

    return number
