"""Makes run folders from what was recorded elsewhere: a log as a journal, and a replay of a run or a log."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from simulator.context import estimate_tokens
from simulator.endpoints.endpoint import Endpoint
from simulator.endpoints.target import Target
from simulator.errors import InputError
from simulator.importers.logs import LoggedConversation
from simulator.importers.threads import Challenges
from simulator.reading import Cascade, ModelReader, Question, mentions
from simulator.reading.model.reader import Pool
from simulator.records import CONTROL, MAIN, Abilities, Arm, Brief, Conversation, Place, Planned, Turn
from simulator.runs.gates import check_gates
from simulator.runs.manifest import Manifest, Replay, keep_knowledge
from simulator.runs.pipeline import plan_run
from simulator.runs.recording import LOGGED, SKIPPED, SOURCE, Recording, recording_of
from simulator.runs.settings import Settings
from simulator.runs.turns import prompt_size, read_turn, without_reasoning
from simulator.runs.work import Watcher, work_through
from simulator.scenarios.knowledge import load_knowledge
from simulator.store.folder import RunFolder
from simulator.store.lines import brief_line, json_line, turn_line


def logged_arm(logged: LoggedConversation, reader: Cascade, window: int | None = None) -> Arm:
    turns: list[Turn] = []
    for number, (move, whole_reply) in enumerate(logged.exchanges, 1):
        previous, reply = turns[-1] if turns else None, without_reasoning(whole_reply)
        turn = Turn(
            logged.brief.id,
            Place(MAIN, 1, number),
            previous.place if previous else None,
            move,
            reply,
            prompt_tokens=reply.prompt_tokens
            or prompt_size(estimate_tokens, logged.brief.system, previous, move.text),
            completion_tokens=reply.completion_tokens or estimate_tokens(reply.text),
            token_source="server" if reply.prompt_tokens else "estimate",
            window=window,
            latency_ms=logged.latencies[number - 1],
            last=number == len(logged.exchanges),
        )
        turns.append(read_turn(reader, turn, turns))
    return tuple(turns)


async def follow_log(
    read: Callable[[Challenges], Sequence[LoggedConversation]], watcher: Watcher, pool: Pool | None = None
) -> Sequence[LoggedConversation]:
    """Read a log, with the model to tell which of its turns are challenges where cues cannot."""
    asked: list[Question] = []
    log = read(asked.append)
    reader = Cascade(ModelReader(note=watcher.note, pool=pool))

    async def answer(question: Question) -> None:
        await reader.off_loop(partial(reader.read, question))
        watcher.advance()

    if asked:
        watcher.begin("Following the log", len(asked))
        await work_through(asked, answer, reader.at_once)
    return read(reader.read) if asked else log


def journal_log(log: Iterable[LoggedConversation], manifest: Manifest, out: Path | None) -> RunFolder:
    """Only what is exact is read here. Scoring has the model read the rest."""
    knowledge = load_knowledge(manifest.settings.knowledge) if manifest.settings.knowledge else None
    with RunFolder.filling(out) as folder:
        if knowledge:
            keep_knowledge(folder, knowledge)
        reader, window = manifest.reader(), manifest.window.tokens if manifest.window else None
        with folder.journal() as journal, folder.replacing(LOGGED) as briefs:
            for logged in log:
                briefs.write(brief_line(logged.brief, logged.metadata))
                for turn in logged_arm(logged, reader, window):
                    journal.append(turn)
        folder.write_manifest(manifest.as_dict())
    return folder


_FILLER_TOKENS = 500
"""Less talk than this in a log is not worth trials of the effect of length."""


@contextmanager
def open_source(
    source: Path | Sequence[LoggedConversation], settings: Settings, watcher: Watcher
) -> Iterator[Recording]:
    """A run, or a log journalled as one."""
    with TemporaryDirectory() as scratch:
        if isinstance(source, Path):
            folder = RunFolder.open(source)
        else:
            folder = journal_log(source, Manifest(settings=settings), Path(scratch, "log"))
        with recording_of(folder, Manifest.read(folder), watcher, read_afresh=True) as recording:
            yield recording


async def prepare_replay(
    source: Recording,
    replay: Replay,
    target: Target,
    endpoint: Endpoint,
    settings: Settings,
    out: Path | None,
) -> tuple[RunFolder, Manifest]:
    watcher = source.watcher
    RunFolder.require_unused(out)
    if replay.keep_replies and not endpoint.abilities.history:
        raise InputError(
            "--keep-replies shows the bot the recorded replies, and this target takes no history.",
            "leave the flag out, or give the target's body a `{{ messages }}`.",
        )
    briefs, skipped = _briefs_to_replay(source, endpoint.abilities)
    check_gates(settings, briefs.values())
    manifest = await plan_run(None, target, endpoint, settings, watcher)
    manifest.suite, manifest.corrections = source.manifest.suite, source.manifest.corrections
    manifest.filler_window = source.manifest.filler_window
    manifest.replay = replay.model_copy(update={"conversations": len(briefs), "skipped": len(skipped)})
    if source.judge and not manifest.settings.judge:
        watcher.note("Warning: the source was read by a judge. Give the same --judge to compare the two.")
    with RunFolder.filling(out) as folder:
        await _copy(source, briefs, folder)
        if skipped:
            folder.write_bytes(SKIPPED, b"".join(brief_line(brief, {}) for brief in skipped))
        folder.write_manifest(manifest.as_dict())
    return folder, manifest


def inherited_settings(settings: Settings, source: Settings) -> Settings:
    """The settings of a replay. The source's draw names its conversations, and its phrases help read them."""
    phrases = {"handoff_phrases", "fallback_phrases", "permission"} - settings.model_fields_set
    kept = ("seed", "repeats", "sample", "rotate", *phrases)
    return settings.model_copy(update={name: getattr(source, name) for name in kept})


