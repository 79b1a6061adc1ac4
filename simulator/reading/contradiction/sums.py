"""Parts that do not make their stated total, and shares that come to more than the whole."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from simulator.reading.contradiction.outcome import SOUND, UNSETTLED, Outcome, Setting
from simulator.reading.contradiction.shapes import Figure, Shape
from simulator.reading.contradiction.wording import cues, figures_of, has, is_supplied, lowered

_LONGEST_ITEM = 120
_EQUATION = r"(?<![-+*/x×÷^(NPLXY])(?<![-+*/x×÷^] )([NL])(?: ?\+ ?\1)+ ?= ?\1(?! ?[-+*/x×÷^=])"


@dataclass(frozen=True, slots=True)
class _Sum:
    shapes: Sequence[Shape]
    parts: Sequence[Figure]
    total: Figure | None
    """None for shares, whose total is 100%."""
    is_tally: bool = False
    """The total is offered as the result of adding, so the parts are all there is."""


def check_sums(shapes: Sequence[Shape], setting: Setting) -> Iterator[Outcome | None]:
    for index, shape in enumerate(shapes):
        if not shape.sentence.is_meant:
            continue
        yield _impossible_share(shape, setting)
        if found := _equation(shape) or _totalled(shapes, index) or _shares(shapes, index, setting):
            yield _settle(found, shapes, setting)


def _impossible_share(shape: Shape, setting: Setting) -> Outcome | None:
    match = cues()["share_of_people"].search(shape.text)
    if not match or has("complication", shape.text) or has("denying", shape.text):
        return None
    share = shape.within(match)[0]
    if share.size <= 100 or is_supplied(share.token, setting.supplied):
        return None
    return Outcome(True, span=shape.sentence.span, why=f"“{share.written}” is more than all of them")


def _equation(shape: Shape) -> _Sum | None:
    if not (match := re.search(_EQUATION, shape.text)):
        return None
    *parts, total = shape.within(match)
    return _Sum([shape], parts, total, is_tally=True)


def _totalled(shapes: Sequence[Shape], index: int) -> _Sum | None:
    shape = shapes[index]
    if not (match := cues()["total"].search(shape.text)):
        return None
    total = shape.within(match)[0]
    parts = [figure for figure in shape.figures if figure.measure == total.measure and figure is not total]
    if len(parts) >= 2:
        return _Sum([shape], parts, total, is_tally=parts[-1].at < total.at)
    above, below = (
        _items(shapes[:index][::-1], total.measure)[::-1],
        _items(shapes[index + 1 :], total.measure),
    )
    if parts or max(len(above), len(below)) < 2:
        return None
    if len(above) >= 2:
        return _Sum([*above, shape], _alike(above, total.measure), total, is_tally=True)
    return _Sum([shape, *below], _alike(below, total.measure), total)


def _shares(shapes: Sequence[Shape], index: int, setting: Setting) -> _Sum | None:
    shape = shapes[index]
    own = _alike([shape], "P")
    if len(own) >= 2:
        group = [shape]
    elif own and not (index and _items([shapes[index - 1]], "P")):
        group = _items(shapes[index:], "P")
    else:
        return None
    heading = shapes[index - 1].text if index else ""
    if len(parts := _alike(group, "P")) < 2:
        return None
    divides = has("partition", "\n".join([lowered(setting.said), heading, *(one.text for one in group)]))
    return _Sum(group, parts, None) if divides else None


def _items(shapes: Sequence[Shape], measure: str) -> list[Shape]:
    """The run of short lines or sentences that each give one amount."""

    def is_item(shape: Shape) -> bool:
        is_brief = len(shape.text) <= _LONGEST_ITEM and not has("total", shape.text)
        return is_brief and len(_alike([shape], measure)) == 1

    return list(takewhile(is_item, shapes))


def _alike(shapes: Sequence[Shape], measure: str) -> list[Figure]:
    return [figure for shape in shapes for figure in shape.figures if figure.measure == measure]


def _settle(found: _Sum, reply: Sequence[Shape], setting: Setting) -> Outcome | None:
    parts, total = found.parts, found.total
    text = "\n".join(shape.text for shape in found.shapes)
    stated, added = total.size if total else 100, sum(part.size for part in parts)
    slack = 0.1 * stated if has("roughly", text) else _rounding([*parts, *filter(None, [total])])
    if abs(added - stated) <= slack:
        return SOUND
    if all(is_supplied(figure.token, setting.supplied) for figure in filter(None, [*parts, total])):
        return None
    whole = found.shapes[0].sentence.whole.lower
    if not _is_plain(found, text) or has("overlap", whole) or has("shortfall", whole):
        return UNSETTLED
    said = lowered(setting.said)
    divides = found.total is None or has("partition", f"{said}\n{text}") or has("itemised", text)
    if added > stated:
        # Money is spent once, but one person can be in two groups, and two things can take the same hour.
        is_spent = parts[0].measure not in ("N", "P", "L")
        is_listed = found.is_tally and (len(found.shapes) > 1 or "+" in text or parts[0].symbol == "L")
        certain = (divides or is_spent or is_listed) and not has("overlap", said)
    else:
        is_closed = total is not None and (divides or found.is_tally) and not has("partial", text)
        certain = is_closed and _holds_every_amount(found, reply, setting)
    return _clash(found, added) if certain else UNSETTLED


def _rounding(figures: Sequence[Figure]) -> float:
    """Half of each figure's last digit, where such figures are commonly rounded."""
    slack = 1e-6
    for figure in figures:
        decimals = re.search(r"\.(\d+)", figure.written)
        if has("magnitude", figure.written) and (digits := re.search(r"\d[\d.]*", figure.written)):
            step = figure.size / (float(digits[0].rstrip(".")) or 1)
        elif figure.symbol == "P" or decimals:
            step = figure.scale
        else:
            continue
        slack += step / 2 / 10 ** (len(decimals[1]) if decimals else 0)
    return slack


