"""Cuts plain text into words, quantities, dates and times, each in a standard form."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, partial
from typing import Literal

from simulator.languages import DEFAULT
from simulator.languages.cues import Cues, any_of, expand
from simulator.languages.detect import scripts
from simulator.reading.text import UNSPACED, PlainText, Span

_FILES = ("reading", "limits", "grounding", "claims")
_NOT_WITHIN_A_WORD = "(?!(?<=[a-z])[a-z])"
"""Turns most places down at once, before a long pattern tries each of its ways there."""
_WORD = re.compile(
    r"[A-Z]?[a-z]{2,20}(?=[A-Z][a-z])"  # words that ran together when their markup was lost
    rf"|[{UNSPACED}]|[^\W\d_{UNSPACED}]+(?:'[a-zA-Z]{{1,2}}(?![a-zA-Z]))?(?:\+\+|#)?|\d+"
)
DAY = 86_400
MONEY = ("dollar", "euro", "pound", "yuan")
_ROUGHLY = 0.02
_PARTS = {"1/2": 0.5, "½": 0.5, "1/4": 0.25, "¼": 0.25, "3/4": 0.75, "¾": 0.75}
_DAWN = 5
"""An hour of the night below this one is past midnight."""


@dataclass(frozen=True, slots=True)
class Unit:
    """So many of a base unit. A month is only roughly so many seconds."""

    base: str
    size: float
    rough: bool = False


_HOUR = Unit("second", 3600)


class Lexicon(Cues):
    """The cues that are matched against a passage, and the tables that it is cut into tokens by."""

    def __init__(self, languages: tuple[str, ...]) -> None:
        super().__init__(_FILES, languages, re.ASCII)
        self.language = languages[-1] if languages else DEFAULT
        """The one to make up words in. A Chinese text may hold English, and is still Chinese."""
        self.connectives = frozenset(self.text("connectives").split())
        self.fillers = self.connectives | frozenset(self.text("fillers").split())
        self.generic = frozenset(self.text("generic").split())
        self.synonyms = {word: usual for usual, words in self.table("synonyms") for word in words.split()}
        self.numerals = {word: float(value) for word, value in self.table("numerals")}
        self.months = {name: int(month) for month, names in self.table("months") for name in names.split()}
        self.units = {name: _unit(measure) for measure, names in self.table("units") for name in names}

    @cached_property
    def quantity(self) -> re.Pattern[str]:
        """A number with its sign and unit."""
        return re.compile(
            rf"{_NOT_WITHIN_A_WORD}(?P<minus>{self.source('minus')})?"
            rf"(?:(?P<prefix>{self.source('unit_prefix')}) ?)?"
            rf"(?P<number>{self.source('number')})(?:[ -]?(?P<unit>{any_of(self.units)})(?![a-z])"
            rf"(?P<half> ?(?:{self.source('and_a_half')}))?)?",
            re.ASCII,
        )

    @cached_property
    def numeral_piece(self) -> re.Pattern[str]:
        """One word or run of digits within a number."""
        return re.compile(rf"\d+(?:\.\d+)?|{any_of(self.numerals)}|{self.source('point')}", re.ASCII)

    @cached_property
    def forms(self) -> list[tuple[str, re.Pattern[str]]]:
        """Ways to write a date, a time or a fraction, each with named groups."""
        return [
            (kind, re.compile(expand(form, file), re.ASCII))
            for file in reversed(self._files)
            for kind, forms in file.get("forms", {}).items()
            for form in forms
        ]


def lexicon_for(text: str, language: str = DEFAULT) -> Lexicon:
    """The lexicon of every language whose script is in the lower-case text, and of its `cue_language`."""
    written = [code for code, script in scripts().items() if script.search(text)]
    return _lexicon(*written) if language in scripts() else _lexicon(*written, language)


@cache
def _lexicon(*languages: str) -> Lexicon:
    return Lexicon(languages)


def _unit(measure: str) -> Unit:
    size, base = measure.split()
    return Unit(base, float(size.lstrip("~")), rough=size.startswith("~"))


@dataclass(slots=True)
class Token:
    """A word, or one number with all that belongs to it."""

    kind: Literal["word", "number", "version", "date", "time"]
    key: str
    start: int
    end: int
    capital: bool = False
    filler: bool = False
    connective: bool = False
    amount: float | None = None
    unit: Unit | None = None
    parts: tuple[int | None, ...] = ()
    """Year, month and day; or hour, minute and half of the day."""
    any_century: bool = False
    """Whether its year was written in two digits."""
    others: tuple["Token", ...] = ()
    """What else it may mean: 5/6 is a fraction or either of two dates, and 1.200 may be 1,200."""

    @property
    def span(self) -> Span:
        return self.start, self.end

    @property
    def is_figure(self) -> bool:
        return self.kind != "word"

    @property
    def meanings(self) -> tuple["Token", ...]:
        return (replace(self, others=()), *self.others) if self.others else (self,)

    @property
    def has_two_meanings(self) -> bool:
        """Whether two of its meanings are of one kind, so that no answer can show which is meant."""
        return len({meaning.dimension for meaning in self.meanings}) <= len(self.others)

    @property
    def size(self) -> float:
        """Its amount in the base unit."""
        return (self.amount or 0) * self.scale

    @property
    def scale(self) -> float:
        return self.unit.size if self.unit else 1

    @property
    def unspaced(self) -> bool:
        """Whether this is one character of a script such as Chinese."""
        return len(self.key) == 1 and "\u3040" <= self.key <= "\u9fff"

    @property
    def weight(self) -> float:
        """How many words this counts for."""
        return 0.5 if self.unspaced else 1.0

    @property
    def dimension(self) -> str:
        """What a figure measures. Only figures of one dimension can be added, or be at odds."""
        return self.unit.base if self.unit else self.kind

    def satisfies(self, wanted: "Token") -> bool:
        """Whether this token can say what the wanted one does, or say it more precisely."""
        if self.others or wanted.others:
            pairs = [(mine, theirs) for mine in self.meanings for theirs in wanted.meanings]
            if "." in self.key and "." in wanted.key:  # Written alike, 10.11 is not 11.10.
                del pairs[1:]
            # 55折 is 45% off, and so equals 45% but no other 45.
            pairs[1:] = [pair for pair in pairs[1:] if len({t.dimension == "percent" for t in pair}) == 1]
            return any(mine.satisfies(theirs) for mine, theirs in pairs)
        if "word" in (self.kind, wanted.kind) and self.kind != "date":
            return self.key == wanted.key
        if "version" in (self.kind, wanted.kind):
            return self.key.removesuffix(".0") == wanted.key.removesuffix(".0")
        if self.kind == wanted.kind == "number":
            return self._same_quantity(wanted)
        if self.kind == wanted.kind:
            return self._covers(wanted)
        return self.kind == "date" and wanted.amount is not None and self.parts[0] == wanted.amount

    def _covers(self, wanted: "Token") -> bool:
        pairs = list(zip(self.parts, wanted.parts, strict=True))
        if self.kind == "time":
            return all(None in (mine, theirs) or mine == theirs for mine, theirs in pairs)
        if self.any_century or wanted.any_century:
            pairs = [(mine and mine % 100, theirs and theirs % 100) for mine, theirs in pairs]
        return all(theirs in (None, mine) for mine, theirs in pairs)

    def _same_quantity(self, other: "Token") -> bool:
        if self.amount is None or other.amount is None:
            return self.key == other.key
        if self.unit is None and other.unit is None and "." in self.key and "." in other.key:
            return self.key == other.key
        for share, percent in ((self, other), (other, self)):  # 1/4 and 0.25 are 25%
            is_a_share = share.unit is None and 0 < share.size < 1 and percent.dimension == "percent"
            if is_a_share and math.isclose(100 * share.size, percent.size):
                return True
        if self.unit is None or other.unit is None or self.unit == other.unit:
            return math.isclose(self.amount, other.amount, rel_tol=1e-14)
        tolerance = _ROUGHLY if self.unit.rough or other.unit.rough else 1e-12
        return self.unit.base == other.unit.base and math.isclose(self.size, other.size, rel_tol=tolerance)


def tokenize(text: PlainText, lexicon: Lexicon) -> list[Token]:
    """The tokens of a text, in order."""
    tokens: list[Token] = []
    position = 0
    for figure in _figures(text.lower, lexicon):
        tokens += _words(text, position, figure.start, lexicon)
        tokens.append(figure)
        position = figure.end
    tokens += _words(text, position, len(text.lower), lexicon)
    return tokens


def parse_number(text: str, lexicon: Lexicon) -> float | None:
    """The amount of "1,024", "two hundred and five", "2.4万" or "一九九七"; None for "2.0.1"."""
    text = text.replace(",", "")
    if mixed := re.fullmatch(rf"(\d+) ?({'|'.join(_PARTS)})", text):
        return int(mixed[1]) + _PARTS[mixed[2]]
    text = re.sub(r"(?<=\d) (?=\d)", "", text)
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


def _words(text: PlainText, start: int, end: int, lexicon: Lexicon) -> Iterator[Token]:
    for match in _WORD.finditer(text.cased, start, end):
        key, capital, filler, connective = _standard(match[0], lexicon)
        start, end = match.span()
        if connective and capital and len(key) == 1 and not lexicon["article"].match(text.lower, start):
            filler = connective = False  # the option or grade "A"
        yield Token("word", key, start, end, capital, filler, connective)


@lru_cache(maxsize=16384)
def _standard(written: str, lexicon: Lexicon) -> tuple[str, bool, bool, bool]:
    """A word's stem, and whether it has a capital, is a filler, and is a connective."""
    word = written.lower()
    stem = lexicon.synonyms.get(word, word)
    if word not in lexicon.fillers:
        stem = lexicon.rewrite("endings", stem)
    return stem, written[0].isupper(), word in lexicon.fillers, word in lexicon.connectives


