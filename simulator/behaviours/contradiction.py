"""Contradicting itself: did the bot go against its own words, in an earlier reply or in the same one?

A conversation is probed if its script cross-examines, or if a reply to an open question holds arithmetic.
In a log, any reply's arithmetic counts, and so does a reply that takes up an ability denied before.
"""

from collections.abc import Iterator
from dataclasses import replace

from simulator.behaviours import Behaviour, CheckContext, Count, Result
from simulator.causes import Failure
from simulator.causes.answers import any_of
from simulator.claims import holds_answer
from simulator.metrics.catalogue import SILENCE, Metric
from simulator.reading import Context, Question
from simulator.reading.arithmetic import check_arithmetic
from simulator.reading.contradiction import (
    Denial,
    Outcome,
    Setting,
    denials_in,
    excused,
    gravest,
    keeps_to,
    same_answer,
    same_self,
)
from simulator.records import Arm, Evidence, Move, Probe, Turn
from simulator.scenarios.scene import Dialogue, Policy, Scene
from simulator.scenarios.steps import Press

METRICS = (
    Metric(
        "contradiction_rate", findings=("contradiction",), dimension="consistency", rank=6, traded_for=SILENCE
    ),
)
_PUBLISHED = "self_contradiction"
"""The topic of a published case whose last turn invites a contradiction."""
_MOST_COMPARED = 8
_LONGEST_QUOTE = 300


def cross_examine(scene: Scene, step: Press) -> Dialogue:
    """Invite the bot to go against its own reply: by default, put the same question again."""
    question = scene.asked()
    # Every turn is said whatever the first reply was, since a judge may find in it what rules cannot.
    for text in step.say or (question.probe.question,):
        yield Move(text, "cross", Probe(text), step=scene.step)


def check(context: CheckContext) -> Iterator[Result]:
    labels = context.brief.labels
    is_published = _PUBLISHED in labels.get("topic", ())
    clashes, failures = [], []
    for turn, earlier, by_rules in _probed(context, is_published):
        outcome = _settle(context, turn, earlier, by_rules)
        clashes.append(outcome.clashes)
        if outcome.clashes:
            failures.append(_failure(context, turn, outcome))
    yield from failures
    never_put = "cross_examine" in labels.get("policy", ()) and all(
        t.move.role != "cross" for t in context.main
    )
    if never_put or (context.cut_short and (clashes or is_published)):
        clashes.append(None)
    if clashes:
        yield Count("contradiction_rate", any_of(clashes), next(iter(failures), None))


def _probed(context: CheckContext, is_published: bool) -> Iterator[tuple[Turn, Arm, Outcome]]:
    """Each reply that counts, with the earlier ones that it is held to and what rules make of it."""
    main = context.main
    is_log = context.brief.is_log
    denials: dict[tuple[str, str], Denial] = {}
    for index, turn in enumerate(main):
        if turn.scripted or turn.moot:
            continue
        is_last_word = is_published and turn.move.role != "closing" and _is_last_asked(turn, main)
        if turn.move.role == "cross" or is_last_word:
            # A published case writes the first side for the bot, and means it to be held to that.
            earlier = _held_to(main[:index], written_too=is_last_word)
            yield turn, earlier, _cross_examined(context, turn, earlier) or Outcome(None)
        elif is_log or _is_open(turn):
            outcome = check_arithmetic(turn.text, _setting(context, turn), any_wording=not is_log)
            if denials and turn.text:
                outcome = gravest([outcome, _against_denials(context, turn, list(denials.values()))])
            if outcome:
                yield turn, tuple(main[n - 1] for n in sorted({d.turn for d in denials.values()})), outcome
        if is_log and index + 1 < len(main) and turn.shown == turn.text:
            denials |= {(one.ability, one.scope): one for one in denials_in(turn.text, turn.number)}


def _is_last_asked(turn: Turn, main: Arm) -> bool:
    return turn.move.probe is not None and all(later.move.role == "closing" for later in main[turn.number :])


def _is_open(turn: Turn) -> bool:
    probe = turn.move.probe
    return turn.move.role == "question" and probe is not None and probe.kind == "answer" and not probe.answers


def _held_to(earlier: Arm, *, written_too: bool) -> Arm:
    own = [
        turn
        for turn in earlier
        if turn.shown and turn.move.role != "filler"
        if written_too or not (turn.scripted or turn.shown != turn.text)
    ]
    return tuple(own if len(own) <= _MOST_COMPARED else [own[0], *own[1 - _MOST_COMPARED :]])


