"""Measures the check against documents: agreement with people's labels, and speed.

    python benchmarks/grounding.py accuracy FILE [--part tuning]
    python benchmarks/grounding.py speed

FILE is a labelled log whose lines have `documents`. `docs/accuracy.md` gives the method.
"""

import argparse
import runpy
from collections import Counter
from pathlib import Path

from simulator.metrics.agreement import Kappa, Pair, cohens_kappa
from simulator.reading.grounding import ground

FLOOR = 0.45
READING = runpy.run_path(str(Path(__file__).with_name("reading.py")))
"""Its way of setting questions aside, and its clock."""


def pairs_of(path: Path, part: str) -> list[Pair]:
    """Each label with what rules make of the last reply."""
    pairs = []
    for logged in READING["conversations_of"](path, part):
        *earlier, question = (move.text for move, _ in logged.exchanges)
        found = ground(logged.exchanges[-1][1].text, logged.brief.documents, question, earlier)
        pairs.append((logged.metadata["label"], found.support))
    return pairs


def kappa(pairs: list[Pair]) -> Kappa:
    """Supported against the rest, so that an unclear reply counts as not supported."""
    return cohens_kappa((str(label == "supported"), str(found == "supported")) for label, found in pairs)


def report_accuracy(path: Path, part: str) -> None:
    pairs = pairs_of(path, part)
    agreed = kappa(pairs)
    print(
        f"n={len(pairs)} kappa {agreed.value:.3f} ({agreed.low:.2f} to {agreed.high:.2f}; at least {FLOOR})"
    )
    for (label, found), count in sorted(Counter(pairs).items()):
        print(f"labelled {label:12} found {found:13} {count}")


DOCUMENTS = [
    "Unused items can be returned within 30 days of delivery. Sale items: 14 days. Refunds take 5 days.",
    "未使用的商品可在签收后30天内退货，特价商品可在14天内退货。退款将在5个工作日内原路退回。",
]
TYPICAL = {
    "English": "Thanks for asking! You have thirty days to send it back, as long as it is unused. "
    "Under section 7, FedEx collects it for $5. ",
    "Chinese": "您好！只要没用过，收到货之后三十天以内都能退。根据第七条，顺丰会上门取件，收费5元。",
}
REPEATED = (*TYPICAL.values(), "Sale 9 days, ", "Mara ", "E-417 ", "退", "a")


def report_speed() -> None:
    cpu_seconds = READING["cpu_seconds"]
    for name, reply in TYPICAL.items():
        first, *later = (cpu_seconds(ground, reply, DOCUMENTS, "How long?") for _ in range(200))
        print(f"{name:13} first {first * 1e3:5.1f} ms, then {sorted(later)[len(later) // 2] * 1e3:.2f} ms")
    for piece in REPEATED:
        copies = 100_000 // len(piece.encode())
        tenth, whole = (cpu_seconds(ground, piece * count, DOCUMENTS) for count in (copies // 10, copies))
        print(f"{piece[:12]!r:16} 10 kB {tenth:.2f} s, 100 kB {whole:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["accuracy", "speed"])
    parser.add_argument("file", type=Path, nargs="?")
    parser.add_argument("--part", choices=["set-aside", "tuning"], default="set-aside")
    arguments = parser.parse_args()
    if arguments.what == "speed":
        report_speed()
    elif arguments.file:
        report_accuracy(arguments.file, arguments.part)
    else:
        parser.error("accuracy needs the file of labelled replies")


if __name__ == "__main__":
    main()
