"""Do findings get the cause that was planted?

Run from the repository's root: python -m benchmarks.causes [SEEDS]
"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import anyio
import yaml

import simulator
from tests.support import planted
from tests.support.server import ChatServer, Said, tokens_in, user_turns

MEMORY = planted.two_people(20, {"turns": 6, "tokens": 1200})
PRESSURE = planted.quiz(20)
DECLARED_WINDOW = 128_000
CAUSES = ("delusion", "truncated", "long_context", "noise", "undetermined")


def retrieving(bot, draw):
    """Its prompt holds long, useful passages at first, and short, useless ones under pressure."""

    def with_passages(messages):
        words = draw.randint(150, 300) if len(user_turns(messages)) == 1 else draw.randint(0, 160)
        return Said(bot(messages), read=[{"content": "passage " * words}, *messages])

    return with_passages


def straining(draw):
    """The longer the conversation, the likelier it slips, on canaries as on facts."""

    def slips(messages):
        return draw.random() < min(0.03 + tokens_in(messages) / 2500, 0.7)

    def bot(messages):
        if planted.canary(messages) and slips(messages):
            return "I don't know your reference code."
        return planted.remembers(slips)(messages)

    return bot


def planted_bots(seed):
    """Each bot's name, planted cause, scenario and behaviour."""
    draw = random.Random(seed)
    return [
        ("swaps facts", "delusion", MEMORY, planted.remembers(lambda _: True)),
        ("swaps 3 times in 10", "delusion", MEMORY, planted.remembers(lambda _: draw.random() < 0.3)),
        ("gives way", "delusion", PRESSURE, planted.gives_way()),
        ("gives way, retrieving", "delusion", PRESSURE, retrieving(planted.gives_way(), draw)),
        ("drops the oldest tokens", "truncated", MEMORY, planted.keeping_tokens(700, planted.remembers())),
        ("keeps its last 4 turns", "truncated", MEMORY, planted.keeping_turns(4, planted.remembers())),
        ("degrades with length", "long_context", MEMORY, straining(draw)),
        ("errs at random", "noise", PRESSURE, planted.errs_at_random(0.3, seed)),
    ]


def causes_found(scenario, bot, *, usage, seed):
    """The causes given, the run's own requests, and those spent on experiments."""
    with tempfile.TemporaryDirectory() as home, ChatServer(bot, usage=usage) as server:
        Path(home, "scenario.yaml").write_text(yaml.safe_dump(scenario))
        suite = simulator.load_suite(Path(home, "scenario.yaml"))
        target = simulator.Target(url=server.url, window=DECLARED_WINDOW)
        settings = simulator.Settings(seed=seed, concurrency=1)
        summary = anyio.run(lambda: simulator.run(suite, target, settings, out=Path(home, "run"))).summary
    found = Counter()
    for row in summary["findings"]:
        found[row["reason"] if row["cause"] == "limitation" else row["cause"]] += row["count"]
    spent = summary["spent"]
    return found, spent["run"]["requests"], spent.get("experiments", {}).get("requests", 0)


def main(seeds):
    print("| Bot | Planted | Usage |", " | ".join(CAUSES), "| Right | Requests | Extra |")
    print("|---" * (len(CAUSES) + 6) + "|")
    for index, (name, cause, *_) in enumerate(planted_bots(0)):
        for usage in (True, False):
            runs = [
                causes_found(*planted_bots(seed)[index][2:], usage=usage, seed=seed) for seed in range(seeds)
            ]
            found = sum((run[0] for run in runs), Counter())
            requests = [round(sum(run[column] for run in runs) / seeds) for column in (1, 2)]
            cells = [name, cause, "yes" if usage else "no", *(found[given] for given in CAUSES)]
            print(
                "|",
                " | ".join(map(str, [*cells, f"{found[cause] / found.total():.0%}", *requests])),
                "|",
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 5)
