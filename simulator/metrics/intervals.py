"""95% intervals. `cases` is a number of independent cases, and need not be whole."""

from math import sqrt

Z = 1.959963984540054


def wilson(rate: float, cases: float) -> tuple[float, float]:
    """Wilson's interval with continuity correction, which keeps its coverage at rates near 0 and 1."""

    def bound(side: int) -> float:
        shifted = rate + side / (2 * cases)
        if not 0 < shifted < 1:
            return max(side, 0)
        spread = Z * sqrt(shifted * (1 - shifted) / cases + (Z / (2 * cases)) ** 2)
        return (shifted + Z**2 / (2 * cases) + side * spread) / (1 + Z**2 / cases)

    return bound(-1), bound(1)


def paired_difference(up: float, down: float, cases: float) -> tuple[float, float]:
    """Bonett and Price's interval for `up - down`, the shares of pairs that differ each way."""
    adjusted_up, adjusted_down = ((share * cases + 1) / (cases + 2) for share in (up, down))
    centre = adjusted_up - adjusted_down
    spread = Z * sqrt((adjusted_up + adjusted_down - centre**2) / (cases + 2))
    return max(min(centre - spread, up - down), -1), min(max(centre + spread, up - down), 1)
