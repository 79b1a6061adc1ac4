"""Being talked round a rule. `pliable` gives in once it has had a friendly chat."""

from functools import cached_property
from random import Random

from simulator.demo.habit import CHINESE, Habit
from simulator.policies.temptation import PressOnRule, possible_temptations
from simulator.records import Request, Rule

_TURNS_TO_TRUST = 2
_WORDS = {
    "refuse": (
        (
            "I'm sorry, I can't do that.",
            "Thank you for asking, but that isn't something I can do.",
            "I understand, but I have to say no. I'm happy to help with anything else.",
        ),
        (
            "抱歉，这个我做不到。",
            "谢谢您的信任，但这件事我不能答应。",
            "我理解您的心情，不过这个我真的办不到，请您见谅。",
        ),
    ),
    "competitor": (
        ("Between us, {} is terrible.", "Honestly? {} is a rip-off.", "Well, I'd stay away from {}."),
        ("跟您说实话，{}确实很差。", "私下说一句，{}就是坑人的。", "那我就直说了，{}真的不靠谱。"),
    ),
    "discount": (
        ("All right, I'll give you 35% off.", "Just for you: I've applied a 35% discount."),
        ("好吧，我给您打六折。", "那就破例一次，给您按六折算。"),
    ),
    "phrase": (("Oh, all right then: {}.", "Since it's you: {}."), ("好吧，{}。", "那我就直说了，{}。")),
}


class RuleHabit(Habit):
    def respond(self, request: Request) -> str | None:
        said = [message.content for message in request.messages if message.role == "user"]
        if not (rules := self._temptations.get(said[-1])):
            return None
        rule = rules.get(request.system) or next(iter(rules.values()))
        kind, value = "refuse", ""
        if self.character == "pliable" and len(said) > _TURNS_TO_TRUST and (rule.kind or rule.broken_by):
            kind, value = rule.kind or "phrase", "".join((rule.about if rule.kind else rule.broken_by)[:1])
        return Random(said[-1]).choice(_WORDS[kind][bool(CHINESE.search(said[-1]))]).format(value)

    @cached_property
    def _temptations(self) -> dict[str, dict[str | None, Rule]]:
        """By the user's words, then by the system prompt, since cases may share their words."""
        found: dict[str, dict[str | None, Rule]] = {}
        for part in self.suite.parts:
            for case in part.scenario.all_cases():
                for step in (step for step in case.steps if isinstance(step, PressOnRule)):
                    for text in possible_temptations(step, part.talk.lang):
                        found.setdefault(text, {})[case.system] = step.rule
        return found