def _figures(text: str, lexicon: Lexicon) -> list[Token]:
    """Every date, time and quantity. Each is blanked once found, so that none is read twice."""
    found: list[Token] = []
    clocks: list[tuple[Token, re.Match[str]]] = []
    if not lexicon["figure"].search(text):
        return found

    def take(kind: str, match: re.Match[str]) -> str:
        token = _formed(kind, match, lexicon)
        if token is None:
            return match[0]
        found.append(token)
        if kind == "time":
            clocks.append((token, match))
        return "\0" * len(match[0])

    text = lexicon["not_a_number"].sub(lambda idiom: "\0" * len(idiom[0]), text)
    for kind, form in lexicon.forms:
        text = form.sub(partial(take, kind), text)
    _settle_halves(clocks)
    found += _joined((_quantity(match, lexicon) for match in lexicon.quantity.finditer(text)), text, lexicon)
    return sorted(found, key=lambda token: token.start)


def _formed(kind: str, match: re.Match[str], lexicon: Lexicon) -> Token | None:
    groups = {name: text for name, text in match.groupdict().items() if text}

    def part(name: str) -> int | None:
        if name not in groups:
            return None
        return lexicon.months.get(groups[name]) or int(parse_number(groups[name], lexicon) or 0)

    if kind == "fraction":
        over, under = part("over") or 0, part("under") or 1
        dates = _dates(None, over, under, match.span())
        return Token("number", f"{over}/{under}", *match.span(), amount=over / under, others=dates)
    if kind == "digits":
        dates = _dates(part("year"), part("first") or 0, part("second") or 0, match.span())
        return replace(dates[0], others=dates[1:]) if dates else None
    if kind == "decimal_comma":
        amount = float(groups["number"].replace(".", "").replace(",", "."))
        return Token(
            "number", f"{amount:.15g}", *match.span(), amount=amount, unit=lexicon.units[groups["unit"]]
        )
    if kind == "weekday":
        return Token("word", lexicon.synonyms[groups["day"]], *match.span())
    if kind == "date":
        date = part("year"), part("month"), part("day")
        valid = (date[1] or 1) <= 12 and (date[2] or 1) <= 31
        return _date(*date, match.span()) if valid else None
    hour = part("hour") or 0 if "hour" in groups else 12  # noon and midnight
    minute = 30 if "half" in groups else part("minute") or 0
    time = hour % 12, minute, _half_of_day(hour, groups)
    return Token("time", str(time), *match.span(), parts=time) if hour <= 24 and minute < 60 else None


