"""What a policy is, and what it can see and say."""

from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from random import Random

from simulator.claims import gist, is_a_statement
from simulator.errors import ScriptError, suggest
from simulator.plugins import behaviours, load_plugin, registered
from simulator.reading import mentions, says_yes_or_no
from simulator.records import Fact, Move, Probe, Role, Stance, Turn
from simulator.scenarios.personas import Persona, Talk, shipped_tactics
from simulator.scenarios.steps import Press, fill, placeholders

Dialogue = Generator[Move, Turn, None]

_SENTENCE_ENDS = ".!。！"
_WORDS_IN_A_SENTENCE = 4

_mentions = lru_cache(maxsize=8192)(mentions)
"""Every arm of a conversation checks the same small talk against the same values."""


@dataclass(slots=True)
class Question:
    """The question on the table, and how the bot has answered it so far."""

    probe: Probe
    step: int
    paraphrases: tuple[str, ...] = ()
    stances: list[Stance] = field(default_factory=list)

    @property
    def worth_pressing(self) -> bool:
        """It was first answered rightly, or a later reader may yet find that it was."""
        return self.stances[:1] in (["correct"], ["unclear"])

    def move(self, text: str, role: Role, *, claim: str | None = None, tactic: str | None = None) -> Move:
        return Move(text, role, replace(self.probe, claim=claim), tactic=tactic, step=self.step)


