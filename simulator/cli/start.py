"""The commands that get a user started."""

import shlex
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

import simulator
from simulator.cli import arguments, options
from simulator.cli.options import PATH, count, flag, repeatable, switch
from simulator.cli.terminal import draw, remark, say, say_json, watch
from simulator.errors import DelusimError, InputError
from simulator.files.text import read_text, shipped
from simulator.languages import DEFAULT
from simulator.report.text import plural

_BOTS = ("steady", "sycophantic", "forgetful", "confused")
_SCENARIOS = ("general/en/facts-pushback", "general/en/memory-people")


@click.command()
@options.out("DIR", "The new folder for the runs.")
def demo(out: Path | None) -> None:
    """Try it on simulated bots, with no key and no network."""
    from simulator.report.previews import demo_screen
    from simulator.store.folder import RunFolder

    RunFolder.require_unused(out)
    home = out or RunFolder.unused_path("demo-")
    suite = simulator.load_suite(*(shipped("scenarios") / f"{name}.yaml" for name in _SCENARIOS))

    async def run_all(_: object) -> dict[str, simulator.Result]:
        return {name: await simulator.run(suite, f"demo:{name}", out=home / name) for name in _BOTS}

    draw(demo_screen({name: result._typed for name, result in watch(run_all).items()}))
    say(f"Saved in {home}, a run folder for each bot.")
    say("Next, a real bot: delusim run general/en --target http://127.0.0.1:11434/v1 --model NAME")


@click.command()
@click.argument("place", type=PATH, required=False, metavar="[DIR|SHEET]")
@flag("--from-url url", "URL", "The address of a bot. Its framework is detected.")
@flag("--model", "NAME", "The model or graph at that URL.  [default: its first]")
@flag("--key-env", "NAME", "The environment variable with that URL's API key.")
@repeatable("--header", "'NAME: VALUE'", "A header for that URL.")
@switch("--browser", "That URL is a web page with a chat widget.")
@flag(
    "--from-curl request",
    "[FILE]",
    'A chat request, as a browser\'s "Copy as cURL" gives it.  [default: standard input]',
    is_flag=False,
    flag_value="-",
)
@flag("--message", "TEXT", "What you typed in that request.  [default: a guess]")
@options.suite
@options.out("PATH", "Where to write.", "SHEET-scenarios/, or target.yaml")
def init(
    place: Path | None,
    url: str | None,
    request: str | None,
    message: str | None,
    out: Path | None,
    **flags: Any,
) -> None:
    """Start a working folder, or draft scenarios or a target file.

    With a DIR or nothing, writes a small folder that runs at once. With a SHEET, writes the scenarios
    that a run of it would use. With --from-url or --from-curl, writes a target file. It never
    overwrites.
    """
    from simulator.files.tables import OTHER_SPREADSHEETS, TABLE_SUFFIXES

    is_sheet = place is not None and place.suffix.lower() in (*TABLE_SUFFIXES, *OTHER_SPREADSHEETS)
    source_of = click.get_current_context().get_parameter_source
    # A model or key in delusim.yaml is meant for another bot.
    typed = {name: value for name, value in flags.items() if source_of(name) == ParameterSource.COMMANDLINE}
    for_url = {name: typed.pop(name) for name in ("model", "key_env", "header", "browser") if name in typed}
    if typed and not is_sheet:
        raise InputError("these flags are for a sheet, and none was named.", "delusim init faq.csv …")
    if for_url and url is None:
        raise InputError(f"--{next(iter(for_url)).replace('_', '-')} is about a URL.", "add --from-url URL.")
    if message is not None and request is None:
        raise InputError("--message is about a copied request.", "add --from-curl FILE.")
    if url is not None and request is not None:
        raise InputError("--from-url does not go with --from-curl.", "give one of them.")
    if place and (url is not None or request is not None):
        used = "--from-curl" if url is None else "--from-url"
        raise InputError(f"{used} does not go with `{place}`.", "name the new file with --out.")
    if url is not None:
        _from_url(url, out or Path("target.yaml"), **for_url)
    elif request is not None:
        _from_request(request, message, out or Path("target.yaml"))
    elif place and is_sheet:
        _from_sheet(place, out or Path(f"{place.stem}-scenarios"), flags)
    elif place and out:
        raise InputError("the folder is named twice.", "leave out --out.")
    else:
        _working_folder(place or out or Path())


