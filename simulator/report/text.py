"""Numbers and quotations, made fit to show."""

import re
from math import floor, log10

# Control characters could move the cursor or recolour the screen, and direction marks reorder it.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def one_line(text: str, most: int = 240) -> str:
    flat = " ".join(text[: 4 * most].split())
    return printable(flat if len(flat) <= most else f"{flat[: most - 1]}…")


def money(amount: float) -> str:
    """In the currency of the prices given. A small amount keeps two figures, so that it never shows as 0."""
    return f"{amount:,.{1 - floor(log10(amount)) if 0 < amount < 0.1 else 2}f}"


def plural(count: int, noun: str, nouns: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"
