"""How far a score, or a difference between two, can be trusted."""

import math

_Z = 1.96  # for 95%


def interval(score: float, cases: int) -> tuple[float, float]:
    """Wilson's 95% interval for a mean of scores from 0 to 1.

    Cases are counted, not their repeats, which are not independent. For scores between the two
    ends it is wider than need be.
    """
    weight = _Z**2 / cases
    centre = (score + weight / 2) / (1 + weight)
    half = _Z * math.sqrt(score * (1 - score) / cases + weight / (4 * cases)) / (1 + weight)
    return max(centre - half, 0.0), min(centre + half, 1.0)


def sign_test(better: int, worse: int) -> float:
    """The chance of so uneven a split, either way, if better and worse were equally likely."""
    changed = better + worse
    tail = sum(math.comb(changed, count) for count in range(min(better, worse) + 1))
    return min(2 * tail / (1 << changed), 1.0)
