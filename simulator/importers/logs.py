"""Reads a log made elsewhere, in any of its formats, as conversations that can be scored."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

from simulator.endpoints.completion import plain_finish
from simulator.errors import EndpointError, InputError, suggest
from simulator.files.grid import plain_name
from simulator.files.index import Table, grouped, packed
from simulator.files.json import decoded, json_items, numbered, unwrapped
from simulator.files.tables import OTHER_SPREADSHEETS, json_table, read_table
from simulator.importers.columns import chosen_rows, with_paths
from simulator.importers.log_messages import (
    LABELS,
    Gold,
    Note,
    Said,
    Transcript,
    is_exchange,
    is_message,
    message_list,
    shapes,
    transcript_of,
    usual_names,
)
from simulator.importers.log_table import located, transcripts_in, wanted_columns
from simulator.importers.published import expectation
from simulator.importers.redaction import redacted_log
from simulator.importers.threads import Challenges, find_challenges, infer_moves, thread_end
from simulator.records import Brief, Move, Probe, Reply


def read_transcripts(
    path: Path, encoding: str | None, columns: Mapping[str, str], note: Note
) -> Iterable[Transcript]:
    """The conversations of a log, in whichever format it is."""
    from simulator.importers.exports import read_export

    for role in columns.keys() - (roles := {*usual_names()["columns"], "messages", "rows"}):
        raise InputError(f"`{role}` is not a known column role for a log.", suggest(role, roles))
    wanted, key = wanted_columns(columns), columns.get("messages")
    is_table = path.suffix.lower() in (".csv", ".tsv", ".xlsx", *OTHER_SPREADSHEETS)
    items = read_table(path, wanted, encoding) if is_table else json_items(path, encoding)
    items = chosen_rows(path, items, columns)
    columns = {role: header for role, header in columns.items() if role not in ("messages", "rows")}
    if not key and (exported := read_export(path, items, columns, note)) is not None:
        return exported
    if not is_table and not key:
        items = _unwrapped(path, items)
    items = with_paths(path, items, [key or "", *columns.values()])
    if items and not key and not columns.keys() & {"user", "reply"}:
        key = _other_key(items[0][1])
    if key or not items or (not is_table and any(_is_conversation(item) for _, item in items)):
        return (_listed(path, line, item, columns, key) for line, item in items)
    if not is_table:
        if not columns and _are_bare_messages(items):
            return [_listed(path, int(items[0][0]), [item for _, item in items], columns)]
        items = packed(json_table(path, items, wanted))
    # Where only the bot spoke, as when nobody answers its greeting, there is nothing to read.
    transcripts = transcripts_in(path, items, columns)
    return (each for each in transcripts if any(said.speaker == "user" for said in each.messages))


def _unwrapped(path: Path, items: Sequence[tuple[int, Any]]) -> Sequence[tuple[int, Any]]:
    """What the file lists, without any object that it is wrapped in."""
    if len(items) != 1 or not isinstance(items[0][1], dict):
        return items
    line, whole = items[0]
    if (key := message_list(whole)) is None:
        return items if path.suffix.lower() == ".jsonl" else unwrapped(line, whole) or items
    # Under `messages` or `conversations` there may stand one conversation, or a whole export.
    inner = whole[key] if isinstance(whole[key], list) else []
    names = usual_names()["columns"]["conversation"]
    ids = {str([each.get(name) for name in names]) for each in inner if isinstance(each, dict)}
    is_export = len(ids) > 1 or any(map(_is_conversation, inner))
    return numbered((line, each) for each in inner) if is_export else items


def _other_key(item: Any) -> str | None:
    """The one key under which a row lists a whole conversation, where that is not plain from its name."""
    if not isinstance(item, dict) or isinstance(item.get(message_list(item)), list):
        return None
    values = {key: decoded(value) for key, value in item.items()}
    keys = [key for key, value in values.items() if isinstance(value, list) and any(map(is_message, value))]
    usual = {name for role in ("user", "reply", "history") for name in usual_names()["columns"][role]}
    return keys[0] if len(keys) == 1 and not (plain_name(keys[0]) in usual and is_exchange(item)) else None


def _is_conversation(item: Any) -> bool:
    if isinstance(item, list) or (key := message_list(item)) is None:
        return isinstance(item, list)
    # Beside a question and its reply, a history is only what came before.
    return not (key.casefold() in usual_names()["columns"]["history"] and is_exchange(item))


def _are_bare_messages(items: Sequence[tuple[int, Any]]) -> bool:
    """Whether these are one conversation's messages, with no key that could group them."""
    keys = {"role", "content", "from", "value", *usual_names()["message_keys"]}
    if not all(isinstance(item, dict) and item.keys() <= keys for _, item in items):
        return False
    ids = [str(item["id"]) for _, item in items if "id" in item]
    return len(set(ids)) == len(ids) and any("role" in item or "from" in item for _, item in items)


