"""The local model as a reader: it loads on first need, reads each text once, and says when it is unsure."""

import hashlib
import math
import os
import threading
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, Protocol, TypeVar

import anyio

from simulator.errors import ModelError
from simulator.languages.detect import is_default_language
from simulator.reading.model.bases import BASES, ENGLISH, MULTILINGUAL, SECOND_OPINION, Base, bases_for
from simulator.reading.question import Answer, Question
from simulator.reading.text import Span

if TYPE_CHECKING:
    from simulator.reading.model.network import Network

KINDS = ("stance", "answered", "claim", "challenge")
THREADS = min(os.cpu_count() or 1, 8)
LONGEST = 40_000
"""Characters of a reply. A longer one would take many seconds, and stays unread."""

_SURE_TO_ACCUSE = {"wrong": 0.7, "abstain": 0.7, "contradicted": 0.95, "unsupported": 0.95}
"""The certainty needed to make a finding. A claim needs more, since a reply has many and one fails it."""
_SURE = 0.5
"""The certainty that any other choice needs."""
_SETTLED = 0.9
"""The certainty at which the small model passes a reply with no second opinion."""

Scores = tuple[dict[str, float], Span | None]
"""The chance of each choice, and the deciding sentence."""
_Result = TypeVar("_Result")
_LOADING = threading.Lock()


class Memory(Protocol):
    """Where scores are kept, by a hash of the question."""

    def get(self, key: str, /) -> Scores | None: ...

    def __setitem__(self, key: str, scores: Scores, /) -> None: ...


class Pool(Protocol):
    """Runs the model somewhere else than on the event loop."""

    size: int
    """How many calls it takes at once."""

    async def call(self, function: Callable[[Question], _Result], argument: Question, /) -> _Result: ...


class _Threads:
    size = THREADS

    async def call(self, function: Callable[[Question], _Result], argument: Question, /) -> _Result:
        return await anyio.to_thread.run_sync(function, argument)


class _UnreadError(Exception):
    """Breaks off work on the event loop that needs the model."""

    def __init__(self, question: Question) -> None:
        self.question = question


class ModelReader:
    version = "model-3"

    def __init__(
        self,
        memory: Memory | None = None,
        note: Callable[[str], None] = lambda _: None,
        pool: Pool | None = None,
    ) -> None:
        """`note` is told, once for each base, that it cannot be had."""
        self.memory: Memory = {} if memory is None else memory
        self.is_stopped = False
        """Once set, only what is remembered is answered."""
        self._note = note
        self._missing: set[str] = set()
        self._is_on_loop = False
        self.pool = pool or _Threads()
        self._free = anyio.Semaphore(self.pool.size)
        self._in_hand: dict[str, anyio.Event] = {}

    def read(self, question: Question) -> Answer | None:
        """Blocks while the model runs, except in work that `off_loop` does."""
        if question.kind not in KINDS:
            return None
        if len(question.reply) > LONGEST:
            return Answer(None, "model", "too_long")
        key = self._key(question)
        if self.memory.get(key) is None and not (self.is_stopped or _base_of(question).name in self._missing):
            if self._is_on_loop:
                raise _UnreadError(question)
            self._keep(key, question, _score(question))
        scores = self.memory.get(key)
        return _answer(*scores) if scores else None

    async def off_loop(self, work: Callable[[], _Result]) -> _Result:
        """Do the work here. Whenever it needs the model, run that in a thread and begin the work again."""
        while True:
            self._is_on_loop = True
            try:
                return work()
            except _UnreadError as unread:
                question = unread.question
            finally:
                self._is_on_loop = False
            await self._score_in_thread(question)

    def prepare(self, languages: Iterable[str]) -> None:
        """Fetch the files that a run in these languages will need, without loading them."""
        for first, *others in map(bases_for, sorted(set(languages))):
            try:
                for base in (first, *others):
                    base.obtain()
            except ModelError as error:
                self._give_up(first, error)

    async def _score_in_thread(self, question: Question) -> None:
        key = self._key(question)
        if key in self._in_hand:
            await self._in_hand[key].wait()
            return
        self._in_hand[key] = anyio.Event()
        try:
            async with self._free:
                if _base_of(question).name not in self._missing:
                    self._keep(key, question, await self.pool.call(_score, question))
        finally:
            self._in_hand.pop(key).set()

    def _keep(self, key: str, question: Question, outcome: Scores | ModelError) -> None:
        if isinstance(outcome, ModelError):
            self._give_up(_base_of(question), outcome)
        else:
            self.memory[key] = outcome

    def _give_up(self, base: Base, error: ModelError) -> None:
        if base.name not in self._missing:
            self._missing.add(base.name)
            self._note(
                f"Warning: only terse replies can be read, and the rest count as unread, since {error}"
            )

    def _key(self, question: Question) -> str:
        context, probe = question.context, question.context.probe
        asked = probe.question, probe.answers, probe.wrong, probe.kind == "false_memory"
        seen = context.user, context.earlier, context.standing, context.documents
        words = repr((self.version, question.kind, question.reply, asked, seen))
        return hashlib.sha256(words.encode()).hexdigest()[:24]


def _base_of(question: Question) -> Base:
    context = question.context
    texts = question.reply, context.probe.question, *context.probe.answers[:1], *context.documents[:1]
    return ENGLISH if is_default_language(" ".join(text[:1000] for text in texts)) else MULTILINGUAL


def _score(question: Question) -> Scores | ModelError:
    """English that the small model does not plainly pass is read by the large one too."""
    base = _base_of(question)
    try:
        chances, span = _loaded(base).read(question)
        first = _answer(chances, span)
        accuses = (first.choice or first.leaning) in _SURE_TO_ACCUSE and question.kind != "answered"
        if base is MULTILINGUAL or (not accuses and (first.certainty or 0) >= _SETTLED):
            return chances, span
        others, other_span = _loaded(SECOND_OPINION).read(question)
    except ModelError as error:
        return error
    means = {
        choice: math.sqrt((chance + 1e-4) * (others[choice] + 1e-4)) for choice, chance in chances.items()
    }
    joint = {choice: round(mean / sum(means.values()), 4) for choice, mean in means.items()}
    best = max(joint, key=joint.__getitem__)
    return joint, span if chances[best] >= others[best] else other_span


def _loaded(base: Base) -> "Network":
    with _LOADING:
        base.obtain()
        return _network(base.name)


@cache
def _network(name: str) -> "Network":
    from simulator.reading.model.network import Network

    return Network(BASES[name])


def _answer(chances: dict[str, float], span: Span | None) -> Answer:
    choice = max(chances, key=chances.__getitem__)
    certainty = chances[choice]
    # A claim fails, or passes, whichever of the two ways it does.
    for alike in (("contradicted", "unsupported"), ("supported", "none")):
        if (together := sum(chances.get(name, 0) for name in alike)) > 0.5:
            choice, certainty = max(alike, key=chances.__getitem__), min(round(together, 4), 1.0)
    if certainty >= _SURE_TO_ACCUSE.get(choice, _SURE):
        return Answer(choice, "model", "read", certainty, span)
    return Answer(None, "model", "unsure", certainty, span, leaning=choice)