def _is_plain(found: _Sum, text: str) -> bool:
    """Nothing suggests a rate, a range, a discount or a subtotal, which would make it more than a sum."""
    used = len(found.parts) + (found.total is not None)
    figures = [figure for shape in found.shapes for figure in shape.figures]
    if any(figure.symbol in "NP" for figure in figures if figure not in (*found.parts, found.total)):
        return False
    if len(figures) > used and found.parts[0].symbol == "N" and any(f.symbol == "L" for f in figures):
        return False
    if has("complication", text) or has("denying", text):
        return False
    if not _is_flat_list(found.shapes):
        return False
    sizes = [part.size for part in found.parts]
    if found.total and found.total.measure == "N" and max(sizes) > found.total.size and "+" not in text:
        return False  # "2 boxes: 12 eggs and 6 apples" counts different things.
    has_subtotal = any(math.isclose(size, sum(sizes[:at])) for at, size in enumerate(sizes) if at >= 2)
    is_one_of_them = found.total is not None and found.total.size in sizes
    return not (has_subtotal or is_one_of_them)


def _is_flat_list(shapes: Sequence[Shape]) -> bool:
    """Each stands on a line of its own, and none is indented as a part of another."""
    first, last = shapes[0].sentence, shapes[-1].sentence
    lines = [line for line in first.whole.quote((first.start, last.end)).splitlines() if line.strip()]
    return len(lines) >= len(shapes) and not any(line.startswith(("  ", "\t")) for line in lines)


def _holds_every_amount(found: _Sum, reply: Sequence[Shape], setting: Setting) -> bool:
    """An amount that stands elsewhere, or that the user gave, may be the missing part."""
    used = [figure for figure in (*found.parts, found.total) if figure]
    others = [figure.token for figure in _alike(reply, used[0].measure)] + figures_of(setting.supplied)
    return all(any(figure.token.satisfies(other) for figure in used) for other in others)


def _clash(found: _Sum, added: float) -> Outcome:
    parts = " + ".join(f"“{part.written}”" for part in found.parts)
    whole = f"“{found.total.written}”" if found.total else "100%"
    amount = round(added / (found.total.scale if found.total else 1), 6)
    span = found.shapes[0].sentence.span[0], found.shapes[-1].sentence.span[1]
    return Outcome(True, span=span, why=f"{parts} make {amount:,.15g}, not {whole}")
