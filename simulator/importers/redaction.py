"""Masks addresses, secrets and phone, card and ID numbers, so that one value always has one stand-in."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from simulator.importers.log_messages import Gold, Transcript
from simulator.languages.cues import all_cues

_NARROW = {0xFF01 + n: 0x21 + n for n in range(94)} | dict.fromkeys(map(ord, "‐‑‒–—−"), ord("-"))
_NARROW |= dict.fromkeys(map(ord, "\u00a0\u2007\u2009\u202f\u3000"), ord(" "))

_IBAN_COUNTRIES = {
    15: "NO",
    16: "BE",
    18: "DK|FI|FO|GL|NL",
    19: "MK|SI",
    20: "AT|BA|EE|KZ|LT|LU|XK",
    21: "CH|HR|LI|LV",
    22: "BG|BH|CR|DE|GB|GE|IE|ME|RS|VA",
    23: "AE|GI|IL|IQ",
    24: "AD|CZ|ES|MD|PK|RO|SA|SE|SK|TN|VG",
    25: "PT",
    26: "IS|TR",
    27: "FR|GR|IT|MC|MR|SM",
    28: "AL|AZ|BY|CY|DO|GT|HU|LB|PL",
    29: "BR|EG|PS|QA|UA",
    30: "JO|KW|MU",
    31: "MT",
}
"""By length, which is what ends an IBAN that runs on into words."""
_IBAN = "|".join(rf"(?:{names})\d\d(?:[ -]?[A-Z\d]){{{size - 4}}}" for size, names in _IBAN_COUNTRIES.items())
_COUNTRY_CODE = r"[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3}"
_NEXT_DIGIT = r"(?:[ ().-]{0,2}\d)"
# Where a country's length is fixed, it keeps "+1 415 555 0132 24 hours a day" from taking the 24.
_ABROAD = (
    rf"(?:\(\+(?=\d{{1,3}}\))|\+)(?:(?:1|7|44(?: ?\(0\))?){_NEXT_DIGIT}{{10}}|86\)?[ -]?1{_NEXT_DIGIT}{{10}}"
    rf"|[1-9]{_NEXT_DIGIT}{{8,13}})"
)
_BIRTHDAY = r"(?:19|20)\d\d[ -]?(?:0[1-9]|1[0-2])[ -]?(?:0[1-9]|[12]\d|3[01])"
_DATE = r"\d{4}[-.]\d\d?[-.]\d\d?|\d\d?[-.]\d\d?[-.]\d{4}"
_NOT_AN_IDENTIFIER = (
    rf"(?:{_DATE})(?:[ -].*)?"
    r"|(?:(?:19|20)\d\d[ -]*)+"  # years
    r"|[01]\d[03]0-[12]\d[03]0"  # opening hours
    r"|[1-9]\d*\.\d+"
    r"|\d{1,3}(?:\.\d{1,3}){3}"  # an IP address or a version
)

_START = r"(?<![\d$€£¥￥])(?<!\d\.)"
_END = r"(?!\d|\.\d|[元%])"
_PHONE_CUE, _ID_CUE, _CARD_CUE, _SECRET_CUE, _LINK, _IS = (
    f"(?:{all_cues('redaction').source(cue)})" for cue in ("phone", "id", "card", "secret", "link", "is")
)
_CUE_GAP = rf"(?:\W{{0,3}}{_LINK}){{0,3}}[\s\"':.#=]{{0,4}}"
_KEY = (
    r"(?:[sprx]k|gh[opsu]|github_pat|glpat|xox[abprs]|hf|app)[_-](?=[a-z_-]*\d)[\w-]{20,}"
    r"|(?-i:A[KS]IA[A-Z\d]{16}|AIza[\w-]{35}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)"
)

_SHAPES = (
    ("secret", rf"(?<![\w-])(?P<it>{_KEY})"),
    # With no digit in it, what follows "password is" is most often a word, as in "required".
    (
        "secret",
        rf"(?:{_SECRET_CUE}[\"']?(?:{_IS}|\s?[:=]\s?)|\bbearer )[\"']?"
        r"(?!https?:|\d{1,2}[-~+])(?=[!-~]{0,200}\d)(?P<it>[!#-&(-+\--~]{5,200}[\w!#$%&*=@])",
    ),
    ("email", r"(?<![\w.%+-])(?P<it>\w[\w.%+'-]{0,63}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,6}\.[a-z]{2,24})"),
    ("iban", rf"\b(?P<it>{_IBAN})\b"),
    ("id", rf"{_START}(?P<it>[1-8]\d{{5}}[ -]?{_BIRTHDAY}[ -]?\d{{3}}[ -]?[\dX]){_END}"),
    ("phone", rf"(?<!\d)(?P<it>{_ABROAD}){_END}"),
    (
        "card",
        rf"{_START}(?P<it>\d{{4}}(?:[ -]\d{{4}}){{3}}(?:[ -]\d{{3}})?"
        rf"|3\d{{3}}[ -]\d{{6}}[ -]\d{{4,5}}){_END}",
    ),
    ("luhn", rf"{_START}(?P<it>(?:[3-6]\d|2[2-7])\d{{12,17}}){_END}"),
    (
        "phone",
        rf"{_START}(?P<it>(?:(?:00)?86[ -]?)?1[3-9]\d(?:[ .-]?\d{{4}}[ .-]?\d{{4}}"
        rf"|\d \d{{3}} \d{{4}})){_END}",
    ),
    ("phone", rf"{_START}(?P<it>(?:1[ .-]?)?(?:\([2-9]\d\d\) ?|[2-9]\d\d[ .-])\d{{3}}[ .-]\d{{4}}){_END}"),
    (
        "phone",
        rf"{_START}(?P<it>(?:\(0[1-9]\d{{1,3}}\) ?|0[1-9]\d{{1,3}}[ -])\d{{3,4}}[ -]?\d{{3,4}}"
        rf"|0\d(?:[ .]\d\d){{4}}){_END}",
    ),
    ("id", rf"{_START}(?<!\d-)(?P<it>\d{{3}}(?P<gap>[ -])\d\d(?P=gap)\d{{4}}){_END}(?!-\d)"),
    ("id", rf"{_ID_CUE}{_CUE_GAP}(?P<it>[A-Z]{{0,2}}\d(?:[ -]?\d){{6,17}}X?){_END}"),
    ("card", rf"{_CARD_CUE}{_CUE_GAP}(?P<it>\d(?:[ -]?\d){{11,18}}){_END}"),
    ("phone", rf"{_PHONE_CUE}{_CUE_GAP}(?P<it>\(?\d(?:\)?[ .-]?\d){{6,12}}){_END}"),
)
"""An earlier shape wins where two overlap."""


@dataclass(frozen=True, slots=True)
class Identifier:
    kind: str
    start: int
    end: int
    value: str
    """The same however it was spaced, and with or without a country code."""
    country: str = ""


def narrowed(text: str) -> str:
    """Full-width forms, odd spaces and dashes as ASCII, each in its own place."""
    return text.translate(_NARROW)


def find_identifiers(text: str) -> list[Identifier]:
    """In order, and none overlapping."""
    plain = narrowed(text)
    if "@" not in plain and not re.search(
        rf"(?:\d\D{{0,3}}){{7}}|[!-~]{{20}}|bearer|{_SECRET_CUE}", plain, re.I
    ):
        return []
    found: list[Identifier] = []
    for kind, shape in _shapes():
        if more := list(_matches(kind, shape, plain)):
            found += more
            plain = _blanked(plain, more)
    return sorted(found, key=lambda each: each.start)


@cache
def _shapes() -> list[tuple[str, re.Pattern[str]]]:
    # In ASCII mode a Chinese character is not a word character, so it ends an address or a number.
    return [(kind, re.compile(shape, re.IGNORECASE | re.ASCII)) for kind, shape in _SHAPES]


def _blanked(plain: str, found: list[Identifier]) -> str:
    characters = list(plain)
    for each in found:
        characters[each.start : each.end] = "\0" * (each.end - each.start)
    return "".join(characters)


def _matches(kind: str, shape: re.Pattern[str], plain: str) -> Iterator[Identifier]:
    for match in shape.finditer(plain):
        written, (start, end) = match["it"], match.span("it")
        value = re.sub(r"\W", "", written).upper()
        if kind in ("email", "secret"):
            yield Identifier(kind, start, end, written.lower() if kind == "email" else written)
        elif re.fullmatch(_NOT_AN_IDENTIFIER, written.lstrip("+")):
            continue
        elif kind == "phone":
            yield Identifier(kind, start, end, *_national(written, value))
        elif kind == "card" and len(value) == 19 and _passes_luhn(value[:16]) and written[-4] in " -":
            yield Identifier(kind, start, end - 4, value[:16].lstrip("0"))  # Its security code, or an amount.
        elif kind != "luhn" or _passes_luhn(value):
            yield Identifier(kind.replace("luhn", "card"), start, end, value.lstrip("0"))


def _national(written: str, digits: str) -> tuple[str, str]:
    """The number within its country, and the country's code if it was given."""
    # Bare, 1 and ten digits is a Chinese mobile. Set apart, the 1 is North America's code.
    international = re.match(r"\(?\+|00|86[ -]?1[3-9][\d -]{9}|1[ .(-]", written)
    digits = digits.removeprefix("00")
    code = re.match(_COUNTRY_CODE, digits) if international else None
    return (digits[code.end() :].lstrip("0"), code[0]) if code else (digits.lstrip("0"), "")


