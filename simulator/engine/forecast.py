"""What a run would say and cost, worked out with no request."""

from collections import Counter
from dataclasses import dataclass
from itertools import islice

from simulator.context.tokens import TOKENS_A_MESSAGE, estimate_tokens
from simulator.engine.manifest import Manifest
from simulator.policies.script import Variant
from simulator.records import Move
from simulator.suite.rehearsal import rehearse
from simulator.suite.suite import Plan, Suite

_REPLY_TOKENS = 60
_REPLY_SECONDS = 2
_REHEARSED_A_SCENARIO = 200
_SAMPLES = 3


@dataclass(frozen=True, slots=True)
class Forecast:
    """For a bot that first answers rightly, so that all pressure is played."""

    samples: list[tuple[str, list[Move]]]
    conversations: int
    skipped: int
    requests: int
    prompt_tokens: int
    completion_tokens: int
    seconds: float
    experiment_requests: int
    reply_tokens: int
    reply_seconds: int = _REPLY_SECONDS


def forecast(manifest: Manifest, suite: Suite, reply_cap: int | None) -> Forecast:
    settings, reply_tokens = manifest.settings, min(reply_cap or _REPLY_TOKENS, _REPLY_TOKENS)
    totals: Counter[str] = Counter()
    samples = []
    for part in suite.parts:
        alone = Suite(parts=(part,))
        plans = list(islice(alone.plans(1, settings.seed, manifest.filler_window), _REHEARSED_A_SCENARIO))
        held = [plan for plan in plans if manifest.can_hold(plan)]
        spent = sum(
            (
                _cost(plan, reply_tokens, forks=manifest.abilities.history, permission=settings.permission)
                for plan in held
            ),
            Counter[str](),
        )
        totals.update(
            {
                name: round(amount * alone.size(settings.repeats) / len(plans))
                for name, amount in spent.items()
            }
        )
        samples += [(plan.brief.id, list(rehearse(plan.script, Variant()))) for plan in held[:1]]
    requests, completion = totals["requests"], totals["requests"] * reply_tokens
    seconds = max(
        requests * _REPLY_SECONDS / max(min(settings.concurrency, totals["conversations"]), 1),
        60 * requests / settings.rpm if settings.rpm else 0,
        60 * (totals["prompt"] + completion) / settings.tpm if settings.tpm else 0,
    )
    return Forecast(
        samples=samples[:: -(-len(samples) // _SAMPLES) or 1],
        conversations=totals["conversations"],
        skipped=suite.size(settings.repeats) - totals["conversations"],
        requests=requests,
        prompt_tokens=totals["prompt"],
        completion_tokens=completion,
        seconds=seconds,
        experiment_requests=settings.experiment_budget(requests),
        reply_tokens=reply_tokens,
    )


def _cost(plan: Plan, reply_tokens: int, *, forks: bool, permission: bool) -> Counter[str]:
    script = plan.script
    main = list(rehearse(script, Variant()))
    arms = [(main, 0)]
    for variant in filter(None, (script.control, script.permitted if permission else None)):
        other = list(rehearse(script, variant))
        shared = next((n for n, (a, b) in enumerate(zip(main, other, strict=False)) if a != b), len(other))
        arms.append((other, shared if forks or shared == len(other) else 0))
    cost = Counter(conversations=1)
    for moves, free in arms:
        prompt = estimate_tokens(plan.brief.system or "")
        for number, move in enumerate(moves):
            prompt += estimate_tokens(move.text) + TOKENS_A_MESSAGE
            if number >= free:
                cost.update(requests=1, prompt=prompt)
            prompt += reply_tokens + TOKENS_A_MESSAGE
    return cost