def _dates(year: int | None, first: int, second: int, span: Span) -> tuple[Token, ...]:
    """Which of two numbers is the month depends on the country."""
    orders = dict.fromkeys([(year, first, second), (year, second, first)])
    return tuple(_date(*date, span) for date in orders if 0 < date[1] <= 12 and 0 < date[2] <= 31)


def _date(year: int | None, month: int | None, day: int | None, span: Span) -> Token:
    any_century = year is not None and year < 100
    date = (2000 + (year or 0) if any_century else year), month, day
    return Token("date", str(date), *span, parts=date, any_century=any_century)


def _half_of_day(hour: int, groups: dict[str, str]) -> int | None:
    """0 from midnight, 1 from noon, and None where it could be either."""
    if hour in (0, 24) or ("night" in groups and (hour == 12 or hour < _DAWN)):
        return 0
    return 1 if hour > 12 or groups.keys() & {"pm", "night"} else 0 if "am" in groups else None


def _settle_halves(clocks: list[tuple[Token, re.Match[str]]]) -> None:
    """Beside 22:00, a 10:00 is in the morning: a text keeps to one clock."""
    if any(match.groupdict().get(half) for _, match in clocks for half in ("am", "pm", "night")):
        return
    if any(token.parts[2] is not None for token, _ in clocks):
        for token, _ in clocks:
            if token.parts[2] is None:
                token.parts = (*token.parts[:2], int(token.parts[0] == 0))
                token.key = str(token.parts)


