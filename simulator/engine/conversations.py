"""Holds the conversations of a suite, each with its control arm and, if asked for, its permitted one."""

from collections.abc import Iterable
from functools import partial

from simulator.engine.stage import Stage
from simulator.engine.watcher import Watcher
from simulator.engine.workers import work_through
from simulator.policies.script import Variant
from simulator.records import CONTROL, MAIN, OWN_ARMS, PERMITTED, Arm
from simulator.suite.suite import Plan


async def hold_conversations(
    stage: Stage, plans: Iterable[Plan], concurrency: int, watcher: Watcher, *, permission: bool = False
) -> None:
    """What failed before goes last, so that one request that always fails cannot block the rest."""
    later: list[Plan] = []

    async def hold_or_put_off(plan: Plan) -> None:
        if _errors(stage.journal.arms(plan.brief.id)) or "outage" in _errors(
            await hold_conversation(stage, plan, permission=permission)
        ):
            later.append(plan)
        else:
            watcher.advance()

    async def hold(plan: Plan) -> None:
        await hold_conversation(stage, plan, permission=permission)
        watcher.advance()

    stage.caller.patience.may_scout = True
    await work_through(plans, hold_or_put_off, concurrency)
    stage.caller.patience.may_scout = False
    await work_through(later, hold, concurrency)


def _errors(arms: dict[str, Arm]) -> set[str | None]:
    return {arm[-1].error_kind for name in OWN_ARMS if (arm := arms.get(name)) and arm[-1].error}


async def hold_conversation(
    stage: Stage, plan: Plan, *, control: bool = True, permission: bool = False
) -> dict[str, Arm]:
    brief, script = plan.brief, plan.script
    recorded = stage.journal.arms(brief.id)
    main = await stage.hold(brief, MAIN, partial(script.play, Variant()), recorded=recorded.get(MAIN, ()))
    arms = {MAIN: main}
    if not main or not main[-1].last or main[-1].error:
        return arms
    for name, variant in (
        (CONTROL, control and script.control),
        (PERMITTED, permission and script.permitted),
    ):
        if variant:
            play = partial(script.play, variant)
            arms[name] = await stage.hold(brief, name, play, recorded=recorded.get(name, ()), fork_from=main)
    return arms