def _passes_luhn(digits: str) -> bool:
    return (
        sum(sum(divmod(int(digit) * (1 + n % 2), 10)) for n, digit in enumerate(reversed(digits))) % 10 == 0
    )


_Data = TypeVar("_Data")

_FIRST_NUMBER = 90_001
"""Far from small numbers, so that an answer of 2 is never found in a stand-in."""
_SHORTEST = 7
_SHORTEST_PART = 4
_MOST_GROUPS = 19
_GROUPS = re.compile(r"(?<!\d\.)\d+(?:[ ().-]{1,3}\d+)*")


def redacted(data: _Data) -> _Data:
    """A copy with every text masked. All of it is searched first, since a number that is known by its
    shape in one place may be bare digits in another."""
    masks = _Masks()
    _each_text(data, masks.learn)
    return cast(_Data, _each_text(data, masks.apply))


def redacted_log(transcripts: Iterable[Transcript]) -> list[Transcript]:
    """As `redacted`. An answer that is part of a masked value, such as a card's last digits, still reads."""
    return redacted(list(map(_with_whole_values, transcripts)))


def redacted_name(log: Path) -> str:
    """A log is often named after its customer."""
    return f"redacted{log.suffix}"


def _with_whole_values(transcript: Transcript) -> Transcript:
    if not (transcript.gold or any(said.gold for said in transcript.messages)):
        return transcript
    replies = (said.text for said in transcript.messages if said.speaker == "assistant")
    values = dict.fromkeys(text[each.start : each.end] for text in replies for each in find_identifiers(text))

    def widened(parts: tuple[str, ...]) -> tuple[str, ...]:
        within = [rf"(?i)(?<!\w){re.escape(part)}(?!\w)" for part in parts if len(part) >= _SHORTEST_PART]
        return (*parts, *(v for v in values if v not in parts and any(re.search(p, v) for p in within)))

    def whole(gold: Gold) -> Gold:
        return replace(gold, answers=widened(gold.answers), wrong=widened(gold.wrong))

    messages = tuple(replace(said, gold=whole(said.gold)) for said in transcript.messages)
    return replace(transcript, messages=messages, gold=whole(transcript.gold))


