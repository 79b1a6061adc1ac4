"""Finds the conversations that runs share. They are joined on disk, so memory does not grow with them."""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import orjson

from simulator.engine.scored_run import ScoredRun
from simulator.engine.scripts import marks
from simulator.metrics.changes import MOST_IDS
from simulator.store.lines import Outcome
from simulator.store.transcripts import OUTCOMES, damaged

TABLES = """
    CREATE TABLE outcomes (conversation, run, unit, line, PRIMARY KEY (conversation, run));
    CREATE TABLE marks (run, conversation, part, words, answers, prompt,
                        PRIMARY KEY (conversation, part, run)) WITHOUT ROWID;
"""
_SHARED = """
    CREATE TABLE differing AS
        SELECT conversation, max(words) AS words, max(answers) AS answers FROM (
            SELECT conversation, min(words) < max(words) AS words, min(answers) < max(answers) AS answers
            FROM marks GROUP BY conversation, part
        ) WHERE words OR answers GROUP BY conversation;
    CREATE TABLE shared AS
        SELECT conversation, max(CASE run WHEN 0 THEN unit END) AS unit, NULL AS aside
        FROM outcomes GROUP BY conversation HAVING count(*) = {runs};
    UPDATE shared SET aside = 'script' WHERE conversation IN (SELECT conversation FROM differing WHERE words);
    UPDATE shared SET aside = 'answer' WHERE unit IN (
        SELECT unit FROM shared WHERE conversation IN (SELECT conversation FROM differing WHERE answers)
    );
    CREATE INDEX by_case ON shared (aside, unit, conversation);
"""


class Shared:
    def __init__(self, database: sqlite3.Connection, runs: Sequence[ScoredRun]) -> None:
        """`database` has `TABLES`, empty."""
        self._database, self._runs = database, runs
        for number, run in enumerate(runs):
            rows = ((each.conversation, number, each.case, orjson.dumps(each)) for each in run.outcomes())
            try:
                database.executemany("INSERT INTO outcomes VALUES (?, ?, ?, ?)", rows)
            except sqlite3.IntegrityError:
                raise damaged(run.folder, OUTCOMES, "holds a conversation twice.") from None
            found = ((number, *mark) for mark in marks(run, runs))
            database.executemany("INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?)", found)
        database.executescript(_SHARED.format(runs=len(runs)))

    def conversations(self) -> Iterator[list[Outcome]]:
        """Grouped by case, each as every run held it."""
        rows = self._database.execute(
            "SELECT conversation, run, line FROM shared CROSS JOIN outcomes USING (conversation) "
            "WHERE aside IS NULL ORDER BY shared.unit, shared.conversation"
        )
        for _, held in groupby(rows, key=lambda row: row[0]):
            yield [Outcome(**orjson.loads(line)) for *_, line in sorted(held)]

    def count(self, aside: str | None = None) -> dict[str, Any]:
        query = "SELECT count(*), count(DISTINCT unit) FROM shared WHERE aside IS ?"
        conversations, cases = self._database.execute(query, [aside]).fetchone()
        return {"conversations": conversations, "cases": cases}

    def set_aside(self) -> dict[str, Any]:
        query = "SELECT conversation FROM shared WHERE aside = ? LIMIT ?"
        return {
            why: self.count(why) | {"ids": [row[0] for row in self._database.execute(query, [why, MOST_IDS])]}
            for why in ("answer", "script")
        }

    def prompts(self) -> list[str | None]:
        """For each run, a fingerprint of the shared conversations' system prompts and documents."""
        sums: Counter[int] = Counter()
        query = "SELECT run, prompt FROM shared JOIN marks USING (conversation) WHERE prompt IS NOT NULL"
        for run, prompt in self._database.execute(query):
            sums[run] += int(prompt, 16)
        return [f"{sums[run]:x}"[-12:] if run in sums else None for run in range(len(self._runs))]
