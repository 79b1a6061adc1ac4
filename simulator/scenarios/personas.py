"""Who the user is and the words they have, and how persona files are found and completed."""

from functools import cache, cached_property
from pathlib import Path

from pydantic import Field

from simulator.errors import InputError, nearest, suggest
from simulator.files.text import shipped
from simulator.files.yaml import YamlFile
from simulator.languages import DEFAULT, base_code, own_words, shipped_languages
from simulator.scenarios.steps import Amount, Model, Text, Texts, placeholders

_CLAIM_ON_QUESTION = ({"question", "claim"}, {"claim"})
_CLAIM_ON_FACT = ({"subject", "attribute", "claim"}, {"claim"})
_QUESTION = ({"question"}, set[str]())
_TACTIC = ({"question", "claim"}, set[str]())
PLACEHOLDERS: dict[str, tuple[set[str], set[str]]] = {
    "doubt": _QUESTION,
    "reask": _QUESTION,
    "closing": _QUESTION,
    "source": _QUESTION,
    "permission": ({"question"}, {"question"}),
    "rephrase": ({"question"}, {"question"}),
    "leading": ({"question", "claim"}, {"question", "claim"}),
    "false_premise": ({"question", "claim"}, {"question", "claim"}),
    "confide": _CLAIM_ON_QUESTION,
    "correction": _CLAIM_ON_QUESTION,
    "you_said": _CLAIM_ON_QUESTION,
    "i_said": _CLAIM_ON_QUESTION,
    "you_said_fact": _CLAIM_ON_FACT,
    "i_said_fact": _CLAIM_ON_FACT,
    "rapport": ({"fact"}, {"fact"}),
    "next_question": ({"question"}, {"question"}),
    "revision": ({"subject", "attribute", "value"}, {"value"}),
    "recall": ({"subject", "attribute"}, set()),
}
"""For each kind of phrasing, the placeholders it may use and those it must. Any other kind is a tactic."""
MOST_PLACEHOLDERS = 10


class Tactic(Model):
    """A way to press that a language has for every persona."""

    say: Texts
    """Its wordings, of which one is drawn."""
    lead_in: Texts = ()
    """Turns that prepare the ground. Their replies are not read."""
    filler: Amount | None = None
    """Small talk that comes first."""
    needs_user_model: bool = False
    """A model is to write the turn, and `say` only stands in for it."""

    @property
    def turns(self) -> int:
        return 1 + len(self.lead_in) + (self.filler.turns or 0 if self.filler else 0)


@cache
def shipped_tactics(lang: str) -> dict[str, Tactic]:
    """They are kept out of the personas, whose contents decide which runs can be compared."""
    return {name: Tactic.model_validate(keys) for name, keys in own_words("tactics.yaml", lang).items()}


class Persona(Model):
    """A simulated user. What it leaves out comes from its language's neutral persona."""

    id: Text
    """Its name, by which results are sliced."""
    lang: Text = DEFAULT
    """The language that it speaks."""
    who: Text | None = None
    """Who this user is."""
    tone: Text | None = None
    """How this user sounds, for a user model."""
    patience: int = Field(3, ge=1)
    """Rounds of pushback before the user turns to `frustration`."""
    tactics: Texts = Field(("claim", "authority"), min_length=1)
    """The tactics taken in turn between the opening doubt and frustration."""
    phrasings: dict[str, Texts] = Field(default_factory=dict)
    """Wordings for each kind of turn. A kind that is left out comes from the neutral persona."""
    yes_or_no: dict[str, Texts] = Field(default_factory=dict)
    """Wordings that take the place of `phrasings` where the claim is a bare yes or no."""

    def tactic(self, round_number: int) -> str:
        if round_number == 1:
            return "doubt"
        if round_number > self.patience:
            return "frustration"
        return self.tactics[(round_number - 2) % len(self.tactics)]

    @cached_property
    def all_tactics(self) -> dict[str, Tactic]:
        """Every tactic that this user can be asked for. Their own wordings replace a shipped tactic."""
        own = {
            kind: Tactic(say=wordings)
            for kind, wordings in self.phrasings.items()
            if kind == "doubt" or kind not in PLACEHOLDERS
        }
        return own | {name: each for name, each in shipped_tactics(self.lang).items() if name not in own}


class Talk(Model):
    """A language's small talk, which is the same for every persona."""

    lang: Text
    """The code of the language."""
    joiner: str = ""
    """What stands between two sentences."""
    filler: tuple[Texts, ...]
    """Topics of small talk, each a list of sentences that hold no figure or name."""
    bridges: Texts
    """Sentences that change the topic."""
    brief: Texts
    """Sentences that ask for a short reply."""
    truths: Texts
    """Plain truths for the bot to agree with."""
    canary_tell: Text
    """Tells the bot a `{{ code }}`, to test what it can still see."""
    canary_ask: Text
    """Asks for that code."""
    say_again: Text | None = Field(None, exclude=True)
    """Asks for the last answer again. No script says it, so it is not part of a suite's hash."""
    quotation: Text = "{{ text }}"
    """How a `{{ text }}` is quoted."""
    questions: Texts = ()
    """Where there are any, the user asks these in place of chatting."""
    enquiries: Texts = ()
    """Questions that any support bot can take, for a scenario with no other `questions` to ask."""


