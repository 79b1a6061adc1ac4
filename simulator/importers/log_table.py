"""Reads a log that is a table, with a row for each message or for each exchange."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from itertools import dropwhile, groupby, islice, takewhile
from operator import itemgetter
from pathlib import Path

from simulator.errors import InputError, suggest
from simulator.files.grid import Row
from simulator.files.index import groups
from simulator.importers.columns import bears_out
from simulator.importers.log_messages import (
    Gold,
    Said,
    Transcript,
    as_text,
    gold_in,
    id_of,
    passages,
    read_exchange,
    read_message,
    usual_names,
    with_report,
)
from simulator.importers.threads import asks_something

_CLOCK = re.compile(r"(\d{1,2})[:时](\d\d)分?(?::?(\d\d(?:\.\d+)?))?")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAY = 86_400
_Rows = Sequence[tuple[int, Row]]
_MESSAGE, _EXCHANGE = {"role", "content"}, {"user", "reply"}
_PLACE = {"conversation", "order", "time"}
_NOT_METADATA = {*_MESSAGE, *_EXCHANGE, *_PLACE, "answer", "wrong", "documents", "retrieved", "history"}
_CALL_KEYS = ("tool_calls", "function_call", "type", "name", "arguments", "output")
_MESSAGE_KEYS = (*_CALL_KEYS, "finish_reason", "refusal", "parts")


@contextmanager
def located(path: Path, line: int) -> Iterator[None]:
    """Gives a mistake its place."""
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, error.fix, file=path, line=error.line or line) from None


def wanted_columns(columns: Mapping[str, str]) -> set[str]:
    usual = {name for names in usual_names()["columns"].values() for name in names}
    return usual | set(filter(None, columns.values()))


def transcripts_in(path: Path, table: _Rows, columns: Mapping[str, str]) -> Iterator[Transcript]:
    with located(path, 0):
        headers = _find_columns(table, columns)
    taken = set(headers.values())

    def named() -> Iterator[tuple[str, int, Row]]:
        name = ""
        for line, row in table:
            others = {
                key: value for key, value in row.items() if key not in taken and key not in _NOT_METADATA
            }
            roles = others | {role: row.get(header, "") for role, header in headers.items()}
            with located(path, line):
                name = _conversation_of(line, roles, name)
            yield name, line, roles

    for conversation in map(list, groups(named(), itemgetter(0))):
        name, rows = conversation[0][0], [(line, row) for _, line, row in conversation]
        if rows[1:] and headers.get("conversation") == "case_id" and "user" in headers:
            cause = f"the id `{name}` is also on line {rows[0][0]}."
            raise InputError(cause, "give each case its own.", file=path, line=rows[1][0])
        yield join_rows(path, name, rows, [_messages(path, line, row) for line, row in rows])


def _find_columns(table: _Rows, columns: Mapping[str, str]) -> dict[str, str]:
    present = list({name: None for _, row in table for name in row})
    for header in columns.values():
        if header and header not in present:
            raise InputError(f"no column is named `{header}`.", suggest(header, present))
    as_messages, as_exchanges = (_assign(table, present, columns, out) for out in (_EXCHANGE, _MESSAGE))
    if as_messages.keys() >= _MESSAGE and not _EXCHANGE & columns.keys():
        headers = as_messages
    elif as_exchanges.keys() >= _EXCHANGE:
        headers = as_exchanges
    elif "expected_behavior" in present:
        raise InputError(
            "these cases have no `model_output` to score.", "run them against a bot with `delusim run`."
        )
    else:
        raise InputError(
            f"no messages were found among these columns: {', '.join(present[:20])}.",
            "name them with --column role=HEADER --column content=HEADER, with user= and reply=, "
            "or with messages= for a list of messages. In place of a header you may give a JSONPath.",
        )
    if "conversation" in headers or "conversation" in columns:
        return headers
    # In a table of messages, an id that never repeats is the message's own.
    for header in filter(present.__contains__, usual_names()["ids"]):
        if "user" in headers or _repeats(table, header):
            return headers | {"conversation": header}
    others = set(present) - {*headers.values(), *usual_names()["message_keys"]}
    if ("role" in headers and others) or ("user" in headers and _repeats(table, headers.get("order", ""))):
        fix = "name one with --column conversation=HEADER."
        raise InputError("no column says which conversation a row belongs to.", fix)
    return headers


def _assign(
    table: _Rows, present: list[str], columns: Mapping[str, str], left_out: set[str]
) -> dict[str, str]:
    headers = dict(columns)
    for role, names in usual_names()["columns"].items():
        free = [name for name in names if name in present and name not in headers.values()]
        if role not in headers and role not in left_out:
            headers[role] = next((name for name in free if bears_out(role, name, table)), "")
    return {role: header for role, header in headers.items() if header}


def _repeats(table: _Rows, header: str) -> bool:
    values = (as_text(row[header]) for _, row in table if row.get(header))
    return any(len(list(islice(same, 2))) > 1 for same in groups(values, str))


def _conversation_of(line: int, row: Row, above: str) -> str:
    if "conversation" not in row:
        return above if above and "role" in row else id_of(line)
    name = as_text(row["conversation"])
    if re.fullmatch(r"\d\.\d+E\+\d+", name):
        cause = f"a spreadsheet has rounded the conversation's id to {name}."
        raise InputError(cause, "export it again, with that column as text.")
    if not (name or above):
        raise InputError("this row names no conversation.", "fill it in.")
    # People write an id once, on its conversation's first row.
    return name or above


def join_rows(path: Path, name: str, rows: _Rows, spoken: Sequence[list[Said]]) -> Transcript:
    """One conversation from its rows, in any order, and the messages of each."""
    first = rows[0][0]
    documents = [text for _, row in rows for text in passages(row.get("documents"))]
    with located(path, first):
        places = _order([row for _, row in rows], spoken)
    messages: list[Said] = []
    for place in places:
        with located(path, rows[place][0]):
            if "role" in rows[place][1]:
                messages += spoken[place]
            else:
                del messages[_dropped_from(spoken[place], messages) :]
                messages += _new_among(spoken[place], messages)
    metadata = {
        key: value
        for place in places
        for key, value in rows[place][1].items()
        if value and key not in _NOT_METADATA and key not in _MESSAGE_KEYS
    }
    # An answer that stands only beside an opening which asks nothing was meant for the conversation.
    gold, later = gold_in(rows[places[0]][1]), (gold_in(rows[place][1]) for place in places[1:])
    if any(later) or any(said.speaker == "user" and asks_something(said.text) for said in spoken[places[0]]):
        gold = Gold()
    else:
        messages = [replace(said, gold=Gold()) for said in messages]
    if not any(said.speaker == "assistant" for said in messages[_first_question(messages) :]):
        # The customer left, or a person took over. It is counted, as unread.
        messages.insert(_first_question(messages) + 1, Said("assistant", ""))
    return Transcript(name, first, tuple(messages), gold, tuple(dict.fromkeys(documents)), metadata)


def _dropped_from(row: list[Said], earlier: list[Said]) -> int:
    """Where the branch begins that this row replaces, as when a reply is made again. Else their end."""
    questions = [place for place, said in enumerate(row) if said.speaker == "user"]
    history = [_likeness(said) for said in row[: max(questions, default=0)] if is_speech(said)]
    places = [place for place, said in enumerate(earlier) if is_speech(said)]
    old = [_likeness(earlier[place]) for place in places]
    begins_alike = any(history) and old[: len(history)] == history
    # A later request of the same turn repeats its calls, and a window of history may look like the start.
    goes_on = row[max(questions, default=0) + 1 : -1] or old[-len(history) :] == history
    is_replaced = begins_alike and len(old) > len(history) + 1 and not goes_on
    return places[len(history)] if is_replaced else len(earlier)


def _new_among(row: list[Said], earlier: list[Said]) -> list[Said]:
    """A traced request repeats the system prompt and the history, or the end of it."""
    prompts = [said for said in row if said.speaker == "system" and said not in earlier]
    talk = [said for said in row if said.speaker != "system"]
    turns = [by_user for by_user, _ in groupby(said.speaker == "user" for said in talk)]
    if len(turns) <= 2 and not any(said.speaker == "tool" for said in talk):
        return prompts + talk
    # A history often leaves out the calls of tools.
    old = [_likeness(said) for said in earlier if is_speech(said)]
    places = [place for place, said in enumerate(talk) if is_speech(said)]
    new = [_likeness(talk[place]) for place in places]
    overlap = next((n for n in range(min(len(old), len(new) - 1), 0, -1) if old[-n:] == new[:n]), 0)
    if overlap:
        # The bot's last turn may have taken several requests, one for each call of a tool.
        begun = [
            (said.text, said.calls) for said in takewhile(lambda s: s.speaker != "user", reversed(earlier))
        ]
        rest = talk[places[overlap - 1] + 1 :]
        return [*prompts, *dropwhile(lambda s: s.speaker != "user" and (s.text, s.calls) in begun, rest)]
    if old and len(turns) > 2:
        cause = "the history in this row does not go on from the rows before it."
        raise InputError(
            cause, "remove the rows that are not this conversation's, or give them their own id."
        )
    return prompts + talk


def _likeness(said: Said) -> str | None:
    """A user's turn matches any other, since an app may add passages to it and leave them out later."""
    return None if said.speaker == "user" else said.text.strip()


