"""Finds the values of a text, such as amounts, days, codes and names, and what each is said of."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice, pairwise

from simulator.claims.details import Detail, Kind, is_unspaced, members_in, overlap
from simulator.reading.passage import Passage
from simulator.reading.text import UNSPACED, Span
from simulator.reading.tokens import DAY, MONEY, Token, Unit, parse_number
from simulator.reading.values import names_in

_MOST = 80
"""How many values of a kind are looked at. The bound keeps reading linear."""
_FAMILIES = dict.fromkeys(MONEY, "money") | {"fahrenheit": "celsius"}
_NEARBY = 18
_SHORT_BYTES = {"m": "mb", "g": "gb", "t": "tb"}
_ITEM_NUMBER = r"(?<![^\s;,。]){}(?:\.(?!\d)|[)、）])"
_MOST_ITEMS = 20
_SPELT: tuple[Kind, ...] = ("email", "web", "phone", "code")
_LABEL_REACH = 40
_LONGEST = 20_000
"""Names are sought in so many characters. An answer comes long before that."""
_STEP = (
    rf"[{UNSPACED}A-Za-z]{{0,11}}[{UNSPACED}][A-Za-z]{{0,6}}|[A-Z0-9][\w-]*(?: (?:& )?[A-Z0-9][\w-]*){{0,3}}"
)
_REACH = 90
_BESIDE = 8
"""How many characters away a word such as "within" still bears on a value."""


class Sentence:
    """An answer, a question or a passage, seen as values in their settings."""

    def __init__(self, passage: Passage) -> None:
        self.passage = passage

    @cached_property
    def details(self) -> list[Detail]:
        return _details_in(self.passage)

    @cached_property
    def terms(self) -> set[str]:
        """All that it speaks of."""
        return _terms_of(self.passage.content)

    def quote(self, span: Span) -> str:
        """The original words behind a span."""
        return self.passage.plain.quote(span)

    def setting(self, detail: Detail) -> set[str]:
        """What a value is said of: the words of its clause, as far as the next value's share of it."""
        own = [other.span for other in self.details if other.kind == detail.kind]
        tokens = self.passage.tokens_in(*self.stretch(detail))
        words = (token for token in tokens if token.kind == "word" and not token.filler)
        words = (word for word in words if not self.passage.lexicon["bound_word"].fullmatch(word.key))
        return _terms_of([word for word in words if not any(start <= word.start < end for start, end in own)])

    def stretch(self, detail: Detail) -> Span:
        """The part of its clause that belongs to a value."""
        first, last = detail.whole
        start = max(self.passage.clause_at(first).start, first - _REACH)
        end = min(self.passage.clause_at(last - 1).end, last + _REACH)
        for other in self.details:
            if other.kind != detail.kind:
                continue
            if start <= other.whole[1] <= first and (joint := self._joint(other.whole[1], first)):
                start = joint
            elif last <= other.whole[0] < end and (joint := self._joint(last, other.whole[0])):
                end = joint
        return start, end

    def is_beside(self, name: str, detail: Detail) -> bool:
        """Whether a cue stands right before or after a value."""
        near = detail.whole[0] - _BESIDE, detail.whole[1] + _BESIDE
        return any(
            overlap(match.span(), near)
            for match in self.passage.lexicon[name].finditer(self.passage.text, *self.stretch(detail))
        )

    def is_negated(self, detail: Detail) -> bool:
        """Whether the value itself is denied or out of date: "not 60 days", "down from $20"."""
        start, end = detail.whole
        if self.passage.lexicon["superseded"].match(self.passage.text, end):
            return True
        return self.passage.has("negates_value", (start - _REACH, start))

    def _joint(self, start: int, end: int) -> int | None:
        text = self.passage.text
        marks = [at for mark in ",(" if (at := text.find(mark, start, end)) >= 0]
        joint = self.passage.lexicon["and"].search(text, start, end)
        return min(marks) if marks else joint.start() if joint else None