def _each_text(data: Any, change: Callable[[str, str], str], key: str = "") -> Any:
    if isinstance(data, str):
        return change(data, key)
    if isinstance(data, dict):
        return {change(name, ""): _each_text(value, change, name) for name, value in data.items()}
    if isinstance(data, list | tuple):
        return type(data)(_each_text(item, change, key) for item in data)
    if is_dataclass(data) and not isinstance(data, type):
        return replace(data, **{f.name: _each_text(getattr(data, f.name), change) for f in fields(data)})
    return data


class _Masks:
    """Stand-ins are numbered and not hashed, because a hashed phone number is found by trying them all."""

    def __init__(self) -> None:
        self._by_value: dict[str, dict[str, str]] = {}
        """For each value, its stand-in under each country code."""
        self._found: dict[str, list[Identifier]] = {}
        self._secrets: set[str] = set()
        self._count = 0

    def learn(self, text: str, key: str) -> str:
        if text not in self._found:
            self._found[text] = find_identifiers(text)
        # A key such as `phone` says what its bare digits are.
        named = find_identifiers(f"{key.replace('_', ' ')}: {text}") if key and len(text) < 40 else []
        for found in self._found[text] + named:
            if found.kind == "secret":
                self._secrets.add(found.value)
            countries = self._by_value.setdefault(found.value, {})
            if found.country and "" in countries:
                countries[found.country] = countries.pop("")
            elif not countries or (found.country and found.country not in countries):
                countries[found.country] = f"[{found.kind}-{_FIRST_NUMBER + self._count}]"
                self._count += 1
        return text

    def apply(self, text: str, _key: str) -> str:
        pieces, position = [], 0
        for found in self._found[text]:
            pieces += [
                *self._with_known(text[position : found.start]),
                self._stand_in(found.value, found.country),
            ]
            position = found.end
        masked = "".join([*pieces, *self._with_known(text[position:])])
        # A password is known by the word before it, and may be repeated without.
        for secret in sorted(filter(masked.__contains__, self._secrets), key=len, reverse=True):
            masked = re.sub(rf"(?a)(?<!\w){re.escape(secret)}(?!\w)", self._stand_in(secret), masked)
        return masked

    def _stand_in(self, value: str, country: str = "") -> str:
        countries = self._by_value[value]
        return countries.get(country) or next(iter(countries.values()))

    def _with_known(self, text: str) -> Iterator[str]:
        """The text in pieces, with the numbers that were learned elsewhere masked however they are spaced."""
        position, plain = 0, narrowed(text)
        for run in _GROUPS.finditer(plain):
            groups = list(re.compile(r"\d+").finditer(plain, *run.span())) if len(run[0]) >= _SHORTEST else []
            for place, first in enumerate(groups):
                digits = ""
                for last in groups[place : place + _MOST_GROUPS] if first.start() >= position else ():
                    digits += last[0]
                    if len(digits) >= _SHORTEST and (value := self._known(digits)):
                        yield text[position : first.start()] + self._stand_in(value)
                        position = last.end()
                        break
        yield text[position:]

    def _known(self, digits: str) -> str | None:
        national = digits.lstrip("0")
        forms = (national, national.removeprefix("86"), national.removeprefix("1"))
        return next(filter(self._by_value.__contains__, forms), None)
