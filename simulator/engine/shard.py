"""One of several disjoint shares of a run's cases."""

import hashlib
import re
from dataclasses import dataclass
from typing import Self

from simulator.errors import InputError


@dataclass(frozen=True, slots=True)
class Shard:
    number: int
    of: int

    @classmethod
    def parse(cls, text: str) -> Self:
        match = re.fullmatch(r"\s*([0-9]{1,4})\s*/\s*([0-9]{1,4})\s*", text)
        if not (match and 1 <= int(match[1]) <= int(match[2])):
            raise InputError(
                f"--shard cannot be `{text[:40]}`.",
                "give I/N with I from 1 to N, as in 2/4. N is below 10,000.",
            )
        return cls(int(match[1]), int(match[2]))

    def __str__(self) -> str:
        return f"{self.number}/{self.of}"

    def holds(self, case: str) -> bool:
        """By hash rather than by position, so that adding or moving a row moves no other case."""
        return int.from_bytes(hashlib.sha256(case.encode()).digest()[:8]) % self.of == self.number - 1