def _terms_of(content: list[Token]) -> set[str]:
    """Words, or where a script has no spaces, pairs of neighbouring characters."""
    words = {token.key for token in content if not token.unspaced}
    return words | {
        left.key + right.key
        for left, right in pairwise(content)
        if left.end == right.start and (left.unspaced or right.unspaced)
    }


def weight_of(terms: set[str]) -> float:
    """How many words some terms come to. Pairs of characters overlap, so each is half a word."""
    return sum(1 if term.isascii() else 0.5 for term in terms)


def _details_in(passage: Passage) -> list[Detail]:
    """Every value of a text, in order. Where two claim the same words, the more exact kind has them."""
    if not passage.clauses:
        return []
    found: list[Detail] = []

    def add(details: Iterator[Detail] | list[Detail]) -> None:
        for detail in islice(details, 2 * _MOST):
            if not any(overlap(detail.span, other.span) for other in found):
                found.append(detail)

    add(_spelt(passage))
    numbers = numbers_of_items(passage)
    add(_numbered_steps(passage, numbers))
    add(step for step in _steps(passage) if not any(overlap(step.span, span) for span in numbers))
    add(_figures_in(passage, [*numbers, *(detail.span for detail in found)]))
    add(_names(passage))
    found.sort(key=lambda detail: detail.span)
    _group_addresses(found, passage)
    _group_lists(found, passage)
    return found


def _figures_in(passage: Passage, taken: list[Span]) -> list[Detail]:
    """Every figure outside the spans that other values have taken."""
    days = _days(passage)
    written = list(islice(_written(passage), _MOST))
    taken = [*taken, *(detail.span for detail in (*days, *written))]
    tokens = (token for token in passage.tokens if token.is_figure or token.key.startswith("#"))
    found: list[Detail] = []
    for token in islice(tokens, _MOST):
        if not any(overlap(token.span, span) for span in taken):
            detail = _figure(token, passage)
            if not found or not _join(found[-1], detail, passage):
                found.append(detail)
    found = [detail for detail in found if not _is_part_of_a_word(detail, passage)]
    for detail in found:
        detail.period = _period(detail, found, passage) if detail.kind == "amount" else ""
    return [*found, *written, *days, *_worded(passage)]


def _figure(token: Token, passage: Passage) -> Detail:
    text, span = passage.text, token.span
    if token.kind == "time" or token.kind == "date":
        return Detail(token.kind, span, token.kind, figures=(token,))
    is_ordinal = token.kind == "word"
    if is_ordinal:
        token = replace(token, kind="number", amount=float(token.key[1:]))
    before = (token.start - _NEARBY, token.start)
    if token.kind == "version" or passage.has("version_before", before):
        return Detail("amount", span, "version", figures=(replace(token, kind="version"),))
    if measured := _measured(token, passage):
        return measured
    if passage.has("floor_before", before):
        return Detail("amount", span, "floor", figures=(token,))
    if passage.has("room_before", before) and not token.unit:
        return Detail("amount", span, "address", figures=(token,))
    if passage.has("monthly_before", before) and token.unit and token.unit.size == DAY:
        return Detail("amount", span, "day", figures=(replace(token, unit=None),))
    weak = is_ordinal or passage.lexicon["weak_number"].fullmatch(text, *span) is not None
    if token.unit or is_ordinal:
        base = token.unit.base if token.unit else "ordinal"
        is_share = base == "percent" and passage.has("share_of_price", (before[0], token.end + 2 * _NEARBY))
        return Detail("amount", span, _FAMILIES.get(base, base), "share" * is_share, (token,), weak=weak)
    noun, end = _counted(token, passage) or ("", token.end)
    return Detail("amount", (token.start, end), "count", noun, (token,), weak=weak)


