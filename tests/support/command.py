"""Runs the real command line, and reads the folder that it leaves."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import yaml

COMMAND = [sys.executable, "-m", "simulator"]


def environment(**extra):
    """With no keys, and a dead loopback proxy for the one download that the product may try."""
    kept = {
        name: value for name, value in os.environ.items() if not name.upper().endswith(("_KEY", "_PROXY"))
    }
    return kept | {"HTTPS_PROXY": "http://127.0.0.1:9", "PYTHONWARNINGS": "error"} | extra


@dataclass
class Outcome:
    code: int
    out: str
    err: str
    folder: Path | None = None

    def lines(self, name):
        return [json.loads(line) for line in (self.folder / name).read_bytes().splitlines()]

    @property
    def summary(self):
        return json.loads((self.folder / "summary.json").read_bytes())

    @property
    def turns(self):
        return self.lines("turns.jsonl")

    @property
    def findings(self):
        return [finding for verdict in self.lines("verdicts.jsonl") for finding in verdict["findings"]]

    def metric(self, name):
        return self.summary["metrics"][name]

    def value(self, name):
        return self.metric(name)["value"]


class Delusim:
    def __init__(self, home):
        self.home = home
        self._runs = 0

    def __call__(self, *args, env=None, folder=None, timeout=240):
        done = subprocess.run(
            [*COMMAND, *map(str, args)],
            cwd=self.home,
            env=environment(**env or {}),
            capture_output=True,
            encoding="utf-8",
            timeout=timeout,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return Outcome(done.returncode, done.stdout, done.stderr, folder)

    def write(self, name, content):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = (
            content
            if isinstance(content, str)
            else yaml.safe_dump(content, allow_unicode=True, sort_keys=False)
        )
        path.write_text(text, encoding="utf-8")
        return name

    def into_new_folder(self, *args, **options):
        self._runs += 1
        folder = self.home / f"run-{self._runs}"
        return self(*args, "--out", folder, folder=folder, **options)

    def run(self, scenario, target, *flags, **options):
        """`scenario` is a path or pack, or a mapping to be written first; `target` a server or a text."""
        source = self.write("scenario.yaml", scenario) if isinstance(scenario, dict) else scenario
        return self.into_new_folder(
            "run", source, "--target", getattr(target, "url", target), *flags, **options
        )