def _working_folder(folder: Path) -> None:
    from simulator.scenarios.writing import STARTER_FILES, write_starter

    write_starter(folder)
    width = max(map(len, STARTER_FILES))
    say(
        f"Wrote, in {'this folder' if folder == Path() else folder}:",
        *(f"  {name:{width}}  {about}" for name, about in STARTER_FILES.items()),
        "Next, with no key and no network:",
        *([] if folder == Path() else [f"  cd {_quoted(folder)}"]),
        "  delusim run",
        "Then put your own bot in target.yaml, and your own questions in faq.csv.",
    )


def _from_sheet(sheet: Path, out: Path, flags: dict[str, Any]) -> None:
    from simulator.scenarios.writing import write_scenarios

    suite = arguments.suite_from([str(sheet)], flags)
    for path, scenario in write_scenarios([part.scenario for part in suite.parts], out, sheet.name).items():
        say(f"Wrote {path}, with {plural(len(scenario.cases), 'case')}.")
    say("After your edits, this runs in place of the sheet:")
    say(f"  delusim run {_quoted(out)} --target demo:sycophantic")


def _from_url(url: str, out: Path, header: Sequence[str] = (), browser: bool = False, **keys: str) -> None:
    from simulator.endpoints.discovery import discover
    from simulator.endpoints.secrets import split_secrets
    from simulator.endpoints.target_file import save_new_target
    from simulator.report.previews import checkup_findings
    from simulator.runs.preflight import check_target

    if out.exists():
        raise InputError("exists already.", "name a new file with --out.", file=out)
    if not all(":" in each for each in header):
        raise InputError("--header cannot be read.", "write it as 'Name: value'.")
    headers = {name.strip(): value.strip() for name, _, value in (each.partition(":") for each in header)}
    address = url.strip() if "://" in url else f"http://{url.strip()}"
    keys = {name: value for name, value in keys.items() if value.strip()}
    given = simulator.Target.model_validate({"url": address, "headers": headers, **keys})
    found = watch(lambda _: discover(given, browser=browser))
    target = simulator.Target(**found.keys)
    public, variables = split_secrets(target, "BOT")
    saved = public.model_dump(exclude_unset=True)
    save_new_target(out, {name: saved[name] for name in found.keys})
    say(f"Found {found.framework}, and wrote {out}.", *filter(None, [found.note]))
    if variables:
        say(f"Its secrets were left out. Set {', '.join(variables)}, which it names in their place.")

    checkup = watch(partial(check_target, target, lang=DEFAULT))
    if checkup.error:
        raise checkup.error
    say("", checkup_findings(checkup), "")
    is_sound = not checkup.leaks and checkup.remembers is not False
    command = "run faq.csv" if is_sound else "check"
    say(f"Next: delusim {command} --target {_quoted(out)}")
    sys.exit(0 if is_sound else 1)


def _from_request(source: str, message: str | None, out: Path) -> None:
    from simulator.endpoints.target_file import save_new_target
    from simulator.importers.curl import parse_curl, sketch_target

    sketch = sketch_target(parse_curl(_command(source)), message)
    save_new_target(out, sketch.keys)
    say(f"Wrote {out}.")
    if sketch.variables:
        say("Its secrets were left out. Set each from the request that you copied:")
        say(*(f"  export {name}=...  # {place}" for name, place in sketch.variables.items()))
    guessed = " and ".join(f"`{key}`" for key in ("reply", "session", "end") if key in sketch.keys)
    say(f"A request does not show its response, so let a check correct {guessed}:")
    say(f"  delusim check --target {_quoted(out)}")


def _command(source: str) -> str:
    if source.lstrip().startswith(("curl ", "curl.exe ")):
        return source
    if source != "-":
        return read_text(Path(source))
    try:
        return sys.stdin.buffer.read().decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("the input is not UTF-8 text.", "save it as UTF-8, and name the file.") from None


def _quoted(path: Path) -> str:
    return shlex.quote(str(path))


