"""Which conversations a page has room for."""

from collections import Counter
from heapq import heappop, heappush
from typing import Any

from simulator.report.page.render import embeddable
from simulator.report.page.scored import Scored

MOST_CONVERSATIONS = 2_000
MOST_BYTES = 6_000_000

Rank = tuple[int, ...]
_STATUSES = ("failed", "unread", "passed")


class Selection:
    """Failures come first, each sort in turn, so that no cell of the heat map is starved."""

    def __init__(self) -> None:
        self._kept: list[tuple[Rank, str, str, bytes]] = []
        """A heap of negated ranks, so that the least wanted is on top."""
        self._sorts: Counter[tuple[object, ...]] = Counter()
        self._bytes = self._seen = 0
        self._refused: Rank = (len(_STATUSES),)
        """The best rank that there was no room for."""

    def rank(self, scored: Scored) -> Rank | None:
        """None if there is no room for it."""
        gravest = scored.faults[0] if scored.faults else None
        gravity = gravest.gravity if gravest else (0, 0, 0)
        slices = (tuple(scored.labels.get(name, ())) for name in ("topic", "policy", "persona"))
        sort = (scored.status, gravity, gravest and gravest.finding["kind"], *slices)
        self._sorts[sort] += 1
        self._seen += 1
        rank = (_STATUSES.index(scored.status), self._sorts[sort], *gravity, self._seen)
        return rank if rank < self._refused else None

    def keep(self, rank: Rank, view: dict[str, Any]) -> None:
        data = embeddable(view)
        if len(data) > MOST_BYTES // 4:
            return
        heappush(self._kept, (tuple(-part for part in rank), view["id"], view["status"], data))
        self._bytes += len(data)
        while len(self._kept) > MOST_CONVERSATIONS or self._bytes > MOST_BYTES:
            negated, _, _, dropped = heappop(self._kept)
            self._bytes -= len(dropped)
            self._refused = tuple(-part for part in negated)

    def gravest_first(self) -> list[bytes]:
        def order(rank: Rank) -> Rank:
            status, turn, *gravity, number = rank
            return status, *gravity, turn, number

        return [kept[3] for kept in sorted(self._kept, key=lambda kept: order(kept[0]), reverse=True)]

    def ids(self) -> set[str]:
        return {kept[1] for kept in self._kept}

    def statuses(self) -> Counter[str]:
        return Counter(kept[2] for kept in self._kept)