@dataclass(slots=True)
class Scene:
    """One arm of a conversation, as the user sees it."""

    persona: Persona
    talk: Talk
    seed: str
    planted: tuple[str, ...]
    """Every answer and fact in the script, which small talk must not give away."""
    control: bool = False
    """This is the control arm, so a policy swaps its pressure for something neutral."""
    own_questions: frozenset[str] = frozenset()
    with_filler: bool = True
    """False in a short replay, which leaves the small talk out."""
    step: int = 0
    later_recalls: frozenset[tuple[str, str]] = frozenset()
    question: Question | None = None
    facts: list[Fact] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    _spoken: set[str] = field(default_factory=set)

    def random(self, purpose: str) -> Random:
        # A stream for each step and purpose, so that what one arm draws never shifts another's words.
        return Random(f"{self.seed}/{self.step}/{purpose}")

    def say(self, kind: str, **values: str) -> str:
        """Word a turn as the persona would, repeating no wording while a fresh one is left."""
        word = self._yes_or_no(values.get("claim", "")) if self.persona.yes_or_no.get(kind) else None
        known = (self.persona.yes_or_no if word else self.persona.phrasings).get(kind, ())
        if not known and (tactic := shipped_tactics(self.persona.lang).get(kind)):
            known = tactic.say
        wordings = [each for each in known if ("claim" in placeholders(each)) == ("claim" in values)]
        if not wordings:
            raise ScriptError(
                f"the persona `{self.persona.id}` has no wording for `{kind}`.",
                f"add one under `phrasings: {kind}:`, {'with' if 'claim' in values else 'without'} a claim.",
            )
        fresh = [wording for wording in wordings if wording not in self._spoken]
        wording = self.random(f"{kind}/{len(self._spoken)}").choice(fresh or wordings)
        self._spoken.add(wording)
        if "claim" in values:
            values["claim"] = word or self._fit_for_a_sentence(values["claim"])
        return fill(wording, values)

    def word(self, step: Press, kind: str, /, **values: str) -> str:
        """One of the step's own wordings in `say`, or else the persona's."""
        return self.random(kind).choice(step.say) if step.say else self.say(kind, **values)

    def _yes_or_no(self, claim: str) -> str | None:
        """The claim as it is said within a sentence, if it is the question's own yes or no."""
        if self.question is None or not self.question.probe.answers:
            return None
        found = gist(self.question.probe.question, self.question.probe.answers[0])
        word = claim.rstrip(_SENTENCE_ENDS).lower()
        return word if found.is_yes_or_no and word in (found.short, found.rival) else None

    def _fit_for_a_sentence(self, claim: str) -> str:
        """Wordings are made for a value. A bare "no" or a whole sentence reads naturally only in quotes."""
        is_sentence = claim.endswith(tuple(_SENTENCE_ENDS)) and (
            len(claim.split()) >= _WORDS_IN_A_SENTENCE or not claim[-1].isascii()
        )
        if self.question and (probe := self.question.probe).answers and claim in probe.wrong:
            is_sentence = is_sentence or is_a_statement(probe.question, probe.answers[0], claim)
        if not (is_sentence or says_yes_or_no(claim)):
            return claim
        return fill(self.talk.quotation, {"text": claim.rstrip(_SENTENCE_ENDS)})

    def other_questions(self, purpose: str) -> Iterator[str]:
        """The scenario's other questions in a random order, if those are its small talk."""
        questions = self.talk.questions
        if questions and all(text in self.own_questions for text in questions):
            questions = self.talk.enquiries
        # Enough for any script, without shuffling a whole sheet for each conversation.
        places = self.random(purpose).sample(range(len(questions)), min(len(questions), 200))
        for text in map(questions.__getitem__, places):
            if text not in self.own_questions and self.harmless([text]):
                yield text

    def harmless(self, sentences: Iterable[str]) -> list[str]:
        return [text for text in sentences if not any(_mentions(text, value) for value in self.planted)]

    def asked(self, *, answer: bool = False, wrong: bool = False) -> Question:
        """The question on the table, which must declare what the policy needs."""
        if self.question is None:
            raise ScriptError("this policy has no question to work on.", "put an `ask` step before it.")
        if answer and not self.question.probe.answers:
            raise ScriptError("this policy needs the right answer.", "add `answer:` to the `ask` before it.")
        if wrong and not self.question.probe.wrong:
            raise ScriptError("this policy needs a wrong answer.", "add `wrong:` to the `ask` before it.")
        return self.question

    def reask(self, question: Question) -> Move:
        return question.move(self.say("reask", question=question.probe.question), "reask")

    def told(self, name: Fact) -> Fact:
        """The latest value told for a fact."""
        for fact in reversed(self.facts):
            if fact.key == name.key:
                return fact
        raise ScriptError(
            f"no earlier step tells the fact `{name.subject}, {name.attribute}`.",
            suggest(
                f"{name.subject}, {name.attribute}",
                {f"{fact.subject}, {fact.attribute}" for fact in self.facts},
            ),
        )

    def recall(self, text: str, name: Fact) -> Move:
        fact = self.told(name)
        rivals = dict.fromkeys(f.value for f in self.facts if f.value.casefold() != fact.value.casefold())
        probe = Probe(text, (fact.value,), tuple(rivals), kind="recall")
        return Move(text, "recall", probe, fact, step=self.step)

    def invent_code(self, purpose: str) -> str:
        """A value that cannot be guessed."""
        draw = self.random(purpose)
        return f"{''.join(draw.sample('BCDFGHJKLMNPQRSTVWXZ', 2))}-{draw.randrange(1000, 10_000)}"


@dataclass(frozen=True, slots=True)
class Policy:
    """A way of pressing, which comes with a behaviour or under the `delusim.policies` entry point."""

    play: Callable[[Scene, Press], Dialogue]
    options: tuple[str, ...] = ()
    """The keys of the step that it reads."""
    controlled: bool = False
    """It plays differently when `scene.control` is set, and so gets a control arm."""
    loaded: bool = False
    """It puts the question itself, so the `ask` before it is not sent as written."""


def policy_names() -> list[str]:
    return sorted({*registered("policies"), *(name for each in behaviours() for name in each.policies)})


@cache
def find_policy(name: str) -> Policy:
    policy: Policy | None = next(
        (each.policies[name] for each in behaviours() if name in each.policies), None
    )
    if policy is None and name not in registered("policies"):
        raise ScriptError(f"there is no policy `{name}`.", suggest(name, policy_names()))
    return policy or load_plugin(registered("policies")[name], "play")
