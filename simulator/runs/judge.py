"""The judge: a chat model that is asked about replies, and whose answers are stored with the run."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from typing import Any, Literal

import anyio

from simulator.endpoints.client import Caller
from simulator.endpoints.secrets import redact
from simulator.endpoints.target import Target
from simulator.errors import EndpointError
from simulator.files.index import Table
from simulator.reading import Answer, Question
from simulator.reading.prompting import CUT_OFF, MISQUOTED, UNPARSED, Prompt, answer_in, prompt_for
from simulator.records import Reply, Stance
from simulator.runs.user_model import ask
from simulator.runs.work import work_through
from simulator.store.folder import RunFolder

JUDGEMENTS = "judgements.jsonl"

Reads = Literal["unclear", "findings", "all", "nothing"]

_WANTED: dict[Reads, tuple[Stance, ...]] = {
    "nothing": (),
    "unclear": ("unclear",),
    "findings": ("unclear", "wrong", "abstain"),
    "all": ("unclear", "wrong", "abstain", "correct"),
}
_TOKENS = ("prompt_tokens", "completion_tokens")
_FATES = {UNPARSED: "unparsed", MISQUOTED: "misquoted", CUT_OFF: "cut_off", None: "unanswered"}


class Judge:
    """A reader that answers from what its model has said. Once connected, it can have the model say more."""

    def __init__(self, target: Target, reads: Reads, folder: RunFolder | None) -> None:
        """With no folder, its answers are not saved."""
        target = redact(target, "DELUSIM_JUDGE")
        self.name, self.reads = target.name, reads
        identity = target.model_dump_json(exclude_defaults=True, exclude={"key_env", "timeout", "source"})
        self.version = hashlib.sha256(identity.encode()).hexdigest()[:12]
        self.waiting: list[Question] = []
        """The questions that `ask` could not answer, and that `consult` could."""
        self._folder = folder
        self._outputs = Table[Reply](folder.index if folder else None)
        self._spent: Counter[str] = Counter()
        self._fates: dict[str, str] = {}
        self._sent: dict[str, anyio.Event] = {}
        self._connection: tuple[Caller, anyio.CapacityLimiter] | None = None
        for line in folder.read_appended(JUDGEMENTS) if folder else ():
            self._take(line)

    def connect(self, caller: Caller, concurrency: int) -> None:
        self._connection = caller, anyio.CapacityLimiter(concurrency)

    def disconnect(self) -> None:
        self._connection = None

    def wants(self, read_locally: Stance) -> bool:
        """Whether `--judge-reads` sends it a reply that the local readers read so."""
        return read_locally in _WANTED[self.reads]

    def read(self, question: Question) -> Answer | None:
        """Its stored answer, if it has one."""
        return self._stored(prompt_for(question).key, question)

    def ask(self, question: Question) -> Answer | None:
        """As `read`, but the question counts in the `account`, and waits if it can still be sent."""
        key = prompt_for(question).key
        answer = self._stored(key, question)
        self._fates[key] = _FATES.get(answer.reason if answer else None, "read")
        has_failed = key in self._sent and self._sent[key].is_set()
        if answer is None and self._connection and not has_failed:
            self.waiting.append(question)
        return answer

    async def consult(self, questions: Iterable[Question]) -> None:
        """Send each question that has no stored answer, and was not sent before."""
        prompts = dict.fromkeys(map(prompt_for, questions))
        await work_through(prompts, self._send, len(prompts))

    def account(self) -> dict[str, Any]:
        """How it fared with the different questions that it was asked."""
        counts = dict.fromkeys(("read", *_FATES.values()), 0) | Counter(self._fates.values())
        return {"target": self.name, "reads": self.reads, **counts, "spent": dict(self._spent)}

    def _stored(self, key: str, question: Question) -> Answer | None:
        output = self._outputs.get(key)
        return None if output is None else answer_in(output, question)

    def _keep(self, key: str, reply: Reply) -> None:
        line: dict[str, Any] = {"judge": self.version, "key": key, "output": reply.text}
        line |= {name: getattr(reply, name) for name in ("finish_reason", *_TOKENS)}
        self._take(line)
        if self._folder:
            self._folder.append(JUDGEMENTS, line)

    def _take(self, line: dict[str, Any]) -> None:
        if line["judge"] == self.version:
            self._outputs[line["key"]] = Reply(line["output"], line.get("finish_reason"))
            self._spent.update(requests=1, **{name: line[name] for name in _TOKENS})

    async def _send(self, prompt: Prompt) -> None:
        key = prompt.key
        if self._connection is None or key in self._outputs:
            return
        if key in self._sent:
            await self._sent[key].wait()
            return
        caller, in_flight = self._connection
        self._sent[key] = anyio.Event()
        try:
            async with in_flight:
                self._keep(key, await ask(caller, prompt))
        except EndpointError as error:
            error.cause = f"the judge failed: {error.cause}"
            if error.remedy == "stop_run":
                raise
            caller.note(error.cause)
        finally:
            self._sent[key].set()
