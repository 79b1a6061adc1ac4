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
    centre, error = padded_mean(up - down, up + down, cases)
    return max(min(centre - Z * error, up - down), -1), min(max(centre + Z * error, up - down), 1)


def padded_mean(mean: float, mean_square: float, cases: float) -> tuple[float, float]:
    """The mean of differences and its standard error, after adding a case at +1 and one at -1.

    This is Bonett and Price's adjustment. It stands for the cases that a small sample happened to miss.
    """
    centre = mean * cases / (cases + 2)
    return centre, sqrt(((mean_square * cases + 2) / (cases + 2) - centre**2) / (cases + 2))
