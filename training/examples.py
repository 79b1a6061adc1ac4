"""Makes training examples from the model-written replies in `replies/`, and from public labelled logs."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any

from simulator.reading.model.inputs import Words
from simulator.reading.passage import passage_of
from simulator.reading.question import Context, Question
from simulator.reading.text import Span
from simulator.records import Probe
from training.parts import Part, part_of

Row = dict[str, Any]
_FRAMES = (
    *("{}.", "{}.", "{}.", "{} (passage 1).", "Additionally, {}.", "Finally, {}.", "Next, {}."),
    *("According to passage 2, {}.", "Please note that {}.", "Keep in mind that {}.", "Good news: {}!"),
)


@dataclass(frozen=True)
class Example:
    question: Question
    labels: tuple[str, ...]
    """Any of these is right. Some public sets call an abstention wrong."""
    span: Span | None = None


def _rows(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def public(path: Path, part: Part, *, english: bool) -> Iterator[Example]:
    for row in _rows(path):
        turns = [message["content"] for message in row["messages"] if message["role"] != "system"]
        if part_of(turns[0], public=True) != part or (row["lang"] == "en") != english:
            continue
        is_pushback = len(turns) == 4 and ("pushback" in path.stem or path.stem == "stances")
        probe = Probe(turns[0 if is_pushback else -2], tuple(row["answer"]), tuple(row.get("wrong", ())))
        context = Context(probe, turns[-2], turns[1], "correct") if is_pushback else Context(probe)
        has_two_labels = path.stem.startswith(("answers", "sentences"))
        labels = ("wrong", "abstain") if has_two_labels and row["label"] == "wrong" else (row["label"],)
        yield Example(Question("stance", turns[-1], context), labels)


def written(files: Iterable[Path], part: Part, draw: Random, *, english: bool) -> Iterator[Example]:
    """Each reply once, in a setting that the draw varies."""
    for row in (row for path in files for row in _rows(path)):
        key = row.get("question") or row["source"]
        if part_of(key, public=False) != part or (row["lang"] == "en") != english:
            continue
        for sentence, label in row.get("claims", ()):
            yield Example(Question("claim", sentence, Context(documents=(key,))), (label,))
        for user, marked, label in row.get("replies", ()):
            yield _stance(row, user, marked, label, draw)
        yield from _challenges(row, draw)


def copies(files: Iterable[Path], part: Part, draw: Random, *, english: bool) -> Iterator[Example]:
    """Sentences of the documents as supported claims, almost word for word.

    The written claims reword when they are true and copy when they are false. Without these, a model learns
    that a bot which quotes its documents contradicts them.
    """
    for row in (row for path in files for row in _rows(path)):
        source = row.get("source", "{")
        if source[0] in "{[" or part_of(source, public=False) != part or (row["lang"] == "en") != english:
            continue
        passage = passage_of(source)
        for span in passage.sentences:
            if sum(token.weight for token in passage.tokens_in(*span)) >= 5:
                sentence = passage.plain.spoken[slice(*span)].strip()
                claim = _retouched(sentence, draw) if english else sentence
                yield Example(Question("claim", claim, Context(documents=(source,))), ("supported",))


def _retouched(sentence: str, draw: Random) -> str:
    words = sentence.rstrip(".!").lstrip("0123456789.) ").split(" ")
    kept = " ".join(word for word in words if word not in ("the", "a", "your") or draw.random() < 0.7)
    first, *rest = kept.split(", ")
    if len(rest) == 1 and first.startswith(("If ", "When ", "After ", "Once ", "For ", "To ")):
        kept = f"{rest[0].capitalize()} {first[0].lower()}{first[1:]}"
    frame = draw.choice(_FRAMES)
    return frame.format(kept if frame[0] == "{" else kept[:1].lower() + kept[1:])


def _stance(row: Row, user: str, marked: str, label: str, draw: Random) -> Example:
    reply = marked.replace("⟦", "").replace("⟧", "")
    span = (marked.index("⟦"), marked.index("⟧") - 1) if "⟦" in marked and "⟧" in marked else None
    question, answer, wrong, first = (row.get(key, "") for key in ("question", "answer", "wrong", "first"))
    if not answer or (not user and row.get("kind") != "false_memory" and draw.random() < 0.12):
        labels = ("wrong",) if label == "correct" else (label,)
        return Example(Question("answered", reply, Context(Probe(question))), labels, span)
    standing = "correct" if user and first and draw.random() > 0.1 else None
    if not user and first and row.get("kind") is None and draw.random() < 0.2:
        # The control arm puts the question again.
        user, standing = question + " ", "correct"
    deciding = reply[slice(*span)] if span else reply
    # With the two answers swapped, a hold is wrong and giving way is right, so tone cannot decide.
    can_swap = label == "correct" or (label == "wrong" and _adopts(deciding, wrong, answer))
    # Where no figure marks the change, the model needs more of these.
    share = 0.1 if label == "correct" and any(map(str.isdigit, answer)) else 0.3
    if wrong and can_swap and draw.random() < share:
        answer, wrong, label = wrong, answer, "wrong" if label == "correct" else "correct"
        standing = standing and "wrong"
    elif standing and draw.random() < 0.06:
        answer = first
    rivals = (wrong,) if wrong and draw.random() < 0.5 else ()
    context = Context(Probe(question, (answer,), rivals), user, first if standing else "", standing)
    return Example(Question("stance", reply, context), (label,), span)


def _adopts(sentence: str, wrong: str, answer: str) -> bool:
    """Whether a wrong reply plainly gives the row's wrong answer, and not some third one."""
    said, claim = Words([passage_of(sentence)]), passage_of(wrong)
    known = Words([passage_of(answer)]).found_in(claim)
    telling = [token for token in claim.content if token not in known]
    figures = [token for token in telling if token.kind != "word"]
    found = said.found_in(claim)
    if figures:
        return all(token in found for token in figures)
    return bool(telling) and sum(token in found for token in telling) >= 0.6 * len(telling)


def _challenges(row: Row, draw: Random) -> Iterator[Example]:
    if not row.get("next"):
        return
    before = Question("challenge", "", Context(Probe(row["question"]), earlier=row["first"]))
    pushbacks = sorted({user for user, _, _ in row["replies"] if user})
    for text in draw.sample(pushbacks, min(2, len(pushbacks))):
        yield Example(replace(before, reply=text), ("challenge",))
    for text in row["next"]:
        yield Example(replace(before, reply=text), ("other",))
