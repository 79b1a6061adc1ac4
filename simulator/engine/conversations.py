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
    async def hold(plan: Plan) -> None:
        await hold_conversation(stage, plan)
        watcher.advance()

    await work_through(plans, hold, concurrency)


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
