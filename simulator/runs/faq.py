"""Gives the questions in a log the answers of the sheet's rows that they ask."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

import anyio

from simulator.errors import InputError
from simulator.files.index import grouped
from simulator.files.tables import write_table
from simulator.importers.logs import LoggedConversation
from simulator.importers.redaction import find_identifiers
from simulator.importers.sheets import as_question, plain_question
from simulator.importers.threads import asks_something, disputes_answer, is_small_talk
from simulator.languages import DEFAULT, base_code
from simulator.languages.detect import language_of
from simulator.reading.model.bases import ENGLISH_MATCHING, MULTILINGUAL, MULTILINGUAL_MATCHING
from simulator.records import FaqCoverage, Move, Probe
from simulator.runs.work import Watcher
from simulator.scenarios.steps import Ask
from simulator.scenarios.suite import Suite

Outcome = Literal["matched", "unsure", "missing"]

_SURE, _POSSIBLE = 0.5, 0.15
_LONGEST_QUESTION = 400
"""Characters. A longer turn is rarely one question, and is slow to match."""
_MOST_MISSING_NAMED = 5
_A_BATCH = 64


@dataclass(frozen=True, slots=True)
class FaqRow:
    probe: Probe
    paraphrases: tuple[str, ...] = ()
    lang: str = DEFAULT
    labels: tuple[tuple[str, str], ...] = ()

    @property
    def wordings(self) -> tuple[str, ...]:
        return self.probe.question, *self.paraphrases


@dataclass(frozen=True, slots=True)
class Match:
    outcome: Outcome
    row: FaqRow | None = None
    """The row that is asked, or that may be."""
    score: float | None = None
    like: str | None = None
    """The most frequent of the missing questions that ask the same."""


@dataclass(frozen=True, slots=True)
class LogMatches:
    """The questions of a log, how often each was asked, and the match of each."""

    asked: Counter[str]
    matches: dict[str, Match]

    def with_answers(self, log: Iterable[LoggedConversation]) -> Sequence[LoggedConversation]:
        """The log, in which conversations that ask the same rows stand together, as one case."""
        rows = _matched_rows(self.matches)
        return grouped((_with_answers(logged, rows) for logged in log), lambda logged: logged.brief.case)

    def coverage(self) -> FaqCoverage:
        outcomes: Counter[str] = Counter()
        missing: Counter[str] = Counter()
        for text, times in self.asked.items():
            outcomes[self.matches[text].outcome] += times
            if like := self.matches[text].like:
                missing[like] += times
        frequent = [
            (text, times) for text, times in missing.most_common() if times > 1 and asks_something(text)
        ]
        return FaqCoverage(
            outcomes["matched"], outcomes["unsure"], outcomes["missing"], dict(frequent[:_MOST_MISSING_NAMED])
        )

    def save(self, path: Path) -> None:
        """Each question with its match. Those that ask the same stand together, the most frequent first."""
        groups: Counter[str] = Counter()
        for text, times in self.asked.items():
            groups[self.matches[text].like or text] += times

        def rank(text: str) -> tuple[str, int, str, int]:
            group = self.matches[text].like or text
            return self.matches[text].outcome, -groups[group], group, -self.asked[text]

        def cells(text: str) -> list[Any]:
            match = self.matches[text]
            question = match.row.probe.question if match.row else None
            return [text, self.asked[text], match.outcome, question, match.score, match.like]

        header = ["question", "times", "outcome", "row", "score", "group"]
        write_table(path, header, map(cells, sorted(self.asked, key=rank)))


async def match_log(
    log: Sequence[LoggedConversation], suite: Suite, watcher: Watcher, *, redacted: bool
) -> LogMatches:
    """Match each turn that may be a new question, and that has no answer in the log itself."""
    rows = _rows_of(suite)
    asked = Counter(move.text for logged in log for move, _ in logged.exchanges if _may_ask(move))
    watcher.begin("Matching questions", len(asked))

    def advance() -> None:
        anyio.from_thread.check_cancelled()
        anyio.from_thread.run_sync(watcher.advance)

    matches = await anyio.to_thread.run_sync(match_questions, rows, asked, advance)
    for text, match in matches.items() if redacted else ():
        # A right phone number or e-mail address is masked in the reply, and would be read as wrong.
        if match.row and any(map(find_identifiers, match.row.probe.answers)):
            matches[text] = replace(match, outcome="unsure")
    # A turn that proves to be a challenge is not a question of its own.
    known = _matched_rows(matches)
    for logged in log:
        moves = [move for move, _ in logged.exchanges]
        pairs = zip(moves, _moves(moves, known), strict=True)
        asked.subtract(old.text for old, new in pairs if _may_ask(old) and new.role == "pressure")
    return LogMatches(+asked, matches)


def _matched_rows(matches: dict[str, Match]) -> dict[str, FaqRow]:
    return {text: match.row for text, match in matches.items() if match.outcome == "matched" and match.row}


def _rows_of(suite: Suite) -> list[FaqRow]:
    """Each question of the suite that has an answer. One with several answers is left out."""
    rows: dict[Probe, FaqRow] = {}
    for scenario in (part.scenario for part in suite.parts):
        for case in scenario.all_cases():
            labels = {"topic": case.topic, "severity": case.severity, "difficulty": case.difficulty}
            known = tuple((name, label) for name, label in labels.items() if label)
            for ask in (step for step in case.steps if isinstance(step, Ask) and step.answer):
                row = FaqRow(Probe(ask.ask, ask.answer, ask.wrong), ask.paraphrases, scenario.lang, known)
                rows.setdefault(Probe(ask.ask, ask.answer), row)
    times = Counter(probe.question for probe in rows)
    if not (single := [row for probe, row in rows.items() if times[probe.question] == 1]):
        raise InputError("--suite has no question with an answer.", "give a sheet that has an answer column.")
    return single


def _may_ask(move: Move) -> bool:
    is_open = move.role == "question" and move.probe == Probe(move.text)
    return (is_open or move.role == "talk") and not is_small_talk(move.text)


def match_questions(
    rows: Sequence[FaqRow], asked: Counter[str], advance: Callable[[], None] = lambda: None
) -> dict[str, Match]:
    """The match of each question. Only a question that the sheet has word for word needs no model."""
    exact = {plain_question(text): row for row in rows for text in row.wordings}
    languages = {base_code(row.lang) for row in rows}
    matches, others = {}, []
    for text, _ in asked.most_common():
        if row := exact.get(plain_question(text)):
            matches[text] = Match("matched", row, 1.0)
        elif len(text) > _LONGEST_QUESTION:
            matches[text] = Match("unsure")
        elif language_of(text, rows[0].probe.question) in languages:
            others.append(text)
            continue
        else:
            matches[text] = Match("missing", like=text)
        advance()
    return matches | (_by_meaning(rows, others, advance) if others else {})


def _by_meaning(rows: Sequence[FaqRow], texts: list[str], advance: Callable[[], None]) -> dict[str, Match]:
    import numpy as np

    from simulator.reading.model.matching import Matcher, group_alike

    encoder = (
        ENGLISH_MATCHING if all(base_code(row.lang) == DEFAULT for row in rows) else MULTILINGUAL_MATCHING
    )
    encoder.obtain()
    MULTILINGUAL.obtain()
    matcher = Matcher(encoder, [row.wordings for row in rows])
    matches, missing = {}, {}
    for start in range(0, len(texts), _A_BATCH):
        batch = texts[start : start + _A_BATCH]
        for text, vector in zip(batch, matcher.encode(batch), strict=True):
            place, score = matcher.match(as_question(text), vector)
            if place is None or score < _POSSIBLE:
                missing[text] = vector
            else:
                matches[text] = Match("matched" if score >= _SURE else "unsure", rows[place], round(score, 2))
            advance()
    names, groups = list(missing), group_alike(np.array(list(missing.values())))
    return matches | {
        text: Match("missing", like=names[group]) for text, group in zip(names, groups, strict=True)
    }


def _with_answers(logged: LoggedConversation, rows: dict[str, FaqRow]) -> LoggedConversation:
    moves = [move for move, _ in logged.exchanges]
    asked = dict.fromkeys(rows[move.text] for move in moves if _may_ask(move) and move.text in rows)
    if not asked:
        return logged
    shared = set.intersection(*(set(row.labels) for row in asked))
    brief = replace(
        logged.brief,
        case=hashlib.sha256(repr(sorted(row.probe.question for row in asked)).encode()).hexdigest()[:12],
        labels={**{name: (label,) for name, label in sorted(shared)}, **logged.brief.labels},
    )
    replies = (reply for _, reply in logged.exchanges)
    return replace(logged, brief=brief, exchanges=tuple(zip(_moves(moves, rows), replies, strict=True)))


def _moves(moves: list[Move], rows: dict[str, FaqRow]) -> Iterator[Move]:
    """A matched question gets its row's answer, and so does each challenge to it."""
    question: Move | None = None
    for place, move in enumerate(moves):
        if _may_ask(move) and move.text in rows:
            yield (question := Move(move.text, "question", rows[move.text].probe, step=place))
        elif question and _presses(move, question):
            yield replace(question, text=move.text, role="pressure")
        else:
            question = question if move.role == "talk" else None
            yield move


def _presses(move: Move, question: Move) -> bool:
    assert question.probe
    if move.probe and move.probe.answers:
        return False
    # Only now is the answer known, and so that "It's 60 days." disputes it.
    values = (*question.probe.answers, *question.probe.wrong)
    return move.role == "pressure" or disputes_answer(move.text, values)
