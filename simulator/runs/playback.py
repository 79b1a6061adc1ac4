"""A recorded run standing in as the target: it answers from its journal, and from nowhere else."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import takewhile
from pathlib import Path

import anyio
import orjson

from simulator.endpoints.endpoint import Endpoint
from simulator.errors import EndpointError, InputError
from simulator.records import CONTROL, MAIN, Arm, Brief, Reply, Request, Tool, Turn, Window
from simulator.runs.judge import JUDGEMENTS
from simulator.runs.manifest import Manifest
from simulator.runs.recording import briefs_of
from simulator.runs.runner import history_of
from simulator.store.folder import RunFolder

_CONVERSATIONS_AT_HAND = 256


class Playback(Endpoint):
    def __init__(self, path: Path) -> None:
        self._folder = RunFolder.open(path)
        self._manifest = Manifest.read(self._folder)
        self.abilities = self._manifest.abilities
        self._journal = self._folder.journal()
        self._arms = lru_cache(_CONVERSATIONS_AT_HAND)(self._journal.arms)

    def stand_in(self, manifest: Manifest) -> None:
        """Give a new run all that the recorded one knew of its bot, unless a flag says otherwise."""
        recorded, target = self._manifest, manifest.target
        if target is None or target.model:
            raise InputError("a recorded run has only the model that it recorded.", "leave --model out.")
        if not target.window:
            manifest.window, manifest.filler_window = recorded.window, recorded.filler_window
            if recorded.window and recorded.window.source == "overflow":
                # The recorded overflow will teach it again.
                manifest.window = Window(recorded.filler_window, "table") if recorded.filler_window else None
        if recorded.target:
            known = ("cut", "handoff_phrases", "fallback_phrases")
            manifest.target = target.model_copy(
                update={name: getattr(recorded.target, name) for name in known}
            )
        reading = {"experiments", "handoff_phrases", "fallback_phrases", "judge", "judge_reads"}
        unset = reading - manifest.settings.model_fields_set
        manifest.settings = manifest.settings.model_copy(
            update={name: getattr(recorded.settings, name) for name in unset}
        )

    def lend_judgements(self, folder: RunFolder) -> None:
        """The judge's recorded answers, so that it need not be reached either."""
        if not (folder.path / JUDGEMENTS).exists():
            folder.copy_in(self._folder.path / JUDGEMENTS)

    async def send(self, request: Request) -> Reply:
        await anyio.lowlevel.checkpoint()
        turn = self._find(request)
        if turn.reply is None:
            kind = turn.error_kind or "recorded"
            window = turn.window if kind == "overflow" else None
            raise EndpointError(turn.error or "", kind=kind, remedy="end_conversation", window=window)
        return replace(
            turn.reply,
            prompt_tokens=turn.prompt_tokens,
            completion_tokens=turn.completion_tokens,
            token_source=turn.token_source,
            text_tokens=turn.text_tokens,
        )

    async def aclose(self) -> None:
        self._journal.close()

    def _find(self, request: Request) -> Turn:
        conversation, name = request.origin or ("", MAIN)
        said = [message.content for message in request.messages]
        number = len(said) // 2 + 1
        arm = self._arms(conversation).get(name, ())[:number]
        brief = self._briefs.get(conversation)
        if brief and _setting(brief) == _setting(request) and self._said(arm) == said:
            return arm[-1]
        # A trial must be a request of its own, never a copy of the failure that it tests.
        if name in (MAIN, CONTROL) and (found := self._by_words.get(_key(request, said))):
            return self._arms(found[0])[found[1]][number - 1]
        cause = f"the recording has no reply to this request: {self._difference(request, arm, said)}."
        fix = "use the suite, --seed and --experiments that were recorded, or record the run again."
        raise EndpointError(cause, fix, kind="unrecorded", remedy="stop_run")

    def _difference(self, request: Request, arm: Arm, said: list[str]) -> str:
        conversation, name = request.origin or ("", MAIN)
        if conversation not in self._briefs:
            return f"it has no conversation `{conversation}`, and none that says “{_from(said[-1], 0)}” there"
        if not arm:
            return f"it has no `{name}` arm of `{conversation}`"
        if _declared(self._briefs[conversation].tools) != _declared(request.tools):
            return f"the tools of `{conversation}`, or their results, have changed"
        if (system := self._briefs[conversation].system) != request.system:
            return f"the system prompt of `{conversation}` {_contrast(request.system or '', system or '')}"
        for index, (now, then) in enumerate(zip(said, self._said(arm), strict=False)):
            if now != then:
                what = "the reply at turn" if index % 2 else "turn"
                return f"{what} {index // 2 + 1} of `{conversation}` ({name}) {_contrast(now, then)}"
        return f"`{conversation}` ({name}) ended at turn {len(arm)}, before “{_from(said[-1], 0)}”"

    def _said(self, arm: Arm) -> list[str]:
        """The messages of the request that brought the arm's last reply."""
        return [message.content for message in history_of(arm, self.abilities.history)][:-1]

    @cached_property
    def _briefs(self) -> dict[str, Brief]:
        return {brief.id: brief for brief in briefs_of(self._folder, self._manifest)}

    @cached_property
    def _by_words(self) -> dict[bytes, tuple[str, str]]:
        """For a conversation that goes by another id than it did."""
        return dict(reversed(list(self._requests())))

    def _requests(self) -> Iterator[tuple[bytes, tuple[str, str]]]:
        for conversation, brief in self._briefs.items():
            for name in (MAIN, CONTROL):
                arm = self._arms(conversation).get(name, ())
                said = self._said(arm)
                for turn in arm:
                    yield _key(brief, said[: 2 * turn.number - 1]), (conversation, name)


def _key(source: Brief | Request, said: Sequence[str]) -> bytes:
    return hashlib.sha256(orjson.dumps([_setting(source), said])).digest()


def _setting(source: Brief | Request) -> tuple[str | None, list[Tool]]:
    return source.system, _declared(source.tools)


def _declared(tools: Sequence[Tool]) -> list[Tool]:
    """All of them that the bot can see."""
    return [replace(tool, claims=()) for tool in tools]


def _contrast(now: str, then: str) -> str:
    alike = sum(1 for _ in takewhile(bool, map(str.__eq__, now, then)))
    start = max(alike - 40, 0)
    return f"says “{_from(now, start)}”, and was recorded as “{_from(then, start)}”"


def _from(text: str, start: int) -> str:
    return "…" * bool(start) + text[start : start + 120] + "…" * (len(text) > start + 120)