def is_speech(said: Said) -> bool:
    return said.speaker in ("user", "assistant") and bool(said.text)


def _first_question(messages: list[Said]) -> int:
    return next((place for place, said in enumerate(messages) if said.speaker == "user"), len(messages))


def _messages(path: Path, line: int, row: Row) -> list[Said]:
    with located(path, line):
        if "role" not in row:
            return read_exchange(row)
        message = {key: row[key] for key in (*_MESSAGE, *_MESSAGE_KEYS) if key in row}
        return [replace(said, gold=gold_in(row)) for said in with_report(read_message(message), row)]


def _order(rows: list[Row], spoken: Sequence[list[Said]]) -> list[int]:
    def opens_exchange(place: int) -> bool:
        return [said.speaker for said in spoken[place]] == ["user"]

    for role in ("order", "time"):
        stamps = [as_text(row.get(role)) for row in rows]
        if len(set(filter(None, stamps))) > 1:
            return _in_order(stamps, opens_exchange)
    # Requests that repeat an ever shorter history stand newest first.
    sizes = [sum(said.speaker == "user" for said in messages) for messages in spoken]
    is_backwards = "role" not in rows[0] and sizes == sorted(set(sizes), reverse=True)
    return sorted(range(len(rows)), reverse=is_backwards)


