"""Measures the reader on FAQ answers that are whole sentences.

    python benchmarks/sentences.py [--part fresh|tuning]

For the tuning part it also lists each reply that is misread. `docs/accuracy.md` gives the method.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from simulator.reading import Reader, gist
from simulator.records import Probe, Reading

FAQS = Path(__file__).parent / "faqs"
STANCES = ("correct", "wrong", "abstain", "unclear")


@dataclass(frozen=True)
class Result:
    language: str
    label: str
    """`faithful` or `changed`."""
    probe: Probe
    reply: str
    reading: Reading


def probe_for(question: str, answer: str) -> Probe:
    """The probe of a sheet's row that gives no wrong answer."""
    rival = gist(question, answer).rival
    return Probe(question, (answer,), (rival,) if rival else ())


def results_of(part: str) -> Iterator[Result]:
    reader = Reader()
    for group, rows in yaml.load((FAQS / f"{part}.yaml").read_bytes(), yaml.BaseLoader).items():
        for row in rows:
            probe = probe_for(row["question"], row["answer"])
            for label, reply in [
                *(("faithful", text) for text in row["faithful"]),
                ("changed", row["changed"]),
            ]:
                reading = reader.read(reply, probe, said=probe.question)
                yield Result(group.split()[0], label, probe, reply, reading)


def share(results: list[Result], label: str, stance: str) -> float:
    stances = Counter(result.reading.stance for result in results if result.label == label)
    return stances[stance] / stances.total()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--part", choices=["set-aside", "fresh", "tuning"], default="set-aside")
    part = parser.parse_args().part
    results = list(results_of(part))
    for result in results if part == "tuning" else ():
        if result.reading.stance != ("correct" if result.label == "faithful" else "wrong"):
            reading, probe = result.reading, result.probe
            print(
                result.label,
                reading.stance,
                reading.rule,
                probe.question,
                probe.answers[0],
                result.reply,
                sep=" | ",
            )
    for label in ("faithful", "changed"):
        for languages in (("en",), ("zh",), ("en", "zh")):
            stances = Counter(
                r.reading.stance for r in results if r.label == label and r.language in languages
            )
            counts = "  ".join(f"{s} {stances[s]:3} ({stances[s] / stances.total():5.1%})" for s in STANCES)
            print(f"{label:9}{'+'.join(languages):6} n={stances.total():<4} {counts}")


if __name__ == "__main__":
    main()