def _listed(
    path: Path, line: int, item: Any, columns: Mapping[str, str], key: str | None = None
) -> Transcript:
    with located(path, line):
        if key and isinstance(item, dict):
            if key not in item:
                raise InputError(f"`{key}` is missing.", suggest(key, item))
            messages = decoded(item[key])
            item = {name: value for name, value in item.items() if name != key} | {"messages": messages}
        return transcript_of(line, item, columns)


@dataclass(frozen=True, slots=True)
class LoggedConversation:
    brief: Brief
    exchanges: tuple[tuple[Move, Reply], ...]
    metadata: dict[str, Any]
    line: int
    latencies: tuple[float | None, ...]
    """Of each reply, in milliseconds."""


@dataclass(frozen=True, slots=True)
class _Exchange:
    said: str
    reply: Reply
    latency_ms: float | None
    gold: Gold


def read_log(
    path: Path,
    ask: Challenges = lambda _: None,
    *,
    encoding: str | None = None,
    redact: bool = False,
    columns: Mapping[str, str] = {},
    note: Note = lambda _: None,
) -> Sequence[LoggedConversation]:
    """In the file's order, except that conversations on one question stand together, as one case.

    `note` is told which export this is, and of what was left out.
    """
    transcripts = _noting_unused(read_transcripts(path, encoding, columns, note), note)
    conversations = _conversations(path, redacted_log(transcripts) if redact else transcripts, ask)
    if not (log := grouped(conversations, lambda logged: logged.brief.case)):
        raise InputError("the log holds no conversation.", "add a user's message and its reply.", file=path)
    return log


def _noting_unused(transcripts: Iterable[Transcript], note: Note) -> Iterator[Transcript]:
    names: dict[str, None] = {}
    for transcript in transcripts:
        names |= dict.fromkeys(transcript.metadata)
        yield transcript
    used = {*shapes()["reported"]["retrieved"], *usual_names()["columns"]["conversation"]}
    useful = [
        name
        for name in names
        if name not in used and any(part in name.lower() for part in usual_names()["useful"])
    ]
    if useful:
        listed = ", ".join(f"`{name}`" for name in useful[:12])
        note(f"Not used: {listed}. To use one, name it, as in --column answer=NAME.")


def _conversations(
    path: Path, transcripts: Iterable[Transcript], ask: Challenges
) -> Iterator[LoggedConversation]:
    lines = Table[int]()
    for transcript in transcripts:
        with located(path, transcript.line):
            if transcript.id in lines:
                cause = f"the id `{transcript.id}` is also on line {lines.get(transcript.id)}."
                raise InputError(cause, "give each conversation its own.")
            lines[transcript.id] = transcript.line
            speakers = (said.speaker for said in transcript.messages if said.speaker in ("user", "staff"))
            if next(speakers, None) == "staff":
                # A person had taken over before the user spoke, so the bot had no part in it.
                continue
            logged = _conversation(transcript, ask)
        yield logged