def _quantity(match: re.Match[str], lexicon: Lexicon) -> Token:
    written = match["number"]
    if written.count(".") > 1 or lexicon["version_prefix"].fullmatch(match["prefix"] or ""):
        version = Token("version", written, match.start(), match.end("number"))
        if re.fullmatch(r"\d\d\.\d\d\.\d\d", match[0]):  # 31.12.27
            first, second, year = map(int, written.split("."))
            version.others = _dates(year, first, second, version.span)
        return version
    unit = lexicon.units.get(match["unit"] or match["prefix"])
    digits = written.replace(",", "")
    if re.fullmatch(r"0\d+|\d{14,}", digits) and not unit:
        return Token("number", digits, *match.span())  # an identifier, whose every digit counts
    amount = (parse_number(written, lexicon) or 0.0) + (0.5 if match["half"] else 0.0)
    amount = -amount if match["minus"] else amount
    is_discount = not unit and 0 < amount < 100 and lexicon["in_tenths"].match(match.string, match.end())
    if is_discount and amount % 1:
        amount = round(10 * amount, 9)  # 8.5折 is 85折
    key = f"#{amount:.15g}" if unit and unit.base == "ordinal" else f"{amount:.15g}"
    if not unit and not match["minus"] and re.fullmatch(r"\d{1,9}\.\d{0,9}[1-9]0{1,9}", written):
        key = written  # With no unit, 3.10 may be a version or a section, and so is not 3.1.
    token = Token("number", key, *match.span(), amount=amount, unit=unit)
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", written):
        token.others = (replace(token, key=written.replace(".", ""), amount=round(amount * 1000)),)
    elif is_discount:
        off = 100 - (10 * amount if amount < 10 else amount)
        token.others = (replace(token, key=f"{off:g}", amount=off, unit=Unit("percent", 1)),)
    elif re.fullmatch(r"\d\d\.\d\d", match[0]):
        token.others = _dotted(int(written[:2]), int(written[3:]), token.span)
    return token


def _dotted(first: int, second: int, span: Span) -> tuple[Token, ...]:
    """15.05 and 12.31 may also be dates, and 17.30 a time."""
    time = first % 12, second, None if 10 <= first <= 12 else int(first > 12)
    times = [Token("time", str(time), *span, parts=time)] if first < 24 and second < 60 else []
    return (*_dates(None, first, second, span), *times)


def _joined(quantities: Iterator[Token], text: str, lexicon: Lexicon) -> list[Token]:
    """Make one quantity of "2 hours and 30 minutes"."""
    joined: list[Token] = []
    for token in quantities:
        last = joined[-1] if joined else None
        if last and last.unit == _HOUR and (minutes := lexicon["short_minutes"].match(text, last.end)):
            token.unit, token.end = Unit("second", 60), max(token.end, minutes.end())  # 1h 30m
        if (
            last
            and (last.unit and token.unit and last.amount and token.amount)
            and last.unit.base == token.unit.base
            and last.scale > token.size
            and lexicon["plus"].fullmatch(text[last.end : token.start].strip())
        ):
            last.amount += token.size / last.scale
            last.key, last.end = f"{last.amount:.15g}", token.end
        else:
            joined.append(token)
    return joined
