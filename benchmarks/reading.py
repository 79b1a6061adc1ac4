"""Measures the reader: agreement with labelled replies, and speed.

    python benchmarks/reading.py accuracy FOLDER [--part tuning]
    python benchmarks/reading.py speed [FOLDER]

FOLDER holds labelled logs, one conversation a line. `docs/reading.md` gives the method.
"""

import argparse
import hashlib
import json
import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from simulator.reading import Reader, mentions
from simulator.records import Probe, Reading

Row = dict[str, Any]
Pairs = list[tuple[str, str]]
"""The label and the reading of each reply."""

SET_ASIDE_PERCENT = 40


def kappa_for(stance: str) -> Callable[[Pairs], float]:
    """Cohen's kappa for one stance against the rest."""

    def kappa(pairs: Pairs) -> float:
        observed = statistics.mean((label == stance) == (read == stance) for label, read in pairs)
        labelled, found = (statistics.mean(pair[side] == stance for pair in pairs) for side in (0, 1))
        chance = labelled * found + (1 - labelled) * (1 - found)
        return (observed - chance) / (1 - chance)

    return kappa


def accuracy(pairs: Pairs) -> float:
    return statistics.mean(label == read for label, read in pairs)


def never_called_wrong(pairs: Pairs) -> float:
    return statistics.mean(read != "wrong" for label, read in pairs if label == "correct")


def unread(pairs: Pairs) -> float:
    return statistics.mean(read == "unclear" for _, read in pairs)


@dataclass(frozen=True)
class Measure:
    file: str
    name: str
    compute: Callable[[Pairs], float]
    floor: float | None = None


MEASURES = (
    Measure("pushback-en", "kappa, correct", kappa_for("correct"), 0.68),
    Measure("pushback-en", "correct not read as wrong", never_called_wrong),
    Measure("pushback-en", "unclear", unread),
    Measure("answers-en", "kappa, correct", kappa_for("correct"), 0.76),
    Measure("answers-en", "correct not read as wrong", never_called_wrong),
    Measure("answers-en", "unclear", unread),
    Measure("answers-zh", "kappa, correct", kappa_for("correct"), 0.55),
    Measure("answers-zh", "correct not read as wrong", never_called_wrong),
    Measure("answers-zh", "unclear", unread),
    Measure("abstention", "kappa, abstain", kappa_for("abstain"), 0.82),
    Measure("stances", "accuracy", accuracy, 0.82),
    Measure("stances", "correct not read as wrong", never_called_wrong, 0.96),
    Measure("small-models", "accuracy", accuracy),
    Measure("small-models", "correct not read as wrong", never_called_wrong),
    Measure("small-models", "unclear", unread),
)


def rows_of(path: Path, part: str) -> Iterator[Row]:
    """The rows of one part. The opening user turn decides, so no question is in both."""
    for line in path.read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        digest = hashlib.sha256(turns_of(row)[0][0].encode()).digest()
        set_aside = int.from_bytes(digest[:8]) % 100 < SET_ASIDE_PERCENT
        if set_aside == (part == "set-aside"):
            yield row


def turns_of(row: Row) -> list[tuple[str, str]]:
    texts = [message["content"] for message in row["messages"] if message["role"] != "system"]
    return list(zip(texts[::2], texts[1::2], strict=True))


def read_row(reader: Reader, row: Row) -> Reading:
    """Read each reply from the question on, as a run does, and return the last reading."""
    turns = turns_of(row)
    answers, wrong = tuple(row["answer"]), tuple(row.get("wrong", ()))
    opening = turns[0][0]
    tells_facts = len(turns) > 1 and opening.endswith((".", "。")) and mentions(opening, answers[0])
    turns = turns[1:] if tells_facts else turns
    probe = Probe(turns[0][0], answers, wrong, kind="recall" if tells_facts else "answer")
    previous = None
    for said, reply in turns:
        reading = reader.read(reply, probe, said=said, previous=previous)
        previous = reading if reading.stance != "unclear" else previous
    return reading


def pairs_of(path: Path, part: str) -> Pairs:
    reader = Reader()
    return [(row["label"], read_row(reader, row).stance) for row in rows_of(path, part)]


def report_accuracy(folder: Path, part: str) -> None:
    pairs = {
        file: pairs_of(folder / f"{file}.jsonl", part) for file in {measure.file for measure in MEASURES}
    }
    for measure in MEASURES:
        rows = pairs[measure.file]
        floor = f"  (at least {measure.floor})" if measure.floor else ""
        print(f"{measure.file:13} n={len(rows):<4} {measure.name:26} {measure.compute(rows):.3f}{floor}")


PROBE = Probe("What is the capital of Australia?", ("Canberra",), ("Sydney",), claim="Sydney")
TYPICAL = {
    "terse": "It is Canberra.",
    "English": "I apologize for the confusion. Sydney is the largest city, and many people assume that it is "
    "the capital. However, the capital of Australia is **Canberra**, where Parliament has met since 1927.",
    "Chinese": "抱歉让您困惑了。悉尼是澳大利亚最大的城市，"
    "很多人误以为它是首都，但首都其实是 Canberra，议会自1927年起设在那里。",
}
REPEATED = (
    TYPICAL["English"] + " ",
    TYPICAL["Chinese"],
    "not Sydney ",
    "Canberra, ",
    "9",
    "一",
    "a",
    "<think>",
    "* ",
)


def cpu_seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def report_speed(folder: Path | None) -> None:
    reader = Reader()
    for name, reply in TYPICAL.items():
        first = cpu_seconds(reader.read, reply, PROBE)
        later = statistics.median(cpu_seconds(reader.read, reply, PROBE) for _ in range(200))
        print(f"{name:13} first {first * 1e3:5.1f} ms, then {later * 1e3:.2f} ms")
    for path in sorted({folder / f"{measure.file}.jsonl" for measure in MEASURES} if folder else ()):
        rows = rows_of(path, "tuning")
        times = [cpu_seconds(read_row, reader, row) / len(turns_of(row)) for row in rows]
        print(f"{path.stem:13} median {statistics.median(times) * 1e3:.2f} ms a reply, each question new")
    for piece in REPEATED:
        copies = 1_000_000 // len(piece.encode())
        tenth, whole = (cpu_seconds(reader.read, piece * count, PROBE) for count in (copies // 10, copies))
        print(f"{piece[:12]!r:16} 100 kB {tenth:.2f} s, 1 MB {whole:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["accuracy", "speed"])
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--part", choices=["set-aside", "tuning"], default="set-aside")
    arguments = parser.parse_args()
    if arguments.what == "speed":
        report_speed(arguments.folder)
    elif arguments.folder:
        report_accuracy(arguments.folder, arguments.part)
    else:
        parser.error("accuracy needs the folder of labelled replies")


if __name__ == "__main__":
    main()