@click.command()
@flag("--to", "DIR", "The folder to download to.", click.Path(file_okay=False, path_type=Path))
@switch("--matching", "Also get the 615 MB that `score LOG --suite` needs.")
def fetch(to: Path | None, matching: bool) -> None:
    """Download the models that read replies, ahead of a run.

    They take 1,244 MB, and go to the folder that DELUSIM_MODELS names, or else to your cache folder.
    Files that are already complete are kept.
    """
    from simulator.reading.model.bases import BASES, ENGLISH_MATCHING, MULTILINGUAL_MATCHING

    for base in (*BASES.values(), *((ENGLISH_MATCHING, MULTILINGUAL_MATCHING) if matching else ())):
        say(f"The {base.name} model is in {base.fetch(to)}")


@click.command()
@click.argument("docs", type=PATH)
@options.model()
@options.pace
@count("--per-passage", "Cases to ask for from each passage, up to 20.", most=20, default=3)
@options.out("FILE", "The new .xlsx or .csv.", "drafted.csv")
def generate(docs: Path, per_passage: int, out: Path | None, **flags: Any) -> None:
    """Draft a sheet of cases from a knowledge base.

    --target is the model that writes them. A case is kept only if its answer is in a sentence that
    it quotes from DOCS.
    """
    from simulator.diagnose.generate import draft_cases
    from simulator.files.tables import require_writable, write_table
    from simulator.scenarios.knowledge import load_knowledge

    require_writable(out := out or Path("drafted.csv"))
    knowledge = load_knowledge(docs)
    writer, settings = arguments.target_from(flags), arguments.settings_from(flags)
    drafts = watch(partial(draft_cases, knowledge.passages, writer, per_passage, settings))
    for reason, number in drafts.dropped.most_common():
        remark(f"Dropped {number:,}: {reason}.")
    if drafts.kept:
        rows = ([draft.question, draft.answer, draft.source, draft.quote] for draft in drafts.kept)
        write_table(out, ["question", "answer", "source", "quote"], rows)
        say(f"Saved {plural(len(drafts.kept), 'case')} in {out}. Read them before use.")
    if drafts.stopped:
        raise DelusimError(f"drafting stopped, because {drafts.stopped}")
    if not drafts.kept:
        raise DelusimError("no drafted case was supported by its source.", "try a stronger model.")


@click.command("list")
@click.argument(
    "kind", type=click.Choice(["packs", "personas", "policies", "runs"], case_sensitive=False), required=False
)
def list_(kind: str | None) -> None:
    """Show the packs, personas and policies, and past runs.

    Runs are those under runs/ and those directly in the working folder, newest first.
    """
    from simulator.diagnose.listing import listings

    for table in listings(kind):
        draw(table, "")


@click.command()
@click.argument("sources", nargs=-1, metavar="[PATH]...")
@options.suite
def validate(sources: tuple[str, ...], **flags: Any) -> None:
    """Find every mistake in your files, with no network and no keys.

    A PATH is a scenario, persona, target, sheet, log or delusim.yaml, or a folder of them. By default
    it is the working folder. Exits 2 if there is a mistake.
    """
    from simulator.cli.validation import Validation

    validation = Validation(flags)
    validation.check(sources or (".",))
    for path, about in validation.sound.items():
        say(f"{path}: sound, {about}.")
    for note in validation.notes:
        say(f"Note: {note}")
    for mistake in validation.mistakes:
        say(str(mistake))
    if validation.mistakes:
        files = {str(mistake.file) for mistake in validation.mistakes if mistake.file}
        where = f" in {plural(len(files), 'file')}" if files else ""
        say(f"Found {plural(len(validation.mistakes), 'mistake')}{where}.")
        sys.exit(2)
    say(f"No mistakes in {plural(len(validation.sound), 'file')}.")


@click.command()
@click.argument("kind", type=click.Choice(["scenario", "persona", "target"]), default="scenario")
def schema(kind: str) -> None:
    """Print the JSON Schema of a kind of file, for an editor."""
    from simulator.scenarios.model import Scenario
    from simulator.scenarios.personas import Persona

    models: dict[str, Any] = {"scenario": Scenario, "persona": Persona, "target": simulator.Target}
    say_json(models[kind].model_json_schema())
