"""Holds the conversations of a suite, each with its control arm."""

from collections.abc import Iterable
from functools import partial

from simulator.engine.stage import Stage
from simulator.engine.watcher import Watcher
from simulator.engine.workers import work_through
from simulator.policies.script import Variant
from simulator.records import CONTROL, MAIN, Arm
from simulator.suite.suite import Plan


async def hold_conversations(stage: Stage, plans: Iterable[Plan], concurrency: int, watcher: Watcher) -> None:
    """What failed before goes last, so that one request that always fails cannot block the rest."""
    later: list[Plan] = []

    async def hold_or_put_off(plan: Plan) -> None:
        if _errors(stage.journal.arms(plan.brief.id)) or "outage" in _errors(
            await hold_conversation(stage, plan)
        ):
            later.append(plan)
        else:
            watcher.advance()

    async def hold(plan: Plan) -> None:
        await hold_conversation(stage, plan)
        watcher.advance()

    stage.caller.patience.may_scout = True
    await work_through(plans, hold_or_put_off, concurrency)
    stage.caller.patience.may_scout = False
    await work_through(later, hold, concurrency)


def _errors(arms: dict[str, Arm]) -> set[str | None]:
    return {arm[-1].error_kind for name in (MAIN, CONTROL) if (arm := arms.get(name)) and arm[-1].error}


async def hold_conversation(stage: Stage, plan: Plan, *, control: bool = True) -> dict[str, Arm]:
    brief, script = plan.brief, plan.script
    recorded = stage.journal.arms(brief.id)
    main = await stage.hold(brief, MAIN, partial(script.play, Variant()), recorded=recorded.get(MAIN, ()))
    if not (control and script.control and main and main[-1].last and not main[-1].error):
        return {MAIN: main}
    play = partial(script.play, script.control)
    return {
        MAIN: main,
        CONTROL: await stage.hold(brief, CONTROL, play, recorded=recorded.get(CONTROL, ()), fork_from=main),
    }
