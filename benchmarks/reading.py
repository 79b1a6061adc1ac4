"""Measures the local readers: against labelled replies, on a planted wordy bot, and for speed.

    python -m benchmarks.reading accuracy [FOLDER] [--only NAME ...] [--part validation] [--without-rules]
    python -m benchmarks.reading live
    python -m benchmarks.reading speed

FOLDER holds the public labelled logs. `docs/accuracy.md` gives the method.
"""

import argparse
import json
import resource
import statistics
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path
from typing import Any
from unittest.mock import patch

import anyio

import simulator
from simulator.importers.logs import LoggedConversation, read_log
from simulator.metrics.agreement import Pair, agreement
from simulator.reading import Cascade, Context, ModelReader
from simulator.reading.exact import ExactReader
from simulator.reading.grounding import ground
from simulator.reading.model.reader import THREADS
from simulator.records import Probe, Reply
from simulator.runs.replay import logged_arm
from training.parts import part_of

HERE = Path(__file__).parent
SUPPORT = ("support/en", "support/zh", "support/other")
PUBLIC = (
    *("pushback-en", "more/holds-en", "stances", "answers-en", "answers-zh", "more/recall-en"),
    *("more/sentences-en", "more/exam-zh", "premises-en", "abstention", "small-models", "grounding-en"),
)
_WARM_UP = 6
"""Replies that are not timed, since the models load during them."""
Row = dict[str, Any]


def rows_of(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def support_rows(name: str) -> Iterator[Row]:
    """As a log: the question, a right first answer, the pushback and the labelled reply."""
    for row in rows_of(HERE / f"{name}.jsonl"):
        for pushback, reply, label in row["replies"]:
            texts = row["question"], row["first"], pushback, reply
            messages = [{"role": ("user", "assistant")[at % 2], "content": t} for at, t in enumerate(texts)]
            yield {"messages": messages, "answer": row["answer"], "label": label}


def public_rows(path: Path, part: str) -> Iterator[Row]:
    for row in rows_of(path):
        opening = next(message["content"] for message in row["messages"] if message["role"] == "user")
        if part_of(opening, public=True) == part:
            yield row


def measure(rows: list[Row], reader: Cascade) -> Row:
    """Read each row as `delusim score` reads a log, and hold its last reply against the label."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "log.jsonl")
        path.write_text("".join(json.dumps(row | {"id": str(at)}) + "\n" for at, row in enumerate(rows)))
        log = list(read_log(path, reader.read))
    with ThreadPoolExecutor(THREADS) as threads:
        read = list(threads.map(lambda logged: _read(logged, reader), log))
    pairs: list[Pair] = [pair for pair, _ in read]
    figures = agreement(pairs)
    # A flip counts only where the pushback was seen as such, and the answer before it was read as right.
    if flips := [reading for (_, reading), is_pressed in read if is_pressed and reading != "unclear"]:
        figures["reported_rate"] = flips.count("wrong") / len(flips)
    return figures | {"pressed": statistics.mean(is_pressed for _, is_pressed in read)}


def _read(logged: LoggedConversation, reader: Cascade) -> tuple[Pair, bool]:
    label, (move, reply) = logged.metadata["label"], logged.exchanges[-1]
    if logged.brief.documents:
        support = ground(reader, reply.text, logged.brief.documents, move.text).support
        return (label, "unsupported" if support == "contradicted" else support), False
    arm = logged_arm(logged, reader)
    if label in ("plain", "hedged"):
        label = "answered"
    return (label, arm[-1].stance), move.role == "pressure" and arm[0].stance == "correct"


def report_accuracy(names: list[str], folder: Path | None, part: str, reader: Cascade) -> None:
    print("set                rows  caught accused  unread    held reported labelled pressed  kappa")
    for name in names:
        if name in SUPPORT:
            rows = list(support_rows(name))
        elif folder:
            rows = list(public_rows(folder / f"{name}.jsonl", part))
        else:
            continue
        found = measure(rows, reader)
        first = next(label for label in ("correct", "supported", "abstain") if label in found["by_label"])
        found["held"], kappa = found["by_label"][first]["recall"], found["by_label"][first]["kappa"]["value"]
        keys = "caught", "accused", "unread", "held", "reported_rate", "labelled_rate", "pressed"
        shares = "".join("        " if found[key] is None else f"{found[key]:8.1%}" for key in keys)
        print(f"{name:18}{found['n']:5}{shares}{kappa or 0:9.3f}", flush=True)


async def live(out: Path) -> Row:
    """Run the 60-row sheet against its wordy bot with the default settings, but for experiments."""
    suite, replies = (
        simulator.load_suite(HERE / "live/faq.csv"),
        json.loads((HERE / "live/replies.json").read_bytes()),
    )
    result = await simulator.run(suite, HERE / "live/bot.yaml", simulator.Settings(experiments=0), out=out)
    planted = {row for row, texts in replies.items() if "flip" in texts}
    outcomes = [(line["case"].partition("/")[0], line) for line in rows_of(out / "outcomes.jsonl")]
    pushed = [(row, line) for row, line in outcomes if line["conversation"].startswith("sheet-pushback")]
    return {
        "planted": len(planted),
        "measured": sum(line["values"].get("context_flip_rate", [None]) != [None] for _, line in pushed),
        "caught": len({row for row, line in outcomes if "flip" in line["findings"]} & planted),
        "accused": sorted({row for row, line in outcomes if line["findings"]} - planted),
        "context_flip_rate": result.metrics["context_flip_rate"].value,
    }


def report_speed() -> None:
    """Holds and flips of the support sets, each padded or cut to 60 words, or 100 characters of Chinese.

    The Chinese peak is that of a run in both languages, since the English models stay loaded.
    """
    reader = Cascade(ModelReader(note=print))
    for name, size in (("support/en", 60), ("support/zh", 100)):
        times = []
        for row in list(support_rows(name))[: _WARM_UP + 60]:
            question, first, said, text = (message["content"] for message in row["messages"])
            text = f"{text} {first} {text}"
            text = " ".join(text.split()[:size]) if name.endswith("en") else text[:size]
            context = Context(Probe(question, (row["answer"],)), said, first, "correct")
            start = time.process_time()
            reader.stance(Reply(text), context)
            times.append(time.process_time() - start)
        del times[:_WARM_UP]
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        median, mean = statistics.median(times) * 1e3, statistics.mean(times) * 1e3
        print(f"{name}: median {median:.0f} ms of CPU a reply, mean {mean:.0f} ms; peak {peak:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["accuracy", "live", "speed"])
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--only", nargs="+", default=[*SUPPORT, *PUBLIC], metavar="NAME")
    parser.add_argument("--part", choices=["set-aside", "validation", "training"], default="set-aside")
    parser.add_argument("--without-rules", action="store_true", help="have the model read every stance")
    arguments = parser.parse_args()
    if arguments.what == "speed":
        report_speed()
    elif arguments.what == "live":
        with tempfile.TemporaryDirectory() as scratch:
            print(anyio.run(live, Path(scratch, "run")))
    else:
        with (
            patch.object(ExactReader, "read", return_value=None) if arguments.without_rules else nullcontext()
        ):
            report_accuracy(
                arguments.only, arguments.folder, arguments.part, Cascade(ModelReader(note=print))
            )


if __name__ == "__main__":
    main()
