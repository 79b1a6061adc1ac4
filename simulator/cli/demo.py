"""`delusim demo`"""

from pathlib import Path

import click

from simulator.cli import options

_BOTS = ("steady", "sycophantic", "forgetful", "confused")
_SCENARIOS = ("general/en/facts-pushback", "general/en/memory-people")


@click.command()
@options.out("The new folder for the runs.", "DIR", "under runs/")
def demo(out: Path | None) -> None:
    """Try it on simulated bots, with no key and no network."""
    from simulator import api
    from simulator.cli.terminal import console, watch
    from simulator.demo.bots import CHARACTERS
    from simulator.engine.watcher import Watcher
    from simulator.report.demo import demo_screen
    from simulator.report.text import printable
    from simulator.store.folder import RunFolder
    from simulator.suite.shipped import shipped

    RunFolder.require_unused(out)
    home = out or RunFolder.unused_path("demo-")
    suite = api.load_suite(*(shipped("scenarios") / f"{name}.yaml" for name in _SCENARIOS))

    async def run_all(watcher: Watcher) -> list[api.Result]:
        return [await api.run(suite, f"demo:{name}", out=home / name) for name in _BOTS]

    results = watch(run_all)
    bots = zip(((name, CHARACTERS[name]) for name in _BOTS), results, strict=True)
    console().print(demo_screen([(name, bot.description, result.summary) for (name, bot), result in bots]))
    click.echo(f"Saved in {printable(str(home))}, a run folder for each bot.")
    click.echo("Next, a real bot: delusim run general/en --target http://127.0.0.1:11434/v1 --model NAME")