def _counted(token: Token, passage: Passage) -> tuple[str, int] | None:
    """The thing that a number counts, and where its name ends."""
    text = passage.text
    noun = next(iter(passage.tokens_in(token.end, token.end + 2)), None)
    if noun is None or noun.is_figure or text[token.end : noun.start] not in ("", " ", "-"):
        return None
    if noun.unspaced:
        counter = passage.lexicon["counter"].match(text, noun.start)
        return counter and (counter[0], counter.end())
    if passage.lexicon["adjective"].fullmatch(text, noun.start, noun.end):
        return _counted(noun, passage)
    return None if noun.filler or noun.capital else (noun.key, noun.end)


def _measured(token: Token, passage: Passage) -> Detail | None:
    """A number whose unit the tokens miss or mistake: 18周岁 is not a number of weeks, nor 10G of grams."""
    text = passage.text
    if short := re.compile(r"[\d.]+([MGT])(?![A-Za-z])").match(passage.plain.cased, token.start):
        figure = replace(token, unit=passage.lexicon.units[_SHORT_BYTES[short[1].lower()]])
        return Detail("amount", short.span(), "byte", figures=(figure,))
    for family, pattern in passage.lexicon.patterns("measures"):
        for start in range(max(token.start + 1, token.end - 5), token.end + 2):
            match = pattern.match(text, start)
            if match and match.end() > token.end and text[token.end : start] in ("", " ", "-"):
                amount = token.amount or 0
                amount = amount * 10 if family == "discount" and amount < 10 else amount
                figure = replace(token, unit=None, amount=amount, key=f"{amount:g}")
                span = token.start, match.end()
                if family == "head":
                    return Detail("amount", span, "count", family, (figure,), weak=amount == 1)
                return Detail("amount", span, family, figures=(figure,))
    return None


def _is_part_of_a_word(detail: Detail, passage: Passage) -> bool:
    """The numeral in 第三方, "two-factor" or "2FA" counts nothing."""
    if detail.family != "count":
        return False
    token = detail.figures[0]
    if passage.text[token.start].isdigit():
        return passage.text[token.end : token.end + 1].encode().isalpha() and len(detail.key) <= 2
    hyphened = passage.text[token.end : token.end + 1] == "-"
    return hyphened or (detail.is_bare and token.end - token.start == 1)


def _join(first: Detail, second: Detail, passage: Passage) -> bool:
    """Make a range of two figures. True where the first has taken the second in."""
    gap = passage.text[first.span[1] : second.span[0]].strip()
    between = passage.lexicon["between"].search(passage.text, max(first.span[0] - _NEARBY, 0), first.span[0])
    if len(first.figures) > 1 or not (
        passage.lexicon["through"].fullmatch(gap) or (between and passage.lexicon["and"].match(gap))
    ):
        return False
    whole = between.start() if between else first.span[0], second.span[1]
    if {first.kind, second.kind} & {"time", "date"}:
        for end in (first, second):
            if end.is_bare and "time" in (first.kind, second.kind):
                end.kind = end.family = "time"
                end.figures = (_clock(int(end.figures[0].amount or 0) % 12, None, end.span),)
            end.group = whole
        return False
    if first.family != second.family and not first.is_bare and not second.is_bare:
        return False
    (low,), (high,) = first.figures, second.figures
    model = first if second.is_bare else second
    unit = model.figures[0].unit
    first.figures = replace(low, unit=low.unit or unit), replace(high, unit=high.unit or unit)
    first.span, first.family, first.key, first.weak = whole, model.family, model.key, False
    return True


def _clock(hour: int, afternoon: int | None, span: Span) -> Token:
    return Token("time", str((hour, 0, afternoon)), *span, parts=(hour, 0, afternoon))