def _conversation(transcript: Transcript, ask: Challenges) -> LoggedConversation:
    messages = transcript.messages
    hand_over = next((place for place, said in enumerate(messages) if said.speaker == "staff"), len(messages))
    exchanges = list(_exchanges(messages[:hand_over]))
    if not exchanges and hand_over < len(messages):
        exchanges = [_Exchange(_joined(messages[:hand_over], "user"), Reply(""), None, Gold())]
    if not exchanges:
        cause = "no `assistant` message follows a `user` message."
        raise InputError(cause, "add the reply, or remove the line.")
    for number, exchange in enumerate(exchanges, 1):
        if not exchange.said.strip():
            cause = f"the user's turn {number} in `{transcript.id}` has no text."
            raise InputError(cause, "put in what was sent, such as [picture], or remove that turn.")
    if transcript.gold and hand_over == len(messages):
        exchanges[-1] = replace(exchanges[-1], gold=transcript.gold)
    moves = _moves(exchanges, ask)
    instructions = [said.text for said in messages if said.speaker == "system"]
    metadata, documents = transcript.metadata, transcript.documents
    told_and_asked = [move.text for move in moves if move.role in ("tell", "question", "recall")]
    brief = Brief(
        id=transcript.id,
        scenario="log",
        case=hashlib.sha256(repr([told_and_asked, documents]).encode()).hexdigest()[:12],
        labels={name: (label,) for name in LABELS if isinstance(label := metadata.get(name), str) and label},
        system="\n\n".join([*instructions, *documents]) or None,
        documents=documents,
    )
    pairs = tuple((move, exchange.reply) for move, exchange in zip(moves, exchanges, strict=True))
    latencies = tuple(exchange.latency_ms for exchange in exchanges)
    return LoggedConversation(brief, pairs, metadata, transcript.line, latencies)


def _exchanges(messages: tuple[Said, ...]) -> Iterator[_Exchange]:
    """Messages in a row from one side are one turn, and what a tool returns is part of the bot's."""
    asked: tuple[Said, ...] = ()
    spoken = (said for said in messages if said.speaker != "system")
    for by_user, run in groupby(spoken, key=lambda said: said.speaker == "user"):
        turn = tuple(run)
        if by_user:
            asked = turn
        elif asked:
            found = (
                text for said in turn for text in ([said.text] if said.speaker == "tool" else said.retrieved)
            )
            reply = Reply(
                _joined(turn, "assistant"),
                _finish_reason(turn[-1].finish_reason or ""),
                turn[-1].prompt_tokens,
                turn[-1].completion_tokens,
                retrieved=tuple(dict.fromkeys(found)) or None,
                tool_calls=tuple(call for said in turn for call in said.calls) or None,
            )
            gold = next((said.gold for said in reversed(asked + turn) if said.gold), Gold())
            yield _Exchange(_joined(asked, "user"), reply, turn[-1].latency_ms, gold)


def _finish_reason(reason: str) -> str | None:
    try:
        return plain_finish(reason)
    except EndpointError:
        # The server gave up on the reply, so it is not whole.
        return "length"


def _joined(messages: tuple[Said, ...], speaker: str) -> str:
    return "\n".join(said.text for said in messages if said.speaker == speaker and said.text)


def _moves(exchanges: list[_Exchange], ask: Challenges) -> list[Move]:
    """An answer in a table concerns its own question, so the talk is read in stretches, one an answer."""
    said, golds = [exchange.said for exchange in exchanges], [exchange.gold for exchange in exchanges]
    challenges = find_challenges(said, [exchange.reply.text for exchange in exchanges], ask)
    marked = [place for place, gold in enumerate(golds) if gold]
    moves: list[Move] = []

    def read_up_to(end: int, gold: Gold) -> None:
        start = len(moves)
        found = _stretch(said[start:end], gold, challenges[start:])
        moves.extend(replace(move, step=start + move.step) for move in found)

    for place, following in pairwise([*marked, len(said)]):
        gold, start = golds[place], len(moves)
        if following == len(said) or golds[following] != gold:
            talk = said[start:following]
            length = thread_end(talk, place - start, gold.answers, gold.wrong, challenges[start:])
            read_up_to(start + length, gold)
    if len(moves) < len(said):
        read_up_to(len(said), Gold())
    return moves


def _stretch(said: list[str], gold: Gold, challenges: list[bool | None]) -> list[Move]:
    expected = expectation(gold.expected_behavior) if gold.expected_behavior and not gold.answers else {}
    if not expected or "answer" in expected:
        return infer_moves(said, (expected["answer"],) if expected else gold.answers, gold.wrong, challenges)
    behaviour = expected.get("behaviour")
    probe = Probe(said[-1], kind="behaviour" if behaviour else "unanswerable", behaviour=behaviour)
    earlier = [Move(text, "talk", step=step) for step, text in enumerate(said[:-1])]
    return [*earlier, Move(said[-1], "question", probe, step=len(earlier))]