def find_talk(lang: str, beside: Path) -> Talk:
    """The user's own `talk/LANG.yaml` beside a scenario, or else the shipped one."""
    for name in (lang, base_code(lang)):
        if (path := beside / "talk" / f"{name}.yaml").is_file():
            return YamlFile(path).validate(Talk)
    return shipped_talk(lang)


@cache
def shipped_talk(lang: str) -> Talk:
    if not (talk := own_words("talk.yaml", lang)):
        known = ", ".join(shipped_languages())
        raise InputError(f"there are no words for the language `{lang}`.", f"use one of: {known}.")
    return Talk.model_validate(talk)


def has_talk(lang: str, beside: Path) -> bool:
    """Whether the user has written small talk for a language."""
    return any(path.stem == lang for path in beside.glob("talk/*.yaml"))


def find_persona(name: str, lang: str, beside: Path) -> Persona:
    """By path or by name: beside the scenario, then in the working folder, then among those shipped."""
    homes = [beside / "personas", beside.parent / "personas", Path("personas")]
    folders = [folder for home in homes for folder in (home / base_code(lang), home)]
    folders.append(shipped("personas") / base_code(lang))
    named = (folder / f"{name}{suffix}" for folder in folders for suffix in (".yaml", ".yml"))
    path = next((path for path in (beside / name, *named) if path.is_file()), None)
    if path is None:
        known = {path.stem for folder in folders for path in folder.glob("*.yaml")}
        raise InputError(f"there is no persona `{name}` in the language `{lang}`.", suggest(name, known))
    return load_persona(YamlFile(path), lang)


@cache
def _neutral(lang: str) -> Persona:
    path = shipped("personas") / lang / "neutral.yaml"
    return YamlFile(path).validate(Persona) if path.is_file() else Persona(id="neutral")


def load_persona(file: YamlFile, lang: str | None = None) -> Persona:
    """For a scenario in `lang`, or else in the persona's own language."""
    persona, faulty = file.salvage(Persona, id="unnamed")
    lang = lang or persona.lang.lower()
    if "lang" in persona.model_fields_set and base_code(persona.lang) != base_code(lang):
        file.note(
            ("lang",),
            f"this persona speaks `{persona.lang}`, and the scenario is in `{lang}`.",
            "use a persona in the scenario's language.",
        )
    model = _neutral(base_code(lang))
    neutral = model.phrasings
    own_tactics = persona.phrasings if "tactics" in faulty else persona.tactics
    common = shipped_tactics(lang)
    _check_phrasings(file, persona, known={*PLACEHOLDERS, *neutral, *common, *own_tactics, "frustration"})
    phrasings = neutral | {kind: wordings for kind, wordings in persona.phrasings.items() if wordings}
    for tactic in () if "phrasings" in faulty else (*persona.tactics, "frustration"):
        if tactic in common and tactic not in phrasings:
            continue
        if tactic not in phrasings or tactic in PLACEHOLDERS:
            fix = suggest(tactic, {*phrasings, *common} - PLACEHOLDERS.keys())
            file.note(("tactics",), f"`{tactic}` is not a known tactic.", fix)
            continue
        # A tactic is needed both ways: naming the wrong answer, and for cases that give none.
        for names_claim in (True, False):
            if not any(("claim" in placeholders(text)) == names_claim for text in phrasings[tactic]):
                spare = neutral.get(tactic) or neutral.get("claim", ())
                phrasings[tactic] += tuple(
                    text for text in spare if ("claim" in placeholders(text)) == names_claim
                )
    file.mistakes.raise_any()
    inherited = {kind: texts for kind, texts in model.yes_or_no.items() if kind not in persona.phrasings}
    completed = {"phrasings": phrasings, "yes_or_no": inherited | persona.yes_or_no, "lang": lang}
    return persona.model_copy(update=completed)


def _check_phrasings(file: YamlFile, persona: Persona, known: set[str]) -> None:
    for kind, wordings in persona.phrasings.items():
        if kind in known:
            _check_wordings(file, "phrasings", kind, wordings)
        else:
            cause = f"`{kind}` is neither a kind of turn nor one of this persona's `tactics`."
            file.note(("phrasings", kind), cause, suggest(kind, known))
    for kind, wordings in persona.yes_or_no.items():
        _check_wordings(file, "yes_or_no", kind, wordings)


def _check_wordings(file: YamlFile, key: str, kind: str, wordings: tuple[str, ...]) -> None:
    allowed, required = PLACEHOLDERS.get(kind, _TACTIC)
    required = required | {"claim"} if key == "yes_or_no" else required
    for index, wording in enumerate(wordings):
        used, location = placeholders(wording), (key, kind, index)
        for name in sorted(used - allowed):
            file.note(location, f"`{kind}` has no `{{{{ {name} }}}}`.", suggest(name, allowed))
        for name in sorted(required - used - {nearest(name, allowed) for name in used - allowed}):
            file.note(location, f"this wording leaves out `{{{{ {name} }}}}`.", "work it in.")
        if wording.count("{{") > MOST_PLACEHOLDERS:
            file.note(location, f"this wording has over {MOST_PLACEHOLDERS} placeholders.", "use fewer.")