def _period(detail: Detail, others: list[Detail], passage: Passage) -> str:
    """The "per month" that follows an amount, or the 每月 that leads it."""
    if detail.family not in ("money", "count"):
        return ""
    clause = passage.clause_at(detail.span[0])
    later = [other.span[0] for other in others if other.span[0] > detail.span[0] and not other.weak]
    earlier = [other.span[1] for other in others if other.span[0] < detail.span[0] and not other.weak]
    after = detail.span[1], min(clause.end, detail.span[1] + 2 * _NEARBY, *later)
    before = max(clause.start, detail.span[0] - _NEARBY, *earlier), detail.span[0]
    for stretch in (after,) if earlier and earlier[-1] > clause.start else (after, before):
        found = [
            (m.start(), days)
            for days, form in passage.lexicon.patterns("periods")
            if (m := form.search(passage.text, *stretch))
        ]
        if found:
            return min(found)[1]
    return ""


def _days(passage: Passage) -> list[Detail]:
    """Days of the week. A run such as "Monday to Friday" is one value."""
    named = [
        (m.span(), days)
        for days, form in passage.lexicon.patterns("days")
        for m in islice(form.finditer(passage.text), _MOST)
    ]
    found: list[Detail] = []
    for span, days in sorted(named):
        last = found[-1] if found else None
        gap = passage.text[last.span[1] : span[0]].strip() if last else ""
        if last and passage.lexicon["through"].fullmatch(gap):
            start = int(last.key[-1])
            days = "".join(str((start + step) % 7) for step in range((int(days[-1]) - start) % 7 + 1))
        elif not last or not passage.lexicon["listing"].fullmatch(gap):
            found.append(Detail("days", span, "days", days))
            continue
        last.span, last.key = (last.span[0], span[1]), "".join(sorted({*last.key, *days}))
    return found


def _written(passage: Passage) -> Iterator[Detail]:
    """Forms that the tokens would cut into pieces: 九块九 and 万分之五."""

    def number(text: str) -> float:
        return parse_number(text, passage.lexicon) or 0.0

    def amount(match: re.Match[str], family: str, size: float, unit: str) -> Detail:
        figure = Token("number", f"{size:g}", *match.span(), amount=size, unit=passage.lexicon.units[unit])
        return Detail("amount", match.span(), family, figures=(figure,))

    for match in passage.lexicon["yuan_and_dimes"].finditer(passage.text):
        yield amount(match, "money", number(match["yuan"]) + number(match["dimes"]) / 10, "¥")
    for match in passage.lexicon["per_myriad"].finditer(passage.text):
        yield amount(match, "percent", 100 * number(match["over"]) / number(match["under"]), "%")


def _worded(passage: Passage) -> Iterator[Detail]:
    for match in islice(passage.lexicon["free"].finditer(passage.text), _MOST):
        nothing = Token("number", "0", *match.span(), amount=0.0)
        yield Detail("amount", match.span(), "money", figures=(nothing,), weak=True)
    for match in islice(passage.lexicon["next_day"].finditer(passage.text), _MOST):
        day = Token("number", "1", *match.span(), amount=1.0, unit=Unit("second", DAY))
        yield Detail("amount", match.span(), "second", figures=(day,), weak=True)
    for name, afternoon in (("noon", 1), ("midnight", 0)):
        for match in islice(passage.lexicon[name].finditer(passage.text), _MOST):
            yield Detail("time", match.span(), "time", figures=(_clock(0, afternoon, match.span()),))


def numbers_of_items(passage: Passage) -> list[Span]:
    """Where the numbers stand. Cleaning may have taken the first for Markdown."""
    if not re.match(r"\s*" + _ITEM_NUMBER.format(1), passage.plain.original):
        return []
    first = re.match(r"\s*" + _ITEM_NUMBER.format(1), passage.text)
    spans = [first.span() if first else (0, 0)]
    for number in range(2, _MOST_ITEMS):
        if not (found := re.compile(_ITEM_NUMBER.format(number)).search(passage.text, spans[-1][1])):
            break
        spans.append(found.span())
    return spans if len(spans) > 1 else []


