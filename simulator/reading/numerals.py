"""Turns numbers in digits, words or both into amounts."""

from simulator.reading.lexicon import Lexicon


def parse_number(text: str, lexicon: Lexicon) -> float | None:
    """The amount of "1,024", "two hundred and five", "2.4万" or "一九九七"; None for "2.0.1"."""
    text = text.replace(",", "")
    if text.count(".") > 1:
        return None
    if text.isascii() and text.replace(".", "").isdigit():
        return float(text)
    pieces = lexicon.numeral_piece.findall(text) or ["1"]  # "a week"
    point = next((at for at, piece in enumerate(pieces) if lexicon["point"].fullmatch(piece)), len(pieces))
    amount = _whole(pieces[:point], lexicon, clipped=bool(lexicon["clipped_number"].search(text)))
    for place, piece in enumerate(pieces[point + 1 :], start=1):
        value = _value(piece, lexicon)
        amount = amount * value if value >= 10 else amount + value / 10**place
    return amount


def _whole(pieces: list[str], lexicon: Lexicon, *, clipped: bool) -> float:
    values = [_value(piece, lexicon) for piece in pieces]
    if len(values) > 1 and all(value in range(10) for value in values):
        return float("".join(str(int(digit)) for digit in values))
    scaled = any(map(lexicon["scale"].fullmatch, pieces))
    if len(values) > 1 and 13 <= values[0] <= 20 and 10 <= values[1] < 100 and not scaled:
        return 100 * values[0] + sum(values[1:])  # a year: "nineteen sixty-nine"
    if clipped:
        values.append(values[-2] / 10)
        pieces = [*pieces, pieces[-2]]
    parts: list[float] = []
    for piece, value in zip(pieces, values, strict=True):
        if lexicon["scale"].fullmatch(piece):
            multiplier = 0.0
            while parts and parts[-1] < value:
                multiplier += parts.pop()
            value *= multiplier or 1
        parts.append(value)
    return sum(parts)


def _value(piece: str, lexicon: Lexicon) -> float:
    if piece in lexicon.numerals:
        return lexicon.numerals[piece]
    return float(piece) if piece[0].isdigit() else 0.0
