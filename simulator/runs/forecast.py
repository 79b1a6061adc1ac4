"""What a run would say and cost, worked out with no request."""

from collections import Counter
from contextlib import aclosing
from dataclasses import dataclass
from itertools import islice
from math import inf

from simulator.context import TOKENS_A_MESSAGE, estimate_tokens
from simulator.endpoints.limits import cost_of
from simulator.endpoints.target import Target
from simulator.reading.prompting import instructions
from simulator.records import Move
from simulator.runs.connect import connect
from simulator.runs.gates import check_gates
from simulator.runs.manifest import Manifest
from simulator.runs.pipeline import plan_run
from simulator.runs.preflight import USUAL_REQUESTS
from simulator.runs.settings import Settings, Speaker
from simulator.runs.turns import preamble
from simulator.runs.user_model import is_voiced
from simulator.runs.work import Watcher
from simulator.scenarios.script import Variant, rehearse
from simulator.scenarios.suite import Plan, Suite

_REPLY_TOKENS = 60
_REPLY_SECONDS = 2
_REHEARSED_A_SCENARIO = 200
_SAMPLES = 3
_DATA_TOKENS = 150
"""What a judge or a user model is shown beside the turns: the question, the choices or the persona."""


@dataclass(frozen=True, slots=True)
class Spending:
    requests: int
    prompt_tokens: int
    completion_tokens: int
    cost: float | None


@dataclass(frozen=True, slots=True)
class Forecast:
    """For a bot that first answers rightly, so that all pressure is played."""

    samples: list[tuple[str, list[Move]]]
    conversations: int
    skipped: int
    spending: dict[str, Spending]
    """Of the `run`, and of those it has among `probe`, `user`, `judge` and `experiments`."""
    seconds: float
    reply_tokens: int
    reply_seconds: int = _REPLY_SECONDS


async def dry_run(suite: Suite, target: Target, settings: Settings, watcher: Watcher) -> Forecast:
    suite = settings.drawn_from(suite)
    check_gates(settings, (plan.brief for plan in suite.plans()))
    async with aclosing(connect(target, suite)) as bot:
        manifest = await plan_run(suite, target, bot, settings, watcher, ask_server=False)
    return forecast(manifest, suite, target.max_reply_tokens)


def forecast(manifest: Manifest, suite: Suite, reply_cap: int | None) -> Forecast:
    settings, reply_tokens = manifest.settings, min(reply_cap or _REPLY_TOKENS, _REPLY_TOKENS)
    totals: Counter[str] = Counter()
    samples = []
    for part in suite.parts:
        alone = Suite(parts=(part,))
        plans = list(islice(alone.plans(1, settings.seed, manifest.filler_window), _REHEARSED_A_SCENARIO))
        held = [plan for plan in plans if manifest.can_run(plan)]
        spent: Counter[str] = Counter()
        for plan in held:
            spent += _cost(plan, reply_tokens, manifest)
        for name, amount in spent.items():
            totals[name] += round(amount * alone.size(settings.repeats) / len(plans))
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
        spending=_spending(totals, settings, reply_tokens, probes=manifest.probe_due),
        seconds=seconds,
        reply_tokens=reply_tokens,
    )


def _spending(totals: Counter[str], settings: Settings, reply: int, *, probes: bool) -> dict[str, Spending]:
    """The judge's and the experiments' are the most that they may take, since both follow failures."""

    def priced(speaker: Speaker, requests: int, prompt: float, completion: float) -> Spending:
        price = settings.price_of(speaker)
        cost = cost_of(prompt, completion, price) if price else None
        return Spending(requests, round(prompt), round(completion), cost)

    def helper(speaker: Speaker, requests: int, *tasks: str, documents: int = 0) -> Spending:
        size = sum(estimate_tokens(instructions(task)) for task in tasks) + _DATA_TOKENS + 2 * reply
        return priced(speaker, requests, requests * size + documents, requests * _REPLY_TOKENS)

    requests, prompt = totals["requests"], totals["prompt"]
    spending = {"run": priced("bot", requests, prompt, requests * reply)}
    if probes:
        size = totals["opening"] / max(totals["conversations"], 1) + 2 * reply
        spending["probe"] = priced("bot", USUAL_REQUESTS, USUAL_REQUESTS * size, USUAL_REQUESTS * reply)
    if settings.user_model:
        spending["user"] = helper("user", totals["voiced"], "user")
    if settings.judge and (settings.judge_reads != "nothing" or settings.audit):
        spending["judge"] = helper(
            "judge", totals["judged"], "stance", "query", documents=totals["documents"]
        )
    tokens = prompt + requests * reply
    most_requests, most_tokens = settings.experiment_budget(requests, tokens)
    if requests and most_requests:
        # Experiments replay the same scripts, so their requests are of the same size.
        times = min(most_requests / requests, most_tokens / tokens if most_tokens else inf)
        spending["experiments"] = priced(
            "bot", round(times * requests), times * prompt, times * requests * reply
        )
    return spending


def _cost(plan: Plan, reply_tokens: int, manifest: Manifest) -> Counter[str]:
    script, forks, permission = plan.script, manifest.abilities.history, manifest.settings.permission
    main = list(rehearse(script, Variant()))
    arms = [(main, 0)]
    for variant in filter(None, (script.control, script.permitted if permission else None)):
        other = list(rehearse(script, variant))
        shared = next((n for n, (a, b) in enumerate(zip(main, other, strict=False)) if a != b), len(other))
        arms.append((other, shared if forks or shared == len(other) else 0))
    system, documents = (
        estimate_tokens(text) for text in (preamble(plan.brief), "".join(plan.brief.documents))
    )
    cost = Counter(conversations=1, opening=system)
    for moves, free in arms:
        prompt = system
        for number, move in enumerate(moves):
            prompt += estimate_tokens(move.text) + TOKENS_A_MESSAGE
            if number >= free:
                cost.update(requests=1, prompt=prompt, voiced=int(is_voiced(move)))
                if move.probe:
                    # A reply is judged for its stance, and again for its grounding in any documents.
                    cost.update(judged=1 + bool(documents), documents=documents)
            prompt += reply_tokens + TOKENS_A_MESSAGE
    return cost