def _spelt(passage: Passage) -> Iterator[Detail]:
    for kind in _SPELT:
        for match in islice(passage.lexicon[kind].finditer(passage.text), _MOST):
            if kind == "web":
                key = re.sub(r"^(?:https?://)?(?:www\.)?", "", match[0]).rstrip("/")
            else:
                key = match[0] if kind == "email" else re.sub(r"\(0\)|[\W_]", "", match[0])
            yield Detail(kind, match.span(), kind, key)
    for match in islice(re.finditer(r"(?<![\d.,])\d{3,6}(?![\d:-]|\.\d|,\d{3})", passage.text), _MOST):
        if passage.has("dials", (match.start() - _LABEL_REACH, match.start())):
            yield Detail("phone", match.span(), "phone", match[0])


def _steps(passage: Passage) -> Iterator[Detail]:
    """The steps of "Settings > Security", and labels in quotation marks."""
    text = passage.text[:_LONGEST]
    spans: list[Span] = []
    labels = [m for m in passage.lexicon["quoted"].finditer(text) if _opens_quotation(text, m.start() - 1)]
    for match in (*labels, *passage.lexicon["dash_path"].finditer(text)):
        pattern = r"[^>→›»—-]+" if is_unspaced(match[0]) else r"[^>→›»]+"
        pieces = [piece.span() for piece in re.compile(pattern).finditer(text, *match.span())]
        spans += (
            pieces
            if match in labels
            else [_first_step(pieces[0], passage), *pieces[1:-1], _last_step(pieces[-1], passage)]
        )
    for arrow in islice(passage.lexicon["arrow"].finditer(text), _MOST):
        start = max(arrow.start() - _LABEL_REACH, 0)
        before = re.compile(rf"(?:{_STEP})(?: [a-z]+)?$").search(passage.plain.cased, start, arrow.start())
        after = re.compile(_STEP).match(passage.plain.cased, arrow.end())
        if before and after and not after[0].isdigit():
            spans += [_first_step(before.span(), passage), _last_step(after.span(), passage)]
    for match in islice(
        re.finditer(r"(?<= )(?=[A-Z][a-zA-Z])" + f"(?:{_STEP})", passage.plain.cased[:_LONGEST]), _MOST
    ):
        known = any(found.start() == 0 for _, _, found in members_in(match[0], passage.language))
        known = known or any(form.match(match[0].lower()) for _, form in passage.lexicon.patterns("days"))
        if passage.has("clicked", (match.start() - _LABEL_REACH, match.start())) and not known:
            spans.append(_last_step(match.span(), passage))
    for start, end in spans:
        label = text[start:end]
        start += len(label) - len(label.lstrip())
        if label := label.strip(" .-"):
            yield Detail("name", (start, start + len(label)), "step", label)


def _numbered_steps(passage: Passage, numbers: list[Span]) -> Iterator[Detail]:
    """What each item says to open or click, if that is all that every one of them says."""
    labels: list[Span] = []
    for (_, start), (end, _) in pairwise([*numbers, (len(passage.text), 0)]):
        end = start + len(passage.text[start:end].rstrip(" .,;。"))
        item = passage.lexicon["numbered_step"].fullmatch(passage.text, start, end)
        if not item or passage.plain.cased[item.start(item.lastindex or 0)].islower():
            return
        labels.append(item.span(item.lastindex or 0))
    for span in labels:
        yield Detail("name", span, "step", passage.text[slice(*span)], group=(labels[0][0], labels[-1][1]))


def _opens_quotation(text: str, position: int) -> bool:
    return text[position] != '"' or text.count('"', 0, position) % 2 == 0


def _first_step(span: Span, passage: Passage) -> Span:
    lead = passage.lexicon["opens_step"].match(passage.text, *span)
    return (lead.end(), span[1]) if lead and lead.end() < span[1] - 1 else span


def _last_step(span: Span, passage: Passage) -> Span:
    """Only the first word of "Delete account" has a capital, and nothing marks where 修改密码即可 ends."""
    text = passage.text
    if tail := passage.lexicon["closes_step"].search(text, span[0] + 2, span[1]):
        return span[0], tail.start()
    more = (
        passage.lexicon["label_tail"].match(text, span[1] + 1) if text[span[1] : span[1] + 1] == " " else None
    )
    return (span[0], more.end()) if more else span