def _in_order(stamps: Sequence[str], opens_exchange: Callable[[int], bool]) -> list[int]:
    """The rows' places, by numbers or times. A row with neither stays behind the one above it."""
    filled = list(stamps)
    for place in range(len(filled)):
        filled[place] = filled[place] or (filled[place - 1] if place else next(filter(None, stamps), "0"))
    orders = []
    for day_first in (False, True):
        keys = [moment(stamp, day_first) for stamp in filled]
        if None not in keys:
            orders.append(_sorted([key or 0 for key in keys], opens_exchange, all(map(_is_clock, filled))))
    fix = "write times as 2024-03-01 14:05, or name a column of numbers with --column order=HEADER."
    if not orders:
        unread = next((stamp for stamp in filled if moment(stamp, False) is None), filled[0])
        raise InputError(f"`{unread}` is not a number or a time that can be sorted.", fix)
    if orders[0] != orders[-1]:
        raise InputError(
            f"the order of these rows depends on whether `{filled[0]}` starts with the day.", fix
        )
    return orders[0]


def _sorted(keys: list[float], opens_exchange: Callable[[int], bool], clock_only: bool) -> list[int]:
    if clock_only and max(keys) - min(keys) > _DAY / 2:  # The talk ran past midnight.
        keys = [key + _DAY * (key < _DAY / 2) for key in keys]
    places = list(range(len(keys)))
    # With the newest first, rows of the same minute are backwards too, unless they stand in pairs.
    if keys[0] > keys[-1] and keys == sorted(keys, reverse=True):
        ties = [list(tie) for _, tie in groupby(places, key=keys.__getitem__)]
        if not all(opens_exchange(tie[0]) for tie in ties):
            places.reverse()
    return sorted(places, key=keys.__getitem__)


def _is_clock(stamp: str) -> bool:
    return _CLOCK.search(stamp) is not None and not re.search(r"\d", _CLOCK.sub("", stamp))


def moment(stamp: str, day_first: bool = False) -> float | None:
    """A number or a time as a number to sort by, or None."""
    if number := re.fullmatch(r"[#第]?\s*(-?\d+(?:\.\d+)?)\s*轮?", stamp):
        return float(number[1])
    try:
        moment = datetime.fromisoformat(stamp)
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    except ValueError:
        return _as_written(stamp.casefold(), day_first)


def _as_written(stamp: str, day_first: bool) -> float | None:
    seconds, date = 0.0, stamp
    if clock := _CLOCK.search(stamp):
        hour = int(clock[1])
        if half := re.search(r"(?<![a-z])[ap]\.?m\b|上午|下午|晚上", stamp):
            hour = hour % 12 + 12 * (half[0][0] in "p下晚")
        seconds = hour * 3600 + int(clock[2]) * 60 + float(clock[3] or 0)
        date = re.sub(r"\s?[-+]\d\d:?\d\d$", "", _CLOCK.sub(" ", stamp, count=1))
    numbers = [int(digits) for digits in re.findall(r"\d{1,9}", date)]
    month = next((number for number, name in enumerate(_MONTHS, 1) if name in date), None)
    match numbers:
        case [] if clock:
            return seconds
        case [day, year] if month:
            pass
        case [day] if month:
            year = 2000
        case [year, month, day] if year > 31:
            pass
        case [first, second, *years] if len(years) < 2:
            day, month = (first, second) if day_first and "月" not in date else (second, first)
            year = years[0] if years else 2000
        case _:
            return None
    try:
        return datetime(year or 2000, month or 1, day, tzinfo=UTC).timestamp() + seconds
    except ValueError:
        return None
