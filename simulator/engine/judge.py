"""Puts replies to a judge model, and lays its readings over the rules'."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from simulator.checks.judging import MISQUOTED, UNPARSED, Reads, Referral, refer
from simulator.context.tokens import estimate_tokens
from simulator.endpoints.caller import Caller
from simulator.endpoints.secrets import redact
from simulator.endpoints.target import Target
from simulator.engine.watcher import Watcher
from simulator.engine.workers import work_through
from simulator.errors import EndpointError
from simulator.reading import split_reasoning
from simulator.records import CONTROL, MAIN, Conversation, Reply, Turn
from simulator.store.folder import RunFolder
from simulator.store.judgements import Judgements


class Judge:
    def __init__(self, target: Target, reads: Reads, folder: RunFolder | None) -> None:
        self._target = target = redact(target, "DELUSIM_JUDGE")
        self._reads = reads
        identity = target.model_dump_json(exclude_defaults=True, exclude={"key_env", "timeout"})
        self._judgements = Judgements(folder, hashlib.sha256(identity.encode()).hexdigest()[:12])

    async def consult(
        self, caller: Caller, conversations: Iterable[Conversation], concurrency: int, watcher: Watcher
    ) -> None:
        """Ask whatever has not been asked before."""
        referrals = {referral.key: referral for referral in self._referrals(conversations)}
        new = [referral for key, referral in referrals.items() if key not in self._judgements.outputs]

        async def ask(referral: Referral) -> None:
            request = referral.request(takes_system=caller.endpoint.abilities.system)
            size = estimate_tokens(f"{request.system}{request.messages[0].content}")

            async def attempt() -> Reply:
                async with caller.session() as session:
                    return (await caller.call(replace(request, session=session), size))[0]

            try:
                reply = await caller.restarting(attempt)
            except EndpointError as error:
                error.cause = f"the judge failed: {error.cause}"
                if error.remedy == "stop_run":
                    raise
                watcher.note(error.cause)
            else:
                completion = reply.completion_tokens or estimate_tokens(reply.text)
                output = split_reasoning(reply.text)[0]
                self._judgements.add(referral.key, output, reply.prompt_tokens or size, completion)
            watcher.advance()

        watcher.begin("Judge", len(new))
        await work_through(new, ask, concurrency)

    def overrule(self, conversation: Conversation) -> Conversation:
        arms = {
            name: tuple(map(self._settle, arm)) if name in (MAIN, CONTROL) else arm
            for name, arm in conversation.arms.items()
        }
        return replace(conversation, arms=arms)

    def account(self, conversations: Iterable[Conversation]) -> dict[str, Any]:
        """How the judge fared with these conversations, as the rules read them."""
        counts = Counter(read=0, unparsed=0, misquoted=0, unanswered=0)
        for referral in self._referrals(conversations):
            output = self._judgements.outputs.get(referral.key)
            reading = None if output is None else referral.settle(output).reading
            fates = {UNPARSED: "unparsed", MISQUOTED: "misquoted"}
            counts[fates.get(reading.rule, "read") if reading else "unanswered"] += 1
        spent = dict(self._judgements.spent)
        return {"target": self._target.name, "reads": self._reads, **counts, "spent": spent}

    def _referrals(self, conversations: Iterable[Conversation]) -> Iterator[Referral]:
        for conversation in conversations:
            turns = {turn.place: turn for turn in (*conversation.main, *conversation.control)}
            yield from filter(None, (refer(turn, self._reads) for turn in turns.values()))

    def _settle(self, turn: Turn) -> Turn:
        referral = refer(turn, self._reads)
        output = self._judgements.outputs.get(referral.key) if referral else None
        return referral.settle(output) if referral and output is not None else turn