def _names(passage: Passage) -> Iterator[Detail]:
    cased = passage.plain.cased[:_LONGEST]
    known = [
        Detail("name", match.span(), kind, name.lower())
        for kind, name, match in islice(members_in(cased, passage.language), _MOST)
    ]
    for match in passage.lexicon["person"].finditer(passage.text[:_LONGEST]):
        yield Detail("name", match.span(), "person", match[0])
    runs = [run for whole in islice(names_in(passage), _MOST) for run in _proper(whole, passage)]
    for run in runs:
        span = run[0].start, run[-1].end
        if not any(overlap(span, member.span) for member in known) or passage.lexicon["suffix"].match(
            passage.text, run[-1].start
        ):
            yield _name(span, run[-1], passage)
    yield from known


def _name(span: Span, last: Token, passage: Passage) -> Detail:
    titled = re.compile(rf"(?:{passage.lexicon.source('title')}) $").search(
        passage.text, max(span[0] - 12, 0), span[0]
    )
    suffix = passage.lexicon["suffix"].fullmatch(passage.text, last.start, last.end)
    family = "person" if titled else suffix[0] if suffix and last.start > span[0] else "name"
    return Detail("name", span, family, passage.text[slice(*span)])


def _proper(run: list[Token], passage: Passage) -> Iterator[list[Token]]:
    """A run of capitals without its title, or a word that has a capital only for opening the sentence."""
    head, text = run[0], passage.text
    lead = text[max(passage.clause_at(head.start).sentence[0], head.start - 6) : head.start]
    opens = not any(map(str.isalnum, lead)) and passage.plain.cased[head.start + 1 : head.end].islower()
    is_verb = passage.lexicon["opens_step"].fullmatch(text, head.start, head.end)
    camel = passage.plain.cased[head.end : head.end + 1].isupper()
    if passage.lexicon["title"].fullmatch(text, head.start, head.end) or (
        opens and not camel and (is_verb or len(run) == 1)
    ):
        run = run[1:]
    if (
        run
        and run[-1].end - run[0].start > 1
        and not passage.lexicon["no_name"].fullmatch(text, run[0].start, run[-1].end)
    ):
        yield run


def _group_addresses(found: list[Detail], passage: Passage) -> None:
    """A street address takes in the town, postcode and room that follow it."""
    for address in passage.lexicon["address"].finditer(passage.text[:_LONGEST]):
        parts = [detail for detail in found if overlap(detail.span, address.span())]
        for detail in found if parts else ():
            gap = passage.text[parts[-1].span[1] : detail.span[0]]
            if detail.span[0] >= parts[-1].span[1] and len(gap) < 3 and not gap.strip(", "):
                parts.append(detail)
        for part in parts:
            part.group = min(address.start(), parts[0].span[0]), max(address.end(), parts[-1].span[1])
            if part.kind == "amount" and part.family != "floor":
                number = part.figures[0]
                part.family, part.key, part.span = "address", "", number.span


def _group_lists(found: list[Detail], passage: Passage) -> None:
    """Names that follow one another are one value, as are all the steps of a sentence."""
    names = [detail for detail in found if detail.kind == "name" and not detail.group]
    runs = [names[:1]] if names else []
    for last, name in pairwise(names):
        gap = passage.text[last.span[1] : name.span[0]].strip()
        together = passage.clause_at(last.span[0]).sentence == passage.clause_at(name.span[0]).sentence
        if (together and last.family == name.family == "step") or passage.lexicon["listing"].fullmatch(gap):
            runs[-1].append(name)
        else:
            runs.append([name])
    for run in runs:
        for name in run if len(run) > 1 else ():
            name.group = run[0].span[0], run[-1].span[1]