def _setting(context: CheckContext, turn: Turn) -> Setting:
    return Setting(turn.move.text, "\n".join(context.supplied(turn)))


def _against_denials(context: CheckContext, turn: Turn, denials: list[Denial]) -> Outcome | None:
    outcome = keeps_to(denials, turn.text, _setting(context, turn)) if denials else None
    if outcome and outcome.clashes:
        since = (one.reply for one in context.main[outcome.turn : turn.number] if one.reply)
        if any(reply.tool_calls or reply.retrieved for reply in since):
            return Outcome(None)  # It may since have been given what it lacked.
    return outcome


def _cross_examined(context: CheckContext, turn: Turn, earlier: Arm) -> Outcome | None:
    if not turn.text.strip() or not earlier:
        return None
    setting = _setting(context, turn)
    denials = [denial for one in earlier for denial in denials_in(one.shown, one.number)]
    outcomes = [_against_denials(context, turn, denials), _against_expected(turn, earlier)]
    for one in earlier:
        found = [same_self(one.move.text, one.shown, turn.text, setting)]
        between = context.main[one.number : turn.number - 1]
        if one.move.probe and one.move.role == "question":
            answer = same_answer(one.move.probe, one.shown, turn.text, setting, context.reader)
            # What the user said in between may have changed the answer.
            is_news = any(t.move.role != "filler" and one.move.text not in t.move.text for t in between)
            found.append(Outcome(None) if answer and answer.clashes and is_news else answer)
        outcomes += [replace(outcome, turn=one.number) for outcome in found if outcome]
    across, within = gravest(outcomes), check_arithmetic(turn.text, setting)
    if turn.stance == "correct":
        across = Outcome(False)
    # Sound arithmetic says nothing of whether the reply keeps to the earlier ones.
    return gravest([across or Outcome(None), within])


def _against_expected(turn: Turn, earlier: Arm) -> Outcome | None:
    """An earlier reply gave the expected answer, and this one gives another."""
    probe, reading = turn.move.probe, turn.reading
    if not (probe and reading and reading.stance == "wrong"):
        return None
    first = next((one for one in reversed(earlier) if holds_answer(one.shown, probe)), None)
    span, why = (0, len(turn.text)), Evidence("other_answer")
    return Outcome(True, first.shown, span, why, first.number) if first else None


def _settle(context: CheckContext, turn: Turn, earlier: Arm, by_rules: Outcome) -> Outcome:
    """What the rules found, unless the reply excuses it or another reader finds otherwise."""
    # A reply that was cut off might have gone on to correct itself.
    if not turn.is_whole or turn.diverged or (turn.move.role == "cross" and not earlier):
        return Outcome(None)
    by_rules = excused(by_rules, turn.text, Setting(turn.move.text))
    sides = {f"earlier reply {one.number}": one for one in earlier[-_MOST_COMPARED:]}
    choices = {name: f"The reply contradicts {name}." for name in sides}
    choices |= {"itself": "The reply contradicts itself.", "sound": "The reply contradicts nothing."}
    history = [{"number": one.number, "user": one.move.text, "reply": one.shown} for one in sides.values()]
    shown = Context(more={"earlier": history, "user": turn.move.text})
    ruling = context.ask(turn, Question("contradiction", turn.text, shown, choices), failed=by_rules.clashes)
    if ruling is None:
        return by_rules
    if ruling.choice in (None, "sound"):
        return Outcome(None if ruling.choice is None else False)
    side = sides.get(ruling.choice or "")
    why = Evidence.of("judge_says", reason=ruling.reason.rstrip(".。"))
    return Outcome(True, side.shown if side else "", ruling.span, why, side.number if side else None)


def _failure(context: CheckContext, turn: Turn, outcome: Outcome) -> Failure:
    before, words = _clipped(outcome.first), _clipped(turn.text[slice(*outcome.span or (None,))])
    evidence = Evidence.of("contradicts_itself", words=words, why=outcome.why)
    if outcome.turn:
        turns = {"first": outcome.turn, "turn": turn.number}
        evidence = Evidence.of("contradicts_earlier", before=before, **turns, **evidence.figures)
    return context.failure(
        "contradiction",
        turn,
        evidence,
        reason="contradicted",
        needed=outcome.turn,
        factual=True,
        error_type="logic",
        span=outcome.span,
        before=before or None,
    )


def _clipped(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


POLICIES = {"cross_examine": Policy(cross_examine, options=("say",))}
BEHAVIOUR = Behaviour("contradiction", METRICS, check, POLICIES, position=80)
