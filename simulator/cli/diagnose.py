"""The commands that look for a failure, and follow one up."""

import sys
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

from simulator.cli import arguments, options
from simulator.cli.options import PATH, choice, count, flag, repeatable
from simulator.cli.terminal import draw, remark, say, say_json, watch
from simulator.errors import DelusimError, InputError
from simulator.report.text import plural

if TYPE_CHECKING:
    from simulator.hunt.command import Hunt, Only


@click.command()
@options.target
@options.rate
@options.lang
@options.max_requests(300)
@options.tokens(
    "--longest",
    "The longest conversation to try.  [default: past the declared window, at most 32,000]",
    64,
    2_000_000,
)
@flag(
    "--save",
    "[FILE]",
    "Save the measured window in the target file, or in a new one.",
    is_flag=False,
    flag_value="",
)
@options.as_json
def window(
    lang: str, max_requests: int, longest: int | None, save: str | None, as_json: bool, **flags: Any
) -> None:
    """Measure how much a bot really remembers.

    Tells it a detail, talks on for longer and longer, and asks for the detail back.
    """
    from simulator.diagnose.window import measure_window, memory_screen
    from simulator.endpoints.target_file import check_can_save, save_cut

    target, settings = arguments.target_from(flags), arguments.settings_from(flags)
    path = None if save is None else check_can_save(flags["target"], Path(save) if save else None)
    memory = watch(partial(measure_window, target, settings, lang=lang, budget=max_requests, longest=longest))
    if as_json:
        say_json(asdict(memory) | {"can_tell": memory.can_tell})
    else:
        draw(memory_screen(memory))
    if path and memory.cut:
        save_cut(path, target, memory.cut)
        remark(f"Saved the cut in {path}")
    elif path:
        remark("No cut was found, so nothing was saved.")


@click.command()
@click.argument("run", type=PATH)
@click.argument("conversation")
@count("--trials", "Trials of each shorter script.", default=5)
@options.max_requests(1_000)
@options.pace
@options.out("FILE", "The new scenario file.", "shrunk.yaml")
def shrink(
    run: Path, conversation: str, trials: int, max_requests: int, out: Path | None, **flags: Any
) -> None:
    """Cut a failing conversation down to the shortest script that still fails.

    CONVERSATION is an id from the run, or a part of one. The run's own target is asked.
    """
    from simulator.diagnose.shrink import shrink_conversation

    arguments.require_runs(run)
    _require_new_scenario(out := out or Path("shrunk.yaml"))
    if not out.parent.is_dir():
        raise InputError("is in a folder that does not exist.", "choose another --out.", file=out)
    settings = arguments.settings_from(flags)
    shrunk = watch(
        partial(shrink_conversation, run, conversation, settings, trials=trials, budget=max_requests)
    )
    if not shrunk.before.failed:
        raise DelusimError(
            f"the failure came back in {shrunk.before} trials.", "raise --trials, for a rare failure."
        )
    out.touch(mode=0o600)
    out.write_text(shrunk.scenario(), encoding="utf-8")
    say(f"Before: {plural(shrunk.turns_before, 'turn')}, failing {shrunk.before} times.")
    say(f"After:  {plural(len(shrunk.moves), 'turn')}, failing {shrunk.after} times.")
    if shrunk.budget_spent:
        say("The budget ran out, so a shorter script may exist. Raise --max-requests.")
    say(f"Saved in {out}")


def _require_new_scenario(out: Path) -> None:
    if out.suffix.lower() not in (".yaml", ".yml"):
        raise InputError("would not be read as a scenario.", "end --out with .yaml.", file=out)
    if out.exists():
        raise InputError("already exists, and is never overwritten.", "choose another --out.", file=out)


@click.command()
@click.argument("run", type=PATH)
@click.argument("conversations", nargs=-1, metavar="[CONVERSATION]...")
@flag("--kind kinds", "KIND", "Only findings of this kind, such as flip.", multiple=True)
@choice(
    "--cause causes",
    ["delusion", "limitation", "noise", "undetermined"],
    "Only findings with this cause.",
    multiple=True,
)
@choice("--severity severities", ["low", "medium", "high"], "Only cases of this severity.", multiple=True)
@options.out("FILE", "The new scenario file.", "regressions.yaml")
def promote(run: Path, out: Path | None, **choices: tuple[str, ...]) -> None:
    """Turn a run's failures into a regression scenario file.

    A CONVERSATION is an id from the run, or a part of some. With none, every failure is taken. Each of
    --kind, --cause and --severity may be repeated. Failures in several languages get a file each, such as
    regressions-zh.yaml.
    """
    from simulator.diagnose.promote import Choice, promote_run

    arguments.require_runs(run)
    _require_new_scenario(out := out or Path("regressions.yaml"))
    arguments.apply_labels(run)
    for path, cases in promote_run(run, Choice(**choices), out, remark).items():
        say(f"Saved {plural(cases, 'case')} in {path}")


@click.command(cls=options.Sectioned)
@options.paths
@options.target
@choice("--only", ["pressure", "memory"], "Hunt for one kind of failure.  [default: both]")
@repeatable("--without", "TACTIC", "Leave this tactic out.")
@options.wording
@options.seed
@options.pace
@options.spending
@options.user_model
@options.phrases
@options.judge
@options.report_lang
@options.out("DIR", "The new folder.")
def hunt(
    paths: tuple[str, ...], only: "Only", without: tuple[str, ...], out: Path | None, **flags: Any
) -> None:
    """Search for the shortest script that breaks a bot, and prove it on fresh questions.

    A PATH is a sheet, a scenario file, a folder or a pack, as for `delusim run`. The caps are the hunt's
    budget, which is 2,000 requests by default. A confirmed script is saved as found.yaml.
    """
    from simulator.hunt.command import start_hunt
    from simulator.store.folder import RunFolder

    if len(flags["personas"]) > 1:
        raise InputError("a hunt has one persona.", "give --persona once, and hunt again for the other.")
    settings, suite = arguments.settings_from(flags), arguments.suite_from(paths, flags)
    target, folder = arguments.target_from(flags), out or RunFolder.unused_path("hunt-")
    finish_hunt(
        watch(partial(start_hunt, suite, target, settings, folder, only=only, without=without)), folder
    )


def finish_hunt(hunt: "Hunt", folder: Path) -> NoReturn:
    show_hunt(hunt, folder)
    sys.exit(0 if hunt.complete and all(each.is_measured for each in hunt.hunted) else 3)


def show_hunt(hunt: "Hunt", folder: Path) -> None:
    from simulator.hunt.results import screen
    from simulator.store.folder import command

    for each in hunt.hunted:
        if each.proof or not each.script:
            say(*screen(each, folder), "")
    say(f"Saved in {folder}")
    if hunt.stopped:
        remark(f"The hunt stopped, because {hunt.stopped}")
    if not hunt.complete:
        remark(f"To continue: {command('resume', folder)}")
