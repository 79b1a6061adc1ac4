"""`judgements.jsonl`: what each judge said, kept so that scoring again is free."""

from collections import Counter
from contextlib import suppress
from typing import Any

import orjson

from simulator.errors import StoreError
from simulator.store.folder import RunFolder
from simulator.store.lines import json_line

FILE = "judgements.jsonl"


class Judgements:
    """One judge's outputs, by the key of the question. With no folder they are only kept in memory."""

    def __init__(self, folder: RunFolder | None, judge: str) -> None:
        self._path = folder.path / FILE if folder else None
        self._judge = judge
        self.outputs: dict[str, str] = {}
        self.spent: Counter[str] = Counter()
        if self._path and self._path.exists():
            for line in self._path.read_bytes().splitlines():
                # A line torn by a crash only means that its question is asked again.
                with suppress(orjson.JSONDecodeError):
                    self._take(orjson.loads(line))

    def add(self, key: str, output: str, prompt_tokens: int, completion_tokens: int) -> None:
        tokens = {"prompt_tokens": prompt_tokens, "completion_tokens": completion_tokens}
        entry = {"judge": self._judge, "key": key, "output": output, **tokens}
        self._take(entry)
        if self._path is None:
            return
        try:
            self._path.touch(mode=0o600)
            with self._path.open("ab") as file:
                file.write(json_line(entry))
        except OSError as error:
            raise StoreError(
                f"{self._path} cannot be written: {error.strerror}.", "free some space."
            ) from None

    def _take(self, entry: dict[str, Any]) -> None:
        if entry["judge"] == self._judge:
            self.outputs[entry["key"]] = entry["output"]
            self.spent["requests"] += 1
            self.spent.update({name: entry[name] for name in ("prompt_tokens", "completion_tokens")})