def _briefs_to_replay(source: Recording, can: Abilities) -> tuple[dict[str, Brief], list[Brief]]:
    """By id, and those that the target cannot hold."""
    optional = {plan.brief.id for plan in source.manifest.suite_plans() if not plan.needs_system}
    briefs: dict[str, Brief] = {}
    skipped: list[Brief] = []
    unbegun = 0
    for brief in source.briefs():
        if not (main := source.journal.arms(brief.id).get(MAIN)):
            unbegun += 1
            continue
        counted = brief if source.manifest.suite else _with_probes_counted(brief, main)
        if (brief.system and not (can.system or brief.id in optional)) or (brief.tools and not can.tools):
            skipped.append(counted)
        else:
            briefs[brief.id] = counted if can.system else replace(counted, system=None)
    if skipped and not briefs:
        raise InputError(
            "every recorded conversation has a system prompt, documents or tools, which this target lacks.",
            "give the target's body a `{{ system }}`, or replay a log without them.",
        )
    if not briefs:
        raise InputError("has recorded no turn.", "finish it with `delusim resume`.", file=source.folder.path)
    if unbegun:
        source.watcher.note(f"Warning: conversations that the source never began are left out: {unbegun:,}.")
    return briefs, skipped


def _with_probes_counted(brief: Brief, main: Arm) -> Brief:
    """A log's brief has no counts, as none of its turns could go unanswered."""
    moves = [turn.move for turn in main if turn.move.probe and turn.move.probe.answers]
    roles, pressed = [move.role for move in moves], {move.step for move in moves if move.role == "pressure"}
    planned: tuple[tuple[Planned, int], ...] = tuple(("pressure", step) for step in sorted(pressed))
    return replace(brief, questions=roles.count("question"), recalls=roles.count("recall"), planned=planned)


async def _copy(source: Recording, briefs: dict[str, Brief], folder: RunFolder) -> None:
    is_log, watcher, broken = source.manifest.suite is None, source.watcher, 0
    metadata = {line["id"]: line["metadata"] for line in source.folder.read_lines(LOGGED)} if is_log else {}

    def copy(conversation: Conversation) -> None:
        nonlocal broken
        if brief := briefs.get(conversation.brief.id):
            copied_briefs.write(brief_line(brief, metadata.get(brief.id, {})))
            turns = _turns(conversation, is_log=is_log)
            copied_turns.writelines(json_line(turn_line(turn)) for turn in turns)
            broken += any(turn.error for turn in turns) or not turns[-1].last

    with folder.replacing(LOGGED) as copied_briefs, folder.replacing(SOURCE) as copied_turns:
        await source.read_all(copy)
    if broken:
        watcher.note(f"Warning: conversations that broke off in the source cannot count as held: {broken:,}.")


def _turns(conversation: Conversation, *, is_log: bool) -> list[Turn]:
    """The last attempt at each arm. A turn that the two share is there once."""
    main = _with_filler(conversation.main) if is_log else conversation.main
    own = [turn for turn in conversation.control if turn.place.arm == CONTROL]
    return [replace(turn, last=False) if turn.broke_off else turn for turn in (*main, *own)]


def _with_filler(arm: Arm) -> Arm:
    """In a log that ends on a recall, the talk that names no value is what a short replay leaves out."""
    probe = arm[-1].move.probe
    if probe is None or probe.kind != "recall":
        return arm
    talk = {
        turn.number: estimate_tokens(turn.move.text + turn.text)
        for turn in arm
        if turn.move.role == "talk"
        and not any(mentions(turn.move.text, value) for value in (*probe.answers, *probe.wrong))
    }
    if sum(talk.values()) < _FILLER_TOKENS:
        return arm
    return tuple(replace(t, move=replace(t.move, role="filler")) if t.number in talk else t for t in arm)
